"""Actions on the campaign's characters that are the same in every game."""

from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.rules import gauges
from takuban.rules.cast import enrol, name_of
from takuban.rules.grid import Token
from takuban.rules.records import Character

MOST_PINS = 12


def add(campaign: Campaign, characters: Sequence[Character], *, imported: bool = False) -> list[str]:
    """Put characters at the end of the roster, as one undo step."""
    names = tuple(map(name_of, characters))
    with campaign.edit(fact("undo.import", names=names) if imported else fact("undo.new_character")) as draft:
        for character in characters:
            enrolled = enrol(draft, character)
            if imported:
                draft.note(fact("joined_table", name=name_of(enrolled)), enrolled)
    return [character.id for character in characters]


def update(campaign: Campaign, changed: Character, what: Fact | str, note: Fact | None = None) -> None:
    """One visit to a field of a sheet. `note` is logged, where the edit changes the game."""
    if changed == campaign.find(Character, changed.id):
        return
    with campaign.edit(fact("undo.edit", what=what)) as draft:
        draft.put(changed)
        if note and changed.shelf != "template":
            draft.note(fact("about", name=name_of(changed), what=note), changed, secret=changed.role == "npc")


def set_gauge(campaign: Campaign, character: Character, key: str, value: int) -> None:
    gauge = gauges.gauge_of(campaign.rules, character, key)
    if gauge is None or gauge.value == value:
        return
    with campaign.edit(fact("undo.edit", what=gauge.label)) as draft:
        change = gauges.set_gauge(draft, character, key, value)
        if change.args["before"] != change.args["after"]:
            draft.note(fact("about", name=name_of(character), what=change), character)


def pin(campaign: Campaign, character: Character, command: str) -> None:
    pinned = tuple(dict.fromkeys((*character.pinned_rolls, command)))
    if len(pinned) > MOST_PINS:
        raise Refusal(
            "A character can have {limit} pinned rolls. Right-click one to unpin it.", limit=MOST_PINS
        )
    update(campaign, replace(character, pinned_rolls=pinned), fact("field.pins"))


def unpin(campaign: Campaign, character: Character, command: str) -> None:
    pinned = tuple(other for other in character.pinned_rolls if other != command)
    update(campaign, replace(character, pinned_rolls=pinned), fact("field.pins"))


def remove(campaign: Campaign, character: Character, shelf: Literal["archive", "bin"] = "bin") -> None:
    label = fact("undo.remove" if shelf == "bin" else "undo.archive", name=name_of(character))
    with campaign.edit(label) as draft:
        draft.put(replace(character, shelf=shelf))
        for token in draft.records(Token).values():
            if token.character == character.id:
                draft.delete(token)
        if character.shelf == "roster":
            draft.note(fact("left_table", name=name_of(character)), character)
