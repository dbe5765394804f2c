"""Rolling a pool of D10s."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.dice.commands import roll_adding, successes
from takuban.dice.distributions import Distribution, mapped, mixed
from takuban.dice.expressions import (
    Condition,
    Expression,
    Handful,
    Number,
    constant,
    plus,
    values_in,
    work_out,
)
from takuban.dice.odds import Odds, Prospect, expected, odds_of
from takuban.dice.problems import Solver, Tally
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.pool import settings
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import GameCommand, Turn


class Terms(Struct, frozen=True):
    """A pool with everything that the ruleset decides filled in."""

    size: int
    sides: int
    success_min: int
    again_min: int
    # A chance die: what its first die needs, and whether its added dice need the same.
    chance_die: bool
    strict: bool
    # Successes lost for want of training, and the skill that wants it.
    penalty: int
    untrained: Fact | None
    bonus: int

    @property
    def hopeless(self) -> bool:
        return self.penalty >= settings.OUTRIGHT

    def needs(self, added: bool) -> int:
        return self.sides if self.chance_die and (self.strict or not added) else self.success_min

    def result(self, hits: int) -> int:
        return max(0, max(0, hits - self.penalty) + self.bonus)

    def hits(self, solve: Solver) -> Distribution:
        """How many of its dice are likely to succeed."""
        success, again = Condition(">=", self.needs(added=True)), Condition(">=", self.again_min)
        usual = solve(Tally((Handful(self.size, self.sides),), success, again))
        if not self.chance_die:
            return usual
        top = 1 / self.sides
        return mixed([(1 - top, {0: 1.0}), (top, mapped(usual, lambda hits: hits + 1))])


class Pool(GameCommand, frozen=True, kw_only=True):
    """`.ww7a9+2`, `敏捷+枪械>=3`"""

    size: Expression
    # Made of this game's attributes and skills, which an untrained skill weakens.
    named: bool = False
    again_min: int | None = None
    success_min: int | None = None
    sides: int = 10
    bonus: int = 0
    difficulty: int | None = None

    def dice_count(self) -> int:
        return max(1, constant(self.size))

    def modified(self, amount: int) -> Self:
        return replace(self, size=plus(self.size, amount))

    def title(self) -> Fact | None:
        labels = [value.label for value in values_in(self.size)]
        return joined([part for label in labels for part in (" + ", label)][1:]) if labels else None

    def terms(self, rules: Ruleset) -> Terms:
        size = constant(self.size)
        penalty, untrained = 0, None
        for value in values_in(self.size) if self.named else ():
            row = rules[settings.SKILLS].get(value.key.partition(":")[0])
            if row and value.worth == Number(0) and rules[settings.UNTRAINED[row.group]] > penalty:
                penalty, untrained = rules[settings.UNTRAINED[row.group]], value.label
        return Terms(
            size=max(1, size),
            sides=self.sides,
            success_min=self.success_min or rules[settings.SUCCESS_MIN],
            # A chance die adds another on its top face only, whatever the pool would have done.
            again_min=self.sides if size <= 0 else self.again_min or rules[settings.AGAIN_MIN],
            chance_die=size <= 0,
            strict=rules[settings.STRICT_CHANCE_DIE],
            penalty=penalty,
            untrained=untrained,
            bonus=self.bonus,
        )

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        terms = self.terms(turn.rules)
        if terms.hopeless:
            return Odds(success=0.0, distribution={0: 1.0}, measure=fact("measure.successes"))
        needed = None if self.difficulty is None else Condition(">=", self.difficulty)
        odds = odds_of(mapped(terms.hits(solve), terms.result), fact("measure.successes"), needed)
        if terms.chance_die:
            return replace(odds, others=(Prospect("mishap", fact("grade.mishap"), 1 / terms.sides),))
        return odds

    def play(self, turn: Turn, dice: Dice) -> Roll:
        terms = self.terms(turn.rules)
        worked = work_out(self.size, [])
        if terms.hopeless and terms.untrained:
            hopeless = fact("untrained_fails", skill=terms.untrained)
            return Roll(
                value=0, target=self.difficulty, success=False, summary=successes(0), notes=(hopeless,)
            )
        again = Condition(">=", terms.again_min)
        rolled = roll_adding(dice, [terms.sides] * terms.size, again)
        marked = tuple(
            replace(die, counts=die.face >= terms.needs(die.added_by is not None)) for die in rolled
        )
        count = terms.result(sum(die.counts for die in marked))
        mishap = terms.chance_die and rolled[0].face == 1
        notes = [fact("chance_die")] if terms.chance_die else []
        if terms.untrained:
            notes.append(fact("untrained_loses", skill=terms.untrained, count=terms.penalty))
        if self.bonus:
            notes.append(fact("bonus_successes", count=f"{self.bonus:+}"))
        if self.difficulty is not None:
            notes.append(fact("margin", difficulty=self.difficulty, margin=f"{count - self.difficulty:+}"))
        reasons = [
            fact("pool_size", working=worked.working, total=worked.total),
            fact("succeeds_on", condition=f">={terms.needs(added=False)}"),
        ]
        if terms.again_min <= terms.sides:
            reasons.append(fact("adds_on", condition=str(again)))
        return Roll(
            dice=marked,
            value=count,
            target=self.difficulty,
            success=None if self.difficulty is None else count >= self.difficulty,
            verdict=fact("grade.mishap") if mishap else None,
            summary=successes(count),
            notes=tuple(notes),
            reasons=tuple(reasons),
            expected=None if self.difficulty is None else expected(lambda solve: self.odds(turn, solve)),
            extra={"mishap": mishap} if terms.chance_die else {},
        )
