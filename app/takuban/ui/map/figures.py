"""Painting tokens. A disc and a name plate are each drawn once for a size, and copied from then on."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap

from takuban.common.facts import Fact
from takuban.render.words import say, tr
from takuban.rules.scene import Figure
from takuban.ui import theme
from takuban.ui.map.ground import Pictures
from takuban.ui.map.view import Spot
from takuban.ui.widgets import painting

_SMALLEST_DETAIL = 11
_SMALLEST_NAME = 17
_SMALLEST_TYPE = 10
_BADGE_WIDTH = 60
_NARROWEST_NAME = 30
# A shortened name needs room for a full-width letter on each side of its ellipsis.
_FEWEST_LETTERS = 3
# Sizes come this far apart, so that a little zoom draws nothing anew.
_SIZE_STEP = 1.08
_KEPT_PIXELS = 8_000_000
_RIM = 3
_HIDDEN_OPACITY = 0.45


class FigurePainter:
    def __init__(self, pictures: Pictures) -> None:
        self._pictures = pictures
        self._sprites: dict[object, QPixmap] = {}
        self._pixels = 0
        self._ratio = 1.0
        # Names are written at least this large, as far as their figures can carry it.
        self.least_type = _SMALLEST_TYPE

    def paint(self, painter: QPainter, placed: Iterable[Spot], room: QRectF) -> None:
        ratio = painter.device().devicePixelRatioF()
        if ratio != self._ratio or self._pixels > _KEPT_PIXELS:
            self._sprites, self._pixels, self._ratio = {}, 0, ratio
        left, top, right, bottom = room.left(), room.top(), room.right(), room.bottom()
        shown = [
            (spot, _stepped(spot.diameter))
            for spot in placed
            if left - (reach := spot.diameter + spot.name_width) < spot.x < right + reach
            and top - reach < spot.y < bottom + reach
        ]
        # Words first: in a crowd a name may be covered, and a figure never is.
        for spot, size in shown:
            if size >= _SMALLEST_NAME and spot.name_width >= _NARROWEST_NAME:
                self._paint_plate(painter, spot, size)
        for spot, size in shown:
            self._paint_disc(painter, spot, size)
        for spot, size in shown:
            if spot.figure.conditions and size >= _SMALLEST_NAME:
                self._paint_conditions(painter, spot, size)

    def _paint_disc(self, painter: QPainter, spot: Spot, size: int) -> None:
        figure = spot.figure
        key: tuple[object, ...] = (size, figure.colour, figure.token.hidden)
        if size >= _SMALLEST_DETAIL:
            key += (figure.portrait or painting.initial_of(figure.name), figure.health)
        pixmap = self._sprites.get(key) or self._sprite(
            key,
            size + 2 * _RIM,
            size + 2 * _RIM + _bar_height(size),
            figure,
            partial(self._draw_disc, figure, size),
        )
        painter.drawPixmap(round(spot.x - size / 2 - _RIM), round(spot.y - size / 2 - _RIM), pixmap)

    def _paint_plate(self, painter: QPainter, spot: Spot, size: int) -> None:
        figure, width = spot.figure, _stepped(spot.name_width)
        type_size = min(self._type_size(size), max((width - 7) // _FEWEST_LETTERS, _SMALLEST_TYPE))
        roomy = width >= max(60, (_FEWEST_LETTERS + 2.5) * type_size + 7)
        number = f" ♥{figure.health[0]}" if figure.health and roomy else ""
        key = (figure.name, number, width, type_size, figure.token.hidden)
        pixmap = self._sprites.get(key) or self._sprite(
            key, width, type_size * 1.4, figure, partial(_draw_plate, figure.name, number, width, type_size)
        )
        below = size / 2 + _RIM + (_bar_height(size) if figure.health else 0)
        painter.drawPixmap(round(spot.x - width / 2), round(spot.y + below), pixmap)

    def _paint_conditions(self, painter: QPainter, spot: Spot, size: int) -> None:
        font = theme.font(self._type_size(size) - 1)
        words = badge_words(spot.figure.conditions, font, max(spot.name_width, size) - 10)
        badge = QRectF(
            0,
            0,
            min(painting.text_width(words, font) + 10, max(spot.name_width, size, _BADGE_WIDTH)),
            font.pixelSize() * 1.5,
        )
        badge.moveCenter(QPointF(spot.x, spot.y - size / 2 - badge.height() * 0.2))
        with painting.smooth(painter):
            painting.draw_box(painter, badge, "bad_soft", radius=badge.height() / 2)
            painting.draw_text(painter, badge.adjusted(4, 0, -4, 0), words, font, "bad", painting.CENTRE)

    def _type_size(self, size: int) -> int:
        return min(max(round(size * 0.24), min(self.least_type, round(size * 0.4)), _SMALLEST_TYPE), 26)

    def _sprite(
        self, key: object, width: float, height: float, figure: Figure, draw: Callable[[QPainter], None]
    ) -> QPixmap:
        pixmap = self._sprites[key] = QPixmap(math.ceil(width * self._ratio), math.ceil(height * self._ratio))
        pixmap.setDevicePixelRatio(self._ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter, painting.smooth(painter):
            painter.setOpacity(_HIDDEN_OPACITY if figure.token.hidden else 1)
            draw(painter)
        self._pixels += pixmap.width() * pixmap.height()
        return pixmap

    def _draw_disc(self, figure: Figure, size: int, painter: QPainter) -> None:
        disc = QRectF(_RIM, _RIM, size, size)
        if size < _SMALLEST_DETAIL:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.PORTRAITS[figure.colour % len(theme.PORTRAITS)]))
            painter.drawEllipse(disc)
            return
        picture = painting.portrait_picture(figure.portrait, self._pictures)
        painting.draw_portrait(painter, disc, figure.name, figure.colour, picture)
        style = Qt.PenStyle.DashLine if figure.token.hidden else Qt.PenStyle.SolidLine
        painter.setPen(QPen(theme.colour("card"), min(max(1, size / 20), 2 * _RIM), style))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(disc)
        if figure.health:
            bar = QRectF(disc.x() + size * 0.05, disc.bottom() + 2, size * 0.9, _bar_height(size))
            painting.draw_bar(painter, bar, *figure.health, "health")


def badge_words(conditions: Sequence[Fact], font: QFont, room: float) -> str:
    """All of them if they fit, or else the first, with a count of the rest if that fits."""
    first = say(conditions[0])
    longer = (say(conditions), f"{first} +{len(conditions) - 1}") if len(conditions) > 1 else ()
    return next((words for words in longer if painting.text_width(words, font) <= room), first)


def _draw_plate(name: str, number: str, width: int, type_size: int, painter: QPainter) -> None:
    font, bold = theme.font(type_size), theme.font(type_size, bold=True)
    name = name or tr("Unnamed")
    number_width = painting.text_width(number, bold)
    # From the middle, since it is the end that tells Cultist 1 from Cultist 2.
    name = QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideMiddle, width - number_width - 6)
    name_width = painting.text_width(name, font)
    plate = QRectF(
        (width - name_width - number_width) / 2 - 3, 0, name_width + number_width + 6, type_size * 1.4
    )
    opacity = painter.opacity()
    painter.setOpacity(opacity * 0.72)
    painting.draw_box(painter, plate, "card", radius=3)
    painter.setOpacity(opacity)
    painting.draw_text(painter, QRectF(plate.x() + 3, 0, name_width, plate.height()), name, font)
    painting.draw_text(painter, plate.adjusted(0, 0, -3, 0), number, bold, "bad", painting.RIGHT)


def draw_ring(painter: QPainter, centre: QPointF, diameter: float, tone: str, width: float = 2.5) -> None:
    painter.setPen(QPen(theme.colour(tone), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, diameter / 2 + 1, diameter / 2 + 1)


def _bar_height(size: int) -> int:
    return max(3, round(size / 13))


@lru_cache(maxsize=64)
def _stepped(size: float) -> int:
    return max(2, round(_SIZE_STEP ** math.floor(math.log(max(size, 1), _SIZE_STEP))))
