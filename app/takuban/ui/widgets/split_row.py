"""Rows with something at each end, which wrap where they are too narrow."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QLayoutItem

from takuban.ui.widgets.flow import FlowLayout


class SplitRow(FlowLayout):
    """The last of the widgets keeps to the right."""

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = super()._places(width)
        if places:
            places[-1][1].moveRight(width - 1)
        return places


class CornerRow(FlowLayout):
    """The last of the widgets stays in the top right corner, and the others wrap beside and under it."""

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        shown = [item for item in self._items if not item.isEmpty()]
        if not shown:
            return []
        size = shown[-1].sizeHint()
        corner = QRect(QPoint(width - size.width(), 0), size)
        return [*self._flowed(shown[:-1], width, size.width() + self._gap), (shown[-1], corner)]
