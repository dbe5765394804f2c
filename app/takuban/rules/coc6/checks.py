"""The D100 commands: a check and a resistance roll."""

from typing import Self

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.dice import expressions
from takuban.dice.expressions import (
    Chain,
    Expression,
    Number,
    Step,
    Value,
    Worked,
    constant,
    plus,
    sides_in,
    substituted,
)
from takuban.dice.odds import Odds, Prospect
from takuban.dice.problems import Solver, Total
from takuban.dice.results import Die, Roll
from takuban.dice.source import Dice, Source
from takuban.rules.coc6.aid.influence import influenced_chance, spend_influence
from takuban.rules.coc6.aid.settings import PSYCHOLOGY, SECRET_PSYCHOLOGY
from takuban.rules.coc6.check_settings import CHARACTERISTIC_MULTIPLIER, RESISTANCE_STEP
from takuban.rules.coc6.growth.marks import marked
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.judging import (
    FACES,
    Bands,
    Situation,
    bands_of,
    judged,
    odds_of_check,
    resistance_chance,
)
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary, specialisations_for
from takuban.rules.fights.state import fight_of
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import GameCommand, Turn

_OFFERED_MULTIPLIERS = range(1, 6)


def situation_of(turn: Turn) -> Situation:
    """In a fight, whatever a fighter or the KP rolls is rolled in combat, from the tray too."""
    fight = fight_of(turn.draft)
    fighting = fight and (turn.actor is None or any(one.id == turn.actor for one in fight.fighters))
    return "combat" if fighting else "ordinary"


class Check(GameCommand, frozen=True, kw_only=True):
    """`目星+20`, `CCB(98)<=45`, `.ra 侦查 60`"""

    chance: Expression
    # The id and name of the sheet's value that it counts as a check of.
    checked: str | None = None
    label: Fact | None = None
    # Led by a bare name, which may leave open the multiplier or the specialisation.
    by_name: bool = False
    # Percent for criticals and fumbles; None takes the ruleset's.
    width: int | None = None
    malfunction: int | None = None
    situation: Situation = "ordinary"

    def dice_count(self) -> int:
        return 1 + len(sides_in(self.chance))

    def modified(self, amount: int) -> Self:
        return replace(self, chance=plus(self.chance, amount))

    def title(self) -> Fact | None:
        return self.label

    def always_secret(self, rules: Ruleset) -> bool:
        return self.checked == PSYCHOLOGY and rules[SECRET_PSYCHOLOGY]

    def settled(self, turn: Turn, dice: Dice) -> Self:
        """The check with what its name left open filled in."""
        if not self.by_name or self.checked is None or self.label is None:
            return self
        if self.checked in CHARACTERISTICS:
            return self._with_multiplier(turn, dice, self.label)
        investigator = turn.character
        if not isinstance(investigator, Investigator):
            return self
        vocabulary = InvestigatorVocabulary(turn.rules, investigator)
        terms = {key: vocabulary.term(key) for key in specialisations_for(investigator, self.checked)}
        values = {key: Value(key, term.label, term.worth) for key, term in terms.items() if term.worth}
        if not values:
            return self
        best = max(values, key=lambda key: constant(values[key]))
        options = {key: joined((value.label, f" {constant(value)}")) for key, value in values.items()}
        chosen = values[dice.ask("skill", fact("which_skill", skill=self.label), options, best, wait=True)]
        return replace(
            self,
            chance=substituted(self.chance, self.checked, chosen),
            checked=chosen.key,
            label=chosen.label,
        )

    def _with_multiplier(self, turn: Turn, dice: Dice, label: Fact) -> Self:
        usual = turn.rules[CHARACTERISTIC_MULTIPLIER]
        options = {
            str(times): joined((label, f"×{times}")) for times in sorted({*_OFFERED_MULTIPLIERS, usual})
        }
        times = dice.ask("multiplier", fact("which_multiplier"), options, str(usual))
        value = expressions.values_in(self.chance)[0]
        multiplied = Chain(value, (Step("*", Number(int(times))),))
        return replace(self, chance=substituted(self.chance, value.key, multiplied), label=options[times])

    def play(self, turn: Turn, dice: Dice) -> Roll:
        check = self.settled(turn, dice)
        check = replace(check, chance=influenced_chance(turn, check.chance))
        chance = expressions.roll(check.chance, dice.about("chance", fact("chance")))
        roll = check.outcome(turn, dice.one(100), chance)
        roll = replace(roll, notes=(*spend_influence(turn), *roll.notes))
        if check.label != self.label and check.label:
            roll = replace(roll, notes=(check.label, *roll.notes))
        return marked(turn.draft, turn.actor, roll, dice, secret=turn.secret)

    def outcome(self, turn: Turn, die: Die, chance: Worked) -> Roll:
        plain = isinstance(self.chance, Number | Value)
        reason = chance.working if plain else fact("working", working=chance.working, total=chance.total)
        roll = judged(
            die, chance.total, self.bands(turn), fact("chance_is", chance=reason), checked=self.checked
        )
        if chance.dice:
            roll = replace(roll, dice=(*chance.dice, die))
        return roll if self.malfunction is None else _with_malfunction(roll, die, self.malfunction)

    def bands(self, turn: Turn) -> Bands:
        situation = situation_of(turn) if self.situation == "ordinary" else self.situation
        bands = bands_of(turn.rules, situation, self.width)
        return bands if self.malfunction is None else replace(bands, malfunction_min=self.malfunction)

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        # With nobody attending, each question takes its default.
        check = self.settled(turn, Dice(Source(None)))
        odds = odds_of_check(solve(Total(influenced_chance(turn, check.chance))), check.bands(turn))
        if self.malfunction is None:
            return odds
        jams = sum(face >= self.malfunction for face in FACES) / len(FACES)
        return replace(odds, others=(Prospect("malfunction", fact("grade.malfunction"), jams),))


