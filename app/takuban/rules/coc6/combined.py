"""A combined roll: one D100 against two values."""

from typing import Self

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice import expressions
from takuban.dice.cursor import Term
from takuban.dice.expressions import Expression, constant, plus
from takuban.dice.odds import Odds, Prospect
from takuban.dice.problems import Solver
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.aid.influence import influenced_chance, spend_influence
from takuban.rules.coc6.aid.settings import PSYCHOLOGY, SECRET_PSYCHOLOGY
from takuban.rules.coc6.checks import situation_of
from takuban.rules.coc6.growth.marks import marked
from takuban.rules.coc6.judging import FACES, bands_of, chances, judged, odds_of_grades
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import GameCommand, Turn


class Combined(GameCommand, frozen=True, kw_only=True):
    """`CBR(70,30)`. It succeeds if either does, and is a check of each value that it names."""

    chances: tuple[Expression, Expression]
    checked: tuple[Term | None, Term | None] = (None, None)
    width: int | None = None

    def modified(self, amount: int) -> Self:
        return replace(self, chances=(plus(self.chances[0], amount), plus(self.chances[1], amount)))

    def always_secret(self, rules: Ruleset) -> bool:
        return rules[SECRET_PSYCHOLOGY] and any(term and term.key == PSYCHOLOGY for term in self.checked)

    def play(self, turn: Turn, dice: Dice) -> Roll:
        die = dice.one(100)
        bands = bands_of(turn.rules, situation_of(turn), self.width)
        worked = [expressions.work_out(influenced_chance(turn, chance), []) for chance in self.chances]
        grades = [bands.grade(die.face, chance.total) for chance in worked]
        notes = [
            fact("against", chance=chance.working, grade=grade.fact())
            for chance, grade in zip(worked, grades, strict=True)
        ]
        notes += spend_influence(turn)
        # A skill that is named twice earns one mark.
        named = {term.key: (term, chance) for term, chance in zip(self.checked, worked, strict=True) if term}
        for term, chance in named.values():
            notes += _growth(turn, dice, term, judged(die, chance.total, bands, checked=term.key))
        passed = sum(grade.success for grade in grades)
        lower, higher = sorted(chance.total for chance in worked)
        return Roll(
            dice=(die,),
            value=die.face,
            success=passed > 0,
            critical=any(grade.critical for grade in grades),
            fumble=any(grade.fumble for grade in grades),
            verdict=fact("grade.partial") if passed == 1 else None,
            notes=tuple(notes),
            reasons=(bands.explained(higher),),
            expected=(*chances(higher, bands)[:2], chances(lower, bands)[2]),
        )

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        bands = bands_of(turn.rules, situation_of(turn), self.width)
        lower, higher = sorted(constant(influenced_chance(turn, chance)) for chance in self.chances)
        grades = [
            replace(bands.grade(face, higher), special=False, fumble=bands.grade(face, lower).fumble)
            for face in FACES
        ]
        both = Prospect("both", fact("both_succeed"), chances(lower, bands)[0])
        return replace(odds_of_grades(grades), special=None, others=(both,))


def _growth(turn: Turn, dice: Dice, term: Term, roll: Roll) -> list[Fact]:
    roll = marked(turn.draft, turn.actor, roll, dice.about(term.key, term.label), secret=turn.secret)
    return [fact("about", name=term.label, what=note) for note in roll.notes]
