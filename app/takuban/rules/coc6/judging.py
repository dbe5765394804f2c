"""Grading a D100 against a chance."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact, fact
from takuban.dice.distributions import Distribution, uniform
from takuban.dice.odds import Odds, Outcome
from takuban.dice.results import Die, Roll, grade_fact
from takuban.rules.coc6 import check_settings as settings
from takuban.rules.ruleset import Ruleset

Situation = Literal["ordinary", "combat", "interference"]

FACES = range(1, 101)


class Grade(Struct, frozen=True):
    success: bool
    critical: bool = False
    special: bool = False
    fumble: bool = False

    def fact(self) -> Fact:
        return grade_fact(self.success, self.critical, self.special, self.fumble)

    def outcome(self) -> Outcome:
        if not self.success:
            return "fumble" if self.fumble else "failure"
        return "critical" if self.critical else "special" if self.special else "success"


class Bands(Struct, frozen=True):
    """The defaults are those of a check that only succeeds or fails."""

    critical_max: int = 0
    fumble_min: int = 101
    # None where there are no specials.
    special_divisor: int | None = None
    need_result: bool = True
    # A roll from here up fails, whatever the chance.
    malfunction_min: int = 101

    def special_max(self, chance: int) -> int:
        return max(1, chance // self.special_divisor) if self.special_divisor else 0

    def grade(self, face: int, chance: int) -> Grade:
        low, high = face <= self.critical_max, face >= self.fumble_min
        success = face <= chance if self.need_result or not (low or high) else low
        success = success and face < 100 and face < self.malfunction_min and chance > 0
        return Grade(
            success, success and low, success and face <= self.special_max(chance), not success and high
        )

    def explained(self, chance: int) -> Fact:
        ranges = []
        if self.critical_max:
            ranges.append(fact("band", grade=fact("grade.critical"), faces=_span(1, self.critical_max)))
        if self.special_divisor and chance > 0:
            ranges.append(fact("band", grade=fact("grade.special"), faces=_span(1, self.special_max(chance))))
        if self.fumble_min <= 100:
            ranges.append(fact("band", grade=fact("grade.fumble"), faces=_span(self.fumble_min, 100)))
        return fact("listed", items=tuple(ranges)) if ranges else fact("no_bands")


def bands_of(rules: Ruleset, situation: Situation = "ordinary", width: int | None = None) -> Bands:
    """The ruleset's bands, or bands `width` percent wide, as `CC` and `CCB` ask for."""
    if width is not None:
        critical_max, fumble_min = width, 101 - width
    elif situation == "combat" and rules[settings.OWN_COMBAT_BANDS]:
        critical_max, fumble_min = rules[settings.COMBAT_CRITICAL_MAX], rules[settings.COMBAT_FUMBLE_MIN]
    else:
        critical_max, fumble_min = rules[settings.CRITICAL_MAX], rules[settings.FUMBLE_MIN]
    divisor = rules[settings.SPECIAL_DIVISOR] if situation in rules[settings.SPECIALS] else None
    return Bands(critical_max, fumble_min, divisor, rules[settings.BANDS_NEED_RESULT])


def judged(die: Die, chance: int, bands: Bands, *reasons: Fact, checked: str | None = None) -> Roll:
    grade = bands.grade(die.face, chance)
    return Roll(
        dice=(die,),
        value=die.face,
        target=chance,
        success=grade.success,
        critical=grade.critical,
        special=grade.special,
        fumble=grade.fumble,
        reasons=(*reasons, bands.explained(chance)),
        checked=checked,
        expected=chances(chance, bands),
    )


def chances(chance: int, bands: Bands) -> tuple[float, float, float]:
    """Of a success, a critical and a fumble."""
    return _shares(min(max(chance, 0), 100), bands)[:3]


def odds_of_grades(grades: Sequence[Grade]) -> Odds:
    """The odds of a D100 whose faces, from 01 up, are graded like this."""
    success, critical, fumble, special = _shares_of(grades)
    return Odds(
        success=success,
        critical=critical,
        special=special,
        fumble=fumble,
        distribution=uniform(FACES),
        measure=fact("measure.percentile"),
        outcome_of=lambda face: grades[face - 1].outcome(),
    )


def odds_of_check(all_chances: Distribution, bands: Bands) -> Odds:
    """The odds of a D100 against a chance that may itself be rolled, as in `Listen+1D10`."""
    if len(all_chances) == 1:
        (chance,) = all_chances
        return odds_of_grades([bands.grade(face, chance) for face in FACES])
    # Past 100 a chance matters only for its specials, so few of many chances need working out.
    divisor = bands.special_divisor or 1
    weights: Distribution = defaultdict(float)
    for chance, weight in all_chances.items():
        weights[max(chance, 0) if chance <= 100 else max(100, min(chance // divisor, 100) * divisor)] += (
            weight
        )
    weighted = [[weight * share for share in _shares(chance, bands)] for chance, weight in weights.items()]
    success, critical, fumble, special = map(sum, zip(*weighted, strict=True))
    return Odds(
        success=success,
        critical=critical,
        special=special,
        fumble=fumble,
        distribution=uniform(FACES),
        measure=fact("measure.percentile"),
    )


@lru_cache(maxsize=1024)
def _shares(chance: int, bands: Bands) -> tuple[float, float, float, float]:
    return _shares_of([bands.grade(face, chance) for face in FACES])


def _shares_of(grades: Sequence[Grade]) -> tuple[float, float, float, float]:
    return (
        sum(grade.success for grade in grades) / 100,
        sum(grade.critical for grade in grades) / 100,
        sum(grade.fumble for grade in grades) / 100,
        sum(grade.special for grade in grades) / 100,
    )


def resistance_chance(rules: Ruleset, difference: int) -> int:
    return rules[settings.RESISTANCE_BASE] + rules[settings.RESISTANCE_STEP] * difference


def _span(low: int, high: int) -> str:
    return f"{low:02}" if low == high else f"{low:02}–{high:02}"