def _with_malfunction(roll: Roll, die: Die, number: int) -> Roll:
    jammed = die.face >= number
    verdict = fact("grade.fumbled_malfunction") if roll.fumble else fact("grade.malfunction")
    return replace(
        roll,
        verdict=verdict if jammed else None,
        reasons=(*roll.reasons, fact("malfunction_number", number=number)),
        extra={"malfunction": jammed},
    )


class Resistance(GameCommand, frozen=True, kw_only=True):
    """`RES(12-10)`"""

    difference: Expression
    width: int | None = None
    bonus: int = 0

    def modified(self, amount: int) -> Self:
        return replace(self, bonus=self.bonus + amount)

    def play(self, turn: Turn, dice: Dice) -> Roll:
        rules = turn.rules
        worked = expressions.work_out(self.difference, [])
        chance = resistance_chance(rules, worked.total) + self.bonus
        reason = fact("resistance", difference=worked.working, chance=chance)
        success = _foregone(rules, chance)
        if success is None:
            return judged(dice.one(100), chance, bands_of(rules, situation_of(turn), self.width), reason)
        verdict = fact("grade.automatic_success") if success else fact("grade.automatic_failure")
        return Roll(target=chance, success=success, verdict=verdict, reasons=(reason,))

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        chance = resistance_chance(turn.rules, constant(self.difference)) + self.bonus
        success = _foregone(turn.rules, chance)
        if success is None:
            return odds_of_check({chance: 1.0}, bands_of(turn.rules, situation_of(turn), self.width))
        return Odds(success=float(success), critical=0.0, special=0.0, fumble=0.0)


def _foregone(rules: Ruleset, chance: int) -> bool | None:
    """The result of a resistance that is too one-sided to roll."""
    step = rules[RESISTANCE_STEP]
    return None if step <= chance <= 100 - step else chance >= step
