"""The running total of SAN lost, and how far it is from indefinite insanity."""

from typing import Any

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.expressions import divide
from takuban.rules.coc6.derived import current_san, max_san
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import settings
from takuban.rules.ruleset import Ruleset


def with_sanity(investigator: Investigator, **changes: Any) -> Investigator:
    return replace(investigator, sanity=replace(investigator.sanity, **changes))


def baseline_of(rules: Ruleset, investigator: Investigator) -> int | None:
    baseline = investigator.sanity.baseline
    return current_san(rules, investigator) if baseline is None else baseline


def bearable_loss(rules: Ruleset, baseline: int) -> int:
    """The total loss at which indefinite insanity strikes."""
    share = baseline * rules[settings.INDEFINITE_PERCENT]
    return max(1, divide(share, 100, "down" if rules[settings.INDEFINITE_ROUNDS_DOWN] else "up"))


def distance(rules: Ruleset, investigator: Investigator) -> int | None:
    """How much more it takes. None when it cannot strike; 0 when it is due and has not been rolled."""
    baseline = baseline_of(rules, investigator)
    if baseline is None or investigator.sanity.struck or not current_san(rules, investigator):
        return None
    return max(0, bearable_loss(rules, baseline) - investigator.sanity.lost)


def outlook(rules: Ruleset, investigator: Investigator) -> Fact | None:
    left = distance(rules, investigator)
    san = current_san(rules, investigator)
    return fact("sanity.indefinite_at", san=san - left) if left and san and san > left else None


def with_distance(rules: Ruleset, investigator: Investigator, left: int) -> Investigator:
    """The KP's correction. More than the whole bearable loss is kept as a negative total."""
    baseline = baseline_of(rules, investigator)
    if baseline is None:
        return investigator
    return with_sanity(
        investigator, baseline=baseline, lost=bearable_loss(rules, baseline) - left, struck=False
    )


def reset(rules: Ruleset, investigator: Investigator) -> Investigator:
    return with_sanity(investigator, baseline=current_san(rules, investigator), lost=0, struck=False)


def in_play(rules: Ruleset, investigator: Investigator) -> Investigator:
    """From here on, every fall of SAN counts."""
    return with_sanity(investigator, baseline=baseline_of(rules, investigator))


def with_san(rules: Ruleset, investigator: Investigator, value: int) -> Investigator:
    """Before play begins, a lower number is a correction and no loss."""
    before, after = current_san(rules, investigator), min(max(value, 0), max_san(rules, investigator))
    if before is not None and after < before and investigator.sanity.baseline is not None:
        investigator = with_sanity(investigator, lost=investigator.sanity.lost + before - after)
    return replace(investigator, san=after)
