"""The points of a new character, and the order of shares that suits them best."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from takuban.rules.pool import creation_settings as settings
from takuban.rules.pool.names import group_of, label_of
from takuban.rules.pool.settings import ATTRIBUTE_IDS, ATTRIBUTES, GROUPS
from takuban.rules.pool.sheet import Build, Feat
from takuban.rules.pool.values import worked_out
from takuban.rules.ruleset import Ruleset


class Budget(Struct, frozen=True):
    spent: int
    total: int

    @property
    def left(self) -> int:
        return self.total - self.spent


class Allotment(Struct, frozen=True):
    """Each category with its share, and the free points that pay for whatever passes a share."""

    groups: dict[str, Budget]
    free: Budget

    @property
    def legal(self) -> bool:
        return self.free.left >= 0

    @property
    def left(self) -> int:
        """Of all the points together."""
        return self.free.left + sum(max(one.left, 0) for one in self.groups.values())


def allot(spent: Mapping[str | None, int], shares: Sequence[int], free: int) -> Allotment:
    """The largest share goes where most is spent: no other order needs fewer free points."""
    by_need = sorted(GROUPS, key=lambda group: -spent.get(group, 0))
    given = dict(zip(by_need, sorted(shares, reverse=True), strict=True))
    groups = {group: Budget(spent.get(group, 0), given[group]) for group in GROUPS}
    beyond = spent.get(None, 0) + sum(max(-one.left, 0) for one in groups.values())
    return Allotment(groups, Budget(beyond, free))


def attribute_points(rules: Ruleset, build: Build) -> Allotment:
    spent: dict[str | None, int] = dict.fromkeys(GROUPS, 0)
    for key, row in rules[ATTRIBUTES].items():
        spent[row.group] += _cost(rules, 1, build.attributes.get(key, 1), rules[settings.ATTRIBUTE_DEAR_FROM])
    return allot(spent, [rules[one] for one in settings.ATTRIBUTE_SHARES], rules[settings.ATTRIBUTES_FREE])


def skill_points(rules: Ruleset, build: Build) -> Allotment:
    spent: dict[str | None, int] = dict.fromkeys((*GROUPS, None), 0)
    for key, rank in build.skills.items():
        spent[group_of(rules, build, key)] += rank
    return allot(spent, [rules[one] for one in settings.SKILL_SHARES], rules[settings.SKILLS_FREE])


def feat_points(rules: Ruleset, build: Build) -> Budget:
    return Budget(_levels(rules, build.feats), rules[settings.FEAT_POINTS])


def language_points(rules: Ruleset, build: Build) -> Budget:
    terms = {key: (label_of(rules, key), build.attributes.get(key, 1)) for key in ATTRIBUTE_IDS}
    return Budget(_levels(rules, build.languages), worked_out(rules[settings.LANGUAGE_POINTS], terms).value)


def specialty_points(rules: Ruleset, build: Build) -> Budget:
    return Budget(len(build.specialties), rules[settings.SPECIALTIES])


def unspent(rules: Ruleset, build: Build) -> dict[str, int]:
    """What is left of each kind of points, by the field that it buys."""
    left = {
        "attributes": attribute_points(rules, build).left,
        "skills": skill_points(rules, build).left,
        "specialties": specialty_points(rules, build).left,
        "feats": feat_points(rules, build).left,
        "languages": language_points(rules, build).left,
    }
    return {key: count for key, count in left.items() if count > 0}


def _levels(rules: Ruleset, feats: Sequence[Feat]) -> int:
    return sum(_cost(rules, 0, feat.level, rules[settings.FEAT_DEAR_FROM]) for feat in feats)


def _cost(rules: Ruleset, start: int, end: int, dear_from: int) -> int:
    return sum(rules[settings.DEAR_COST] if step >= dear_from else 1 for step in range(start + 1, end + 1))
