"""`takuban odds`"""

import argparse

from takuban.cli.shared import declare_command, print_json, turn_for
from takuban.common.facts import fact
from takuban.dice.apart import solve_patiently
from takuban.dice.distributions import mean_of
from takuban.dice.odds import Odds
from takuban.render.odds import figures, percent
from takuban.render.words import say, tr
from takuban.rules.tray import odds_for, read_line

_MOST_ROWS = 100
_LONGEST_BAR = 40
_LEAST_SHOWN = 0.00005


def declare(parser: argparse.ArgumentParser) -> None:
    declare_command(parser)


def run(options: argparse.Namespace) -> None:
    turn = turn_for(options)
    odds = odds_for(read_line(" ".join(options.command), turn).command, turn, solve_patiently)
    if options.json:
        print_json(_as_json(odds) if odds else {})
    elif odds is None:
        print(tr("This command has no odds to give."))
    else:
        print(*(f"{chance:>8}  {label}" for label, chance in figures(odds)), *_table(odds), sep="\n")


def _as_json(odds: Odds) -> dict[str, object]:
    figures = {
        "success": odds.success,
        "critical": odds.critical,
        "special": odds.special,
        "fumble": odds.fumble,
        **{other.key: other.chance for other in odds.others},
        "mean": mean_of(odds.distribution) if odds.distribution else None,
    }
    answer: dict[str, object] = {key: _tidy(figure) for key, figure in figures.items() if figure is not None}
    if chances := odds.picks or {str(value): chance for value, chance in sorted(odds.distribution.items())}:
        answer["distribution"] = {value: _tidy(chance) for value, chance in chances.items()}
    return answer


def _tidy(figure: float) -> float:
    """Without the last digits, which are the noise of floating point."""
    return float(f"{figure:.13g}")


def _table(odds: Odds) -> list[str]:
    if odds.picks:
        return [f"{percent(chance):>8}  {option}" for option, chance in odds.picks.items()]
    shown = {value: chance for value, chance in sorted(odds.distribution.items()) if chance >= _LEAST_SHOWN}
    if not 1 < len(shown) <= _MOST_ROWS or odds.measure == fact("measure.percentile"):
        return []
    scale = _LONGEST_BAR / max(shown.values())
    rows = [
        f"{value:>8}  {percent(chance):>7}  {'#' * round(scale * chance)}" for value, chance in shown.items()
    ]
    return ["", say(odds.measure), *rows]
