"""What age does to a new investigator."""

from msgspec.structs import replace

from takuban.rules.coc6 import creation_settings as settings
from takuban.rules.coc6.characteristics import as_rolled, change_of, with_change
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.ruleset import Ruleset


def minimum_age(rules: Ruleset, investigator: Investigator) -> int | None:
    if "minimum" not in rules[settings.AGE_RULES]:
        return None
    return evaluate(rules[settings.MINIMUM_AGE], as_rolled(investigator))


def education_due(rules: Ruleset, investigator: Investigator) -> int:
    youngest = evaluate(rules[settings.MINIMUM_AGE], as_rolled(investigator))
    if "education" not in rules[settings.AGE_RULES] or investigator.age is None or youngest is None:
        return 0
    return max(0, investigator.age - youngest) // rules[settings.YEARS_PER_EDU]


def declining(rules: Ruleset) -> list[str]:
    return [name for name in CHARACTERISTICS if name in rules[settings.DECLINING]]


def decline_due(rules: Ruleset, investigator: Investigator) -> int:
    if "decline" not in rules[settings.AGE_RULES] or investigator.age is None or not declining(rules):
        return 0
    return max(0, investigator.age - rules[settings.DECLINE_FROM]) // rules[settings.YEARS_PER_DECLINE]


def decline_taken(rules: Ruleset, investigator: Investigator) -> int:
    return sum(max(0, -change_of(investigator, name, "age")) for name in declining(rules))


def with_age(rules: Ruleset, investigator: Investigator, years: int | None) -> Investigator:
    """During creation EDU follows the age. The decline is the player's to share out."""
    aged = replace(investigator, age=years)
    if aged.creation_step is None:
        return aged
    return with_change(aged, "EDU", education_due(rules, aged) - change_of(aged, "EDU", "age"), "age")
