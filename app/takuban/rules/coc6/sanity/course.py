"""The course of an insanity: on the clock, under treatment, and from one scenario into the next."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.results import Die, Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.derived import current_san, max_san
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import settings, tally
from takuban.rules.coc6.sanity.onset import NAMES
from takuban.rules.coc6.sanity.state import Illness
from takuban.rules.coc6.sanity.tally import with_sanity
from takuban.rules.conditions import ended
from takuban.rules.countdown import HOUR, Countdown, Elapsed
from takuban.rules.draft import Draft
from takuban.rules.ruleset import Ruleset

_UNTREATED = ("active", "lifted", "over")


def after_time(investigator: Investigator, elapsed: Elapsed) -> tuple[Investigator, list[Fact]]:
    news = []
    bout = investigator.sanity.bout
    if bout:
        left = bout.left.after(elapsed)
        bout = replace(bout, left=left) if left else None
        if bout is None:
            news.append(ended(NAMES["temporary"]))
    illnesses = []
    for illness in investigator.sanity.illnesses:
        later = _illness_after(illness, elapsed)
        illnesses.append(later)
        if later.stage != illness.stage:
            over = later.stage == "over"
            news.append(
                ended(NAMES["indefinite"]) if over else fact("insanity.relief_over", symptom=later.symptom)
            )
    return with_sanity(investigator, bout=bout, illnesses=tuple(illnesses)), news


def _illness_after(illness: Illness, elapsed: Elapsed) -> Illness:
    if illness.left is None:
        return illness
    left = illness.left.after(elapsed)
    if left is None:
        return replace(illness, stage="over", left=None, relief=None)
    relief = illness.relief.after(elapsed) if illness.relief else None
    return replace(illness, stage="lifted" if relief else "active", left=left, relief=relief)


def is_suffering(investigator: Investigator) -> bool:
    """There is something for Psychoanalysis to do."""
    sanity = investigator.sanity
    return sanity.bout is not None or any(illness.left for illness in sanity.illnesses)


def calmed(rules: Ruleset, investigator: Investigator) -> tuple[Investigator, list[Fact]]:
    """After a successful Psychoanalysis."""
    sanity = investigator.sanity
    relief = Countdown(rules[settings.RELIEF_HOURS] * HOUR)
    news = [ended(NAMES["temporary"])] if sanity.bout else []
    if any(illness.left for illness in sanity.illnesses):
        news.append(fact("insanity.lifted_for", time=relief.fact()))
    illnesses = tuple(
        replace(illness, stage="lifted", relief=relief) if illness.left else illness
        for illness in sanity.illnesses
    )
    return with_sanity(investigator, bout=None, illnesses=illnesses), news


def months_due(investigator: Investigator) -> int:
    return sum(illness.months for illness in investigator.sanity.illnesses if illness.stage in _UNTREATED)


class _Month(Struct, frozen=True):
    illness: int
    success: bool
    change: int
    dice: tuple[Die, ...]


def treat(draft: Draft, investigator_id: str, dice: Dice) -> Roll | None:
    """Every month of every untreated illness. None if there is none."""
    rules, investigator = draft.rules, draft.get(Investigator, investigator_id)
    illnesses = investigator.sanity.illnesses
    due = [at for at, one in enumerate(illnesses) if one.stage in _UNTREATED for _ in range(one.months)]
    if not due:
        return None
    months = dice.about("treatment", fact("insanity.treatment")).each(
        enumerate(due, 1), lambda month, own: _treat_month(rules, month[0], month[1], own)
    )
    before = san = current_san(rules, investigator) or 0
    for month in months:
        # Nothing brings back a mind that is gone.
        san = min(max(san + month.change, 0), max_san(rules, investigator)) if san else 0
    failed = {month.illness for month in months if not month.success}
    kept = tuple(
        replace(illness, stage="after_effect", left=None, relief=None) if at in failed else illness
        for at, illness in enumerate(illnesses)
        if at in failed or illness.stage not in _UNTREATED
    )
    draft.put(replace(with_sanity(investigator, illnesses=kept), san=san))
    stays = [fact("insanity.stays", symptom=illnesses[at].symptom) for at in sorted(failed)]
    return Roll(
        dice=tuple(die for month in months for die in month.dice),
        value=san - before,
        success=not failed,
        verdict=fact("insanity.after_effect") if failed else fact("insanity.cured"),
        summary=fact("changed", what="SAN", before=before, after=san),
        notes=(fact("insanity.by_month", changes=tuple(f"{month.change:+}" for month in months)), *stays),
        reasons=(fact("chance_is", chance=rules[settings.TREATMENT_CHANCE]),),
    )


def _treat_month(rules: Ruleset, number: int, illness: int, dice: Dice) -> _Month:
    die = dice.about("month", fact("insanity.treatment_month", month=number)).one(100)
    success = die.face <= rules[settings.TREATMENT_CHANCE]
    formula = parse_formula(rules[settings.TREATMENT_GAIN if success else settings.TREATMENT_LOSS])
    purpose = (
        fact("insanity.month_gain", month=number) if success else fact("insanity.month_loss", month=number)
    )
    worked = expressions.roll(formula, dice.about("change", purpose))
    return _Month(illness, success, worked.total if success else -worked.total, (die, *worked.dice))


def at_scenario_start(rules: Ruleset, investigator: Investigator) -> Investigator:
    illnesses = tuple(
        replace(illness, stage="carried") if illness.stage == "after_effect" else illness
        for illness in investigator.sanity.illnesses
    )
    return with_sanity(tally.reset(rules, investigator), illnesses=illnesses)


def at_scenario_end(investigator: Investigator) -> Investigator:
    """After treatment. An after-effect that stayed away all scenario is gone."""
    illnesses = tuple(illness for illness in investigator.sanity.illnesses if illness.stage != "carried")
    return with_sanity(investigator, baseline=None, lost=0, struck=False, bout=None, illnesses=illnesses)
