"""Merging the modifiers on a value."""

import re
from collections.abc import Sequence
from fractions import Fraction
from math import prod, trunc

from msgspec import Struct

from takuban.common.facts import Fact, Part, joined, verbatim
from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.rules.pool.sheet import LARGEST_AMOUNT, LARGEST_RANK, Modifier, Reincarnator

# Quantities of the real world, whose multipliers multiply.
REAL_WORLD = ("range", "price")

_EFFECT = re.compile(r"(?:[x×*]([0-9]{1,2}(?:\.[0-9]{1,2})?))?([-+]?[0-9]{1,4})?")


class Figure(Struct, frozen=True):
    value: int
    # How it comes about: "10 × (2 + 4 − 1) + 50".
    working: Fact


def plain(value: int) -> Figure:
    return Figure(value, verbatim(str(value)))


def modified(character: Reincarnator, key: str, base: Figure) -> Figure:
    active = [one for one in character.modifiers if one.on and one.target == key]
    return merged(base, active, real_world=key in REAL_WORLD) if active else base


def merged(base: Figure, modifiers: Sequence[Modifier], *, real_world: bool = False) -> Figure:
    """Multipliers come first. On a game value each further one adds itself less 1. Fractions are dropped."""
    percents = [one.percent for one in modifiers if one.percent != 100]
    factors = [Fraction(percent, 100) for percent in percents]
    factor = prod(factors) if real_world else max(1 + sum(one - 1 for one in factors), 0)
    additions = [one.add for one in modifiers if one.add]
    parts: list[Part] = [base.working]
    if percents:
        parts = parts if base == plain(base.value) else ["(", base.working, ")"]
        written = [_times(percent) for percent in percents]
        if real_world or len(written) == 1:
            parts += [f" × {one}" for one in written]
        else:
            parts.append(f" × ({' + '.join(written)} − {len(written) - 1})")
    parts += [f" {'+' if amount > 0 else '−'} {abs(amount)}" for amount in additions]
    return Figure(trunc(base.value * factor) + sum(additions), joined(parts))


def effect_of(modifier: Modifier) -> str:
    times = "" if modifier.percent == 100 else f"×{_times(modifier.percent)}"
    return f"{times}{modifier.add:+}" if modifier.add or not times else times


def read_effect(text: str) -> tuple[int, int]:
    """The multiplier in hundredths and the addition of `+2`, `×1.5` or `×2+10`."""
    match = _EFFECT.fullmatch(fold(text).replace("ー", "-").replace("。", "."))
    if match is None or Fraction(match[1] or 1) > LARGEST_RANK:
        raise Refusal(
            "Write a modifier as +2, -1 or ×2, not “{text}”. It can add {most:,} at most.",
            text=text,
            most=LARGEST_AMOUNT,
        )
    return int(Fraction(match[1] or 1) * 100), int(match[2] or 0)


def _times(percent: int) -> str:
    return f"{percent / 100:g}"
