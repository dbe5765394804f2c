"""Painting a fighter: as a row with points and declarations, or as a chip."""

from PySide6.QtCore import QModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QHelpEvent, QPainter, QPen
from PySide6.QtWidgets import (
    QAbstractItemView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QToolTip,
    QWidget,
)

from takuban.models.base import Index
from takuban.models.fighters import FightersModel
from takuban.render.words import say, tr
from takuban.rules.fights.view import Row
from takuban.ui import theme
from takuban.ui.fight.strip import PROGRESS
from takuban.ui.map.labels import fitted
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import plain_tip

ROW_HEIGHT = 24

_NAME, _INITIATIVE, _PIPS, _PILLS = 26, 170, 246, 296
_PIP = 10
_MOST_PIPS = 4
_WIDEST_CHIP = 220
_CROSS = 18
_SIDES = {"allies": "link", "enemies": "bad"}


class FighterDelegate(QStyledItemDelegate):
    def __init__(self, model: FightersModel, parent: QWidget) -> None:
        super().__init__(parent)
        self._model = model
        self.compact = False
        # While it is on, a waiting declaration has a cross that takes it back.
        self.declaring = False

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        width = min(painting.pill_width(_chip(self._model.rows[index.row()])), _WIDEST_CHIP) + 6
        return QSize(round(width) if self.compact else 0, ROW_HEIGHT)

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        QToolTip.showText(event.globalPos(), plain_tip(index.data() or ""), view)
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        row, rect = self._model.rows[index.row()], QRectF(option.rect)
        selected = bool(option.state & QStyle.StateFlag.State_Selected)
        with painting.smooth(painter):
            if self.compact:
                _paint_chip(painter, row, rect, selected=selected)
                return
            if selected:
                painting.draw_box(painter, rect, "selected", radius=0)
            if index.row():
                painter.fillRect(QRectF(rect.x(), rect.y(), rect.width(), 1), theme.colour("line"))
            _paint_name(painter, row, rect)
            if row.points:
                _paint_pips(painter, QPointF(rect.x() + _PIPS, rect.center().y()), *row.points)
            for pill, words, tone, place in self._pills(row, rect):
                _paint_pill(painter, pill, words, tone, crossed=place is not None)

    def crosses(self, index: QModelIndex, rect: QRectF) -> dict[int, QRectF]:
        """Where each cross is, by the place of its declaration."""
        pills = [] if self.compact else self._pills(self._model.rows[index.row()], rect)
        return {
            place: pill.adjusted(pill.width() - _CROSS, 0, 0, 0)
            for pill, _, _, place in pills
            if place is not None
        }

    def _pills(self, row: Row, rect: QRectF) -> list[tuple[QRectF, str, str, int | None]]:
        pills: list[tuple[str, str, int | None]] = [(say(row.out), "bad", None)] if row.out else []
        for place, one in enumerate(row.declared):
            sign, tone = PROGRESS["current" if place == row.current else "waiting"]
            if one.progress != "waiting":
                sign, tone = PROGRESS["done"] if one.progress == "done" else ("✕ ", "bad")
            removable = self.declaring and one.progress == "waiting"
            words = sign + ("⚠ " if one.waived else "") + say(one.summary)
            pills.append((words, tone, place if removable else None))
        pills += [(say(badge), "", None) for badge in row.badges]
        pills += [(tr("Hidden from players"), "", None)] if row.hidden else []
        x = rect.x() + (_PILLS if row.points else _PIPS)
        widths = [painting.pill_width(words) + (0 if at is None else _CROSS - 6) for words, _, at in pills]
        squeeze = min(1.0, max(rect.right() - x - 4 * len(pills) - 4, 0) / (sum(widths) or 1))
        placed = []
        for (words, tone, at), width in zip(pills, widths, strict=True):
            top = rect.center().y() - painting.PILL_HEIGHT / 2 + 0.5
            placed.append((QRectF(x, top, width * squeeze, painting.PILL_HEIGHT), words, tone, at))
            x += width * squeeze + 4
        return placed


def _chip(row: Row) -> str:
    sign = "✕ " if row.out else PROGRESS[row.progress][0]
    name = fitted(say(row.name), theme.font(theme.SMALL), _WIDEST_CHIP / 2)
    return sign + " · ".join(map(say, (name, row.out or row.initiative, *row.badges)))


def _paint_chip(painter: QPainter, row: Row, rect: QRectF, *, selected: bool) -> None:
    tone = "bad" if row.out else PROGRESS[row.progress][1]
    painter.setOpacity(0.6 if row.hidden or row.out else 1)
    pill = painting.draw_pill(
        painter, QPointF(rect.x() + 1, rect.center().y()), _chip(row), tone, _WIDEST_CHIP
    )
    if selected:
        painter.setPen(QPen(theme.colour("gold" if row.progress == "current" else "link"), 1.2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(pill, pill.height() / 2, pill.height() / 2)


def _paint_name(painter: QPainter, row: Row, rect: QRectF) -> None:
    def part(start: int, end: int) -> QRectF:
        return QRectF(rect.x() + start, rect.y(), end - start - 4, rect.height())

    painter.fillRect(
        QRectF(rect.x() + 3, rect.y() + 6, 2, rect.height() - 11), theme.colour(_SIDES[row.side])
    )
    sign, tone = PROGRESS[row.progress]
    painting.draw_text(
        painter, part(10, _NAME + 4), "" if row.out else sign.strip(), theme.font(theme.SMALL), tone
    )
    name_tone = "muted" if row.out else "text"
    painting.draw_text(painter, part(_NAME, _INITIATIVE), say(row.name), theme.font(bold=True), name_tone)
    painting.draw_text(painter, part(_INITIATIVE, _PIPS), say(row.initiative), theme.font(), "muted")


def _paint_pips(painter: QPainter, start: QPointF, spent: int, promised: int, total: int) -> None:
    """Grey once spent, gold when promised to a declared action, and hollow while free."""
    if total > _MOST_PIPS:
        place = QRectF(start.x(), start.y() - 10, _PILLS - _PIPS, 20)
        painting.draw_text(painter, place, f"{total - spent - promised} / {total}", theme.font(), "gold")
        return
    for pip in range(total):
        colour = theme.colour("line" if pip < spent else "gold")
        painter.setPen(QPen(colour, 1.2))
        painter.setBrush(colour if pip < spent + promised else Qt.BrushStyle.NoBrush)
        painter.drawEllipse(start + QPointF(_PIP / 2 + pip * (_PIP + 2), 0.5), _PIP / 2 - 0.5, _PIP / 2 - 0.5)


def _paint_pill(painter: QPainter, pill: QRectF, words: str, tone: str, *, crossed: bool) -> None:
    """With no tone it is a state, and has no ground."""
    small = theme.font(theme.SMALL)
    if tone:
        painting.draw_box(painter, pill, f"{tone}_soft", radius=pill.height() / 2)
    painting.draw_text(
        painter, pill.adjusted(7, 0, -_CROSS if crossed else -6, 0), words, small, tone or "muted"
    )
    if crossed:
        cross = pill.adjusted(pill.width() - _CROSS, 0, 0, 0)
        painting.draw_text(painter, cross, "×", small, "muted", painting.CENTRE)
