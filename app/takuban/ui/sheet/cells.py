"""Painting a cell of the sheet's tables, and finding what is under the mouse."""

from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from takuban.models.base import Index
from takuban.models.sheet.table import Cell, CellTable, Chip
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


class CellDelegate(QStyledItemDelegate):
    def __init__(self, view: QTableView, table: CellTable[Any]) -> None:
        super().__init__(view)
        self._view, self._table = view, table
        self.mouse: QPointF | None = None
        # A table paints hundreds of cells for each change of character.
        self._fonts = {bold: theme.font(bold=bold) for bold in (False, True)}
        self._line = theme.colour("line")

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, rect = self._table.cell(index), option.rect
        current = self._view.currentIndex()
        in_current_row = index.row() == current.row()
        if in_current_row and self._is_worked_in():
            painter.fillRect(rect, theme.colour("selected"))
        elif self.mouse and rect.top() <= self.mouse.y() <= rect.bottom():
            painter.fillRect(rect, theme.colour("page"))
        painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), self._line)
        pointed_at = self.mouse is not None and QRectF(rect).contains(self.mouse)
        focused = in_current_row and index == current and self._view.hasFocus()
        outlined = focused or (pointed_at and cell.typed is not None)
        if not (outlined or cell.text or cell.chips):
            return
        with painting.smooth(painter):
            painter.setClipRect(rect)
            if outlined:
                outline = QRectF(rect.adjusted(0, 1, 0, -2))
                painting.draw_box(painter, outline, "card", "accent" if focused else "line", 4)
            for chip, place in chip_places(cell, rect):
                self._draw_chip(painter, chip, place)
            if cell.text:
                column = self._table.columns[index.column()]
                left = 0 if column.figures else PADDING
                room = text_place(cell, rect).adjusted(left, 0, -PADDING if column.title else 0, -1)
                align = painting.RIGHT if column.figures else painting.LEFT
                font = self._fonts[cell.bold]
                cut = cell.brief and painting.text_width(cell.text, font) > room.width()
                painting.draw_text(
                    painter, QRectF(room), cell.brief if cut else cell.text, font, cell.tone, align
                )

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
