"""Painting the roster's rows."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from takuban.models.base import Index
from takuban.models.roster import RosterModel
from takuban.render.words import say
from takuban.rules.engine import Gauge
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.widgets import painting

_HEADING_HEIGHT = 28
_ROW_HEIGHT = 62
_PORTRAIT = 36
_BAR_PITCH = 13


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, desk: Desk, model: RosterModel) -> None:
        super().__init__(model)
        self._desk = desk
        self._model = model

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(120, _ROW_HEIGHT if self._model.character(index) else _HEADING_HEIGHT)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        rect = QRectF(option.rect).adjusted(10, 2, -10, -3)
        character = self._model.character(index)
        with painting.smooth(painter):
            if character is None:
                painting.draw_text(
                    painter,
                    rect.adjusted(0, 6, 0, 0),
                    index.data(),
                    theme.font(theme.SMALL, bold=True),
                    "muted",
                )
                return
            if option.state & QStyle.StateFlag.State_Selected:
                focused = bool(option.state & QStyle.StateFlag.State_HasFocus)
                painting.draw_box(painter, rect, "selected", "accent" if focused else None)
            elif option.state & QStyle.StateFlag.State_MouseOver:
                painting.draw_box(painter, rect, "hover")
            self._paint_character(painter, rect.adjusted(7, 6, -7, -4), character, index.data())

    def _paint_character(self, painter: QPainter, rect: QRectF, character: Character, name: str) -> None:
        rules = self._desk.rules
        picture = painting.portrait_of(self._desk.campaign, character)
        painting.draw_portrait(
            painter,
            QRectF(rect.x(), rect.y() + 2, _PORTRAIT, _PORTRAIT),
            character.name,
            character.colour,
            picture,
        )
        line = QRectF(rect.x() + _PORTRAIT + 8, rect.y(), rect.width() - _PORTRAIT - 8, 19)
        name_room = QRectF(line)
        if conditions := rules.engine.statuses(rules, character):
            text = say(conditions[0].badge) + (f" +{len(conditions) - 1}" if len(conditions) > 1 else "")
            width = min(
                painting.pill_width(text),
                max(line.width() * 0.55, line.width() - painting.text_width(name, theme.font(bold=True)) - 4),
            )
            tone = "bad" if conditions[0].grave else "gold"
            painting.draw_pill(painter, QPointF(line.right() - width, line.center().y()), text, tone, width)
            name_room.setRight(line.right() - width - 4)
        painting.draw_text(
            painter, name_room, name, theme.font(bold=True), "text" if character.name else "muted"
        )
        gauges = [
            gauge
            for gauge in rules.engine.gauges(rules, character)
            if gauge.in_roster and gauge.value is not None
        ]
        label_width = max(
            (painting.text_width(say(gauge.label), theme.font(10)) for gauge in gauges), default=0
        )
        for place, gauge in enumerate(gauges[:2]):
            _paint_gauge(
                painter,
                QRectF(line.x(), line.bottom() + 1 + place * _BAR_PITCH, line.width(), _BAR_PITCH),
                gauge,
                max(label_width, 20),
            )


def _paint_gauge(painter: QPainter, rect: QRectF, gauge: Gauge, label_width: float) -> None:
    font = theme.font(10)
    painting.draw_text(painter, rect, say(gauge.label), font, "muted")
    number = painting.draw_text(painter, rect, str(gauge.value), font, "muted", painting.RIGHT)
    bar = QRectF(
        rect.x() + label_width + 6,
        rect.center().y() - 2,
        rect.width() - label_width - 12 - max(number, 11),
        4,
    )
    painting.draw_bar(painter, bar, gauge.value or 0, gauge.maximum, gauge.tone)
