"""The turn order. A click puts a fighter in the action bar, and a right click gives the KP's orders."""

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QMenu

from takuban.models.fighters import FightersModel
from takuban.render.words import tr
from takuban.rules.fights.declaring import Withdraw
from takuban.ui.fight import orders
from takuban.ui.fight.control import Control
from takuban.ui.fight.fighter_delegate import ROW_HEIGHT, FighterDelegate
from takuban.ui.widgets.basics import styled

_MOST_ROWS = 7
_MOST_CHIP_LINES = 3
# Half of what a window has beyond this height may go to further lines of the list.
_LOWEST_WINDOW = 460


class FighterList(QListView):
    def __init__(self, control: Control) -> None:
        super().__init__()
        self._control = control
        self._following = False
        self.fighters = FightersModel(self)
        self.delegate = FighterDelegate(self.fighters, self)
        self.setAccessibleName(tr("Turn order"))
        self.setModel(self.fighters)
        self.setItemDelegate(self.delegate)
        self.setSelectionMode(QListView.SelectionMode.ExtendedSelection)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self._pick)
        control.changed.connect(self._show)

    def toggle_compact(self) -> None:
        self._control.desk.keep(self._compact_key(), not self.delegate.compact)
        self._show()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        index = self.indexAt(event.position().toPoint())
        crosses = self.delegate.crosses(index, QRectF(self.visualRect(index))) if index.isValid() else {}
        for place, cross in crosses.items():
            if cross.contains(event.position()):
                self._control.play(Withdraw(fighter=self.fighters.rows[index.row()].id, index=place))
                return
        super().mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        index = self.currentIndex() if by_key else self.indexAt(event.pos())
        if index.isValid():
            menu = QMenu(self)
            menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            orders.list_fighter_orders(menu, self._control, self.fighters.rows[index.row()].id)
            menu.popup(event.globalPos())

    def keyboardSearch(self, search: str) -> None:
        """Number keys are for actions."""

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.fit()

    def _compact_key(self) -> str:
        return "fight.compact_declarations" if self._control.has_declarations else "fight.compact"

    def _show(self) -> None:
        control = self._control
        compact = self.delegate.compact = control.desk.recall(
            self._compact_key(), not control.has_declarations
        )
        self.delegate.declaring = control.declaring
        styled(self, "chips" if compact else "rows")
        self.setFlow(QListView.Flow.LeftToRight if compact else QListView.Flow.TopToBottom)
        self.setWrapping(compact)
        self._following = True
        self.fighters.show(control.view.rows if control.view else ())
        self.fit()
        places = {row.id: self.fighters.index(place) for place, row in enumerate(self.fighters.rows)}
        wanted = QItemSelection()
        for one in control.ids:
            wanted.select(places[one], places[one])
        selection = self.selectionModel()
        if set(selection.selectedIndexes()) != set(wanted.indexes()):
            selection.select(wanted, QItemSelectionModel.SelectionFlag.ClearAndSelect)
            if control.ids:
                selection.setCurrentIndex(places[control.ids[0]], QItemSelectionModel.SelectionFlag.NoUpdate)
                self.scrollTo(places[control.ids[0]])
        self._following = False
        self.viewport().update()

    def fit(self) -> None:
        self.doItemsLayout()
        count = self.fighters.rowCount()
        lines = min(count, _MOST_ROWS)
        if self.delegate.compact:
            tops = {self.visualRect(self.fighters.index(place)).top() for place in range(count)}
            lines = min(len(tops), _MOST_CHIP_LINES)
        spare = (self.window().height() - _LOWEST_WINDOW) // ROW_HEIGHT // 2
        lines = min(lines, spare + (1 if self.delegate.compact else 3))
        self.setFixedHeight(max(lines, 1) * ROW_HEIGHT + 2 * self.frameWidth())

    def _pick(self) -> None:
        if not self._following:
            places = sorted(index.row() for index in self.selectedIndexes())
            self._control.pick_fighters(tuple(self.fighters.rows[place].id for place in places))
