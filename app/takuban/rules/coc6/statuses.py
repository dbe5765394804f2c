"""An investigator's conditions, from the body, the mind and the KP together."""

from takuban.common.facts import Fact
from takuban.rules import conditions
from takuban.rules.coc6.aid import wounds
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import course
from takuban.rules.coc6.sanity import statuses as insanity
from takuban.rules.conditions import Status
from takuban.rules.countdown import Countdown, Elapsed
from takuban.rules.ruleset import Ruleset


def statuses(rules: Ruleset, investigator: Investigator) -> tuple[Status, ...]:
    """The grave ones first, for the places that have room for one."""
    bodily = wounds.statuses(rules, investigator)
    if wounds.is_dead(rules, investigator):
        return tuple(bodily)
    every = (*bodily, *insanity.statuses(rules, investigator), *conditions.stored_statuses(investigator))
    return tuple(sorted(every, key=lambda status: not status.grave))


def after_time(
    rules: Ruleset, investigator: Investigator, elapsed: Elapsed
) -> tuple[Investigator, list[Fact]]:
    investigator, bodily = wounds.after_time(rules, investigator, elapsed)
    if wounds.is_dead(rules, investigator):
        return investigator, bodily
    investigator, mental = course.after_time(investigator, elapsed)
    investigator, others = conditions.counted_down(investigator, elapsed)
    return investigator, [*mental, *others]


def with_time_left(investigator: Investigator, key: str, left: Countdown | None) -> Investigator:
    return conditions.retimed(insanity.with_time_left(investigator, key, left), key, left)
