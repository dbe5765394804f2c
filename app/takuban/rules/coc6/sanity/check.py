"""The SAN check, through to the end, and the two symptom rolls."""

from collections import Counter, defaultdict
from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.distributions import Distribution, chance_that
from takuban.dice.expressions import Expression, bounds, constant, sides_in
from takuban.dice.odds import Odds, Prospect
from takuban.dice.problems import Solver, Total
from takuban.dice.results import Die, Roll, grade_fact
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6.derived import current_san, derived
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.judging import FACES, Bands, Grade, bands_of, chances, judged, odds_of_grades
from takuban.rules.coc6.sanity import settings, tally
from takuban.rules.coc6.sanity.onset import NAMES, Kind, Onset, afflict, relapsed, roll_onset
from takuban.rules.coc6.sanity.state import Sanity
from takuban.rules.coc6.skill_names import MYTHOS
from takuban.rules.coc6.skills import total_of
from takuban.rules.draft import Draft
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Formula, Variables
from takuban.rules.tray import GameCommand, Turn


class _Stage(Struct, frozen=True, kw_only=True):
    """One part of the check, as it goes on the card."""

    dice: tuple[Die, ...] = ()
    notes: tuple[Fact, ...] = ()
    reasons: tuple[Fact, ...] = ()
    onset: Onset | None = None


class SanCheck(GameCommand, frozen=True, kw_only=True):
    """`sc 1/1D6`, `.sc 1/1d6 45`"""

    on_success: Expression
    on_failure: Expression
    written: str
    # SAN given in the command. The check then leaves the sheet alone.
    given: int | None = None
    bonus: int = 0

    def dice_count(self) -> int:
        return 1 + max(len(sides_in(self.on_success)), len(sides_in(self.on_failure)))

    def modified(self, amount: int) -> Self:
        return replace(self, bonus=self.bonus + amount)

    def title(self) -> Fact:
        return fact("sanity.check", loss=self.written)

    def subject(self, turn: Turn) -> tuple[Investigator, int]:
        """Who is checked, and their SAN."""
        investigator = turn.draft.find(Investigator, turn.actor)
        if self.given is not None:
            return replace(investigator or Investigator(), san=self.given, sanity=Sanity()), self.given
        if investigator is None:
            raise Refusal("Choose a character first, or give the SAN, as in sc 1/1D6 60.")
        san = current_san(turn.rules, investigator)
        if san is None:
            raise Refusal("{name} has no SAN yet. Give it a value on the sheet.", name=name_of(investigator))
        return investigator, san

    def play(self, turn: Turn, dice: Dice) -> Roll:
        rules = turn.rules
        investigator, san = self.subject(turn)
        mythos = _mythos_added(rules, investigator, dice)
        roll = self._judged(rules, san, mythos, dice.one(100))
        grade = grade_fact(bool(roll.success), roll.critical, False, roll.fumble)
        dice.tell(fact("sanity.rolled", face=f"{roll.dice[0].face:02}", san=san, grade=grade))
        amount, losing = self._loss(
            rules, investigator, roll, mythos, dice.about("loss", fact("sanity.loss"))
        )
        loss = min(amount, san)
        change = fact("changed", what="SAN", before=san, after=san - loss)
        dice.tell(change)
        investigator, later, relapses = _suffer(rules, investigator, san, loss, dice, fumbled=roll.fumble)
        stages = [losing, *later]
        onsets = [stage.onset for stage in stages if stage.onset]
        notes = [*(note for stage in stages for note in stage.notes), *relapses]
        if self.given is None:
            notes += afflict(turn.draft, investigator, onsets, dice)
        elif turn.actor:
            notes.append(fact("sanity.sheet_unchanged"))
        verdict = _verdict(san - loss, onsets, relapses)
        return replace(
            roll,
            dice=(*roll.dice, *(die for stage in stages for die in stage.dice)),
            verdict=verdict,
            dire=verdict is not None,
            summary=fact("about", name=grade, what=change) if verdict else change,
            notes=tuple(notes),
            reasons=(
                *roll.reasons,
                *(why for stage in stages for why in stage.reasons),
                *_total(rules, investigator),
            ),
            extra={
                "loss": loss,
                "insanity": tuple(onset.kind for onset in onsets),
                "relapse": bool(relapses),
                "san": san - loss,
            },
        )

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        rules = turn.rules
        investigator, san = self.subject(turn)
        most = _most_at_once(rules, investigator)
        ceiling = san if most is None else min(san, most)
        grades = [_bands(rules).grade(face, san + self.bonus) for face in FACES]
        losses: Distribution = defaultdict(float)
        for grade, count in Counter(grades).items():
            fixed = self._fixed_loss(rules, grade)
            side = self.on_success if grade.success else self.on_failure
            for amount, chance in (solve(Total(side)) if fixed is None else {fixed: 1.0}).items():
                losses[min(max(amount, 0), ceiling)] += chance * count / len(FACES)
        left = tally.distance(rules, investigator)
        shocking = chance_that(losses, lambda loss: rules[settings.SHOCKING_LOSS] <= loss < san)
        idea = chances(derived(rules, investigator, "idea") or 0, Bands())[0]
        indefinite = chance_that(losses, lambda loss: left is not None and left <= loss < san)
        risks = {"temporary": shocking * idea, "indefinite": indefinite}
        return replace(
            odds_of_grades(grades),
            special=None,
            distribution=dict(sorted(losses.items())),
            measure=fact("sanity.loss"),
            outcome_of=None,
            others=tuple(Prospect(kind, NAMES[kind], risk) for kind, risk in risks.items() if risk),
        )

    def _fixed_loss(self, rules: Ruleset, grade: Grade | Roll) -> int | None:
        """The loss where the grade alone decides it."""
        if grade.critical and rules[settings.CRITICAL_SPARES]:
            return 0
        return bounds(self.on_failure)[1] if grade.fumble and rules[settings.FUMBLE_LOSES_MOST] else None

    def _judged(self, rules: Ruleset, san: int, mythos: int, die: Die) -> Roll:
        added = _by_mythos(rules, settings.MYTHOS_BONUS, mythos)
        shown = f"SAN {san} {self.bonus:+}" if self.bonus else f"SAN {san}"
        reasons = [fact("chance_is", chance=shown)]
        if mythos:
            reasons.append(fact("sanity.mythos_added", amount=added))
        return judged(die, san + self.bonus + added, _bands(rules), *reasons)

    def _loss(
        self, rules: Ruleset, investigator: Investigator, roll: Roll, mythos: int, dice: Dice
    ) -> tuple[int, _Stage]:
        amount = self._fixed_loss(rules, roll)
        if amount is not None and roll.critical:
            return 0, _Stage(notes=(fact("sanity.spared"),))
        rolled: tuple[Die, ...] = ()
        notes, reasons = [], []
        if amount is not None:
            notes.append(fact("sanity.lost_most", amount=amount))
        else:
            worked = expressions.roll(self.on_success if roll.success else self.on_failure, dice)
            amount, rolled = worked.total, worked.dice
            working = fact("working", working=worked.working, total=amount) if rolled else amount
            reasons.append(fact("about", name=fact("sanity.loss"), what=working))
        amount = max(amount, 0)
        if mythos:
            setting = settings.MYTHOS_SUCCESS_COST if roll.success else settings.MYTHOS_FAILURE_COST
            cost = _by_mythos(rules, setting, mythos)
            amount += cost
            notes.append(fact("sanity.mythos_cost", amount=cost))
        most = _most_at_once(rules, investigator)
        if most is not None and amount > most:
            notes.append(fact("sanity.limited", amount=amount, most=most))
            amount = most
        return amount, _Stage(dice=rolled, notes=tuple(notes), reasons=tuple(reasons))


