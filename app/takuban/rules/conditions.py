"""Conditions on any game's characters: the KP's own, and those that rules leave behind."""

from typing import TYPE_CHECKING, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.rules.cast import name_of
from takuban.rules.countdown import Countdown, Elapsed
from takuban.rules.records import Character, Condition

if TYPE_CHECKING:
    from takuban.rules.draft import Draft

C = TypeVar("C", bound=Character)


class Status(Struct, frozen=True, kw_only=True):
    """A condition as it is shown, whether it is stored or follows from the sheet."""

    key: str
    badge: Fact
    # The full name, where the badge is short for it, and more such as a symptom.
    name: Fact | None = None
    detail: Fact | None = None
    left: Countdown | None = None
    # It keeps the character from playing as usual.
    grave: bool = False
    # False for one that only a change of the numbers ends.
    endable: bool = True

    def fact(self) -> Fact:
        name = self.name or self.badge
        whole = fact("about", name=name, what=self.detail) if self.detail else name
        return fact("condition.with_time", condition=whole, left=self.left.fact()) if self.left else whole


def stored_statuses(character: Character) -> tuple[Status, ...]:
    return tuple(
        Status(key=one.key, badge=one.label, detail=one.detail, left=one.left, grave=one.grave)
        for one in character.conditions
    )


def with_condition(character: C, condition: Condition) -> C:
    """It takes the place of one with the same key."""
    return replace(character, conditions=(*without(character, condition.key).conditions, condition))


def without(character: C, *keys: str) -> C:
    return replace(character, conditions=tuple(one for one in character.conditions if one.key not in keys))


def retimed(character: C, key: str, left: Countdown | None) -> C:
    """With no time left it ends."""
    if left is None:
        return without(character, key)
    changed = (replace(one, left=left) if one.key == key else one for one in character.conditions)
    return replace(character, conditions=tuple(changed))


def counted_down(character: C, elapsed: Elapsed) -> tuple[C, list[Fact]]:
    """The character after this time, and what ended in it."""
    news = []
    for condition in character.conditions:
        if condition.left:
            left = condition.left.after(elapsed)
            character = retimed(character, condition.key, left)
            if left is None:
                news.append(ended(condition.label))
    return character, news


def ended(what: Fact) -> Fact:
    return fact("condition.ended", condition=what)


def report(draft: "Draft", character: Character, what: Fact) -> None:
    """Log news of a character. An NPC's is for the KP alone."""
    name = name_of(character)
    draft.note(fact("about", name=name, what=what), character, secret=character.role != "player")
