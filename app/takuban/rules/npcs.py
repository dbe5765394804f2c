"""NPC templates, in any game. A template is a character on a shelf of its own, so any sheet can edit it."""

import re
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.common.text import fold, storable
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import enrol, roster_of
from takuban.rules.draft import Draft, Procedure, State
from takuban.rules.records import LONGEST_NAME, Character, Entry, new_id
from takuban.rules.ruleset import Ruleset

MOST_AT_ONCE = 30

_NUMBERED = re.compile(r"(.*\S)\s+(\d{1,4})", re.DOTALL)
_ROOM_FOR_NUMBER = 6


def templates_of(state: State) -> list[Character]:
    kept = (one for one in state.records(Character).values() if one.shelf == "template")
    return sorted(kept, key=lambda template: (fold(template.name), template.id))


def as_template(rules: Ruleset, character: Character) -> Character:
    """The character without anything that play has done to it."""
    blank = replace(character, role="npc", shelf="template", revision=0, order=0, conditions=(), waivers=())
    template: Character = rules.engine.unplayed(rules, blank)
    return template


def split_number(name: str) -> tuple[str, int]:
    """“Cultist 3” as “Cultist” and 3. One without a number is the first of its kind."""
    numbered = _NUMBERED.fullmatch(name)
    return (numbered[1], int(numbered[2])) if numbered else (name, 1)


def names_for(state: State, name: str, count: int) -> list[str]:
    """The numbers go on from those in the roster. One who is alone of its name has none."""
    stem = _stem(name)
    last = max((number for _, number in _group(state, stem)), default=0)
    if count == 1 and not last:
        return [stem]
    return [f"{stem} {number}" for number in range(last + 1, last + count + 1)]


def group_name(names: list[str]) -> str:
    """“Cultist 1–5”"""
    return names[0] if len(names) == 1 else f"{names[0]}–{names[-1].rpartition(' ')[2]}"


def _stem(name: str) -> str:
    return " ".join(storable(name).split())[: LONGEST_NAME - _ROOM_FOR_NUMBER].rstrip()


def _group(state: State, stem: str) -> list[tuple[Character, int]]:
    members = []
    for character in roster_of(state):
        own, number = (stem, 1) if fold(character.name) == fold(stem) else split_number(character.name)
        if fold(own) == fold(stem):
            members.append((character, number))
    return members


def _colour_for(state: State, stem: str, wanted: int) -> int | None:
    """That of the group, or else the template's own. None if that is somebody else's."""
    if members := _group(state, stem):
        return members[0][0].colour
    return None if any(other.colour == wanted for other in roster_of(state)) else wanted


def log_rolled(draft: Draft, npc: Character, title: Fact, roll: Roll | None) -> None:
    """The players do not get to see what they are up against."""
    rolls = (roll,) if roll else ()
    draft.log(Entry(title=title, actor=npc.id, actor_name=npc.name, secret=True, rolls=rolls))


class Stamp(Procedure, frozen=True, kw_only=True, tag="npc.stamp"):
    """It holds the template itself, which may be a built-in one, or be gone before the real dice are in."""

    sheet: dict[str, Any]
    name: str
    ids: tuple[str, ...]

    @classmethod
    def of(cls, template: Character, name: str, count: int) -> Self:
        if not _stem(name):
            raise Refusal("Give the NPC a name.")
        ids = tuple(new_id() for _ in range(count))
        return cls(sheet=msgspec.to_builtins(template), name=name, ids=ids)

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rules = draft.rules
        template = as_template(rules, msgspec.convert(self.sheet, rules.engine.character_type))
        names = names_for(draft, self.name, len(self.ids))
        colour = _colour_for(draft, _stem(self.name), template.colour)
        blanks = [replace(template, id=key, name=name) for key, name in zip(self.ids, names, strict=True)]
        made = dice.each(blanks, lambda blank, own: rules.engine.rolled_afresh(rules, blank, own))
        for npc, roll in made:
            enrolled = enrol(draft, npc)
            colour = enrolled.colour if colour is None else colour
            draft.put(replace(enrolled, colour=colour))
            log_rolled(
                draft, npc, fact("characteristics") if roll else fact("joined_table", name=npc.name), roll
            )
        return fact("undo.stamp", names=group_name(names))
