"""Odds in words."""

from takuban.common.facts import fact
from takuban.dice.distributions import mean_of
from takuban.dice.odds import Odds
from takuban.render.words import say, tr


def percent(chance: float, places: int = 2) -> str:
    """A chance is never rounded to a certainty."""
    least = 10**-places
    if 0 < 100 * chance < least:
        return f"<{least:.{places}f}%"
    if 1e-10 < 100 - 100 * chance < least:
        return f">{100 - least:.{places}f}%"
    return f"{number(100 * chance, places)}%"


def number(value: float, places: int = 2) -> str:
    return f"{value:z,.{places}f}".rstrip("0").rstrip(".")


def brief(odds: Odds) -> str:
    """For the end of the command line: the chance of success, or else the mean."""
    if odds.success is not None:
        return tr("Success {chance}", chance=percent(odds.success, 1))
    if odds.distribution:
        return tr("avg {mean}", mean=number(mean_of(odds.distribution), 1))
    return tr("{chance} each", chance=percent(max(odds.picks.values()), 1)) if _even(odds) else tr("Odds")


def _even(odds: Odds) -> bool:
    return len(set(odds.picks.values())) == 1


def figures(odds: Odds) -> list[tuple[str, str]]:
    """The chance of each way that it can go, then the mean."""
    grades = (
        (fact("grade.critical"), odds.critical),
        (fact("grade.special"), odds.special),
        (fact("grade.fumble"), odds.fumble),
    )
    rows = [] if odds.success is None else [(say(fact("grade.success")), percent(odds.success))]
    rows += [(say(label), percent(chance)) for label, chance in grades if chance]
    rows += [(say(other.label), percent(other.chance)) for other in odds.others]
    # The mean of a check's D100 is the same for every check.
    if odds.distribution and odds.measure != fact("measure.percentile"):
        rows.append((tr("Mean"), number(mean_of(odds.distribution))))
    return rows
