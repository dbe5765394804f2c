"""Adding, renaming and removing a sheet's specialisations and skills of its own."""

from msgspec.structs import replace

from takuban.common.messages import Refusal
from takuban.common.text import fold, storable
from takuban.rules.coc6 import skills
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.coc6.skill_names import CUSTOM, family_of, skill_names
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary
from takuban.rules.ruleset import Ruleset


def id_for(rules: Ruleset, investigator: Investigator, family: str, name: str, renamed: str = "") -> str:
    """The id of a new skill in a family or in `CUSTOM`. Only `renamed` may have that name already."""
    name = " ".join(storable(name).split())
    if not name:
        raise Refusal("Give the skill a name.")
    names = skill_names(rules)
    if family == CUSTOM:
        listed = names.identify(name)
        # A name such as "Art (Singing)" is a specialisation, wherever it was typed.
        skill_id = listed if listed and listed not in rules[SKILLS] else f"{CUSTOM}:{name}"
    else:
        skill_id = names.specialised(family, name)
    taken = next((own for own in investigator.skills if fold(own) == fold(skill_id)), None)
    if family_of(skill_id) == CUSTOM:
        taken = taken or InvestigatorVocabulary(rules, investigator).key_of(name)
    if taken not in (None, renamed):
        raise Refusal("“{name}” is already on this sheet.", name=name)
    return skill_id


def added(investigator: Investigator, skill_id: str) -> Investigator:
    return skills.with_skill(investigator, skill_id, Skill(base=1 if family_of(skill_id) == CUSTOM else None))


def renamed(investigator: Investigator, old: str, new: str) -> Investigator:
    """Its points, its marks, its place in the occupation and the weapons that use it follow it."""

    def moved(skill_id: str) -> str:
        return new if skill_id == old else skill_id

    finished = investigator.finished_with
    own = investigator.skills if old in investigator.skills else investigator.skills | {old: skills.UNTOUCHED}
    marks = tuple(replace(mark, skill=moved(mark.skill)) for mark in investigator.growth.marks)
    return replace(
        investigator,
        growth=replace(investigator.growth, marks=marks),
        skills={moved(key): skill for key, skill in own.items()},
        finished_with=finished and {moved(key): value for key, value in finished.items()},
        occupation_skills=tuple(map(moved, investigator.occupation_skills)),
        weapons=tuple(
            replace(weapon, skill=moved(weapon.skill), other_skills=tuple(map(moved, weapon.other_skills)))
            for weapon in investigator.weapons
        ),
    )


def removed(rules: Ruleset, investigator: Investigator, skill_id: str) -> Investigator:
    if user := next((one for one in investigator.weapons if skill_id == one.skill), None):
        raise Refusal(
            "{weapon} uses {skill}. Give the weapon another skill first.",
            weapon=user.name,
            skill=skills.name_of(rules, investigator, skill_id),
        )
    marks = tuple(mark for mark in investigator.growth.marks if mark.skill != skill_id)
    return replace(
        investigator,
        growth=replace(investigator.growth, marks=marks),
        skills={key: skill for key, skill in investigator.skills.items() if key != skill_id},
        occupation_skills=tuple(key for key in investigator.occupation_skills if key != skill_id),
    )
