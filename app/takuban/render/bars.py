"""Odds and counts as the bars of a chart."""

from collections import defaultdict
from itertools import accumulate
from math import gcd

from msgspec import Struct

from takuban.campaign.statistics import FaceGroup
from takuban.dice.odds import Odds, Outcome
from takuban.render.odds import number, percent
from takuban.render.words import tr

_MOST_BARS = 100
_FEW_BARS = 24
# Of many bars, a tail that holds less than this would be too low to see.
_TAIL = 0.0002


class Bar(Struct, frozen=True):
    label: str
    # Stacked from the bottom; None is a height that is not judged.
    heights: dict[Outcome | None, float]
    # What it says when it is pointed at.
    reading: str
    expected: float | None = None


def bars_of_odds(odds: Odds) -> list[Bar]:
    if odds.picks:
        return [
            Bar(name, {None: chance}, f"{name}: {percent(chance)}") for name, chance in odds.picks.items()
        ]
    values = sorted(odds.distribution)
    chances = [odds.distribution[value] for value in values]
    at_most = dict(zip(values, accumulate(chances), strict=True))
    at_least = dict(zip(reversed(values), accumulate(reversed(chances)), strict=True))
    if len(values) > _FEW_BARS:
        values = [value for value in values if min(at_most[value], at_least[value]) >= _TAIL]
    bars = []
    for group in _grouped(values):
        heights: dict[Outcome | None, float] = defaultdict(float)
        for value in group:
            heights[odds.outcome_of(value) if odds.outcome_of else None] += odds.distribution[value]
        reading = tr(
            "{value}: {chance} · this or less {at_most} · this or more {at_least}",
            value=_span(group[0], group[-1]),
            chance=percent(sum(heights.values())),
            at_most=percent(at_most[group[-1]]),
            at_least=percent(at_least[group[0]]),
        )
        bars.append(Bar(str(group[0]), dict(heights), reading))
    return bars


def _grouped(values: list[int]) -> list[list[int]]:
    if len(values) <= _MOST_BARS:
        return [[value] for value in values]
    # A width that is no multiple of the values' spacing would make a smooth curve jagged.
    spacing = gcd(*(value - values[0] for value in values))
    width = spacing * ((values[-1] - values[0]) // spacing // _MOST_BARS + 1)
    groups = defaultdict(list)
    for value in values:
        groups[(value - values[0]) // width].append(value)
    return list(groups.values())


def bars_of_faces(groups: list[FaceGroup]) -> list[Bar]:
    bars = []
    for group in groups:
        faces = _span(group.faces[0], group.faces[-1])
        reading = tr(
            "{faces}: seen {seen}, expected {expected}",
            faces=faces,
            seen=group.seen,
            expected=number(group.expected, 1),
        )
        bars.append(Bar(faces, {None: group.seen}, reading, group.expected))
    return bars


def _span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}–{high}"
