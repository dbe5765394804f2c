"""What a command is likely to come to."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.messages import Refusal
from takuban.dice.distributions import Distribution, chance_that
from takuban.dice.expressions import Condition
from takuban.dice.problems import Solver, solve_at_once

Outcome = Literal["critical", "special", "success", "failure", "fumble"]


class Prospect(Struct, frozen=True):
    """The chance of something with a name, such as a malfunction or one thing of a choice."""

    # Its name in `takuban odds --json`.
    key: str
    label: Fact
    chance: float


class Odds(Struct, frozen=True, kw_only=True):
    """Of one repeat. What does not apply is None or empty."""

    success: float | None = None
    critical: float | None = None
    # As on a roll, a critical that is low enough is a special too.
    special: float | None = None
    fumble: float | None = None
    others: tuple[Prospect, ...] = ()
    # The chance of each value, and what the values are: a total, successes, SAN lost.
    distribution: Distribution = {}
    measure: Fact | None = None
    # How a value is judged, where the value alone decides it.
    outcome_of: Callable[[int], Outcome] | None = None
    # The chance of each thing of a choice to be picked.
    picks: dict[str, float] = {}


def odds_of(distribution: Distribution, measure: Fact, condition: Condition | None = None) -> Odds:
    if condition is None:
        return Odds(distribution=distribution, measure=measure)
    return Odds(
        success=chance_that(distribution, condition.holds),
        distribution=distribution,
        measure=measure,
        outcome_of=lambda value: "success" if condition.holds(value) else "failure",
    )


def expected(reckon: Callable[[Solver], Odds]) -> tuple[float, float, float] | None:
    """A roll's `expected`, where working it out would not delay the roll."""
    try:
        odds = reckon(solve_at_once)
    except Refusal:
        # Too large, or other faces would have divided by zero.
        return None
    if odds.success is None:
        return None
    return odds.success, odds.critical or 0.0, odds.fumble or 0.0
