"""Growth rolls: a D100 over the skill raises it."""

from collections.abc import Sequence

from msgspec import Struct

from takuban.common.facts import Fact, fact, joined
from takuban.dice.expressions import Worked
from takuban.dice.results import Die, Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import skills
from takuban.rules.coc6.growth import gains, settings
from takuban.rules.coc6.growth.state import KINDS, Kind, Mark
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.draft import Draft
from takuban.rules.ruleset import Ruleset


class Attempt(Struct, frozen=True, kw_only=True):
    """One growth roll that is about to be made."""

    skill: str
    label: Fact
    # What the D100 must beat: the skill before any of this round's growth.
    against: int
    gain: str
    cap: int
    automatic: bool = False
    cause: Fact | None = None


class Thrown(Struct, frozen=True):
    die: Die | None
    # None where the skill does not grow.
    gain: Worked | None


def kind_fact(kind: Kind) -> Fact:
    return fact("growth.at_base_value") if kind == "base_value" else Fact(f"grade.{kind}")


def attempt_for(rules: Ruleset, investigator: Investigator, mark: Mark) -> Attempt:
    cap = rules[settings.CAP]
    return Attempt(
        skill=mark.skill,
        label=gains.skill_label(rules, investigator, mark.skill),
        against=skills.total_of(rules, investigator, mark.skill),
        gain=rules[settings.GAINS[mark.kind]],
        cap=min(cap, rules[settings.BASE_VALUE_CAP]) if mark.kind == "base_value" else cap,
        automatic=mark.kind in rules[settings.WITHOUT_ROLL],
        cause=kind_fact(mark.kind),
    )


def in_rolling_order(marks: Sequence[Mark]) -> list[Mark]:
    """Skill by skill as first marked. Base-value marks lead, since their cap is the lower."""
    places = {skill: place for place, skill in enumerate(dict.fromkeys(mark.skill for mark in marks))}
    return sorted(
        marks, key=lambda mark: (places[mark.skill], mark.kind != "base_value", KINDS.index(mark.kind))
    )


def throw(attempt: Attempt, dice: Dice) -> Thrown:
    die = None
    if not attempt.automatic:
        die = dice.about("over", fact("growth.over", skill=attempt.label, value=attempt.against)).one(100)
        if die.face <= attempt.against:
            return Thrown(die, None)
    return Thrown(
        die, gains.rolled(attempt.gain, dice.about("gain", fact("growth.gain", skill=attempt.label)))
    )


def shown(attempt: Attempt, thrown: Thrown, before: int, after: int) -> Roll:
    die, gain = thrown.die, thrown.gain
    reasons = [fact("growth.needs", value=attempt.against)] if die else []
    notes = [fact("growth.from", cause=attempt.cause)] if attempt.cause else []
    if gain:
        reasons.append(fact("working", working=gain.working, total=gain.total))
        if after < before + gain.total:
            notes.append(fact("growth.capped", cap=attempt.cap))
    return Roll(
        dice=(*([die] if die else []), *(gain.dice if gain else ())),
        value=die.face if die else None,
        target=attempt.against,
        success=after > before,
        verdict=fact("growth.grows") if after > before else fact("growth.stays"),
        summary=gains.changed(attempt.label, before, after)
        if after > before
        else joined((attempt.label, f" {before if gain else attempt.against}")),
        notes=(fact("listed", items=tuple(notes)),) if notes else (),
        reasons=tuple(reasons),
        extra={"growth": after - before},
    )


def grow(draft: Draft, actor: str, attempts: Sequence[Attempt], dice: Dice) -> list[Roll]:
    """Make the rolls, which are independent of each other, and then give SAN for each skill mastered."""
    rules = draft.rules
    rolls, mastered = [], []
    for attempt, thrown in zip(
        attempts, dice.about("growth", fact("growth.roll")).each(attempts, throw), strict=True
    ):
        investigator = draft.get(Investigator, actor)
        before = skills.total_of(rules, investigator, attempt.skill)
        if thrown.gain:
            investigator = gains.with_gain(rules, investigator, attempt.skill, thrown.gain.total, attempt.cap)
            draft.put(investigator)
        after = skills.total_of(rules, investigator, attempt.skill)
        rolls.append(shown(attempt, thrown, before, after))
        if before < rules[settings.MASTERY_AT] <= after and rules[settings.MASTERY_SAN]:
            mastered.append(fact("growth.mastered", skill=attempt.label, value=rules[settings.MASTERY_AT]))
    rewards = dice.each(
        mastered, lambda why, own: gains.rolled(rules[settings.MASTERY_SAN], own.about("mastery", why))
    )
    return rolls + [
        gains.reward_san(draft, actor, worked, why) for why, worked in zip(mastered, rewards, strict=True)
    ]


def in_brief(rolls: Sequence[Roll]) -> tuple[Fact, ...]:
    """Rolls as notes on another roll's card."""
    return tuple(
        fact(
            "growth.brief",
            what=roll.notes[0] if roll.success is None else fact("growth.roll"),
            faces=tuple(die.face for die in roll.dice),
            result=fact("growth.stays") if roll.success is False else roll.summary or "",
        )
        for roll in rolls
    )
