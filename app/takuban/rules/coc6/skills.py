"""Skill totals and point budgets."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.rules.coc6.characteristics import at_creation
from takuban.rules.coc6.creation_settings import BEGINNER_CAP, MIXING, MIXING_TAGS, TABLE_ONLY_FREEDOMS
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.coc6.occupations import row_of, tags_of
from takuban.rules.coc6.sheet_settings import INTEREST_POINTS, OCCUPATION_POINTS, SKILL_CAP, SKILLS
from takuban.rules.coc6.skill_names import family_of, skill_names
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Whole

Share = Literal["occupation", "interest", "growth", "other"]

UNTOUCHED = Skill()


def skill_ids(rules: Ruleset, investigator: Investigator) -> list[str]:
    """The ruleset's skills in order, each followed by the sheet's specialisations, then the user's own."""
    families: dict[str, list[str]] = {skill_id: [skill_id] for skill_id in rules[SKILLS]}
    for skill_id in investigator.skills:
        if skill_id not in rules[SKILLS]:
            families.setdefault(family_of(skill_id), []).append(skill_id)
    return [skill_id for members in families.values() for skill_id in members]


def name_of(rules: Ruleset, investigator: Investigator, skill_id: str) -> Names:
    return skill_names(rules).names(skill_id, investigator.skills.get(skill_id, UNTOUCHED).detail)


def base_of(rules: Ruleset, investigator: Investigator, skill_id: str) -> int:
    own = investigator.skills.get(skill_id, UNTOUCHED).base
    return listed_base(rules, investigator, skill_id) if own is None else own


def listed_base(rules: Ruleset, investigator: Investigator, skill_id: str) -> int:
    row = rules[SKILLS].get(family_of(skill_id))
    return (evaluate(row.base, investigator) or 0) if row else 0


def total_of(rules: Ruleset, investigator: Investigator, skill_id: str) -> int:
    skill = investigator.skills.get(skill_id, UNTOUCHED)
    bought = base_of(rules, investigator, skill_id) + skill.occupation + skill.interest
    return (bought if skill.stated is None else skill.stated) + skill.growth + skill.other


def with_skill(investigator: Investigator, skill_id: str, skill: Skill) -> Investigator:
    skills = investigator.skills | {skill_id: skill}
    # An empty specialisation or custom skill is still a row that the user added.
    if skill == UNTOUCHED and ":" not in skill_id:
        del skills[skill_id]
    return replace(investigator, skills=skills)


def with_points(
    rules: Ruleset, investigator: Investigator, skill_id: str, share: Share, points: int
) -> Investigator:
    """Points on a skill known by its total explain that total first, and raise it only beyond."""
    skill = replace(investigator.skills.get(skill_id, UNTOUCHED), **{share: points})
    bought = base_of(rules, investigator, skill_id) + skill.occupation + skill.interest
    if share in ("occupation", "interest") and skill.stated is not None and bought >= skill.stated:
        skill = replace(skill, stated=None)
    return with_skill(investigator, skill_id, skill)


def with_total(rules: Ruleset, investigator: Investigator, skill_id: str, total: int) -> Investigator:
    """A typed or imported total. Where the split is known, the difference goes under "other"."""
    skill = investigator.skills.get(skill_id, UNTOUCHED)
    if skill.stated is None and (skill.occupation or skill.interest):
        difference = total - total_of(rules, investigator, skill_id)
        return with_skill(investigator, skill_id, replace(skill, other=skill.other + difference))
    stated = total - skill.growth - skill.other
    bought = base_of(rules, investigator, skill_id) + skill.occupation + skill.interest
    return with_skill(investigator, skill_id, replace(skill, stated=None if stated == bought else stated))


def unsplit_points(rules: Ruleset, investigator: Investigator, skill_id: str) -> int:
    """The part of a stated total that no column accounts for."""
    skill = investigator.skills.get(skill_id, UNTOUCHED)
    if skill.stated is None:
        return 0
    return skill.stated - base_of(rules, investigator, skill_id) - skill.occupation - skill.interest


class Budget(Struct, frozen=True):
    spent: int
    # None while a characteristic that it depends on is absent.
    allowed: int | None

    @property
    def overspent(self) -> bool:
        return self.allowed is not None and self.spent > self.allowed


def occupation_budget(rules: Ruleset, investigator: Investigator) -> Budget:
    row = row_of(rules, investigator)
    formula = row.points if row and row.points else rules[OCCUPATION_POINTS]
    extra = sum(trait.occupation_points for trait in investigator.traits)
    return _budget(investigator, [skill.occupation for skill in investigator.skills.values()], formula, extra)


def interest_budget(rules: Ruleset, investigator: Investigator) -> Budget:
    extra = sum(trait.interest_points for trait in investigator.traits)
    points = [skill.interest for skill in investigator.skills.values()]
    return _budget(investigator, points, rules[INTEREST_POINTS], extra)


def _budget(investigator: Investigator, points: list[int], formula: str, extra: int) -> Budget:
    """A characteristic that grew in play gives no new points, and a negative entry frees none."""
    allowed = evaluate(formula, at_creation(investigator))
    return Budget(sum(max(one, 0) for one in points), None if allowed is None else allowed + extra)


def cap_setting(rules: Ruleset, investigator: Investigator) -> Whole:
    """The setting that caps this investigator's skills at creation."""
    return BEGINNER_CAP if investigator.beginner and rules[BEGINNER_CAP] else SKILL_CAP


def freedoms(rules: Ruleset, investigator: Investigator) -> frozenset[str]:
    """The limits on points that this investigator is free of."""
    return rules[TABLE_ONLY_FREEDOMS] if investigator.table_only else frozenset()


def may_mix(rules: Ruleset, investigator: Investigator) -> bool:
    by_occupation = bool(tags_of(rules, investigator) & rules[MIXING_TAGS])
    return rules[MIXING] or by_occupation or "mixing" in freedoms(rules, investigator)
