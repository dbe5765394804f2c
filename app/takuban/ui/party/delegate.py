"""Painting and editing the party's cells."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from takuban.models.base import Index
from takuban.models.party import Cell, PartyModel
from takuban.render.words import say, tr
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.tray.dice_shapes import outline
from takuban.ui.widgets import painting

ROW_HEIGHT = 48

_TICK = 14
_PORTRAIT = 28
_WITH_PORTRAIT = 128


def tick_zone(cell: QRect) -> QRectF:
    return QRectF(cell.x(), cell.y(), _TICK + 16, cell.height())


def die_zone(cell: QRect) -> QRectF:
    return QRectF(cell.right() - 25, cell.center().y() - 12, 24, 26)


def roll_zone(cell: QRect, *, secret: bool) -> QRectF:
    """One of the two buttons in the row for everyone."""
    return QRectF(cell.x() + 3, cell.y() + (25 if secret else 3), cell.width() - 6, 20)


class PartyDelegate(QStyledItemDelegate):
    def __init__(self, desk: Desk, model: PartyModel) -> None:
        super().__init__(model)
        self._desk = desk
        self._model = model

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect = QRectF(option.rect)
        character, column = self._model.character(index), self._model.columns[index.column()]
        hovered = bool(option.state & QStyle.StateFlag.State_MouseOver)
        if character is None:
            painter.fillRect(rect, theme.colour("page"))
        if index.row() < len(self._model.members):
            painter.fillRect(QRectF(rect.x(), rect.bottom() - 1, rect.width(), 1), theme.colour("line"))
        with painting.smooth(painter):
            if character and hovered:
                painting.draw_box(painter, rect.adjusted(1, 3, -1, -4), "hover", radius=6)
            if column.kind == "name":
                self._paint_name(painter, rect, index, character)
            elif character is None:
                if column.command:
                    _paint_roll_buttons(painter, option.rect, hovered)
            elif column.kind == "conditions":
                self._paint_conditions(painter, rect.adjusted(8, 0, -2, 0), index)
            elif column.kind == "menu":
                painting.draw_text(painter, rect, "…", theme.font(bold=True), "muted", painting.CENTRE)
            elif cell := self._model.cell(index):
                if column.command:
                    self._paint_skill(painter, option.rect, index, cell, hovered)
                else:
                    _paint_gauge(
                        painter,
                        rect.adjusted(min(rect.width() - 44, 8), 0, -6, 0),
                        cell,
                        self._model.move(index),
                    )
            if option.state & QStyle.StateFlag.State_HasFocus:
                painter.setPen(theme.colour("accent"))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(rect.adjusted(1.5, 1.5, -1.5, -2.5), 6, 6)

    def _paint_name(self, painter: QPainter, rect: QRectF, index: Index, character: Character | None) -> None:
        ticked = index.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked
        box = QRectF(rect.x() + 10, rect.center().y() - _TICK / 2, _TICK, _TICK)
        painting.draw_box(painter, box, "accent" if ticked else "card", None if ticked else "muted", 3)
        if ticked:
            theme.icon("check", "on_accent").paint(painter, box.toRect())
        room = rect.adjusted(_TICK + 18, 0, -2, 0)
        if character and rect.width() >= _WITH_PORTRAIT:
            place = QRectF(room.x(), room.center().y() - _PORTRAIT / 2, _PORTRAIT, _PORTRAIT)
            picture = self._desk.gallery.face(character.portrait)
            painting.draw_portrait(painter, place, character.name, character.colour, picture)
            room.setLeft(place.right() + 7)
        font = theme.font(bold=character is not None)
        painting.draw_text(painter, room, index.data(), font, "text" if ticked else "muted")

    def _paint_skill(
        self, painter: QPainter, cell_rect: QRect, index: Index, cell: Cell, hovered: bool
    ) -> None:
        die = die_zone(cell_rect)
        room = QRectF(cell_rect)
        room.setRight(die.left() - 1)
        painting.draw_text(painter, room, _shown(cell), theme.font(14), "text", painting.RIGHT)
        if cell.value is None:
            return
        result = self._model.result(index)
        fill = f"{result.tone}_soft" if result else "accent" if hovered else "plain_soft"
        painter.fillPath(outline(100, 11 if result else 8).translated(die.center()), theme.colour(fill))
        if result:
            font = theme.font(theme.SMALL, bold=True)
            painting.draw_text(painter, die, result.symbol, font, result.tone, painting.CENTRE)

    def _paint_conditions(self, painter: QPainter, rect: QRectF, index: Index) -> None:
        statuses = self._model.statuses(index)
        if not statuses:
            painting.draw_text(painter, rect, "+", theme.font(), "muted")
        shown = statuses[:2]
        for line, status in enumerate(shown):
            more = f" +{len(statuses) - 2}" if line == 1 and len(statuses) > 2 else ""
            place = QPointF(rect.x(), rect.center().y() + 20 * line - 10 * (len(shown) - 1))
            painting.draw_pill(
                painter, place, say(status.badge) + more, "bad" if status.grave else "gold", rect.width()
            )

    def editorEvent(
        self, event: QEvent, model: QAbstractItemModel, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        # The table handles ticks itself, since they are not where the style would draw them.
        return False

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QLineEdit(parent, maxLength=40, alignment=Qt.AlignmentFlag.AlignCenter)
        editor.setAccessibleName(self._model.columns[index.column()].title)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        editor.setGeometry(option.rect.adjusted(1, 6, -1, -7))

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        if isinstance(editor, QLineEdit) and not editor.isModified():
            editor.setText(index.data())
            editor.selectAll()

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        if isinstance(editor, QLineEdit) and editor.isModified() and editor.text().strip():
            editor.setModified(False)
            model.setData(index, editor.text())


def _shown(cell: Cell) -> str:
    return "—" if cell.value is None else str(cell.value)


def _paint_gauge(painter: QPainter, rect: QRectF, cell: Cell, move: int) -> None:
    font, tone = theme.font(15, bold=True), "bad" if cell.alarming else "text"
    if cell.tone is None or cell.value is None:
        painting.draw_text(painter, rect, _shown(cell), font, tone, painting.CENTRE)
        return
    line = rect.adjusted(0, 0, 6, -10)
    width = painting.draw_text(painter, line, _shown(cell), font, tone)
    if move:
        after = line.adjusted(width + 3, 2, 4, 0)
        small = theme.font(theme.SMALL, bold=True)
        painting.draw_text(painter, after, f"{move:+}", small, "bad" if move < 0 else "good")
    elif cell.maximum is not None:
        painting.draw_text(
            painter, line.adjusted(width + 1, 3, 0, 0), f"/{cell.maximum}", theme.font(10), "muted"
        )
    painting.draw_bar(
        painter, QRectF(rect.x(), rect.bottom() - 15, rect.width(), 4), cell.value, cell.maximum, cell.tone
    )


def _paint_roll_buttons(painter: QPainter, cell: QRect, hovered: bool) -> None:
    for secret, text in ((False, tr("Roll", "party button")), (True, tr("Secret", "party button"))):
        zone = roll_zone(cell, secret=secret)
        painting.draw_box(painter, zone, "card", "accent" if hovered else "line", 5)
        painting.draw_text(
            painter, zone, text, theme.font(theme.SMALL), "muted" if secret else "link", painting.CENTRE
        )
