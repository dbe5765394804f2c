"""The audit of the occupation and its skills."""

from collections.abc import Iterator

from takuban.common.facts import fact
from takuban.common.messages import Message
from takuban.rules.coc6 import occupation_settings as settings
from takuban.rules.coc6 import occupations, skills
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sheet_settings import NO_POINTS
from takuban.rules.coc6.skill_names import family_of
from takuban.rules.engine import Finding, Remarks, Unchecked
from takuban.rules.ruleset import Ruleset


def remarks(rules: Ruleset, investigator: Investigator) -> Remarks:
    for check in (_consent, _count, _skills):
        yield from check(rules, investigator)


def _consent(rules: Ruleset, investigator: Investigator) -> Iterator[Finding]:
    name = occupations.occupation_name(rules, investigator)
    consent = fact("audit.needs_consent")
    restricted = occupations.tags_of(rules, investigator) & rules[settings.RESTRICTED_TAGS]
    if restricted:
        tags = tuple(Message(label) for tag, label in settings.TAGS.items() if tag in restricted)
        message = Message(
            "{occupation} is a restricted occupation ({tags}), and needs the KP's consent.",
            occupation=name,
            tags=tags,
        )
        yield Finding(
            settings.RESTRICTED_TAGS.key, "occupation", message, consent, name.fact(), investigator.occupation
        )
    if (
        investigator.occupation
        and not rules[settings.UNLISTED]
        and not occupations.row_of(rules, investigator)
    ):
        message = Message(
            "{occupation} is not on the list of occupations, and needs the KP's consent.", occupation=name
        )
        yield Finding(
            settings.UNLISTED.key, "occupation", message, consent, name.fact(), investigator.occupation
        )
    if investigator.secret_criminal and not rules[settings.SECRET_CRIMINALS]:
        message = Message("A secret life as a criminal needs the KP's consent.")
        yield Finding(
            settings.SECRET_CRIMINALS.key,
            "flag:secret_criminal",
            message,
            consent,
            fact("secret_criminal"),
            secret=True,
        )
    youngest, age = rules[settings.YOUNGEST], investigator.age
    # One consent covers a pupil's occupation and age alike.
    if age is not None and age < youngest and "school" not in restricted:
        message = Message(
            "A character under {youngest} needs the KP's consent. This one is {age}.",
            youngest=youngest,
            age=age,
        )
        yield Finding(settings.YOUNGEST.key, "age", message, consent, fact("aged", age=age), str(age))


def _paid(investigator: Investigator) -> list[str]:
    return [key for key, skill in investigator.skills.items() if skill.occupation > 0]


def _count(rules: Ruleset, investigator: Investigator) -> Iterator[Finding]:
    chosen, row = occupations.chosen_skills(rules, investigator), occupations.row_of(rules, investigator)
    count, limit = len({*_paid(investigator), *chosen}), rules[settings.MOST_SKILLS]
    if limit and count > limit:
        subject = fact("occupation_skills", count=count)
        message = Message("{used}. The rules allow {limit}.", used=subject, limit=limit)
        yield Finding(
            settings.MOST_SKILLS.key,
            "occupation_skills",
            message,
            fact("audit.over_limit", limit=limit),
            subject,
            str(count),
        )
    if row and len(chosen) > row.choose:
        names = tuple(skills.name_of(rules, investigator, key) for key in chosen)
        message = Message(
            "{occupation} has {limit} to choose, but {count} are chosen: {skills}.",
            occupation=row.name,
            limit=row.choose,
            count=len(chosen),
            skills=names,
        )
        badge = fact("audit.too_many_chosen", limit=row.choose)
        subject = fact("listed", items=tuple(name.fact() for name in names))
        yield Finding(
            settings.OCCUPATIONS.key, "occupation_skills", message, badge, subject, " ".join(sorted(chosen))
        )


def _skills(rules: Ruleset, investigator: Investigator) -> Remarks:
    row, paid = occupations.row_of(rules, investigator), _paid(investigator)
    if row is None:
        if paid:
            message = Message("With no occupation from the list, any skill is taken for an occupation skill.")
            yield Unchecked("occupation", message)
        return
    # These have a finding of their own.
    barred = {*rules[NO_POINTS], *occupations.unused_skills(rules)}
    for key in paid:
        if (
            family_of(key) in barred
            or occupations.among(key, row.skills)
            or occupations.may_choose(rules, row, key)
        ):
            continue
        name, points = skills.name_of(rules, investigator, key), investigator.skills[key].occupation
        message = Message(
            "{skill} has occupation points, but is not a skill of {occupation}.",
            skill=name,
            occupation=row.name,
        )
        badge = fact("audit.not_occupation_skill")
        yield Finding(settings.OCCUPATIONS.key, f"skill:{key}", message, badge, name.fact(), str(points))
