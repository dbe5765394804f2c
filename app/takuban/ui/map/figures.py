"""Painting tokens. Each is drawn once for each step of the zoom, and copied from then on."""

import math
from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from takuban.render.words import say, tr
from takuban.rules.scene import Figure
from takuban.ui import theme
from takuban.ui.map.ground import Pictures
from takuban.ui.map.view import Spot
from takuban.ui.widgets import painting

_SMALLEST_DETAIL = 13
_SMALLEST_NAME = 17
# Sprites come in sizes this far apart, and are drawn at their own size.
_SIZE_STEP = 1.08
_KEPT_PIXELS = 12_000_000

Sprite = tuple[QPixmap, float, float]


class FigurePainter:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._sprites: dict[object, Sprite] = {}
        self._pixels = 0

    def paint(self, painter: QPainter, placed: Iterable[Spot], room: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        left, top, right, bottom = room.left(), room.top(), room.right(), room.bottom()
        for spot in placed:
            reach = spot.diameter + spot.name_width
            if left - reach < spot.x < right + reach and top - reach < spot.y < bottom + reach:
                pixmap, across, down = self._sprite(spot, ratio)
                painter.drawPixmap(round(spot.x - across), round(spot.y - down), pixmap)

    def _sprite(self, spot: Spot, ratio: float) -> Sprite:
        figure = spot.figure
        size = _stepped(spot.diameter)
        if size < _SMALLEST_DETAIL:
            key: object = (size, ratio, figure.colour, figure.token.hidden)
            name_width = 0
        else:
            name_width = _stepped(spot.name_width)
            words = say(figure.conditions) if figure.conditions else ""
            key = (
                size,
                ratio,
                name_width,
                figure.name,
                figure.colour,
                figure.portrait,
                figure.health,
                figure.token.hidden,
                words,
            )
        if key not in self._sprites:
            if self._pixels > _KEPT_PIXELS:
                self._sprites, self._pixels = {}, 0
            sprite = self._sprites[key] = self._drawn(figure, size, name_width, ratio)
            self._pixels += sprite[0].width() * sprite[0].height()
        return self._sprites[key]

    def _drawn(self, figure: Figure, size: int, name_width: int, ratio: float) -> Sprite:
        type_size = min(max(round(size * 0.24), 10), 26)
        detailed = size >= _SMALLEST_DETAIL
        width = max(size + 6, name_width)
        above = type_size + 4 if detailed else 3
        height = above + size + (type_size * 2 + 10 if detailed else 3)
        pixmap = QPixmap(math.ceil(width * ratio), math.ceil(height * ratio))
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        disc = QRectF((width - size) / 2, above, size, size)
        with QPainter(pixmap) as painter, painting.smooth(painter):
            painter.setOpacity(0.45 if figure.token.hidden else 1)
            if detailed:
                self._draw_details(painter, figure, disc, width, type_size)
            else:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.PORTRAITS[figure.colour % len(theme.PORTRAITS)]))
                painter.drawEllipse(disc)
        return pixmap, width / 2, disc.center().y()

    def _draw_details(
        self, painter: QPainter, figure: Figure, disc: QRectF, width: int, type_size: int
    ) -> None:
        picture = painting.portrait_picture(figure.portrait, self._pictures)
        painting.draw_portrait(painter, disc, figure.name, figure.colour, picture)
        style = Qt.PenStyle.DashLine if figure.token.hidden else Qt.PenStyle.SolidLine
        painter.setPen(QPen(theme.colour("card"), max(1.2, disc.width() / 20), style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(disc)
        y = disc.bottom() + 2
        if figure.health:
            bar = QRectF(disc.x() + disc.width() * 0.05, y, disc.width() * 0.9, max(3, type_size / 3))
            painting.draw_bar(painter, bar, *figure.health, "health")
            y = bar.bottom()
        if disc.width() < _SMALLEST_NAME:
            return
        font = theme.font(type_size)
        number = f" {figure.health[0]}" if figure.health and width >= 60 else ""
        number_width = painting.text_width(number, theme.font(type_size, bold=True))
        name = figure.name or tr("Unnamed")
        name_width = min(painting.text_width(name, font), width - number_width - 6)
        plate = QRectF(
            (width - name_width - number_width) / 2 - 3, y + 1, name_width + number_width + 6, type_size * 1.4
        )
        opacity = painter.opacity()
        painter.setOpacity(opacity * 0.72)
        painting.draw_box(painter, plate, "card", radius=3)
        painter.setOpacity(opacity)
        painting.draw_text(painter, QRectF(plate.x() + 3, plate.y(), name_width, plate.height()), name, font)
        painting.draw_text(
            painter,
            plate.adjusted(0, 0, -3, 0),
            number,
            theme.font(type_size, bold=True),
            "bad",
            painting.RIGHT,
        )
        if figure.conditions:
            words, small = say(figure.conditions), theme.font(type_size - 1)
            badge = QRectF(0, 0, min(painting.text_width(words, small) + 10, width), type_size * 1.4)
            badge.moveCenter(QPointF(width / 2, disc.top() - type_size * 0.3))
            painting.draw_box(painter, badge, "bad_soft", radius=badge.height() / 2)
            painting.draw_text(painter, badge.adjusted(4, 0, -4, 0), words, small, "bad", painting.CENTRE)


def draw_ring(painter: QPainter, centre: QPointF, diameter: float, tone: str, width: float = 2.5) -> None:
    painter.setPen(QPen(theme.colour(tone), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, diameter / 2 + 1, diameter / 2 + 1)


def _stepped(size: float) -> int:
    return max(2, round(_SIZE_STEP ** math.floor(math.log(max(size, 1), _SIZE_STEP))))
