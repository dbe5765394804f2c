"""What the values of a sheet are called, in every language."""

from msgspec.structs import astuple

from takuban.common.facts import Fact, Names
from takuban.common.text import fold, narrow
from takuban.rules.pool.settings import ATTRIBUTES, SKILLS
from takuban.rules.pool.sheet import Build, Kind, Reincarnator
from takuban.rules.ruleset import Ruleset

GAUGE_NAMES = {
    "hp": Names("Health", "生命力", "生命", "生命"),
    "willpower": Names("Willpower", "意志力", "意志", "意志"),
}
# The gauges' maxima, under the names that the sheet gives them.
MAXIMUM_NAMES = {
    "max_hp": Names("Max. Health", "最大生命力", "生命上限", "生命上限"),
    "max_willpower": Names("Max. Willpower", "最大意志力", "意志上限", "意志上限"),
}
DERIVED_NAMES = {
    "size": Names("Size", "サイズ", "体积", "體積"),
    **GAUGE_NAMES,
    "initiative": Names("Initiative", "イニシアチブ", "先攻", "先攻"),
    "speed": Names("Speed", "移動力", "速度", "速度"),
    "defence": Names("Defence", "防御", "防御", "防禦"),
}
# What else a modifier can change.
OTHER_TARGETS = {
    "dice": Names("Every pool", "すべてのプール", "所有骰池", "所有骰池"),
    "range": Names("Weapons' range", "武器の射程", "武器射程", "武器射程"),
    "price": Names("Prices", "価格", "价格", "價格"),
}
SPECIALTY = Names("Specialty", "専門", "专业", "專業")
KIND_NAMES: dict[Kind, Names] = {
    "bashing": Names("Bashing", "衝撃", "冲击", "衝擊"),
    "lethal": Names("Lethal", "重傷", "严重", "嚴重"),
    "aggravated": Names("Aggravated", "悪性", "恶性", "惡性"),
}
CONCEPT_LINES = {
    "sex": Names("Sex", "性別", "性别", "性別"),
    "age": Names("Age", "年齢", "年龄", "年齡"),
    "height": Names("Height", "身長", "身高", "身高"),
    "weight": Names("Weight", "体重", "体重", "體重"),
    "race": Names("Race", "種族", "种族", "種族"),
    "nationality": Names("Nationality", "国籍", "国籍", "國籍"),
}
CONCEPT_PROSE = {
    "looks": Names("Looks", "外見・特徴", "外貌/特征", "外貌/特徵"),
    "personality": Names("Personality", "個性・性格", "个性/性格", "個性/性格"),
    "history": Names("History", "経歴", "概述", "概述"),
}
CONCEPT = CONCEPT_LINES | CONCEPT_PROSE

_ALIASES = {"hp": ("HP", "生命值"), "willpower": ("WP", "意志值"), "defence": ("Defense",)}
_MAXIMA = {"hpmax": "max_hp", "maxhp": "max_hp"} | {
    fold(label): key for key, names in MAXIMUM_NAMES.items() for label in names.spellings()
}


def maximum_named(label: str) -> str | None:
    return _MAXIMA.get(fold(label))


def gauge_under(maximum: str) -> str:
    return maximum.removeprefix("max_")


def name_of(rules: Ruleset, key: str) -> Names:
    family, _, detail = key.partition(":")
    row = rules[ATTRIBUTES].get(family) or rules[SKILLS].get(family)
    if row is None:
        return DERIVED_NAMES.get(key) or OTHER_TARGETS.get(key) or Names(en=detail or key)
    if not detail:
        return row.name
    return Names(*(f"{text}:{detail}" if text else "" for text in astuple(row.name)))


def label_of(rules: Ruleset, key: str) -> Fact:
    return name_of(rules, key).fact()


def group_of(rules: Ruleset, sheet: Reincarnator | Build, key: str) -> str | None:
    """None for a skill of the user's own that has been given no category."""
    row = rules[ATTRIBUTES].get(key) or rules[SKILLS].get(key.partition(":")[0])
    return row.group if row else sheet.categories.get(key)


def skill_ids(rules: Ruleset, character: Reincarnator) -> list[str]:
    """The ruleset's, each followed by its sub-skills, and then the user's own."""
    places = {key: place for place, key in enumerate(rules[SKILLS])}
    keys = dict.fromkeys([*places, *character.skills])
    return sorted(keys, key=lambda key: places.get(key.partition(":")[0], len(places)))


def keys_by_label(rules: Ruleset) -> dict[str, str]:
    keys = {
        fold(label): key
        for key, names in DERIVED_NAMES.items()
        for label in (*names.spellings(), *_ALIASES.get(key, ()))
    }
    for key, row in (rules[SKILLS] | rules[ATTRIBUTES]).items():
        keys |= dict.fromkeys(map(fold, (key, *row.name.spellings(), *row.aliases)), key)
    return keys


def identify(rules: Ruleset, label: str) -> str | None:
    """The id of an attribute, derived value or skill, with any sub-skill, as in `手艺:打铁`."""
    keys = rules.derived(keys_by_label)
    if key := keys.get(fold(label)):
        return key
    family, _, detail = narrow(label).strip().removesuffix(")").replace("(", ":", 1).partition(":")
    key = keys.get(fold(family))
    return f"{key}:{detail.strip()}" if key in rules[SKILLS] and detail.strip() else None


def typed_name(rules: Ruleset, key: str, language: str) -> str:
    """How a value is written in the tray: by its name, unless a house rule gave that to another as well."""
    name = name_of(rules, key).pick(language)
    return name if identify(rules, name) == key else key
