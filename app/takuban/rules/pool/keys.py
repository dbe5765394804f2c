"""The tray's buttons that build a pool."""

import re
from functools import partial

from takuban.common.messages import N_
from takuban.dice.cursor import plain_text
from takuban.rules.engine import Key

# What makes the pool, then any `a9`, then any DC.
_PARTS = re.compile(r"(.*?)(?:\s*a([0-9]{1,2}))?(\s*[>≥].*)?")
_COUNTED = re.compile(r"(\.ww?h?\s*)([0-9]{1,4})")
_ADDED = re.compile(r"(.*\+)([0-9]{1,4})")


def with_another_die(command: str) -> str:
    pool, again, difficulty = _split(command)
    if last := _COUNTED.fullmatch(plain_text(pool)) or (
        not plain_text(pool).startswith(".w") and _ADDED.fullmatch(plain_text(pool))
    ):
        pool = f"{pool[: last.start(2)]}{int(last[2]) + 1}"
    else:
        pool = f"{pool.removesuffix('+')}+1" if pool else ".ww1"
    return f"{pool}{again}{difficulty}"


def with_again(face: int, command: str) -> str:
    """A second click takes it off."""
    pool, again, difficulty = _split(command)
    return f"{pool or '.ww1'}{'' if again == f'a{face}' else f'a{face}'}{difficulty}"


def _split(command: str) -> tuple[str, str, str]:
    command = " ".join(command.split())
    parts = _PARTS.fullmatch(plain_text(command))
    assert parts is not None
    return command[: parts.end(1)], f"a{parts[2]}" if parts[2] else "", parts[3] or ""


KEYS = (
    Key("pool_die", "+1 DP", N_("Start a pool, or add a die to it"), with_another_die),
    Key("again_9", "a9", N_("9-again"), partial(with_again, 9)),
    Key("again_8", "a8", N_("8-again"), partial(with_again, 8)),
)
