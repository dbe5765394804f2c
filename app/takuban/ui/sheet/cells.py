"""Painting the cells of the sheet's tables, and finding what is under the mouse."""

from typing import Any

from PySide6.QtCore import QModelIndex, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTableView

from takuban.models.sheet.table import Cell, CellTable, Chip, Column
from takuban.ui import theme
from takuban.ui.widgets import painting

ROW_HEIGHT = 26
PADDING = 8

_BUTTON_HEIGHT = 21
_BETWEEN = 4
_BUTTON_TEXT = 12
_NARROWEST_CHIP = 24


def chip_width(chip: Chip) -> float:
    if chip.tone:
        return painting.pill_width(chip.text)
    return painting.text_width(chip.text, theme.font(_BUTTON_TEXT)) + 16


def width_for_chips(cell: Cell) -> int:
    return round(sum(chip_width(chip) + _BETWEEN for chip in cell.chips)) + 2 * _BETWEEN


def chip_places(cell: Cell, rect: QRect) -> list[tuple[Chip, QRectF]]:
    """Where they do not all fit, each gives up the same share of its width."""
    if not cell.chips:
        return []
    room = rect.width() - _BETWEEN * (len(cell.chips) + 1)
    squeeze = min(1.0, room / sum(map(chip_width, cell.chips)))
    places, x = [], float(rect.left() + _BETWEEN)
    for chip in cell.chips:
        width = max(int(chip_width(chip) * squeeze + 0.99), _NARROWEST_CHIP)
        places.append((chip, QRectF(x, rect.top() + 2, width, _BUTTON_HEIGHT)))
        x += width + _BETWEEN
    return places


def text_place(cell: Cell, rect: QRect) -> QRect:
    """What the chips leave of a cell."""
    if not cell.chips:
        return rect
    taken = round(chip_places(cell, rect)[-1][1].right()) - rect.left()
    return rect.adjusted(min(taken, rect.width()), 0, 0, 0)


class CellPainter:
    """It goes through the rows itself. Calling a delegate for each of hundreds of cells costs a frame."""

    def __init__(self, view: QTableView, table: CellTable[Any]) -> None:
        self._view, self._table = view, table
        self.mouse: QPointF | None = None
        self._fonts = {bold: theme.font(bold=bold) for bold in (False, True)}

    def paint(self, painter: QPainter, exposed: QRect) -> None:
        view, table = self._view, self._table
        spans = [(view.columnViewportPosition(at), view.columnWidth(at)) for at in range(len(table.columns))]
        right, current = max(left + width for left, width in spans), view.currentIndex()
        pointed_at = view.indexAt(self.mouse.toPoint()) if self.mouse else QModelIndex()
        outlines = (
            {(pointed_at.row(), pointed_at.column()): "line"}
            if table.cell(pointed_at).typed is not None
            else {}
        )
        if view.hasFocus():
            outlines[current.row(), current.column()] = "accent"
        fills = {pointed_at.row(): "page"} | ({current.row(): "selected"} if self._is_worked_in() else {})
        first, last = view.rowAt(exposed.top()), view.rowAt(exposed.bottom())
        rows = range(first, len(table.keys) if last < 0 else last + 1) if first >= 0 else ()
        for row in rows:
            top, height = view.rowViewportPosition(row), view.rowHeight(row)
            if row in fills:
                painter.fillRect(0, top, right, height, theme.colour(fills[row]))
            painter.fillRect(0, top + height - 1, right, 1, theme.colour("line"))
            cells = table.cells_in(table.keys[row])
            for at, (column, (left, width)) in enumerate(zip(table.columns, spans, strict=True)):
                if width and (outline := outlines.get((row, at))):
                    painting.draw_box(painter, QRectF(left, top + 1, width, height - 3), "card", outline, 4)
                if width and (cell := cells.get(column.key)) and (cell.text or cell.chips):
                    self._draw_cell(painter, cell, column, QRect(left, top, width, height))

    def _draw_cell(self, painter: QPainter, cell: Cell, column: Column, rect: QRect) -> None:
        if cell.chips:
            # They have a least width, and text has none.
            painter.setClipRect(rect)
            for chip, place in chip_places(cell, rect):
                self._draw_chip(painter, chip, place)
            painter.setClipping(False)
        if cell.text:
            left = 0 if column.figures else PADDING
            room = QRectF(text_place(cell, rect).adjusted(left, 0, -PADDING if column.title else 0, -1))
            align, font = painting.RIGHT if column.figures else painting.LEFT, self._fonts[cell.bold]
            cut = cell.brief and painting.text_width(cell.text, font) > room.width()
            painting.draw_text(painter, room, cell.brief if cut else cell.text, font, cell.tone, align)

    def _is_worked_in(self) -> bool:
        return self._view.hasFocus() or self._view.isAncestorOf(self._view.window().focusWidget())

    def _draw_chip(self, painter: QPainter, chip: Chip, place: QRectF) -> None:
        if chip.tone:
            painting.draw_pill(
                painter, QPointF(place.left(), place.center().y()), chip.text, chip.tone, place.width()
            )
            return
        lit = self.mouse is not None and place.contains(self.mouse)
        painting.draw_box(painter, place, "accent" if lit else "card", "accent" if lit else "line", 6)
        tone = "on_accent" if lit else "text"
        room = place.adjusted(3, 0, -3, 0)
        painting.draw_text(painter, room, chip.text, theme.font(_BUTTON_TEXT), tone, painting.CENTRE)
