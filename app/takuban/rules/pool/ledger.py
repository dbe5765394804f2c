"""XP, reward points and side plots, gained and spent."""

import re
from collections import Counter

from takuban.common.messages import Refusal
from takuban.common.text import fold
from takuban.rules.pool.modifiers import Figure, modified, plain
from takuban.rules.pool.sheet import LARGEST_PRICE, Item, LedgerLine, Reincarnator

_PLOTS = re.compile(r"([-+]?)([0-9]{0,4})(?![0-9])([a-z]?)[,、]?")


def balance(character: Reincarnator) -> LedgerLine:
    plots: Counter[str] = Counter()
    for line in character.ledger:
        plots.update(line.plots)
    return LedgerLine(
        id="",
        xp=sum(line.xp for line in character.ledger),
        points=sum(line.points for line in character.ledger),
        plots={grade: count for grade, count in sorted(plots.items()) if count},
    )


def price_of(character: Reincarnator, item: Item) -> Figure:
    figure = modified(character, "price", plain(item.price))
    return Figure(min(max(figure.value, 0), LARGEST_PRICE), figure.working)


def plots_text(plots: dict[str, int]) -> str:
    return " ".join(f"{count:+}{grade}" for grade, count in plots.items())


def read_plots(text: str) -> dict[str, int]:
    """`2`, `D`, or `-1C +2D`: counts, each perhaps with the letter of its grade."""
    plots: Counter[str] = Counter()
    for word in text.split():
        written, at = fold(word).replace("ー", "-"), 0
        while at < len(written):
            match = _PLOTS.match(written, at)
            if match is None or not (match[2] or match[3]):
                raise Refusal("Write side plots as 1D, -1C or a plain number, not “{text}”.", text=text)
            plots[match[3].upper()] += int(f"{match[1]}{match[2] or 1}")
            at = match.end()
    return {grade: count for grade, count in plots.items() if count}
