"""What can be done for the insane, and the KP's hand on the running total."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6.aid.rolls import log_roll, roll_skill, skill_label
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.judging import Situation
from takuban.rules.coc6.sanity import course, settings, tally
from takuban.rules.coc6.sanity.onset import NAMES
from takuban.rules.conditions import ended, report
from takuban.rules.draft import Draft, Procedure
from takuban.rules.tray import Turn

PSYCHOANALYSIS = "psychoanalysis"


class Psychoanalyse(Procedure, frozen=True, kw_only=True, tag="psychoanalysis"):
    analyst: str
    patient: str
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        turn = Turn(draft, self.analyst, self.secret)
        title = skill_label(draft, self.analyst, PSYCHOANALYSIS)
        log_roll(turn, title, psychoanalyse(turn, self.patient, dice))
        return fact("undo.roll", what=title)


def psychoanalyse(turn: Turn, patient_id: str, dice: Dice, situation: Situation = "ordinary") -> Roll:
    patient = turn.draft.get(Investigator, patient_id)
    if not course.is_suffering(patient):
        raise Refusal("{name} has no insanity to treat.", name=name_of(patient))
    roll = roll_skill(turn, PSYCHOANALYSIS, dice, situation=situation)
    news = [fact("wound.no_help")]
    if roll.success:
        patient, news = course.calmed(turn.rules, turn.draft.get(Investigator, patient_id))
        turn.draft.put(patient)
    return replace(
        roll, notes=(*(fact("about", name=name_of(patient), what=item) for item in news), *roll.notes)
    )


class Slap(Procedure, frozen=True, kw_only=True, tag="slap"):
    patient: str

    def run(self, draft: Draft, dice: Dice) -> Fact:
        patient = draft.get(Investigator, self.patient)
        result = fact("insanity.slap_useless")
        if patient.sanity.bout and draft.rules[settings.SLAP_CURES]:
            draft.put(tally.with_sanity(patient, bout=None))
            result = ended(NAMES["temporary"])
        report(draft, patient, fact("insanity.slapped", result=result))
        return fact("insanity.slap")


class Treat(Procedure, frozen=True, kw_only=True, tag="treat"):
    """Every month of treatment that is due, for those who have any."""

    patients: tuple[str, ...]
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rolls = dice.each(self.patients, lambda patient, own: course.treat(draft, patient, own.of(patient)))
        for patient, roll in zip(self.patients, rolls, strict=True):
            if roll:
                log_roll(Turn(draft, patient, self.secret), fact("insanity.treatment"), roll)
        return fact("insanity.treatment")


class ResetLosses(Procedure, frozen=True, kw_only=True, tag="reset_losses"):
    targets: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        for target in self.targets:
            investigator = tally.reset(draft.rules, draft.get(Investigator, target))
            if investigator.sanity.baseline is not None:
                draft.put(investigator)
                report(draft, investigator, fact("sanity.counted_from", san=investigator.sanity.baseline))
        return fact("sanity.reset")


class SetDistance(Procedure, frozen=True, kw_only=True, tag="set_distance"):
    target: str
    distance: int

    def run(self, draft: Draft, dice: Dice) -> Fact:
        investigator = draft.get(Investigator, self.target)
        changed = tally.with_distance(draft.rules, investigator, self.distance)
        before, after = (tally.distance(draft.rules, one) for one in (investigator, changed))
        what = fact("sanity.distance")
        if after is not None and after != before:
            draft.put(changed)
            report(
                draft,
                changed,
                fact("changed", what=what, before="—" if before is None else before, after=after),
            )
        return fact("undo.edit", what=what)


PROCEDURES = (Psychoanalyse, Slap, Treat, ResetLosses, SetDistance)
