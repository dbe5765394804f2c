"""The audit of characteristics, rerolls, wealth and age."""

from collections.abc import Iterator

from takuban.common.facts import Fact, fact, joined, verbatim
from takuban.common.messages import Message
from takuban.rules.coc6 import age, creation, derived
from takuban.rules.coc6 import creation_settings as settings
from takuban.rules.coc6.characteristics import (
    as_rolled,
    change_of,
    has_played,
    standing_rolls,
    was_made_here,
    with_rolled,
)
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.sheet_settings import CHARACTERISTIC_DICE
from takuban.rules.engine import Finding, Remarks, Unchecked
from takuban.rules.ruleset import Ruleset


def remarks(rules: Ruleset, investigator: Investigator) -> Remarks:
    for check in (_values, _total, _limits, _age, _decline, _left_to_the_keeper):
        yield from check(rules, investigator)


def _is_certain(investigator: Investigator) -> bool:
    """Whether the characteristics are known as they were at creation, with no play hidden in them."""
    if was_made_here(investigator):
        return True
    skills = investigator.skills.values()
    split = any(skill.occupation or skill.interest for skill in skills)
    return split and not has_played(investigator) and all(skill.stated is None for skill in skills)


def _age_is_recorded(investigator: Investigator) -> bool:
    """Another tool's sheet has age counted into its characteristics, with no trace of where."""
    changes = investigator.characteristic_changes
    return was_made_here(investigator) or any(one.cause == "age" for one in changes)


def _values(rules: Ruleset, investigator: Investigator) -> Remarks:
    standing = standing_rolls(investigator)
    values = as_rolled(investigator).characteristics
    for name in filter(values.__contains__, CHARACTERISTICS):
        value, field, setting = values[name], f"characteristic:{name}", CHARACTERISTIC_DICE[name]
        subject = verbatim(f"{name} {value}")
        roll = standing.get(name)
        if roll and roll.total != value:
            message = Message(
                "{name} is {value}, but the dice gave {total}.", name=name, value=value, total=roll.total
            )
            badge = fact("audit.not_as_rolled", total=roll.total)
            yield Finding(setting.key, field, message, badge, subject, str(value))
            continue
        low, high = _possible(rules, investigator, name)
        if low <= value <= high or (roll and roll.swapped_with):
            continue
        if _is_certain(investigator):
            message = Message(
                "{name} is {value}, but its dice, {dice}, give {low} to {high}.",
                name=name,
                value=value,
                dice=rules[setting],
                low=low,
                high=high,
            )
            badge = fact("audit.out_of_range", low=low, high=high)
            yield Finding(setting.key, field, message, badge, subject, str(value))
        else:
            message = Message(
                "{name} {value} is outside {low} to {high}, but may have changed in play.",
                name=name,
                value=value,
                low=low,
                high=high,
            )
            yield Unchecked(field, message)


def _possible(rules: Ruleset, investigator: Investigator, name: str) -> tuple[int, int]:
    may_hide_swap = (
        rules[settings.SWAPS] and rules[settings.METHOD] != "buy" and not standing_rolls(investigator)
    )
    ranges = [creation.dice_range(rules, one) for one in (CHARACTERISTICS if may_hide_swap else (name,))]
    low, high = min(low for low, _ in ranges), max(high for _, high in ranges)
    if _age_is_recorded(investigator):
        return low, high
    if name == "EDU":
        high += _hidden_education(rules, investigator)
    return low - (age.decline_due(rules, investigator) if name in age.declining(rules) else 0), high


def _hidden_education(rules: Ruleset, investigator: Investigator) -> int:
    """The most of EDU that age can account for, on a sheet that does not say."""
    education = investigator.characteristics.get("EDU")
    if _age_is_recorded(investigator) or education is None:
        return 0
    hidden = 0
    while (
        hidden < education
        and age.education_due(rules, with_rolled(investigator, "EDU", education - hidden - 1)) > hidden
    ):
        hidden += 1
    return hidden


def _total(rules: Ruleset, investigator: Investigator) -> Remarks:
    total = creation.bought_total(investigator) - _hidden_education(rules, investigator)
    limit = rules[settings.BUYING_TOTAL]
    if not creation.is_bought(rules, investigator) or total <= limit:
        return
    may_be_rolled = rules[settings.METHOD] == "either" and not was_made_here(investigator)
    if _is_certain(investigator) and not may_be_rolled:
        message = Message(
            "The characteristics add up to {total}, but are bought from {limit}.", total=total, limit=limit
        )
        subject = joined((fact("characteristics"), f" {total}"))
        badge = fact("audit.over_limit", limit=limit)
        yield Finding(settings.BUYING_TOTAL.key, "bought_total", message, badge, subject, str(total))
    else:
        message = Message(
            "The characteristics add up to {total}, over {limit}, but how they began is not known.",
            total=total,
            limit=limit,
        )
        yield Unchecked("bought_total", message)


