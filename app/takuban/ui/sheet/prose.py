"""What the tabs of free text share."""

from collections.abc import Callable

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QScrollArea

from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import STRETCH, Item, column, frame, scroll_area
from takuban.ui.widgets.fields import TextField

_AROUND_TEXT = 18
# Beyond these a field scrolls after all, since Qt lays out every line that it has room for.
_MOST_LINES = 200


class GrowingText(TextField):
    """As tall as its text, so that the tab scrolls and not each field."""

    def __init__(self, desk: Desk, name: str, save: Callable[[str], object], lines: int = 2) -> None:
        super().__init__(desk, name, save)
        self._fewest_lines = lines
        self.document().documentLayout().documentSizeChanged.connect(self._fit)
        self._fit(QSizeF())

    def _fit(self, size: QSizeF) -> None:
        """A plain text's layout counts its height in lines."""
        lines = max(round(size.height()), self._fewest_lines)
        policy = Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOn if lines > _MOST_LINES else policy.ScrollBarAlwaysOff
        )
        self.setFixedHeight(min(lines, _MOST_LINES) * (self.fontMetrics().lineSpacing() + 1) + _AROUND_TEXT)


def scrolled(*items: Item) -> QScrollArea:
    return scroll_area(frame(column(*items, STRETCH, gap=10, margin=(0, theme.GAP, 4, 0))))
