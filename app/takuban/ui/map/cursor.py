"""A cell that the arrow keys move, so that the map's tools work without a mouse."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPen

from takuban.rules.grid import Cell
from takuban.ui import theme
from takuban.ui.widgets.focus import ARROWS

if TYPE_CHECKING:
    from takuban.ui.map.canvas import Canvas


class CellCursor:
    """Space is a click on the cell. Arrows with Shift drag from it, and Space then lets go."""

    def __init__(self, canvas: "Canvas") -> None:
        self._canvas = canvas
        self.cell: Cell | None = None
        self._dragging = False

    def press(self, event: QKeyEvent) -> bool:
        canvas, step = self._canvas, ARROWS.get(event.key())
        if step is None and event.key() != Qt.Key.Key_Space:
            return False
        if self.cell is None:
            self.cell = canvas.map.nearest_cell(canvas.view.cell_at(QPointF(canvas.rect().center())))
        elif step:
            self._move(self.cell, step, drag=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif not event.isAutoRepeat():
            if not self._dragging:
                canvas.tool.press(self._centre(self.cell), False)
            self._dragging = False
            with canvas.desk.guarded():
                canvas.tool.release(self._centre(self.cell))
        return True

    def put_away(self) -> None:
        if self._dragging:
            self._canvas.tool.abandon()
        self.cell, self._dragging = None, False

    def paint(self, painter: QPainter) -> None:
        if self.cell:
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for tone, width in (("card", 4), ("link", 2)):
                painter.setPen(QPen(theme.colour(tone), width))
                painter.drawRect(self._canvas.view.rect(self.cell))

    def _move(self, start: Cell, step: tuple[int, int], *, drag: bool) -> None:
        canvas = self._canvas
        if drag and not self._dragging:
            self._dragging = True
            canvas.tool.press(self._centre(start), True)
        self.cell = canvas.map.nearest_cell((start[0] + step[0], start[1] + step[1]))
        if not QRectF(canvas.rect()).contains(self._centre(self.cell)):
            canvas.look(canvas.view.moved(self._centre(start) - self._centre(self.cell)))
        if self._dragging:
            canvas.tool.drag(self._centre(self.cell))

    def _centre(self, cell: Cell) -> QPointF:
        return self._canvas.view.rect(cell).center()
