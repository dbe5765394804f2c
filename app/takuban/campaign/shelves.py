"""Copying characters, ordering the roster, and the archive and the bin."""

import re
from itertools import count
from typing import Literal

from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.facts import fact
from takuban.rules.cast import enrol, name_of, roster_of
from takuban.rules.draft import Draft
from takuban.rules.records import LONGEST_NAME, Character, new_id

Shelf = Literal["archive", "bin"]

_NUMBER = re.compile(r" [0-9]{1,4}$")


def on_shelf(campaign: Campaign, shelf: Shelf) -> list[Character]:
    shelved = (one for one in campaign.records(Character).values() if one.shelf == shelf)
    return sorted(shelved, key=lambda character: (character.name, character.id))


def duplicate(campaign: Campaign, character: Character) -> str:
    """The copy follows the original, under the next free number. Gives its id."""
    taken = {one.name for one in campaign.records(Character).values()}
    stem = _NUMBER.sub("", character.name)[: LONGEST_NAME - 5]
    name = next(name for number in count(2) if (name := f"{stem} {number}") not in taken) if stem else ""
    with campaign.edit(fact("undo.duplicate", name=name_of(character))) as draft:
        # A waiver was given to the original alone.
        copy = enrol(draft, replace(character, id=new_id(), revision=0, name=name, waivers=()))
        others = [one.id for one in _peers(draft, copy) if one.id != copy.id]
        _place(draft, copy, others.index(character.id) + 1)
    return copy.id


def move(campaign: Campaign, character: Character, place: int) -> None:
    """`place` counts among those of the same role."""
    with campaign.edit(fact("undo.reorder")) as draft:
        _place(draft, character, place)


def place_of(campaign: Campaign, character: Character) -> int:
    return [one.id for one in _peers(campaign, character)].index(character.id)


def restore(campaign: Campaign, character: Character) -> None:
    with campaign.edit(fact("undo.restore", name=name_of(character))) as draft:
        last = max((one.order for one in roster_of(draft)), default=0)
        draft.put(replace(character, shelf="roster", order=last + 1))
        draft.note(fact("joined_table", name=name_of(character)), character)


def empty_bin(campaign: Campaign) -> None:
    with campaign.edit(fact("undo.empty_bin")) as draft:
        for character in on_shelf(campaign, "bin"):
            draft.delete(character)


def _peers(state: Campaign | Draft, character: Character) -> list[Character]:
    return [one for one in roster_of(state) if one.role == character.role]


def _place(draft: Draft, character: Character, place: int) -> None:
    before = _peers(draft, character)
    after = [one for one in before if one.id != character.id]
    after.insert(max(place, 0), character)
    if after != before:
        for order, one in enumerate(after, 1):
            draft.put(replace(one, order=order))
