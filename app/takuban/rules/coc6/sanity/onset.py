"""Going insane: how long for, and with which symptom."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import sides_in, work_out
from takuban.dice.results import Die
from takuban.dice.source import Dice
from takuban.rules.coc6.growth.mythos import after_insanity
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import settings
from takuban.rules.coc6.sanity.state import MOST_MONTHS, Bout, Illness
from takuban.rules.coc6.sanity.tally import in_play, with_sanity
from takuban.rules.countdown import DAY, MINUTE, Countdown
from takuban.rules.draft import Draft
from takuban.rules.ruleset import Ruleset

Kind = Literal["temporary", "indefinite"]

NAMES = {"temporary": fact("insanity.temporary"), "indefinite": fact("insanity.indefinite")}

_LENGTHS = {"temporary": settings.TEMPORARY_UNITS, "indefinite": settings.INDEFINITE_MONTHS}
_SYMPTOMS = {"temporary": settings.TEMPORARY_SYMPTOMS, "indefinite": settings.INDEFINITE_SYMPTOMS}
_DORMANT = ("lifted", "after_effect", "carried")


class Onset(Struct, frozen=True):
    kind: Kind
    insanity: Bout | Illness
    dice: tuple[Die, ...]
    reason: Fact

    def fact(self) -> Fact:
        insanity = self.insanity
        length = insanity.left.fact() if isinstance(insanity, Bout) else months_fact(insanity.months)
        return fact("insanity.onset", kind=NAMES[self.kind], symptom=insanity.symptom, length=length)


def months_fact(count: int) -> Fact:
    return fact("insanity.month") if count == 1 else fact("insanity.months", count=count)


def roll_onset(rules: Ruleset, kind: Kind, dice: Dice) -> Onset:
    formula = parse_formula(rules[_LENGTHS[kind]])
    rows = list(rules[_SYMPTOMS[kind]].values())
    steps = (
        ("length", fact("insanity.length", kind=NAMES[kind]), sides_in(formula)),
        ("symptom", fact("insanity.symptom", kind=NAMES[kind]), [len(rows)] if rows else []),
    )
    for_length, for_symptom = dice.each(steps, lambda step, own: own.about(step[0], step[1]).roll(step[2]))
    length = work_out(formula, for_length)
    symptom = rows[for_symptom[0].face - 1].name.fact() if rows else fact("insanity.any_symptom")
    count = max(1, length.total)
    insanity: Bout | Illness
    if kind == "temporary":
        unit = rules[settings.UNIT_MINUTES] * MINUTE
        insanity = Bout(symptom=symptom, left=Countdown(count * unit, unit))
    else:
        months = min(count, MOST_MONTHS)
        insanity = Illness(symptom=symptom, months=months, left=_whole_course(rules, months))
    reason = fact("about", name=steps[0][1], what=fact("working", working=length.working, total=length.total))
    return Onset(kind, insanity, (*length.dice, *for_symptom), reason)


def afflict(draft: Draft, investigator: Investigator, onsets: list[Onset], dice: Dice) -> tuple[Fact, ...]:
    """Put the sheet with these on it, and return notes for the card."""
    for onset in onsets:
        if isinstance(onset.insanity, Bout):
            investigator = with_sanity(investigator, bout=onset.insanity)
        else:
            illnesses = (*investigator.sanity.illnesses, onset.insanity)
            investigator = with_sanity(in_play(draft.rules, investigator), illnesses=illnesses, struck=True)
    draft.put(investigator)
    return after_insanity(draft, investigator.id, dice) if onsets else ()


def relapsed(rules: Ruleset, investigator: Investigator) -> tuple[Investigator, list[Fact]]:
    """Bring back whatever is lifted or stayed as an after-effect."""
    before = investigator.sanity.illnesses
    illnesses = tuple(
        replace(one, stage="active", relief=None, left=one.left or _whole_course(rules, one.months))
        if one.stage in _DORMANT
        else one
        for one in before
    )
    news = [fact("insanity.relapse_of", symptom=one.symptom) for one in before if one.stage in _DORMANT]
    return with_sanity(investigator, illnesses=illnesses), news


def _whole_course(rules: Ruleset, months: int) -> Countdown:
    return Countdown(months * rules[settings.MONTH_DAYS] * DAY)
