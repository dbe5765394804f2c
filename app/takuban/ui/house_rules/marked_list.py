"""A list whose lines each have a title, and a small mark at the right."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from takuban.ui import theme
from takuban.ui.house_rules.fields import named


class MarkedList(QTreeWidget):
    def __init__(self, name: str, spoken: str) -> None:
        super().__init__(columnCount=2)
        named(self, name, spoken)
        self.entries: list[QTreeWidgetItem] = []
        self.setHeaderHidden(True)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.header().setStretchLastSection(False)
        self.header().setMinimumSectionSize(8)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)

    def fill(self, count: int) -> list[QTreeWidgetItem]:
        """Start again with this many blank lines."""
        self.clear()
        self.entries = [QTreeWidgetItem(self) for _ in range(count)]
        for item in self.entries:
            item.setFont(1, theme.font(theme.SMALL, bold=True))
            item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return self.entries