def _limits(rules: Ruleset, investigator: Investigator) -> Iterator[Finding]:
    wealth_rerolls = creation.rerolls_used(investigator, [creation.WEALTH])
    for setting, field, used, subject in (
        (settings.REROLLS, "rolls", creation.rerolls_used(investigator), "rerolls_used"),
        (settings.SWAPS, "rolls", creation.swaps_used(investigator), "swaps_used"),
        (
            settings.WEALTH_REROLLS,
            "wealth",
            wealth_rerolls if rules[settings.WEALTH_DICE] else 0,
            "wealth_rerolls_used",
        ),
    ):
        limit = rules[setting]
        if limit != settings.UNLIMITED and used > limit:
            count = Fact(subject, {"count": used})
            message = Message("{used}. The rules allow {limit}.", used=count, limit=limit)
            yield Finding(
                setting.key, field, message, fact("audit.over_limit", limit=limit), count, str(used)
            )


def _age(rules: Ruleset, investigator: Investigator) -> Remarks:
    years, youngest = investigator.age, age.minimum_age(rules, investigator)
    if years is not None and youngest is not None and years < youngest:
        if _is_certain(investigator):
            message = Message(
                "The age is {age}, but the minimum for this EDU is {minimum}.", age=years, minimum=youngest
            )
            badge = fact("audit.too_young", minimum=youngest)
            yield Finding(
                settings.MINIMUM_AGE.key,
                "age",
                message,
                badge,
                fact("aged", age=years),
                f"{years}<{youngest}",
            )
        else:
            message = Message(
                "The age of {age} is under the minimum of {minimum}, but EDU may have grown in play.",
                age=years,
                minimum=youngest,
            )
            yield Unchecked("age", message)
    for name in CHARACTERISTICS:
        gained = change_of(investigator, name, "age")
        allowed = age.education_due(rules, investigator) if name == "EDU" else 0
        if gained > allowed:
            message = Message(
                "{name} has +{gained} for age, but the rules give +{allowed}.",
                name=name,
                gained=gained,
                allowed=allowed,
            )
            badge = fact("audit.age_gain", allowed=allowed)
            subject = verbatim(f"{name} +{gained}")
            yield Finding(
                settings.AGE_RULES.key, f"characteristic:{name}", message, badge, subject, str(gained)
            )


def _decline(rules: Ruleset, investigator: Investigator) -> Remarks:
    due, taken = age.decline_due(rules, investigator), age.decline_taken(rules, investigator)
    if taken >= due or investigator.age is None:
        return
    names = tuple(age.declining(rules))
    if _age_is_recorded(investigator) and not has_played(investigator):
        message = Message(
            "At {age}, age takes {due} from {names}. Taken so far: {taken}.",
            age=investigator.age,
            due=due,
            names=names,
            taken=taken,
        )
        badge = fact("audit.decline_due", count=due - taken)
        subject = fact("aged", age=investigator.age)
        yield Finding(settings.DECLINING.key, "age", message, badge, subject, f"{taken}/{due}")
    else:
        yield Unchecked(
            "age",
            Message(
                "The sheet does not show whether age has taken {due} from {names}.", due=due, names=names
            ),
        )


def _left_to_the_keeper(rules: Ruleset, investigator: Investigator) -> Iterator[Unchecked]:
    standing = standing_rolls(investigator)
    unrolled = tuple(
        name for name in CHARACTERISTICS if name in investigator.characteristics and name not in standing
    )
    if unrolled and not creation.is_bought(rules, investigator):
        yield Unchecked("rolls", Message("The sheet has no record of the rolls for {names}.", names=unrolled))
    rolls = investigator.creation_rolls
    by_hand = {
        roll.subject for roll in rolls if not roll.undone and any(die.origin != "app" for die in roll.dice)
    }
    if by_hand:
        names = (
            *filter(by_hand.__contains__, CHARACTERISTICS),
            *([fact("wealth")] if creation.WEALTH in by_hand else []),
        )
        yield Unchecked("rolls", Message("The faces for {names} were entered by hand.", names=names))
    for name in CHARACTERISTICS:
        if change := change_of(investigator, name, "growth"):
            message = Message(
                "{name} has changed by {change} since creation.", name=name, change=f"{change:+}"
            )
            yield Unchecked(f"characteristic:{name}", message)
    for key, value in investigator.overrides.items():
        expected = derived.by_formula(rules, investigator, key) if key in derived.FORMULAS else None
        if expected is not None and expected != value:
            message = Message(
                "{name} is set to {value}, where the formula gives {expected}.",
                name=Message(derived.FORMULAS[key].label),
                value=value,
                expected=expected,
            )
            yield Unchecked(f"derived:{key}", message)
