"""The frozen values that a game is made of."""

import os
from typing import ClassVar, Literal, Self

from msgspec import Struct, field

from takuban.common.facts import Fact
from takuban.dice.results import Roll
from takuban.rules.countdown import Countdown

LONGEST_NAME = 100


def new_id() -> str:
    """A random UUID, made without importing `uuid`, which is slow to load."""
    digits = os.urandom(16).hex()
    variant = "89ab"[int(digits[16], 16) % 4]
    return f"{digits[:8]}-{digits[8:12]}-4{digits[13:16]}-{variant}{digits[17:20]}-{digits[20:]}"


class Record(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Anything that is saved, and undone, as a whole. A new field needs a default, for older files."""

    # Names the collection in the campaign file.
    kind: ClassVar[str]

    id: str = field(default_factory=new_id)


class Waiver(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The referee's leave for one finding of the audit. It lapses when the value changes."""

    setting: str
    field: str
    value: str
    note: str = ""
    # The id of the campaign that gave it. It counts in no other.
    campaign: str = ""


class Condition(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A passing state of a character. One with no countdown lasts until it is ended."""

    key: str
    label: Fact
    detail: Fact | None = None
    left: Countdown | None = None
    # It keeps the character from playing as usual.
    grave: bool = False
    # For the rule that put it there, such as the size of a bonus.
    amount: int = 0


class Character(Record, frozen=True, kw_only=True):
    """What every game's characters share. Each engine adds its sheet in a subclass."""

    kind = "character"

    revision: int = 0
    name: str = ""
    role: Literal["player", "npc"] = "player"
    shelf: Literal["roster", "archive", "bin", "template"] = "roster"
    # The place in the roster.
    order: int = 0
    # An index into the theme's portrait colours.
    colour: int = 0
    # The hash of a picture in the campaign.
    portrait: str | None = None
    notes: str = ""
    pinned_rolls: tuple[str, ...] = ()
    conditions: tuple[Condition, ...] = ()
    waivers: tuple[Waiver, ...] = ()

    def restored_over(self, current: Self) -> Self:
        """What undo or redo makes of this stored state when it replaces `current`."""
        return self


class Entry(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One card of the log. With no rolls it is a line that tells of a change."""

    title: Fact
    actor: str | None = None
    # As it was then.
    actor_name: str = ""
    # The whole line, as it can be typed again.
    command: str = ""
    # The tray's modifier, which the line does not hold.
    modifier: int = 0
    # The ids of the entries that this one takes the place of, after a face or an answer was changed.
    replaces: tuple[int, ...] = ()
    comment: str = ""
    secret: bool = False
    rolls: tuple[Roll, ...] = ()
    notes: tuple[Fact, ...] = ()
