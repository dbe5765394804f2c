"""The chance of each whole number, and arithmetic on such chances that knows what it will cost."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from math import fsum

from takuban.common.messages import Refusal
from takuban.dice import limits

# Shared between callers, so never changed once it is made.
Distribution = dict[int, float]

# Dice that add dice have no last result. Their tail ends where it is too thin to alter a printed digit.
NEGLIGIBLE = 1e-17

_ICEPOOL_IMPORT = 600_000


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__("This roll is too large to work out its odds.")


class Effort:
    """An allowance of steps, each about one multiplication. Work is paid for before it is done."""

    def __init__(self, steps: int) -> None:
        self._left = steps

    def spend(self, steps: int, outcomes: int = 0) -> None:
        self._left -= steps
        if self._left < 0 or outcomes > limits.OUTCOMES:
            raise TooLarge


def mean_of(distribution: Distribution) -> float:
    return fsum([value * chance for value, chance in distribution.items()])


def chance_that(distribution: Distribution, holds: Callable[[int], bool]) -> float:
    return min(1.0, fsum([chance for value, chance in distribution.items() if holds(value)]))


def uniform(values: range) -> Distribution:
    return dict.fromkeys(values, 1 / len(values))


def mapped(distribution: Distribution, change: Callable[[int], int]) -> Distribution:
    result: Distribution = defaultdict(float)
    for value, chance in distribution.items():
        result[change(value)] += chance
    return dict(result)


def mixed(cases: Iterable[tuple[float, Distribution]]) -> Distribution:
    """One of several things happens, each with its own chance."""
    result: Distribution = defaultdict(float)
    for weight, distribution in cases:
        if weight:
            for value, chance in distribution.items():
                result[value] += weight * chance
    return dict(result)


def combined(
    left: Distribution, right: Distribution, operate: Callable[[int, int], int], effort: Effort
) -> Distribution:
    effort.spend(2 * len(left) * len(right))
    result: Distribution = defaultdict(float)
    for second, other_chance in right.items():
        for first, chance in left.items():
            result[operate(first, second)] += chance * other_chance
        effort.spend(0, len(result))
    return dict(result)


def added(left: Distribution, right: Distribution, effort: Effort, floor: float = 0.0) -> Distribution:
    """The sum of two independent results, less the sums whose chance is `floor` or under."""
    return {
        value: chance
        for value, chance in combined(left, right, int.__add__, effort).items()
        if chance > floor
    }


def repeated(one: Distribution, count: int, effort: Effort, floor: float = 0.0) -> Distribution:
    """The sum of `count` independent results."""
    if count <= 1:
        return one if count else {0: 1.0}
    half = repeated(one, count // 2, effort, floor)
    whole = added(half, half, effort, floor)
    return added(whole, one, effort, floor) if count % 2 else whole


def sum_of_dice(count: int, sides: int, effort: Effort) -> Distribution:
    outcomes = count * (sides - 1) + 1
    effort.spend(outcomes * (5 + count * sides.bit_length() // 200), outcomes)
    return _sum_of_dice(count, sides)


@lru_cache(maxsize=32)
def _sum_of_dice(count: int, sides: int) -> Distribution:
    # The ways to roll each sum are the coefficients of ((1 - x**sides) / (1 - x))**count. Differentiating
    # that gives each from three earlier ones, so 100D100 takes milliseconds.
    span = count * (sides - 1)
    ways = [1]
    for at in range(span // 2):
        total = (count + at) * ways[at]
        if at >= sides - 1:
            total += (at + 1 - sides - count * sides) * ways[at + 1 - sides]
        if at >= sides:
            total += (span + sides - at) * ways[at - sides]
        ways.append(total // (at + 1))
    all_ways = sides**count
    rising = [number / all_ways for number in ways]
    return {count + at: rising[min(at, span - at)] for at in range(span + 1)}


def sum_of_kept(
    count: int, faces: Sequence[int], keep: int, effort: Effort, *, highest: bool
) -> Distribution:
    sides = len(faces)
    steps = sides * count * (10 if keep == 1 else sides * keep * keep // 3 + count)
    effort.spend(_ICEPOOL_IMPORT + steps, keep * sides)
    import icepool  # type: ignore[import-untyped]

    die = icepool.Die(faces)
    try:
        kept = die.highest(count, keep) if highest else die.lowest(count, keep)
    except RecursionError:
        raise TooLarge from None
    all_ways = kept.denominator()
    return {value: ways / all_ways for value, ways in kept.items()}
