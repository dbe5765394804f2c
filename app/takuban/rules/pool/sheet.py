"""A character of the D10 pool game, and the names on their sheet."""

from collections.abc import Iterator

from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.common.text import fold, narrow
from takuban.dice.arithmetic import parse_formula
from takuban.dice.cursor import Term
from takuban.dice.expressions import Number, constant
from takuban.rules.engine import Rollable
from takuban.rules.pool.settings import ATTRIBUTE_IDS, ATTRIBUTES, HEALTH, SKILLS, WILLPOWER
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Variables

LARGEST_RANK = 99
CUSTOM = "custom"

GAUGE_NAMES = {
    "hp": Names("Health", "生命力", "生命", "生命"),
    "willpower": Names("Willpower", "意志力", "意志", "意志"),
}
_GAUGE_ALIASES = {"hp": ("HP", "生命值"), "willpower": ("WP", "意志值")}
_GAUGE_FORMULAS = {"hp": HEALTH, "willpower": WILLPOWER}


class Reincarnator(Character, frozen=True, kw_only=True):
    # An attribute that is absent is 1, and a skill 0.
    attributes: dict[str, int] = {}
    # By id: "athletics", "craft:打铁" for a sub-skill, "custom:…" for the user's own.
    skills: dict[str, int] = {}
    # By the keys of `GAUGE_NAMES`; one that is absent is full.
    current: dict[str, int] = {}


def rank_of(rules: Ruleset, character: Reincarnator, key: str) -> int:
    return character.attributes.get(key, 1) if key in rules[ATTRIBUTES] else character.skills.get(key, 0)


def maximum_of(rules: Ruleset, character: Reincarnator, gauge: str) -> int:
    attributes = Variables({key: character.attributes.get(key, 1) for key in ATTRIBUTE_IDS})
    try:
        return constant(parse_formula(rules[_GAUGE_FORMULAS[gauge]], attributes, "toward_zero"))
    except Refusal:
        # A table's own formula can divide by zero for one sheet, which must still show.
        return 0


def current_of(rules: Ruleset, character: Reincarnator, gauge: str) -> int:
    maximum = maximum_of(rules, character, gauge)
    return character.current.get(gauge, maximum)


def skill_ids(rules: Ruleset, character: Reincarnator) -> list[str]:
    return list(dict.fromkeys([*rules[SKILLS], *character.skills]))


def name_of(rules: Ruleset, key: str) -> Names:
    family, _, detail = key.partition(":")
    row = rules[ATTRIBUTES].get(family) or rules[SKILLS].get(family)
    if row is None:
        return GAUGE_NAMES.get(key) or Names(en=detail or key)
    if not detail:
        return row.name
    name = row.name
    return Names(*(f"{text}:{detail}" if text else "" for text in (name.en, name.ja, name.zh_CN, name.zh_TW)))


def _keys_by_label(rules: Ruleset) -> dict[str, str]:
    keys = {
        fold(label): key
        for key, names in GAUGE_NAMES.items()
        for label in (*names.spellings(), *_GAUGE_ALIASES[key])
    }
    for key, row in (rules[SKILLS] | rules[ATTRIBUTES]).items():
        keys |= dict.fromkeys(map(fold, (key, *row.name.spellings(), *row.aliases)), key)
    return keys


def identify(rules: Ruleset, label: str) -> str | None:
    """The id of an attribute, gauge or skill, with any sub-skill, as in `手艺:打铁`."""
    keys = rules.derived(_keys_by_label)
    if key := keys.get(fold(label)):
        return key
    family, _, detail = narrow(label).strip().removesuffix(")").replace("(", ":", 1).partition(":")
    key = keys.get(fold(family))
    return f"{key}:{detail.strip()}" if key in rules[SKILLS] and detail.strip() else None


class PoolVocabulary:
    def __init__(self, rules: Ruleset, character: Reincarnator | None) -> None:
        self._rules = rules
        self._character = character
        added = [key for key in (character.skills if character else ()) if key not in rules[SKILLS]]
        self._own = {fold(label): key for key in added for label in (key, *name_of(rules, key).spellings())}
        self.digit_led = any(label[:1].isdigit() for label in (*self._own, *rules.derived(_keys_by_label)))

    def find(self, label: str) -> Term | None:
        key = self._own.get(fold(label)) or identify(self._rules, label)
        if key and ":" in key:
            key = self._own.get(fold(key))
        if key is None:
            return None
        value = self._value(key)
        return Term(key, name_of(self._rules, key).fact(), None if value is None else Number(value))

    def labels(self) -> Iterator[str]:
        for rollable in self.rollables():
            yield from (*rollable.names.spellings(), *rollable.aliases)

    def rollables(self) -> list[Rollable]:
        rows = self._rules[ATTRIBUTES] | self._rules[SKILLS]
        keys = dict.fromkeys([*rows, *self._own.values()])
        return [
            Rollable(name_of(self._rules, key), rows[key].aliases if key in rows else (), self._value(key))
            for key in keys
        ]

    def _value(self, key: str) -> int | None:
        if self._character is None:
            return None
        return (current_of if key in GAUGE_NAMES else rank_of)(self._rules, self._character, key)