class SymptomRoll(GameCommand, frozen=True):
    """`.ti`, `.li`: an insanity that the KP calls for, with no check before it."""

    kind: Kind

    def title(self) -> Fact:
        return NAMES[self.kind]

    def play(self, turn: Turn, dice: Dice) -> Roll:
        onset = roll_onset(turn.rules, self.kind, dice)
        investigator = turn.draft.find(Investigator, turn.actor)
        uses = {"sheet": fact("insanity.onto_sheet"), "card": fact("insanity.roll_only")}
        notes = [onset.fact()]
        if investigator and dice.ask("use", NAMES[self.kind], uses, "sheet") == "sheet":
            notes += afflict(turn.draft, investigator, [onset], dice)
        return Roll(
            dice=onset.dice, notes=tuple(notes), reasons=(onset.reason,), extra={"insanity": (self.kind,)}
        )


def _bands(rules: Ruleset) -> Bands:
    return replace(bands_of(rules), special_divisor=None) if rules[settings.GRADED] else Bands()


def _mythos_added(rules: Ruleset, investigator: Investigator, dice: Dice) -> int:
    """The investigator's Mythos if they lean on it, and otherwise 0."""
    mythos = total_of(rules, investigator, MYTHOS)
    if not rules[settings.MYTHOS_HELPS] or mythos <= 0:
        return 0
    added = _by_mythos(rules, settings.MYTHOS_BONUS, mythos)
    options = {"no": fact("sanity.plain"), "yes": fact("sanity.mythos_added", amount=added)}
    return mythos if dice.ask("mythos", fact("sanity.add_mythos"), options, "no") == "yes" else 0


