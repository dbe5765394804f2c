"""Who is at the table."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeVar

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.rules.draft import Draft, State
from takuban.rules.records import LONGEST_NAME, Character

C = TypeVar("C", bound=Character)

COLOURS = 8


def roster_of(state: State) -> list[Character]:
    """The players' characters, then the NPCs."""
    present = (character for character in state.records(Character).values() if character.shelf == "roster")
    return sorted(present, key=lambda character: (character.role != "player", character.order, character.id))


def name_of(character: Character) -> Fact:
    """With the id, so that what is said of a hidden character can be kept from the players."""
    return fact("who", id=character.id, name=character.name or fact("unnamed"))


def named_in(whole: Fact) -> list[str]:
    """The ids of the characters that a fact names."""
    return [str(part.args["id"]) for part in whole.walk() if isinstance(part, Fact) and part.code == "who"]


def enrol(draft: Draft, character: C) -> C:
    return enrol_all(draft, [character])[0]


def enrol_all(draft: Draft, characters: Iterable[C]) -> list[C]:
    """Put each last in the roster, in the colour that is used least."""
    present = roster_of(draft)
    used = Counter(other.colour for other in present)
    enrolled = []
    for order, character in enumerate(characters, max((other.order for other in present), default=0) + 1):
        colour = min(range(COLOURS), key=used.__getitem__)
        used[colour] += 1
        name = character.name[:LONGEST_NAME]
        enrolled.append(replace(character, name=name, shelf="roster", order=order, colour=colour))
        draft.put(enrolled[-1])
    return enrolled
