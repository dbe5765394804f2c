"""A table that is filled in from the keyboard, and whose buttons take one click."""

from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QPointF, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QHeaderView, QLineEdit, QMenu, QTableView, QToolTip

from takuban.common.text import storable
from takuban.models.base import Index
from takuban.models.sheet.table import CellTable, Chip
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet import cells
from takuban.ui.sheet.cell_editor import CellEditor
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import plain_tip, styled
from takuban.ui.widgets.columns import TWO_LINES, squeezed, title_width, wrapped_width
from takuban.ui.widgets.fields import SAVE_AFTER_MS
from takuban.ui.widgets.focus import scroll_to
from takuban.ui.widgets.typing import is_enter

_NARROWEST_EDITOR = 120
# These columns are entered as they are typed. Half a number or a formula is wrong, and half a name is logged.
_PROSE = ("reason", "notes")
_NARROWEST_NAME = 80
_NARROWEST_MARK = 22
_IN_SIGHT = ("mark", "name", "total", "roll")


class SheetView(QTableView):
    # Carries a row's key and a chip's action.
    acted = Signal(str, str)
    # Carries a row's key, and the menu to fill for it.
    menu_wanted = Signal(str, QMenu)

    def __init__(self, desk: Desk, table: CellTable[Any], name: str, when_empty: str) -> None:
        super().__init__()
        self._desk, self.table, self._when_empty = desk, table, when_empty
        self._place: tuple[str, str] | None = None
        self._painter = cells.CellPainter(self, table)
        self.editor = CellEditor(self.viewport())
        self.setAccessibleName(name)
        self.setModel(table)
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(cells.ROW_HEIGHT)
        self.horizontalHeader().setMinimumSectionSize(0)
        self.horizontalHeader().setSectionsClickable(False)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.editor.entered.connect(lambda: self._step(1, 0))
        self.editor.stepped.connect(self._step)
        self.editor.left.connect(self._leave)
        self.editor.textEdited.connect(self._notice_typing)
        self.editor.dropped.connect(self._take_back)
        # Set once part of what is being typed has been saved, to make one undo step of it all.
        self._visit: object | None = None
        self._saver = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._saver.timeout.connect(self._save_so_far)
        desk.flushing.connect(self._save)
        table.modelReset.connect(self._follow)
        table.dataChanged.connect(self._follow)

    def go_to(self, key: str, column: str) -> None:
        """Put the keyboard in a cell."""
        self._save()
        index = self.table.index_of(key, column)
        if index.isValid():
            self.setCurrentIndex(index)
            self.scrollTo(index, self.ScrollHint.PositionAtCenter)
            self._open()

    def current_cell(self) -> tuple[str, str] | None:
        return self._place

    def edit_cell(self, row: str, column: str) -> QLineEdit | None:
        if column not in (one.key for one in self.table.columns):
            return None
        self.go_to(row, column)
        return self.editor if self._place == (row, column) and self.editor.isVisible() else None

    def chip_at(self, position: QPoint) -> Chip | None:
        index = self.indexAt(position)
        places = cells.chip_places(self.table.cell(index), self.visualRect(index))
        return next((chip for chip, place in places if place.contains(position)), None)

    def currentChanged(self, current: Index, previous: Index) -> None:
        super().currentChanged(current, previous)
        if current.isValid():
            self._place = self.table.place_of(current)
            if self.hasFocus():
                self._open()
        self.viewport().update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self._open()

    def focusNextPrevChild(self, next: bool) -> bool:
        """Tab goes along the row, and then out of the table."""
        current = self.currentIndex()
        ahead = (
            range(current.column() + 1, self.table.columnCount()) if next else range(current.column())[::-1]
        )
        for column in ahead:
            cell = self.table.cell(current.siblingAtColumn(column))
            if cell.typed is not None or cell.chips:
                self._step(0, column - current.column())
                return True
        self.setFocus()
        return super().focusNextPrevChild(next)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        current = self.currentIndex()
        if self.editor.hasFocus():
            event.ignore()
        elif current.isValid() and (is_enter(event) or event.key() == Qt.Key.Key_Space):
            row = (self.table.cell(current.siblingAtColumn(at)) for at in range(self.table.columnCount()))
            chips = (chip for cell in (self.table.cell(current), *row) for chip in cell.chips if chip.action)
            if (chip := next(chips, None)) and not event.isAutoRepeat():
                self.acted.emit(self.table.keys[current.row()], chip.action)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        position = event.position().toPoint()
        index, chip = self.indexAt(position), self.chip_at(position)
        if index.isValid() and event.button() == Qt.MouseButton.LeftButton:
            key, column = self.table.place_of(index)
            if chip and chip.action:
                self.acted.emit(key, chip.action)
            else:
                self.go_to(key, column)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The second click of a hasty pair must not roll again, or remove the row that has moved up."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The press has done it all."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(event.position())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if index.isValid():
            menu = QMenu(self)
            menu.aboutToHide.connect(menu.deleteLater)
            self.menu_wanted.emit(self.table.keys[index.row()], menu)
            menu.deleteLater() if menu.isEmpty() else menu.popup(event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        elif event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            chip, cell = self.chip_at(event.pos()), self.table.cell(self.indexAt(event.pos()))
            QToolTip.showText(
                event.globalPos(), plain_tip((chip.tip or chip.text) if chip else cell.tip), self
            )
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter, painting.smooth(painter):
            self._painter.paint(painter, event.rect())
            if not self.table.keys:
                painter.setPen(theme.colour("muted"))
                room = QRectF(self.viewport().rect().adjusted(theme.MARGIN, 0, -theme.MARGIN, 0))
                painter.drawText(
                    room, painting.CENTRE.value | Qt.TextFlag.TextWordWrap.value, self._when_empty
                )

    def updateGeometries(self) -> None:
        self._share_width()
        super().updateGeometries()
        self._place_editor()

    def _share_width(self) -> None:
        columns, room, header = self.table.columns, self.viewport().width(), self.horizontalHeader()
        widths = []
        for at, column in enumerate(columns):
            title = title_width(column.title) + 2 * cells.PADDING + 3 if column.title else 0
            # A column without a title holds buttons, the same in every row.
            buttons = 0 if column.title else cells.width_for_chips(self.table.cell(self.table.index(0, at)))
            widths.append(max(column.width, title, buttons))
        tight = sum(widths) > room
        if tight:
            widths = squeezed(widths, [self._least_width(at) for at in range(len(columns))], room)
        if tight != bool(header.property("tight")):
            styled(header, tight=tight)
        wraps = any(title_width(one.title) + 4 > width for one, width in zip(columns, widths, strict=True))
        header.setMinimumHeight(TWO_LINES if wraps else 0)
        spare, shares = max(room - sum(widths), 0), sum(one.stretch for one in columns)
        for at, column in enumerate(columns):
            self.setColumnWidth(at, widths[at] + spare * column.stretch // shares)
        self._order_columns(widths)

    def _least_width(self, at: int) -> int:
        column = self.table.columns[at]
        if not column.title:
            return max(cells.width_for_chips(self.table.cell(self.table.index(0, at))), _NARROWEST_MARK)
        kept = {"name": min(column.width, _NARROWEST_NAME), "notes": 0}.get(column.key, column.width * 2 // 3)
        return max(kept, wrapped_width(column.title) + 5)

    def _order_columns(self, widths: list[int]) -> None:
        """Where the roll buttons would be scrolled out of sight, they come to the front."""
        header, keys = self.horizontalHeader(), [column.key for column in self.table.columns]
        order = list(range(header.count()))
        if "roll" in keys and sum(widths[: keys.index("roll") + 1]) > self.viewport().width():
            order.sort(key=lambda at: keys[at] not in _IN_SIGHT)
        for place, at in enumerate(order):
            if header.visualIndex(at) != place:
                header.moveSection(header.visualIndex(at), place)

    def _point_at(self, position: QPointF | None) -> None:
        self._painter.mouse = position
        chip = self.chip_at(position.toPoint()) if position else None
        pointing = chip is not None and chip.action
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if pointing else Qt.CursorShape.ArrowCursor
        )
        self.viewport().update()

    def _open(self) -> None:
        current = self.currentIndex()
        typed = self.table.cell(current).typed
        if current.isValid():
            self.scrollTo(current)
            scroll_to(self.viewport(), self.visualRect(current))
        if typed is None:
            self.setFocus()
            return
        column = self.table.columns[current.column()]
        self.editor.setAlignment(painting.RIGHT if column.figures else painting.LEFT)
        self.editor.setAccessibleName(column.title)
        self.editor.start_from(typed)
        self._place_editor()
        self.editor.show()
        self.editor.setFocus()
        self.viewport().update()

    def _place_editor(self) -> None:
        current = self.currentIndex()
        whole = self.visualRect(current)
        place = cells.text_place(self.table.cell(current), whole)
        self.editor.setGeometry(
            (place if place.width() >= _NARROWEST_EDITOR else whole).adjusted(0, 0, 0, -1)
        )

    def _notice_typing(self) -> None:
        if self._place and self._place[1] in _PROSE and not self._saver.isActive():
            self._saver.start()

    def _save_so_far(self) -> None:
        if not self.editor.isModified() or self._place is None:
            return
        visit, before = self._visit or object(), self.table.sheet
        with self._desk.guarded(flush=False), self._desk.campaign.continuing(visit):
            self.table.write(*self._place, storable(self.editor.text()).strip())
        if self.table.sheet != before:
            self._visit = visit

    def _take_back(self) -> None:
        if self._visit:
            self._visit = None
            with self._desk.guarded(flush=False):
                self._desk.campaign.undo()

    def _save(self) -> bool:
        """False if what was typed is refused."""
        visit, self._visit = self._visit, None
        self._saver.stop()
        if not self.editor.isModified() or self._place is None:
            return True
        self.editor.setModified(False)
        with self._desk.guarded(flush=False), self._desk.campaign.continuing(visit):
            self.table.write(*self._place, storable(self.editor.text()).strip())
            self._follow()
            return True
        self._follow()
        return False

    def _step(self, down: int, across: int) -> None:
        if self._save() and (current := self.currentIndex()).isValid():
            row = min(max(current.row() + down, 0), self.table.rowCount() - 1)
            column = min(max(current.column() + across, 0), self.table.columnCount() - 1)
            self.go_to(*self.table.place_of(self.table.index(row, column)))

    def _leave(self) -> None:
        self._save()
        self.editor.hide()
        self.viewport().update()

    def _follow(self) -> None:
        index = self.table.index_of(*self._place) if self._place else QModelIndex()
        if index.isValid() and index != self.currentIndex():
            self.setCurrentIndex(index)
        typed = self.table.cell(index).typed
        if typed is None:
            self.editor.setModified(False)
            if self.editor.hasFocus():
                self.setFocus()
        elif not self.editor.isModified() and not self.editor.composing:
            self.editor.start_from(typed)
        # Left for later, it would have the table painted twice.
        self.executeDelayedItemsLayout()
        self.updateGeometries()