def _by_mythos(rules: Ruleset, setting: Formula, mythos: int) -> int:
    return max(0, constant(parse_formula(rules[setting], Variables({"MYTHOS": mythos})))) if mythos else 0


def _most_at_once(rules: Ruleset, investigator: Investigator) -> int | None:
    formula = rules[settings.LOSS_LIMIT]
    limit = evaluate(formula, investigator) if formula else None
    return None if limit is None else max(0, limit if rules[settings.LIMIT_REACHABLE] else limit - 1)


def pay_san(draft: Draft, investigator: Investigator, san: int, cost: int, dice: Dice) -> Roll:
    """A loss that no check comes before, such as a spell's, through to the end."""
    loss = min(cost, san)
    change = fact("changed", what="SAN", before=san, after=san - loss)
    dice.tell(change)
    investigator, stages, relapses = _suffer(draft.rules, investigator, san, loss, dice)
    onsets = [stage.onset for stage in stages if stage.onset]
    notes = [*(note for stage in stages for note in stage.notes), *relapses]
    verdict = _verdict(san - loss, onsets, relapses)
    return Roll(
        dice=tuple(die for stage in stages for die in stage.dice),
        verdict=verdict,
        dire=verdict is not None,
        summary=change,
        notes=(*notes, *afflict(draft, investigator, onsets, dice)),
        reasons=tuple(why for stage in stages for why in stage.reasons),
    )


def _suffer(
    rules: Ruleset, investigator: Investigator, san: int, loss: int, dice: Dice, *, fumbled: bool = False
) -> tuple[Investigator, list[_Stage], list[Fact]]:
    """The sheet after a loss, the stages that follow it, and any relapses."""
    investigator = replace(tally.in_play(rules, investigator), san=san - loss)
    investigator = tally.with_sanity(investigator, lost=investigator.sanity.lost + loss)
    shocking = loss >= rules[settings.SHOCKING_LOSS]
    stages = _aftermath(rules, investigator, shocking, dice)
    relapses: list[Fact] = []
    if investigator.san and (shocking or (fumbled and rules[settings.FUMBLE_RELAPSES])):
        investigator, relapses = relapsed(rules, investigator)
    return investigator, stages, relapses


def _aftermath(rules: Ruleset, investigator: Investigator, shocking: bool, dice: Dice) -> list[_Stage]:
    if not investigator.san:
        return []
    # One after the other, so that real dice are asked for in the order of the card.
    stages = (
        [_idea_roll(rules, investigator, dice.about("temporary", NAMES["temporary"]))] if shocking else []
    )
    if tally.distance(rules, investigator) == 0:
        stages.append(_onset(rules, "indefinite", dice.about("indefinite", NAMES["indefinite"])))
    return stages


def _idea_roll(rules: Ruleset, investigator: Investigator, dice: Dice) -> _Stage:
    idea = derived(rules, investigator, "idea")
    if idea is None:
        return _Stage(notes=(fact("sanity.idea_due"),))
    die = dice.about("idea", fact("sanity.idea", chance=idea)).one(100)
    grade = Bands().grade(die.face, idea)
    note = fact("about", name=fact("sanity.idea", chance=idea), what=grade.fact())
    dice.tell(note)
    then = _onset(rules, "temporary", dice) if grade.success else _Stage()
    return replace(then, dice=(die, *then.dice), notes=(note, *then.notes))


def _onset(rules: Ruleset, kind: Kind, dice: Dice) -> _Stage:
    onset = roll_onset(rules, kind, dice)
    return _Stage(dice=onset.dice, notes=(onset.fact(),), reasons=(onset.reason,), onset=onset)


def _verdict(san: int, onsets: list[Onset], relapses: list[Fact]) -> Fact | None:
    if not san:
        return fact("insanity.permanent")
    if onsets:
        return NAMES[onsets[-1].kind]
    return fact("insanity.relapse") if relapses else None


def _total(rules: Ruleset, investigator: Investigator) -> list[Fact]:
    sanity = investigator.sanity
    if sanity.baseline is None or sanity.lost <= 0:
        return []
    bearable = tally.bearable_loss(rules, sanity.baseline)
    return [fact("sanity.total", lost=sanity.lost, baseline=sanity.baseline, bearable=bearable)]
