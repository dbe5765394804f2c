"""Painting tokens. A disc and a name plate are each drawn once for a size, and copied from then on."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPen, QPixmap

from takuban.common.facts import Fact
from takuban.render.words import say, tr
from takuban.rules.scene import Figure
from takuban.ui import theme
from takuban.ui.gallery import Gallery, Picture
from takuban.ui.map.labels import Side, fitted
from takuban.ui.map.view import Spot
from takuban.ui.widgets import painting

_SMALLEST_DETAIL = 11
_SMALLEST_NAME = 17
_SMALLEST_TYPE = 10
_BADGE_WIDTH = 60
_NARROWEST_NAME = 24
# A shortened name needs room for a full-width letter on each side of its ellipsis.
_FEWEST_LETTERS = 3
# Sizes come this far apart, so that a little zoom draws nothing anew.
_SIZE_STEP = 1.08
_KEPT_PIXELS = 8_000_000
_RIM = 3
_LINE = 1.4
_MOST_SQUEEZED = 0.7
_HIDDEN_OPACITY = 0.45


class FigurePainter:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._sprites: dict[object, QPixmap] = {}
        # The discs that were drawn with a letter while their portraits loaded.
        self._stand_ins: dict[object, Picture[QImage]] = {}
        self._pixels = 0
        self._ratio = 1.0
        # Names are written at least this large, as far as their figures can carry it.
        self.least_type = _SMALLEST_TYPE

    def paint(
        self, painter: QPainter, placed: Iterable[Spot], room: QRectF, rings: Callable[[], None] | None = None
    ) -> None:
        """`rings` paints what lies over the discs and under their badges."""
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
        if rings:
            rings()
        for spot, size in shown:
            if spot.figure.conditions and size >= _SMALLEST_NAME:
                self._paint_conditions(painter, spot, size)

    def forget_stand_ins(self) -> bool:
        """Those whose portraits have come. True if there were any."""
        ready = [key for key, portrait in self._stand_ins.items() if not portrait.loading]
        for key in ready:
            del self._stand_ins[key]
            self._sprites.pop(key, None)
        return bool(ready)

    def extent(self, spot: Spot) -> list[QRectF]:
        """Where its disc, its name with the HP, and its conditions are."""
        size, figure = _stepped(spot.diameter), spot.figure
        line, (name_top, badge_top) = self._type_size(size) * _LINE, self._tops(spot, size)
        font = theme.font(self._type_size(size))
        words = f"{figure.name or tr('Unnamed')} ♥{figure.health[0] if figure.health else ''}"
        width = min(_stepped(spot.name_width), painting.text_width(words, font) + 10)
        parts = [
            QRectF(spot.x - size / 2, spot.y - size / 2, size, size + _RIM + _bar_height(size)),
            QRectF(_left_of(spot, size, width), name_top, width, line),
        ]
        if figure.conditions:
            width = min(
                painting.text_width(say(figure.conditions), font) + 10, max(spot.name_width, _BADGE_WIDTH)
            )
            left = _left_of(spot, size, width) if _badge_goes_with_name(spot) else spot.x - width / 2
            parts.append(QRectF(left, badge_top, width, line))
        return parts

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
            partial(self._draw_disc, key, figure, size),
        )
        painter.drawPixmap(round(spot.x - size / 2 - _RIM), round(spot.y - size / 2 - _RIM), pixmap)

    def _paint_plate(self, painter: QPainter, spot: Spot, size: int) -> None:
        figure, width = spot.figure, _stepped(spot.name_width)
        type_size = min(self._type_size(size), max((width - 7) // _FEWEST_LETTERS, _SMALLEST_TYPE))
        roomy = width >= max(60, (_FEWEST_LETTERS + 2.5) * type_size + 7)
        number = f" ♥{figure.health[0]}" if figure.health and roomy else ""
        key = (figure.name, number, width, type_size, figure.token.hidden, spot.side)
        draw = partial(_draw_plate, figure.name, number, width, type_size, spot.side)
        pixmap = self._sprites.get(key) or self._sprite(key, width, type_size * _LINE, figure, draw)
        left = _left_of(spot, size, width)
        painter.drawPixmap(round(left), round(self._tops(spot, size)[0]), pixmap)

    def _paint_conditions(self, painter: QPainter, spot: Spot, size: int) -> None:
        font = theme.font(self._type_size(size) - 1)
        with_name = _badge_goes_with_name(spot)
        room = max(spot.name_width if with_name or spot.side == "below" else 0, size)
        words = badge_words(spot.figure.conditions, font, room - 10)
        width = min(painting.text_width(words, font) + 10, max(room, _BADGE_WIDTH))
        left = _left_of(spot, size, width) if with_name else spot.x - width / 2
        badge = QRectF(left, self._tops(spot, size)[1], width, self._type_size(size) * _LINE)
        with painting.smooth(painter):
            painting.draw_box(painter, badge, "bad_soft", radius=badge.height() / 2)
            painting.draw_text(painter, badge.adjusted(4, 0, -4, 0), words, font, "bad", painting.CENTRE)

    def _tops(self, spot: Spot, size: int) -> tuple[float, float]:
        """Of the name and of the badge. A large disc carries more of its badge."""
        figure, line = spot.figure, self._type_size(size) * _LINE
        on_rim = spot.y - size / 2 - line + min(max(size * 0.2, 4), line * 0.7)
        with_name = bool(figure.conditions) and _badge_goes_with_name(spot)
        if spot.side == "below":
            name = spot.y + size / 2 + _RIM + (_bar_height(size) if figure.health else 0)
        elif spot.side == "above":
            name = (on_rim if figure.conditions else spot.y - size / 2 - _RIM) - line
        else:
            name = spot.y - (line if with_name else line / 2)
        return name, name + line if with_name else on_rim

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

    def _draw_disc(self, key: object, figure: Figure, size: int, painter: QPainter) -> None:
        disc = QRectF(_RIM, _RIM, size, size)
        if size < _SMALLEST_DETAIL:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(theme.PORTRAITS[figure.colour % len(theme.PORTRAITS)]))
            painter.drawEllipse(disc)
            return
        portrait = self._gallery.portrait(figure.portrait) if figure.portrait else None
        if portrait and portrait.loading:
            self._stand_ins[key] = portrait
        painting.draw_portrait(
            painter, disc, figure.name, figure.colour, portrait.get() if portrait else None
        )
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


def _badge_goes_with_name(spot: Spot) -> bool:
    return not spot.badge_above and spot.side != "above" and spot.name_width >= _NARROWEST_NAME


def _left_of(spot: Spot, size: int, width: float) -> float:
    """Of a label of this width, on the side of the figure's name."""
    gap = size / 2 + _RIM + 1
    return spot.x + {"right": gap, "left": -gap - width}.get(spot.side, -width / 2)


def _draw_plate(name: str, number: str, width: int, type_size: int, side: Side, painter: QPainter) -> None:
    font, bold = theme.font(type_size), theme.font(type_size, bold=True)
    number_width = painting.text_width(number, bold)
    room = width - number_width - 6
    name = fitted(name or tr("Unnamed"), font, room)
    # Smaller letters are easier to read than missing ones.
    squeezed = math.floor(type_size * room / max(painting.text_width(name, font), room, 1))
    if squeezed >= max(type_size * _MOST_SQUEEZED, _SMALLEST_TYPE):
        font = theme.font(squeezed)
    # From the middle, since it is the end that tells Cultist 1 from Cultist 2.
    name = QFontMetricsF(font).elidedText(name, Qt.TextElideMode.ElideMiddle, room)
    name_width = painting.text_width(name, font)
    left = (room - name_width) * {"right": 0, "left": 1}.get(side, 0.5)
    plate = QRectF(left, 0, name_width + number_width + 6, type_size * _LINE)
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
