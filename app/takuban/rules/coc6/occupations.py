"""An investigator's occupation, and which skills belong to it."""

from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.common.text import fold
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.occupation_settings import OCCUPATIONS, UNUSED_SKILLS, OccupationRow
from takuban.rules.coc6.sheet_settings import NO_POINTS, SKILLS
from takuban.rules.coc6.skill_names import family_of
from takuban.rules.ruleset import Ruleset


def _ids_by_label(rules: Ruleset) -> dict[str, str]:
    rows = rules[OCCUPATIONS].items()
    aliases = {fold(alias): key for key, row in rows for alias in row.aliases}
    return aliases | {fold(label): key for key, row in rows for label in (key, *row.name.spellings())}


def identify(rules: Ruleset, label: str) -> str | None:
    """The id of the listed occupation that a name in any language means."""
    return label if label in rules[OCCUPATIONS] else rules.derived(_ids_by_label).get(fold(label))


def _offered(rules: Ruleset) -> dict[str, OccupationRow]:
    instead = unused_skills(rules)

    def used(skill_ids: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (instead.get(family_of(key), key) for key in skill_ids))))

    return {
        key: replace(row, skills=used(row.skills), choices=used(row.choices))
        for key, row in rules[OCCUPATIONS].items()
    }


def offered(rules: Ruleset) -> dict[str, OccupationRow]:
    """The list, with each skill that the table does not use replaced."""
    return rules.derived(_offered)


def unused_skills(rules: Ruleset) -> dict[str, str]:
    """Each with the skill that takes its place, or an empty text."""
    return {row.skill: row.instead for row in rules[UNUSED_SKILLS].values()}


def row_of(rules: Ruleset, investigator: Investigator) -> OccupationRow | None:
    return offered(rules).get(identify(rules, investigator.occupation) or "")


def occupation_name(rules: Ruleset, investigator: Investigator) -> Names:
    """Free text stays as it was written, even where it means a listed occupation."""
    row = rules[OCCUPATIONS].get(investigator.occupation)
    return row.name if row else Names(en=investigator.occupation)


def tags_of(rules: Ruleset, investigator: Investigator) -> frozenset[str]:
    row = row_of(rules, investigator)
    return row.tags if row else frozenset()


def among(skill_id: str, listed: tuple[str, ...]) -> bool:
    """A listed skill stands for all of its specialisations."""
    return skill_id in listed or family_of(skill_id) in listed


def may_choose(rules: Ruleset, row: OccupationRow | None, skill_id: str) -> bool:
    """Whether the skill can be one of those that the player picks. Off the list, any skill can."""
    family = family_of(skill_id)
    if family in rules[NO_POINTS] or family in unused_skills(rules):
        return False
    if row is None:
        return True
    if not row.choose or among(skill_id, row.skills):
        return False
    skill = rules[SKILLS].get(family)
    in_category = skill is not None and skill.category in row.categories
    return in_category or among(skill_id, row.choices) or not (row.choices or row.categories)


def chosen_skills(rules: Ruleset, investigator: Investigator) -> list[str]:
    """The player's picks. Occupation points on a skill that may be chosen are a pick too."""
    row = row_of(rules, investigator)
    paid = [key for key, skill in investigator.skills.items() if skill.occupation > 0]
    # A pick of Drive is taken up by Drive (Car) once that has the points.
    taken_up = {family_of(key) for key in paid if key != family_of(key)}
    picks = [key for key in investigator.occupation_skills if key not in taken_up]
    return [key for key in dict.fromkeys((*picks, *paid)) if may_choose(rules, row, key)]


def is_occupation_skill(rules: Ruleset, investigator: Investigator, skill_id: str) -> bool:
    row = row_of(rules, investigator)
    skill = investigator.skills.get(skill_id)
    return (
        (skill is not None and skill.occupation > 0)
        or (row is not None and among(skill_id, row.skills))
        or (among(skill_id, investigator.occupation_skills) and may_choose(rules, row, skill_id))
    )


def with_occupation(rules: Ruleset, investigator: Investigator, label: str) -> Investigator:
    """Picks that the new occupation does not offer are dropped. Points stay, for the audit to point out."""
    key = identify(rules, label)
    row = offered(rules).get(key or "")
    by_own_name = row is not None and label.strip() in (key, *row.name.spellings())
    picks = tuple(skill for skill in investigator.occupation_skills if may_choose(rules, row, skill))
    return replace(
        investigator, occupation=key if key and by_own_name else label.strip(), occupation_skills=picks
    )


def with_choice(investigator: Investigator, skill_id: str, *, chosen: bool) -> Investigator:
    others = tuple(key for key in investigator.occupation_skills if key != skill_id)
    return replace(investigator, occupation_skills=(*others, skill_id) if chosen else others)
