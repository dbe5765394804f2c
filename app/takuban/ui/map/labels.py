"""Where a figure's name goes on a grid, and what is left of it in a narrow place."""

import re
from collections.abc import Iterable, Iterator
from typing import Literal

from PySide6.QtGui import QFont

from takuban.rules.grid import Cell
from takuban.ui.widgets.painting import text_width

Side = Literal["below", "above", "right", "left"]

# The side, the room in cells, and the cells that it takes, counted from the figure's own.
_PLACES: tuple[tuple[Side, int, tuple[Cell, ...]], ...] = (
    ("below", 3, ((0, 1), (-1, 1), (1, 1))),
    ("above", 3, ((0, -1), (-1, -1), (1, -1))),
    ("right", 3, ((1, 0), (2, 0), (3, 0))),
    ("left", 3, ((-1, 0), (-2, 0), (-3, 0))),
    ("right", 2, ((1, 0), (2, 0))),
    ("left", 2, ((-1, 0), (-2, 0))),
    ("below", 1, ((0, 1),)),
    ("above", 1, ((0, -1),)),
)
_ASIDE = re.compile(r"\s*[(（\[【].*?[)）\]】]")
_TAG = re.compile(r"\s?(\d+|(?<![A-Za-z])[A-Z])$")
_JOINING_WORDS = (" of", " the", " in", " from", " and", " with")
_LAST_WORD = re.compile(r"[\s・･·＝=]+[^\s・･·＝=]*$")


class Room:
    """Hands out the free cells around the figures, so that no two labels get the same one."""

    def __init__(self, stood_on: Iterable[Cell], columns: int) -> None:
        self._taken = set(stood_on)
        self._columns = columns

    def for_badge(self, cell: Cell) -> bool:
        """Whether the cell above is free for it."""
        return self._take([(cell[0], cell[1] - 1)])

    def for_name(self, cell: Cell, *, badge_above: bool) -> tuple[Side, int]:
        """A figure that is hemmed in gets no cells."""
        column, row = cell
        for side, width, steps in _PLACES:
            cells = [(column + across, row + down) for across, down in steps]
            if side == "above" and badge_above:
                cells = [(x, y - 1) for x, y in cells]
            within = side in ("below", "above") or 0 <= cells[-1][0] < self._columns
            if within and cells[0][1] >= 0 and self._take(cells):
                return side, width
        return "below", 0

    def _take(self, cells: list[Cell]) -> bool:
        free = self._taken.isdisjoint(cells)
        if free:
            self._taken.update(cells)
        return free


def fitted(name: str, font: QFont, room: float) -> str:
    """The longest form of a name that fits, or else its shortest."""
    forms = list(ever_shorter(name))
    return next((form for form in forms if text_width(form, font) <= room), forms[-1])


def ever_shorter(name: str) -> Iterator[str]:
    """The name, then without what is in brackets, then with fewer words. The 2 of Cultist 2 stays."""
    yield name
    plain = _ASIDE.sub("", name).strip()
    tag = match[0] if (match := _TAG.search(plain)) else ""
    words = plain.removesuffix(tag)
    while len(words) > 1 and not words.endswith("."):
        if not words.endswith(_JOINING_WORDS):
            yield words + tag
        words = words[: last.start()] if (last := _LAST_WORD.search(words)) else ""
