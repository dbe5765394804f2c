"""The map's tools: a button for each or, short of room, one button with a menu."""

from collections.abc import Sequence

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import STRETCH, button, frame, row

_GAP = 3


class ToolRow(QWidget):
    def __init__(self, tools: Sequence[QPushButton]) -> None:
        super().__init__()
        self._tools = tools
        self._all = frame(row(*tools, gap=_GAP))
        self._one = button("", look="menu", name="tools")
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._list_tools)
        self._one.setMenu(self._menu)
        self.setLayout(row(self._all, self._one, STRETCH, gap=0))

    def minimumSizeHint(self) -> QSize:
        return self._one.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        """After a tool has been chosen, shown or hidden."""
        offered = self._offered()
        cramped = sum(tool.sizeHint().width() + _GAP for tool in offered) - _GAP > self.width()
        self._one.setText(next((tool.text() for tool in offered if tool.isChecked()), ""))
        self._all.setHidden(cramped)
        self._one.setVisible(cramped)

    def _offered(self) -> list[QPushButton]:
        return [tool for tool in self._tools if not tool.isHidden()]

    def _list_tools(self) -> None:
        self._menu.clear()
        for tool in self._offered():
            add_action(self._menu, tool.text(), tool.click, name=tool.objectName(), checked=tool.isChecked())
