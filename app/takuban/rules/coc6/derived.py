"""The values that follow from the characteristics."""

from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Handful
from takuban.rules.coc6 import sheet_settings as settings
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.skill_names import MYTHOS
from takuban.rules.coc6.skills import total_of
from takuban.rules.ruleset import Ruleset

FORMULAS = {
    "max_hp": settings.MAX_HP,
    "max_mp": settings.MAX_MP,
    "starting_san": settings.STARTING_SAN,
    "idea": settings.IDEA,
    "luck": settings.LUCK,
    "know": settings.KNOW,
}
ROLLED = {
    "idea": Names("Idea", "アイデア", "灵感", "靈感"),
    "luck": Names("Luck", "幸運", "幸运", "幸運"),
    "know": Names("Know", "知識", "知识", "知識"),
}
NO_BONUS = "0"


def by_formula(rules: Ruleset, investigator: Investigator, key: str) -> int | None:
    value = evaluate(rules[FORMULAS[key]], investigator)
    return value if value is None or key in ("max_hp", "max_mp") else min(value, rules[settings.DERIVED_CAP])


def derived(rules: Ruleset, investigator: Investigator, key: str) -> int | None:
    override = investigator.overrides.get(key)
    return by_formula(rules, investigator, key) if override is None else override


def with_override(rules: Ruleset, investigator: Investigator, key: str, value: int) -> Investigator:
    """A value follows its formula for as long as they agree."""
    others = {own: one for own, one in investigator.overrides.items() if own != key}
    agrees = by_formula(rules, investigator, key) == value
    return replace(investigator, overrides=others if agrees else others | {key: value})


def current_hp(rules: Ruleset, investigator: Investigator) -> int | None:
    return derived(rules, investigator, "max_hp") if investigator.hp is None else investigator.hp


def current_mp(rules: Ruleset, investigator: Investigator) -> int | None:
    return derived(rules, investigator, "max_mp") if investigator.mp is None else investigator.mp


def max_san(rules: Ruleset, investigator: Investigator) -> int:
    return max(0, rules[settings.SAN_CEILING] - total_of(rules, investigator, MYTHOS))


def current_san(rules: Ruleset, investigator: Investigator) -> int | None:
    if investigator.san is not None:
        return investigator.san
    starting = derived(rules, investigator, "starting_san")
    return None if starting is None else min(starting, max_san(rules, investigator))


def damage_bonus(rules: Ruleset, investigator: Investigator) -> str | None:
    """As a formula with its sign: "-1D4", "0", "+2D6"."""
    return (
        bonus_by_table(rules, investigator)
        if investigator.damage_bonus is None
        else investigator.damage_bonus
    )


def bonus_by_table(rules: Ruleset, investigator: Investigator) -> str | None:
    build = evaluate("STR+SIZ", investigator)
    rows = sorted(rules[settings.DAMAGE_BONUS].values(), key=lambda row: row.up_to)
    if build is None or not rows:
        return None
    for row in rows:
        if build <= row.up_to:
            return signed_bonus(row.bonus)
    more = -(-(build - rows[-1].up_to) // rules[settings.DAMAGE_BONUS_STEP])
    last = parse_formula(rows[-1].bonus)
    if isinstance(last, Handful) and last == Handful(last.count, 6):
        return f"+{last.count + more}D6"
    return f"{signed_bonus(rows[-1].bonus)}+{more}D6"


def signed_bonus(formula: str) -> str:
    plain = "".join(formula.upper().split()).removeprefix("+")
    return NO_BONUS if plain in ("0", "-0") else plain if plain.startswith("-") else f"+{plain}"
