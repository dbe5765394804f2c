"""A row that wraps."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget


class FlowLayout(QLayout):
    def __init__(self, *widgets: QWidget, gap: int = 6) -> None:
        # By width. Qt asks hundreds of times while it lays out a window.
        self._heights: dict[int, int] = {}
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._gap = gap
        self.setContentsMargins(0, 0, 0, 0)
        for widget in widgets:
            self.addWidget(widget)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._heights.clear()
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            self._heights[width] = max((place.bottom() + 1 for _, place in self._places(width)), default=0)
        return self._heights[width]

    def invalidate(self) -> None:
        self._heights.clear()
        super().invalidate()

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in self._places(rect.width()):
            item.setGeometry(place.translated(rect.topLeft()))

    def sizeHint(self) -> QSize:
        return QSize(0, max((item.sizeHint().height() for item in self._items), default=0))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        return self._flowed([item for item in self._items if not item.isEmpty()], width)

    def _flowed(self, shown: list[QLayoutItem], width: int, kept: int = 0) -> list[tuple[QLayoutItem, QRect]]:
        """`kept` is left free at the end of the first line."""
        sizes = [
            (min(hint.width(), max(width, 1)), hint.height()) for hint in (one.sizeHint() for one in shown)
        ]
        height = max((high for _, high in sizes), default=0)
        places, x, y = [], 0, 0
        for item, (wide, high) in zip(shown, sizes, strict=True):
            if x and x + wide > (width if y else width - kept):
                x, y = 0, y + height + self._gap
            places.append((item, QRect(x, y + (height - high) // 2, wide, high)))
            x += wide + self._gap
        return places
