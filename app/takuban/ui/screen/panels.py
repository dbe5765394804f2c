"""Painting the player screen's turn order, rolls and handout."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from takuban.campaign.log import Logged
from takuban.common.facts import fact
from takuban.render.words import say
from takuban.rules.notes import Note
from takuban.rules.projection import TurnOrder
from takuban.ui import theme
from takuban.ui.gallery import Gallery, Picture
from takuban.ui.tray.card import Card
from takuban.ui.widgets import painting

_PLACE_HEIGHT = 21
_INTENT_HEIGHT = 15
_MOST_PLACES = 10
_WIDEST_SCREEN = 3840
_MARKS = {"done": "✓", "current": "▶", "waiting": ""}
_TYPE_SIZES = (22, 19, 17, 15, 13, 11, 9, 7)
# In a square as wide as the type is high.
_MOST_LETTERS_A_SQUARE = 3
_WRAP = Qt.TextFlag.TextWordWrap.value


def paint_order(painter: QPainter, room: QRectF, order: TurnOrder) -> float:
    """Returns where it ends. A long order shows the part around the one whose turn it is."""
    line = QRectF(room.x() + 10, room.y() + 6, room.width() - 20, 26)
    painting.draw_text(
        painter, line, say(fact("fight.round", number=order.round)), theme.font(theme.LARGE, bold=True)
    )
    if order.phase:
        font = theme.font(theme.NORMAL, bold=True)
        painting.draw_text(
            painter,
            line.adjusted(line.width() * 0.42, 0, 0, 0),
            say(order.phase),
            font,
            "gold",
            painting.RIGHT,
        )
    line = QRectF(line.x(), line.bottom(), line.width(), _PLACE_HEIGHT)
    current = next((at for at, place in enumerate(order.places) if place.progress == "current"), 0)
    first = max(0, min(current - 2, len(order.places) - _MOST_PLACES))
    for place in order.places[first : first + _MOST_PLACES]:
        acting = place.progress == "current"
        more = _INTENT_HEIGHT if place.intends else 0
        if acting:
            painting.draw_box(painter, line.adjusted(0, 0, 0, more), "gold_soft", radius=5)
        tone = "gold" if acting else "muted" if place.out or place.progress == "done" else "text"
        font = theme.font(theme.NORMAL + 1, bold=acting)
        painting.draw_text(
            painter, line.adjusted(5, 0, 0, 0), "" if place.out else _MARKS[place.progress], font, tone
        )
        painting.draw_box(
            painter,
            QRectF(line.x() + 23, line.y() + 5, 3, line.height() - 10),
            "accent" if place.ally else "health",
            radius=1.5,
        )
        font.setStrikeOut(place.out)
        painting.draw_text(painter, line.adjusted(32, 0, -4, 0), say(place.name), font, tone)
        if place.intends:
            below = QRectF(line.x() + 32, line.bottom() - 3, line.width() - 34, more + 2)
            painting.draw_text(painter, below, say(place.intends), theme.font(theme.SMALL), "plain")
        line.translate(0, _PLACE_HEIGHT + more)
    return line.top() + 6


def paint_rolls(painter: QPainter, room: QRectF, rolls: Sequence[tuple[Logged, str]]) -> None:
    """The newest at the bottom, as in the tray, and as many older ones as fit whole."""
    bottom = room.bottom() - 2
    for place, (logged, speaker) in enumerate(rolls):
        card = Card(logged, room.width(), speaker=speaker, hidden=False, opened=False)
        if place and bottom - card.height < room.top():
            return
        bottom -= card.height
        with painting.smooth(painter):
            painter.setClipRect(room)
            painter.translate(room.x(), max(bottom, room.top()))
            card.paint(painter, painter.clipBoundingRect(), current=place == 0 and bool(logged.entry.rolls))


class HandoutPainter:
    def __init__(self, gallery: Gallery) -> None:
        self._gallery = gallery
        self._pictures: list[Picture[QImage]] = []

    def paint(self, painter: QPainter, room: QRectF, note: Note) -> None:
        if note.title:
            heading = QRectF(room.x(), room.y(), room.width(), 36)
            painting.draw_text(painter, heading, note.title, theme.font(24, bold=True))
            room = room.adjusted(0, 42, 0, 0)
        side = _WIDEST_SCREEN // math.isqrt(len(note.pictures) or 1)
        self._pictures = [self._gallery.fitted(digest, side) for digest in note.pictures]
        # One that is loading keeps its place, so that nothing moves when it comes.
        images = [one.get() for one in self._pictures if one.loading or one.get()]
        if text := note.text.strip():
            words = QRectF(room.x(), room.y(), room.width(), room.height() * (0.4 if images else 1))
            room = room.adjusted(0, _paint_fitted(painter, words, text) + 10, 0, 0)
        across = next(count for count in range(1, len(images) + 2) if count * count >= len(images))
        width, height = room.width() / across, room.height() / max(1, -(-len(images) // across))
        for place, image in enumerate(images):
            if image is None:
                continue
            slot = QRectF(
                room.x() + width * (place % across),
                room.y() + height * (place // across),
                width - 4,
                height - 4,
            )
            target = QRectF(
                slot.topLeft(), image.size().toSizeF().scaled(slot.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            target.moveCenter(slot.center())
            painter.drawImage(target, image)


def _paint_fitted(painter: QPainter, room: QRectF, text: str) -> float:
    """In the largest type that fits. Returns the height taken."""
    for size in _TYPE_SIZES:
        font = theme.font(size)
        # More than this cannot fit, and laying out the rest of a long text would take seconds.
        start = text[: math.ceil(_MOST_LETTERS_A_SQUARE * room.width() * room.height() / size**2)]
        height = QFontMetricsF(font).boundingRect(room, _WRAP, start).height()
        if height <= room.height():
            break
    painter.setFont(font)
    painter.setPen(theme.colour("text"))
    painter.drawText(room, _WRAP, start)
    return min(height, room.height())
