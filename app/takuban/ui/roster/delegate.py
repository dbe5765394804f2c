"""Painting the roster's rows."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QHelpEvent, QPainter
from PySide6.QtWidgets import QAbstractItemView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QToolTip

from takuban.models.base import Index
from takuban.models.roster import RosterModel
from takuban.render.words import say
from takuban.rules.engine import Gauge
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import plain_tip

_HEADING_HEIGHT = 28
_ROW_HEIGHT = 62
_RULE_HEIGHT = 9
_PORTRAIT = 36
_SMALL_PORTRAIT = 28
_BAR_PITCH = 13


class RosterDelegate(QStyledItemDelegate):
    def __init__(self, desk: Desk, model: RosterModel) -> None:
        super().__init__(model)
        self._desk = desk
        self._model = model
        self.narrow = False

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        heading = _RULE_HEIGHT * bool(index.row()) if self.narrow else _HEADING_HEIGHT
        return QSize(1, _ROW_HEIGHT if self._model.character(index) else heading)

    def helpEvent(
        self, event: QHelpEvent, view: QAbstractItemView, option: QStyleOptionViewItem, index: Index
    ) -> bool:
        """The rail has no room for a whole name, or for figures."""
        character, rules = self._model.character(index), self._desk.rules
        lines = []
        if character and self.narrow:
            figures = (f"{say(gauge.label)} {gauge.value}" for gauge in self._gauges(character))
            conditions = [one.badge for one in rules.engine.statuses(rules, character)]
            lines = [index.data(), " · ".join(figures), say(conditions)]
        QToolTip.showText(event.globalPos(), plain_tip("\n".join(filter(None, lines))), view)
        return True

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        side = 3 if self.narrow else 10
        rect = QRectF(option.rect).adjusted(side, 2, -side, -3)
        character = self._model.character(index)
        if character is None and self.narrow:
            if index.row():
                painter.fillRect(
                    QRectF(rect.x(), option.rect.center().y(), rect.width(), 1), theme.colour("line")
                )
            return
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
            if self.narrow:
                self._paint_narrow(painter, rect.adjusted(3, 3, -3, -2), character, index.data())
            else:
                self._paint_character(painter, rect.adjusted(7, 6, -7, -4), character, index.data())

    def _gauges(self, character: Character) -> list[Gauge]:
        gauges = self._desk.rules.engine.gauges(self._desk.rules, character)
        return [gauge for gauge in gauges if gauge.in_roster and gauge.value is not None]

    def _paint_narrow(self, painter: QPainter, rect: QRectF, character: Character, name: str) -> None:
        rules = self._desk.rules
        face = QRectF(rect.center().x() - _SMALL_PORTRAIT / 2, rect.y(), _SMALL_PORTRAIT, _SMALL_PORTRAIT)
        picture = self._desk.gallery.face(character.portrait)
        painting.draw_portrait(painter, face, character.name, character.colour, picture)
        if conditions := rules.engine.statuses(rules, character):
            tone = "bad" if conditions[0].grave else "gold"
            painting.draw_pill(painter, QPointF(face.right() - 3, face.y() + 8), "!", tone)
        line = QRectF(rect.x(), face.bottom(), rect.width(), 15)
        painting.draw_text(painter, line, name, theme.font(10, bold=True), "text", painting.CENTRE)
        for place, gauge in enumerate(self._gauges(character)[:2]):
            bar = QRectF(rect.x() + 8, line.bottom() + 1 + place * 5, rect.width() - 16, 3)
            painting.draw_bar(painter, bar, gauge.value or 0, gauge.maximum, gauge.tone)

    def _paint_character(self, painter: QPainter, rect: QRectF, character: Character, name: str) -> None:
        rules = self._desk.rules
        picture = self._desk.gallery.face(character.portrait)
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
        gauges = self._gauges(character)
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
