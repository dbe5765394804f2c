"""Rolling a pool of D10s."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.dice.arithmetic import check_dice
from takuban.dice.commands import roll_adding, successes
from takuban.dice.distributions import Distribution, mapped, mixed
from takuban.dice.expressions import (
    Brackets,
    Chain,
    Condition,
    Expression,
    Handful,
    Number,
    Step,
    Value,
    constant,
    plus,
    substituted,
    values_in,
    work_out,
    written,
)
from takuban.dice.odds import Odds, Prospect, expected, odds_of
from takuban.dice.problems import Solver, Tally
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.fights.arena import keeper_only
from takuban.rules.pool import settings, willpower
from takuban.rules.pool.ledger import is_account
from takuban.rules.pool.modifiers import Figure, modified, plain
from takuban.rules.pool.names import DERIVED_NAMES, GAUGE_NAMES, MAXIMUM_NAMES, group_of
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import bonus_successes
from takuban.rules.pool.vocabulary import SPECIALTY_KEY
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
    # Successes that high ranks give to a roll that has one, and those that were typed after `.ww`.
    earned: int
    bonus: int

    @property
    def hopeless(self) -> bool:
        return self.penalty >= settings.OUTRIGHT

    def needs(self, added: bool) -> int:
        return self.sides if self.chance_die and (self.strict or not added) else self.success_min

    def result(self, hits: int) -> int:
        left = max(0, hits - self.penalty)
        return max(0, (left + self.earned if left else 0) + self.bonus)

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
    # The name of willpower in it stands for the dice that one point buys.
    willpower: bool = False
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
        return joined(written(self.size)) if values_in(self.size) else None

    def dice_pool(self, turn: Turn) -> Figure:
        """How many dice it comes to, which may be none or fewer."""
        rules, size, character = turn.rules, self.size, turn.character
        ranks = self._ranks(rules)
        fitting = any(value.key == SPECIALTY_KEY for value in values_in(size))
        for value in ranks if rules[settings.HALVE_WITHOUT_SPECIALTY] and not fitting else ():
            if value.key not in rules[settings.ATTRIBUTES]:
                size = substituted(size, value.key, Brackets(Chain(value, (Step("/", Number(2)),))))
        if self.willpower:
            bought = Number(rules[settings.WILLPOWER_DICE])
            size = substituted(size, "willpower", Value("willpower", GAUGE_NAMES["willpower"].fact(), bought))
        worked = work_out(size, [])
        figure = Figure(worked.total, worked.working)
        return (
            modified(character, "dice", figure) if ranks and isinstance(character, Reincarnator) else figure
        )

    def _ranks(self, rules: Ruleset) -> list[Value]:
        """The attributes and skills in it, each once."""
        others = (*DERIVED_NAMES, *MAXIMUM_NAMES, SPECIALTY_KEY, "")
        named = [value for value in values_in(self.size) if self.named and not is_account(value.key)]
        return list({value.key: value for value in named if value.key not in others}.values())

    def terms(self, turn: Turn) -> Terms:
        rules, size = turn.rules, self.dice_pool(turn).value
        check_dice(size)
        penalty, untrained, earned = 0, None, 0
        for value in self._ranks(rules):
            rank = constant(value.worth)
            earned += bonus_successes(rules, value.key, rank)
            if rank == 0 and (lost := _lost_untrained(turn, value.key)) > penalty:
                penalty, untrained = lost, value.label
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
            earned=earned,
            bonus=self.bonus,
        )

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        terms = self.terms(turn)
        if terms.hopeless:
            return Odds(success=0.0, distribution={0: 1.0}, measure=fact("measure.successes"))
        needed = None if self.difficulty is None else Condition(">=", self.difficulty)
        odds = odds_of(mapped(terms.hits(solve), terms.result), fact("measure.successes"), needed)
        if terms.chance_die:
            return replace(odds, others=(Prospect("mishap", fact("grade.mishap"), 1 / terms.sides),))
        return odds

    def play(self, turn: Turn, dice: Dice) -> Roll:
        terms = self.terms(turn)
        pool = self.dice_pool(turn)
        if terms.hopeless and terms.untrained:
            hopeless = fact("untrained_fails", skill=terms.untrained)
            return Roll(
                value=0, target=self.difficulty, success=False, summary=successes(0), notes=(hopeless,)
            )
        notes = [_spend_willpower(turn)] if self.willpower else []
        again = Condition(">=", terms.again_min)
        rolled = roll_adding(dice, [terms.sides] * terms.size, again)
        marked = tuple(
            replace(die, counts=die.face >= terms.needs(die.added_by is not None)) for die in rolled
        )
        hits = sum(die.counts for die in marked)
        count = terms.result(hits)
        mishap = terms.chance_die and rolled[0].face == 1
        if terms.chance_die:
            notes.append(fact("chance_die"))
        if terms.untrained:
            notes.append(fact("untrained_loses", skill=terms.untrained, count=terms.penalty))
        if terms.earned and hits > terms.penalty:
            notes.append(fact("pool.earned", count=terms.earned))
        if self.bonus:
            notes.append(fact("bonus_successes", count=f"{self.bonus:+}"))
        reasons = [
            *(
                []
                if pool == plain(pool.value)
                else [fact("pool_size", working=pool.working, total=pool.value)]
            ),
            fact("succeeds_on", condition=f">={terms.needs(added=False)}"),
        ]
        if terms.again_min <= terms.sides:
            reasons.append(fact("adds_on", condition=str(again)))
        roll = Roll(
            dice=marked,
            value=count,
            verdict=fact("grade.mishap") if mishap else None,
            summary=successes(count),
            notes=tuple(notes),
            reasons=tuple(reasons),
            extra={"mishap": mishap} if terms.chance_die else {},
        )
        if self.difficulty is None:
            return roll
        return replace(
            against(roll, self.difficulty), expected=expected(lambda solve: self.odds(turn, solve))
        )


def _lost_untrained(turn: Turn, key: str) -> int:
    rules, sheet = turn.rules, turn.character
    if key in rules[settings.ATTRIBUTES] or not isinstance(sheet, Reincarnator):
        return 0
    group = group_of(rules, sheet, key)
    return rules[settings.UNTRAINED[group]] if group else 0


def successes_of(roll: Roll) -> int:
    assert isinstance(roll.value, int)
    return roll.value


def against(roll: Roll, difficulty: int) -> Roll:
    """A roll judged by a DC. One that failed outright stays failed."""
    if roll.success is False:
        return replace(roll, target=difficulty)
    margin = successes_of(roll) - difficulty
    note = fact("margin", difficulty=difficulty, margin=f"{margin:+}")
    return replace(roll, target=difficulty, success=margin >= 0, notes=(*roll.notes, note))


def _spend_willpower(turn: Turn) -> Fact:
    before = turn.needs_character()
    assert isinstance(before, Reincarnator)
    after = willpower.spend(turn.rules, before)
    turn.draft.put(after)
    change = willpower.change_of(turn.rules, before, after)
    return change if before.role == "player" else keeper_only(change)
