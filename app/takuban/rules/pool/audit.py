"""Where a sheet breaks the rules. Points that are merely unspent break none."""

from collections.abc import Iterator

from takuban.common.facts import Fact, fact, joined, verbatim
from takuban.common.messages import Message
from takuban.rules.engine import Finding
from takuban.rules.pool import creation, ledger, motive_settings
from takuban.rules.pool import creation_settings as settings
from takuban.rules.pool.creation import Allotment, Budget
from takuban.rules.pool.names import label_of
from takuban.rules.pool.settings import ATTRIBUTES
from takuban.rules.pool.sheet import Build, Reincarnator
from takuban.rules.pool.willpower import uses_traits
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Whole


def findings(rules: Ruleset, character: Reincarnator) -> list[Finding]:
    if character.role != "player":
        return []
    build = character.build()
    return [
        *_shares("attributes", settings.ATTRIBUTES_FREE, creation.attribute_points(rules, build)),
        *_shares("skills", settings.SKILLS_FREE, creation.skill_points(rules, build)),
        *_ranks(rules, character),
        *_budget("specialties", settings.SPECIALTIES.key, creation.specialty_points(rules, build)),
        *_specialties(rules, character),
        *_budget("feats", settings.FEAT_POINTS.key, creation.feat_points(rules, build)),
        *_budget("languages", settings.LANGUAGE_POINTS.key, creation.language_points(rules, build)),
        *_mother_tongue(rules, build),
        *_traits(rules, character),
        *_overdrafts(character),
    ]


def _shares(field: str, setting: Whole, allotment: Allotment) -> Iterator[Finding]:
    if allotment.legal:
        return
    subject, groups = fact(f"pool.{field}"), allotment.groups
    shares = "/".join(map(str, sorted((one.total for one in groups.values()), reverse=True)))
    if allotment.left < 0:
        badge = fact("pool.over_by", count=-allotment.left)
        message = Message(
            "{what}: {count} more spent than {shares} and {free} free points allow.",
            what=subject,
            count=-allotment.left,
            shares=shares,
            free=allotment.free.total,
        )
    else:
        short = tuple(fact(f"pool.{group}") for group, one in groups.items() if one.left > 0)
        badge = fact("pool.no_order")
        message = Message(
            "{what}: no order of {shares} fits. Even the best needs {needed} free points of {free}, "
            "and leaves unspent the share of: {groups}.",
            what=subject,
            shares=shares,
            needed=allotment.free.spent,
            free=allotment.free.total,
            groups=short,
        )
    value = "/".join(str(one.spent) for one in (*groups.values(), allotment.free))
    yield Finding(setting.key, field, message, badge, subject, value)


def _budget(field: str, setting: str, budget: Budget) -> Iterator[Finding]:
    if budget.left < 0:
        subject = fact(f"pool.{field}")
        message = Message(
            "{what}: {spent} taken at creation, where {total} are allowed.",
            what=subject,
            spent=budget.spent,
            total=budget.total,
        )
        badge = fact("pool.over_by", count=-budget.left)
        yield Finding(setting, field, message, badge, subject, f"{budget.spent}/{budget.total}")


def _ranks(rules: Ruleset, character: Reincarnator) -> Iterator[Finding]:
    build = character.build()
    for ranks, setting in ((build.attributes, settings.ATTRIBUTE_TOP), (build.skills, settings.SKILL_TOP)):
        for key, rank in ranks.items():
            name, lowest = label_of(rules, key), int(key in rules[ATTRIBUTES])
            if not lowest <= rank <= rules[setting]:
                message = Message(
                    "{name} is {rank} at creation, where it may be from {lowest} to {highest}.",
                    name=name,
                    rank=rank,
                    lowest=lowest,
                    highest=rules[setting],
                )
                badge = fact("pool.outside", lowest=lowest, highest=rules[setting])
                yield Finding(setting.key, f"rank:{key}", message, badge, _ranked(name, rank), str(rank))
    top = rules[settings.SKILL_TOP_IN_PLAY]
    for key, rank in character.skills.items() if character.founding else ():
        if rank > top:
            name, badge = label_of(rules, key), fact("pool.outside", lowest=0, highest=top)
            message = Message("{name} is {rank}, and no skill may pass {top}.", name=name, rank=rank, top=top)
            setting = settings.SKILL_TOP_IN_PLAY
            yield Finding(setting.key, f"rank:{key}", message, badge, _ranked(name, rank), str(rank))


def _ranked(name: Fact, rank: int) -> Fact:
    return joined((name, f" {rank}"))


def _specialties(rules: Ruleset, character: Reincarnator) -> Iterator[Finding]:
    needed = rules[settings.SPECIALTY_RANK]
    for skill in dict.fromkeys(one.skill for one in character.specialties):
        if (rank := character.skills.get(skill, 0)) < needed:
            name = label_of(rules, skill)
            message = Message("A specialty in {name} needs rank {rank} or more.", name=name, rank=needed)
            badge, setting = fact("pool.specialty_unearned"), settings.SPECIALTY_RANK.key
            yield Finding(setting, f"rank:{skill}", message, badge, _ranked(name, rank), str(rank))


def _mother_tongue(rules: Ruleset, build: Build) -> Iterator[Finding]:
    intelligence = build.attributes.get("intelligence", 1)
    others = [one.name for one in build.languages[1:] if one.level]
    if others and intelligence <= rules[settings.ONE_TONGUE_UP_TO]:
        message = Message(
            "At {name} {rank}, every language point goes on the mother tongue.",
            name=label_of(rules, "intelligence"),
            rank=intelligence,
        )
        setting, badge = settings.ONE_TONGUE_UP_TO.key, fact("pool.mother_tongue_only")
        yield Finding(setting, "languages", message, badge, fact("pool.languages"), "/".join(others))


def _traits(rules: Ruleset, character: Reincarnator) -> Iterator[Finding]:
    fewest, most = rules[motive_settings.FEWEST_TRAITS], rules[motive_settings.MOST_TRAITS]
    count = len(character.traits) + len(character.motives)
    if uses_traits(rules) and (count > most or (count < fewest and character.founding)):
        message = Message(
            "A character has {fewest} to {most} traits, and this one has {count}.",
            fewest=fewest,
            most=most,
            count=count,
        )
        setting = motive_settings.MOST_TRAITS if count > most else motive_settings.FEWEST_TRAITS
        badge = fact("pool.outside", lowest=fewest, highest=most)
        yield Finding(setting.key, "traits", message, badge, fact("pool.traits"), str(count))


def _overdrafts(character: Reincarnator) -> Iterator[Finding]:
    left = ledger.balance(character)
    amounts = {"xp": (fact("pool.xp"), left.xp), "points": (fact("pool.points"), left.points)} | {
        f"plots{grade}": (joined((fact("pool.plots"), verbatim(f" {grade}".rstrip()))), count)
        for grade, count in left.plots.items()
    }
    for key, (name, amount) in amounts.items():
        if amount < 0:
            message = Message("{what}: {count} more spent than gained.", what=name, count=-amount)
            yield Finding("ledger", f"ledger:{key}", message, fact("pool.overdrawn"), name, str(amount))
