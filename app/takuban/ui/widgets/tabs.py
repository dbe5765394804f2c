"""Tabs whose pages are built when they are first shown."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import column, literal, styled

# A little more than style.qss gives each tab.
_AROUND_TITLE = 26


class Tab(Struct, frozen=True):
    key: str
    title: str
    build: Callable[[], QWidget]


class LazyTabs(QTabWidget):
    """`name` keys the chosen tab in the saved view."""

    def __init__(self, desk: Desk, name: str, tabs: Sequence[Tab], parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setObjectName(name)
        self._desk = desk
        self._tabs = list(tabs)
        self.keys = [tab.key for tab in tabs]
        self._pages: dict[str, QWidget] = {}
        for tab in tabs:
            holder = QWidget()
            holder.setLayout(column())
            self.addTab(holder, literal(tab.title))
        saved = desk.recall(f"tab.{name}", "")
        self.setCurrentIndex(self.keys.index(saved) if saved in self.keys else 0)
        self.currentChanged.connect(self._turned)
        self.page(self.keys[self.currentIndex()])

    def resizeEvent(self, event: QResizeEvent) -> None:
        wanted = sum(self.fontMetrics().horizontalAdvance(tab.title) + _AROUND_TITLE for tab in self._tabs)
        bar, tight = self.tabBar(), wanted > self.width()
        if tight != bool(bar.property("tight")):
            styled(bar, tight=tight).setElideMode(
                Qt.TextElideMode.ElideRight if tight else Qt.TextElideMode.ElideNone
            )
        super().resizeEvent(event)

    def page(self, key: str) -> QWidget:
        if key not in self._pages:
            index = self.keys.index(key)
            self._pages[key] = self._tabs[index].build()
            holder = self.widget(index)
            layout = holder.layout() if holder else None
            assert layout is not None
            layout.addWidget(self._pages[key])
        return self._pages[key]

    def turn_to(self, key: str) -> QWidget:
        self.setCurrentIndex(self.keys.index(key))
        page = self.page(key)
        # Qt would show a page that has just been built too late for the keyboard to be put in it.
        page.show()
        return page

    def _turned(self, index: int) -> None:
        self._desk.keep(f"tab.{self.objectName()}", self.keys[index])
        self.page(self.keys[index])
