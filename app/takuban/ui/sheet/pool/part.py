"""What the parts of this game's sheet share."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtWidgets import QMenu, QWidget

from takuban.models.sheet.pool.base import OpenList, Pick, title_of
from takuban.models.sheet.table import CellTable
from takuban.render.words import tr
from takuban.rules.pool.creation import Budget
from takuban.rules.pool.sheet import Reincarnator
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.sheet import cells
from takuban.ui.sheet.table_view import SheetView
from takuban.ui.widgets.basics import STRETCH, column, label, literal, pill, row, styled


class PoolPart(QWidget):
    # Carries a field for the page to bring up, as a finding names it.
    field_wanted = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    @property
    def sheet(self) -> Reincarnator:
        """The chosen character as they are now, with whatever was just typed."""
        character = self.desk.character
        assert isinstance(character, Reincarnator)
        return character

    def show_sheet(self, sheet: Reincarnator) -> None:
        raise NotImplementedError


def is_being_made(sheet: Reincarnator) -> bool:
    return sheet.role == "player" and sheet.founding is None


def tone_of(left: int) -> str:
    return "bad" if left < 0 else "gold" if left else "good"


def pop_up(desk: Desk, parent: QWidget, place: QPoint, picks: Sequence[Pick]) -> None:
    def apply(pick: Pick) -> None:
        with desk.guarded():
            pick.apply()

    menu = QMenu(parent)
    menu.aboutToHide.connect(menu.deleteLater)
    menus = {"": menu}
    for pick in sorted(picks, key=lambda pick: bool(pick.heading)):
        if pick.heading not in menus:
            menus[pick.heading] = menu.addMenu(literal(pick.heading))
        add_action(menus[pick.heading], pick.text, partial(apply, pick), name=pick.key)
    menu.popup(parent.mapToGlobal(place))


class Panel(PoolPart):
    """A heading over a table that is as tall as its rows, so that the tab scrolls and not each table."""

    def __init__(self, desk: Desk, table: CellTable[Reincarnator], title: str) -> None:
        super().__init__(desk)
        self.view = SheetView(desk, table, title, "")
        self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.horizontalScrollBar().rangeChanged.connect(self._fit)
        self.view.horizontalHeader().geometriesChanged.connect(self._fit)
        self.remark = pill("")
        self.setLayout(column(row(label(title, "strong"), self.remark, STRETCH), self.view, STRETCH, gap=3))
        self.remark.hide()

    def show_sheet(self, sheet: Reincarnator) -> None:
        self.view.table.show_sheet(sheet)
        self._fit()

    def show_remark(self, text: str, tone: str = "plain") -> None:
        self.remark.setText(text)
        styled(self.remark, tone=tone).setVisible(bool(text))

    def show_budget(self, sheet: Reincarnator, budget: Budget) -> None:
        self.show_remark(
            f"{budget.spent} / {budget.total}" if is_being_made(sheet) else "", tone_of(budget.left)
        )

    def _fit(self) -> None:
        view, bar, header = self.view, self.view.horizontalScrollBar(), self.view.horizontalHeader()
        around = max(header.sizeHint().height(), header.minimumHeight()) + (
            bar.sizeHint().height() if bar.maximum() else 0
        )
        view.setFixedHeight(around + len(view.table.keys) * cells.ROW_HEIGHT + 10)


class ListPanel(Panel):
    def __init__(self, desk: Desk, table: OpenList[Any]) -> None:
        super().__init__(desk, table, title_of(table.field))
        self.table = table
        self.view.setObjectName(table.field)
        self.view.acted.connect(self._act)
        self.view.menu_wanted.connect(self._fill_menu)

    def _act(self, key: str, action: str) -> None:
        with self.desk.guarded():
            if action == "move_up":
                self.table.move_up(key)
            elif picks := self.table.picks(key, action):
                chosen = [Pick(one.key, one.text, partial(self._apply, one), one.heading) for one in picks]
                cell = self.view.visualRect(
                    self.table.index_of(key, "modifiers" if action == "carry" else action)
                )
                pop_up(self.desk, self.view.viewport(), cell.bottomLeft(), chosen)
            elif line := self.table.act(key, action):
                self.desk.roll(line)

    def _apply(self, pick: Pick) -> None:
        """A new modifier still needs its effect typed."""
        count = len(self.sheet.modifiers)
        pick.apply()
        if len(self.sheet.modifiers) > count:
            self.field_wanted.emit(f"modifiers:{count}")

    def _fill_menu(self, key: str, menu: QMenu) -> None:
        if int(key) < len(self.table.items):
            up = add_action(menu, tr("Move up"), partial(self._act, key, "move_up"), name="move_row_up")
            up.setEnabled(int(key) > 0)
            add_action(menu, tr("Remove"), partial(self._act, key, "remove"), name="remove_row")
