"""Working out a ruleset's formulas for one investigator."""

from functools import lru_cache

from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import constant
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.settings import Variables


def evaluate(formula: str, investigator: Investigator) -> int | None:
    """None when a characteristic that it needs is absent."""
    if formula.isdecimal():
        return int(formula)
    # Without the rest, sheets share results, and an edit of one value leaves the other formulas cached.
    own = investigator.characteristics
    return _evaluate(formula, tuple([(name, own[name]) for name in _named_in(formula, tuple(own))]))


@lru_cache(maxsize=4096)
def _named_in(formula: str, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(name for name in names if name.lower() in fold(formula))


@lru_cache(maxsize=4096)
def _evaluate(formula: str, characteristics: tuple[tuple[str, int], ...]) -> int | None:
    try:
        return constant(parse_formula(formula, Variables(dict(characteristics))))
    except Refusal:
        return None
