"""The numbers of a sheet, with their modifiers and their working."""

from collections.abc import Callable, Mapping
from functools import lru_cache

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Refusal
from takuban.common.text import whole_number
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Number, Value, substituted, values_in, work_out
from takuban.rules.pool import settings
from takuban.rules.pool.modifiers import Figure, modified, plain
from takuban.rules.pool.names import DERIVED_NAMES, label_of
from takuban.rules.pool.settings import ATTRIBUTE_IDS, ATTRIBUTES
from takuban.rules.pool.sheet import LARGEST_AMOUNT, Reincarnator
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import Variables


def rank_of(rules: Ruleset, character: Reincarnator, key: str) -> int:
    """The dots of an attribute or skill, before any modifier."""
    return character.attributes.get(key, 1) if key in rules[ATTRIBUTES] else character.skills.get(key, 0)


def with_rank(rules: Ruleset, character: Reincarnator, key: str, rank: int) -> Reincarnator:
    if key in rules[ATTRIBUTES]:
        return replace(character, attributes=character.attributes | {key: rank})
    return replace(character, skills=character.skills | {key: rank})


def unmodified_of(rules: Ruleset, character: Reincarnator, key: str) -> int:
    others = tuple(one for one in character.modifiers if one.target != key)
    return value_of(rules, replace(character, modifiers=others), key)


def with_stated(rules: Ruleset, character: Reincarnator, key: str, value: int) -> Reincarnator:
    """A derived value follows its formula for as long as they agree."""
    free = replace(character, stated={own: one for own, one in character.stated.items() if own != key})
    agrees = unmodified_of(rules, free, key) == value
    return free if agrees else replace(free, stated=free.stated | {key: value})


def figure_of(rules: Ruleset, character: Reincarnator, key: str) -> Figure:
    """Any attribute, skill or derived value as it stands now. For a gauge, its maximum."""
    if key in character.stated and key in DERIVED_NAMES:
        base = plain(character.stated[key])
    elif key in DERIVED_NAMES:
        base = _derived(rules, character, key)
    else:
        base = plain(rank_of(rules, character, key))
    figure = modified(character, key, base)
    lowest = -LARGEST_AMOUNT if key == "initiative" else 0
    return Figure(min(max(figure.value, lowest), LARGEST_AMOUNT), figure.working)


def value_of(rules: Ruleset, character: Reincarnator, key: str) -> int:
    return figure_of(rules, character, key).value


def term_of(rules: Ruleset, character: Reincarnator, key: str) -> Value:
    return Value(key, label_of(rules, key), Number(value_of(rules, character, key)))


def willpower_of(rules: Ruleset, character: Reincarnator) -> int:
    return max(value_of(rules, character, "willpower") - character.willpower_spent, 0)


def intact_of(rules: Ruleset, character: Reincarnator) -> int:
    return max(value_of(rules, character, "hp") - character.wounds.total, 0)


def current_of(rules: Ruleset, character: Reincarnator, key: str) -> int:
    """As `value_of`, but what is left of a gauge."""
    if key == "hp":
        return intact_of(rules, character)
    return willpower_of(rules, character) if key == "willpower" else value_of(rules, character, key)


def bonus_successes(rules: Ruleset, key: str, value: int) -> int:
    """What an attribute or a skill of this value gives."""
    if key not in rules[ATTRIBUTES]:
        ranks = (whole_number(text) for text in rules[settings.BONUS_RANKS])
        return sum(rank is not None and value >= rank for rank in ranks)
    step = rules[settings.BONUS_STEP]
    return max(value - 1, 0) // step if step else 0


def worked_out(formula: str, terms: Mapping[str, tuple[Fact, int]]) -> Figure:
    """A ruleset's formula over variables that each have a label and a number."""
    try:
        numbers = Variables({key: number for key, (_, number) in terms.items()})
        expression = parse_formula(formula, numbers, "toward_zero")
        for key in {value.key for value in values_in(expression)}:
            expression = substituted(expression, key, Value(key, terms[key][0], Number(terms[key][1])))
        worked = work_out(expression, [])
    except Refusal:
        # A table's own formula can divide by zero for one sheet, which must still show.
        return plain(0)
    return Figure(worked.total, worked.working)


def _derived(rules: Ruleset, character: Reincarnator, key: str) -> Figure:
    if key == "size":
        return plain(rules[settings.SIZE])
    if key == "defence":
        values = {one: value_of(rules, character, one) for one in rules[settings.DEFENCE]}
        named = tuple(joined((label_of(rules, one), f" {value}")) for one, value in values.items())
        return Figure(min(values.values()), fact("pool.lowest", of=named)) if values else plain(0)
    formula = rules[settings.FORMULAS[key]]
    used = [one for one in (*ATTRIBUTE_IDS, "size") if one in formula.lower() or not formula.isascii()]
    return rules.derived(_formulas)(formula, tuple((one, value_of(rules, character, one)) for one in used))


def _formulas(rules: Ruleset) -> Callable[[str, tuple[tuple[str, int], ...]], Figure]:
    """Results are kept, since each step of a fight asks for every fighter's HP a dozen times."""
    labels = {key: label_of(rules, key) for key in (*ATTRIBUTE_IDS, "size")}

    @lru_cache(maxsize=1024)
    def work(formula: str, values: tuple[tuple[str, int], ...]) -> Figure:
        return worked_out(formula, {key: (labels[key], value) for key, value in values})

    return work
