"""What the log's formats have in common."""

import time
from collections.abc import Callable

from msgspec import Struct

from takuban.campaign.log import Logged
from takuban.dice.results import Roll
from takuban.render import cards
from takuban.render.words import tr
from takuban.rules.records import Entry


class Cover(Struct, frozen=True):
    title: str
    # Whose version it is.
    version: str
    # Who made the rolls that are nobody's.
    referee: str

    def speaker(self, entry: Entry) -> str:
        if entry.actor is None:
            return self.referee if entry.rolls else ""
        return entry.actor_name or tr("Unnamed")


class Format(Struct, frozen=True):
    """A file is its opening, each entry from the oldest on, and its closing."""

    # Marked with `N_`.
    label: str
    suffix: str
    opening: Callable[[Cover], str]
    entry: Callable[[Cover, Logged], str]
    closing: str = ""


def when(logged: Logged) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(logged.time))


def marks(logged: Logged) -> list[str]:
    entry = logged.entry
    found = (tr("Undone") if logged.struck else "", tr("Secret") if entry.secret else "")
    return [mark for mark in (*found, cards.dice_remark(entry)) if mark]


def faces(roll: Roll) -> list[str]:
    """A die that does not count is in brackets."""
    return [cards.face_text(die) if die.counts else f"({cards.face_text(die)})" for die in roll.dice]
