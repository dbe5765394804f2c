"""The commands that mean the same in every game."""

from collections import Counter
from math import comb
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice import expressions
from takuban.dice.distributions import mapped
from takuban.dice.expressions import Condition, Expression, Handful, constant, plus, sides_in, work_out
from takuban.dice.odds import Odds, expected, odds_of
from takuban.dice.problems import Climb, Solver, Tally, Total
from takuban.dice.results import Die, Roll
from takuban.dice.source import Dice


class Command(Struct, frozen=True):
    def dice_count(self) -> int:
        """How many dice it starts with."""
        return 1

    def modified(self, amount: int) -> Self | None:
        """The command with the tray's modifier applied, or None where a modifier means nothing."""
        return None


class PlainCommand(Command, frozen=True):
    """A command that needs nothing but dice."""

    def roll(self, dice: Dice) -> Roll:
        raise NotImplementedError

    def odds(self, solve: Solver) -> Odds | None:
        raise NotImplementedError


class Sum(PlainCommand, frozen=True):
    """`2D6+3>=8`"""

    expression: Expression
    operator: str | None = None
    target: Expression | None = None

    def condition(self) -> Condition | None:
        return Condition(self.operator, constant(self.target)) if self.operator and self.target else None

    def dice_count(self) -> int:
        return len(sides_in(self.expression))

    def modified(self, amount: int) -> Self:
        # A bonus helps: where low rolls win, it raises the target.
        if self.target and self.operator in ("<", "<="):
            return replace(self, target=plus(self.target, amount))
        return replace(self, expression=plus(self.expression, amount))

    def roll(self, dice: Dice) -> Roll:
        worked = expressions.roll(self.expression, dice)
        reasons = [fact("working", working=worked.working, total=worked.total)]
        condition = self.condition()
        if condition is None:
            return Roll(dice=worked.dice, value=worked.total, reasons=tuple(reasons))
        return Roll(
            dice=worked.dice,
            value=worked.total,
            target=condition.target,
            success=condition.holds(worked.total),
            reasons=(*reasons, fact("needs", condition=str(condition))),
            expected=expected(self.odds),
        )

    def odds(self, solve: Solver) -> Odds:
        return odds_of(solve(Total(self.expression)), fact("measure.total"), self.condition())


class Calculation(PlainCommand, frozen=True):
    """`C(7/2U)`"""

    expression: Expression

    def dice_count(self) -> int:
        return 0

    def roll(self, dice: Dice) -> Roll:
        worked = work_out(self.expression, [])
        return Roll(
            value=worked.total, reasons=(fact("working", working=worked.working, total=worked.total),)
        )

    def odds(self, solve: Solver) -> Odds:
        return odds_of({constant(self.expression): 1.0}, fact("measure.total"))


class Counted(PlainCommand, frozen=True):
    """`3B6>=4` and `10R10[10]>=8`: each die stands alone, and one that meets `again` earns another."""

    handfuls: tuple[Handful, ...]
    success: Condition | None
    again: Condition | None = None

    def dice_count(self) -> int:
        return sum(handful.count for handful in self.handfuls)

    def roll(self, dice: Dice) -> Roll:
        sides = [handful.sides for handful in self.handfuls for _ in range(handful.count)]
        rolled = roll_adding(dice, sides, self.again)
        reasons = (fact("adds_on", condition=str(self.again)),) if self.again else ()
        if self.success is None:
            # An R roll counts successes even when nothing can be one, as in BCDice.
            return Roll(dice=tuple(rolled), value=0 if self.again else None, reasons=reasons)
        marked = tuple(replace(die, counts=self.success.holds(die.face)) for die in rolled)
        count = sum(die.counts for die in marked)
        return Roll(
            dice=marked,
            value=count,
            summary=successes(count),
            reasons=(fact("succeeds_on", condition=str(self.success)), *reasons),
        )

    def odds(self, solve: Solver) -> Odds | None:
        if self.success is None:
            return None
        return odds_of(solve(Tally(self.handfuls, self.success, self.again)), fact("measure.successes"))


class Climbing(PlainCommand, frozen=True):
    """`4U6[6]`: a die at or over the threshold is rolled again and added to itself."""

    handfuls: tuple[Handful, ...]
    threshold: int
    bonus: int
    success: Condition | None

    def dice_count(self) -> int:
        return sum(handful.count for handful in self.handfuls)

    def roll(self, dice: Dice) -> Roll:
        again = Condition(">=", self.threshold)
        all_sides = [handful.sides for handful in self.handfuls for _ in range(handful.count)]
        runs = dice.each(all_sides, lambda sides, own: roll_adding(own, [sides], again))
        totals = [sum(die.face for die in run) for run in runs]
        rolled: list[Die] = []
        for run, total in zip(runs, totals, strict=True):
            counts = self.success is None or self.success.holds(total + self.bonus)
            first = len(rolled)
            rolled += [
                replace(die, counts=counts, added_by=first + at - 1 if at else None)
                for at, die in enumerate(run)
            ]
        reasons = (fact("adds_on", condition=str(again)), fact("die_totals", totals=tuple(totals)))
        if self.success:
            count = sum(self.success.holds(total + self.bonus) for total in totals)
            reasons_with_target = (fact("succeeds_on", condition=str(self.success)), *reasons)
            return Roll(
                dice=tuple(rolled), value=count, summary=successes(count), reasons=reasons_with_target
            )
        highest, total = max(totals, default=0) + self.bonus, sum(totals) + self.bonus
        return Roll(
            dice=tuple(rolled),
            value=total,
            summary=fact("highest_and_total", highest=highest, total=total),
            reasons=reasons,
            extra={"highest": highest},
        )

    def odds(self, solve: Solver) -> Odds:
        if self.success:
            before_bonus = Condition(self.success.operator, self.success.target - self.bonus)
            return odds_of(
                solve(Climb(self.handfuls, self.threshold, before_bonus)), fact("measure.successes")
            )
        totals = solve(Climb(self.handfuls, self.threshold, None))
        return odds_of(mapped(totals, lambda total: total + self.bonus), fact("measure.total"))


class Choice(PlainCommand, frozen=True):
    """`choice2[a,b,c]`"""

    options: tuple[str, ...]
    picks: int

    def dice_count(self) -> int:
        return self.picks

    def roll(self, dice: Dice) -> Roll:
        left = list(self.options)
        rolled = dice.roll(range(len(left), len(left) - self.picks, -1))
        picked = tuple(left.pop(die.face - 1) for die in rolled)
        return Roll(
            dice=tuple(rolled),
            value=picked[0] if self.picks == 1 else picked,
            reasons=(fact("chosen_from", options=self.options),),
        )

    def odds(self, solve: Solver) -> Odds:
        count, copies = len(self.options), Counter(self.options)
        hands = comb(count, self.picks)
        chances = {times: (hands - comb(count - times, self.picks)) / hands for times in set(copies.values())}
        return Odds(picks={option: chances[times] for option, times in copies.items()})


def successes(count: int) -> Fact:
    return fact("successes", count=count)


def roll_adding(dice: Dice, all_sides: list[int], again: Condition | None) -> list[Die]:
    """Roll the dice, then one more for each that meets `again`, wave after wave."""
    rolled = dice.roll(all_sides)
    waiting = range(len(rolled))
    while again and (earners := [at for at in waiting if again.holds(rolled[at].face)]):
        wave = dice.roll([rolled[at].sides for at in earners])
        waiting = range(len(rolled), len(rolled) + len(wave))
        rolled += [replace(die, added_by=at) for die, at in zip(wave, earners, strict=True)]
    return rolled
