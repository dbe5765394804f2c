"""The ways in which growth changes a sheet."""

from typing import Any

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Message
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Worked
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.growth import settings
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.occupations import is_occupation_skill
from takuban.rules.coc6.skill_names import family_of
from takuban.rules.draft import Draft
from takuban.rules.records import Entry
from takuban.rules.ruleset import Ruleset


def with_growth(investigator: Investigator, **changes: Any) -> Investigator:
    return replace(investigator, growth=replace(investigator.growth, **changes))


def skill_label(rules: Ruleset, investigator: Investigator, skill_id: str) -> Fact:
    return skills.name_of(rules, investigator, skill_id).fact()


def why_not_growing(rules: Ruleset, investigator: Investigator, skill_id: str) -> Message | None:
    ids = {skill_id, family_of(skill_id)}
    if ids.intersection(rules[settings.NEVER_GROW]):
        return Message(
            "{skill} never grows under these rules.", skill=skill_label(rules, investigator, skill_id)
        )
    if ids.intersection(rules[settings.OCCUPATION_ONLY]) and not is_occupation_skill(
        rules, investigator, skill_id
    ):
        return Message(
            "{skill} grows only as an occupation skill.", skill=skill_label(rules, investigator, skill_id)
        )
    return None


def capped(value: int, gain: int, cap: int) -> int:
    """`value` after a gain. One that is above the cap already stays as it is."""
    return max(value, min(value + gain, cap))


def with_gain(rules: Ruleset, investigator: Investigator, skill_id: str, gain: int, cap: int) -> Investigator:
    total = skills.total_of(rules, investigator, skill_id)
    gain = capped(total, gain, cap) - total
    if not gain:
        return investigator
    grown = investigator.skills.get(skill_id, skills.UNTOUCHED).growth
    return skills.with_points(rules, investigator, skill_id, "growth", grown + gain)


def rolled(formula: str, dice: Dice) -> Worked:
    return expressions.roll(parse_formula(formula), dice)


def changed(what: Fact, before: int, after: int) -> Fact:
    return fact("changed", what=what, before=before, after=after)


def worked_roll(worked: Worked, summary: Fact, *notes: Fact) -> Roll:
    reason = fact("working", working=worked.working, total=worked.total)
    return Roll(dice=worked.dice, value=worked.total, summary=summary, notes=notes, reasons=(reason,))


def reward_san(draft: Draft, actor: str, worked: Worked, *notes: Fact) -> Roll:
    """Add SAN, as far as rewards may raise it."""
    rules, investigator = draft.rules, draft.get(Investigator, actor)
    before = derived.current_san(rules, investigator)
    if before is None:
        return worked_roll(worked, fact("growth.no_san"), *notes)
    limit = derived.max_san(rules, investigator)
    starting = derived.derived(rules, investigator, "starting_san")
    if rules[settings.SAN_LIMIT] == "starting" and starting is not None:
        limit = min(limit, starting)
    after = capped(before, worked.total, limit)
    draft.put(replace(investigator, san=after))
    if after < before + worked.total:
        notes = (*notes, fact("growth.capped", cap=limit))
    return worked_roll(worked, changed(verbatim("SAN"), before, after), *notes)


def log_card(draft: Draft, actor: str, title: Fact, rolls: list[Roll], *notes: Fact) -> None:
    name = draft.get(Investigator, actor).name
    draft.log(Entry(title=title, actor=actor, actor_name=name, rolls=tuple(rolls), notes=notes))
