"""The hard part of a command's odds, as data, so that another process can be given it."""

from collections import Counter
from collections.abc import Callable

from msgspec import Struct

from takuban.dice import limits
from takuban.dice.distributions import (
    NEGLIGIBLE,
    Distribution,
    Effort,
    added,
    combined,
    mapped,
    mixed,
    repeated,
    sum_of_dice,
    sum_of_kept,
    uniform,
)
from takuban.dice.expressions import (
    D66,
    Brackets,
    Chain,
    Condition,
    Expression,
    Handful,
    Negative,
    Number,
    Step,
    Value,
    apply,
    pair_value,
)


class Problem(Struct, frozen=True):
    def distribution(self, effort: Effort) -> Distribution:
        raise NotImplementedError


# Gives a problem's distribution, or raises `TooLarge`.
Solver = Callable[[Problem], Distribution]


def solve_at_once(problem: Problem) -> Distribution:
    """Only what nobody will notice waiting for."""
    return problem.distribution(Effort(limits.STEPS_AT_ONCE))


class Total(Problem, frozen=True):
    """What an expression comes to."""

    expression: Expression

    def distribution(self, effort: Effort) -> Distribution:
        return _total(self.expression, effort)


def _total(expression: Expression, effort: Effort) -> Distribution:
    match expression:
        case Number(value):
            return {value: 1.0}
        case Handful(count, sides, keep, highest):
            if keep and keep < count:
                return sum_of_kept(count, range(1, sides + 1), keep, effort, highest=highest)
            return sum_of_dice(0 if keep == 0 else count, sides, effort)
        case Chain(first, steps):
            total = _total(first, effort)
            for step in steps:
                total = _stepped(total, step, effort)
            return total
        case Brackets(inner) | Value(worth=inner):
            return _total(inner, effort)
        case Negative(inner):
            positive = _total(inner, effort)
            effort.spend(len(positive))
            return mapped(positive, int.__neg__)
        case D66(count, order, keep, highest):
            pairs = [pair_value(tens, units, order) for tens in range(1, 7) for units in range(1, 7)]
            effort.spend(5 * len(pairs))
            if keep and keep < count:
                return sum_of_kept(count, pairs, keep, effort, highest=highest)
            return repeated(mapped(uniform(range(36)), pairs.__getitem__), 0 if keep == 0 else count, effort)


def _stepped(left: Distribution, step: Step, effort: Effort) -> Distribution:
    return combined(left, _total(step.operand, effort), lambda one, other: apply(one, step, other), effort)


class Tally(Problem, frozen=True):
    """How many dice meet `success`, when each that meets `again` earns another."""

    handfuls: tuple[Handful, ...]
    success: Condition
    again: Condition | None = None

    def distribution(self, effort: Effort) -> Distribution:
        floor = NEGLIGIBLE if self.again else 0.0
        total = {0: 1.0}
        for handful in self.handfuls:
            all_dice = repeated(self._of_one(handful.sides, effort), handful.count, effort, floor)
            total = added(total, all_dice, effort, floor)
        return total

    def _of_one(self, sides: int, effort: Effort) -> Distribution:
        effort.spend(5 * sides)
        faces = Counter(
            (self.success.holds(face), bool(self.again and self.again.holds(face)))
            for face in range(1, sides + 1)
        )
        # A face that fails but earns another die is as good as never rolled.
        telling = sides - faces[False, True]
        miss, hit, hit_and_more = (
            faces[kind] / telling for kind in ((False, False), (True, False), (True, True))
        )
        chances = [miss, hit + hit_and_more * miss]
        while chances[-1] > NEGLIGIBLE:
            effort.spend(3, len(chances))
            chances.append(chances[-1] * hit_and_more)
        return {count: chance for count, chance in enumerate(chances) if chance}


class Climb(Problem, frozen=True):
    """Dice that roll again and add from `threshold` up: their total, or how many meet `success`."""

    handfuls: tuple[Handful, ...]
    threshold: int
    success: Condition | None

    def distribution(self, effort: Effort) -> Distribution:
        total = {0: 1.0}
        for handful in self.handfuls:
            one = self._of_one(handful.sides, effort)
            if self.success:
                one = _ones_where(one, self.success)
            total = added(total, repeated(one, handful.count, effort, NEGLIGIBLE), effort, NEGLIGIBLE)
        return total

    def _of_one(self, sides: int, effort: Effort) -> Distribution:
        faces = sum_of_dice(1, sides, effort)
        last = {face: chance for face, chance in faces.items() if face < self.threshold}
        again = {face: chance for face, chance in faces.items() if face >= self.threshold}
        ended = []
        climbing = {0: 1.0}
        while climbing:
            ended.append((1.0, added(climbing, last, effort)))
            climbing = added(climbing, again, effort, NEGLIGIBLE)
        return mixed(ended)


def _ones_where(distribution: Distribution, condition: Condition) -> Distribution:
    return mapped(distribution, lambda value: int(condition.holds(value)))
