"""What delegates and tokens draw alike: portraits, badges, bars and text."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QPainter,
    QPainterPath,
    QStaticText,
    QTransform,
)

from takuban.ui import theme

PILL_HEIGHT = 18
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter

_SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
_ALONG = {LEFT: 0.0, CENTRE: 0.5, RIGHT: 1.0}


@contextmanager
def smooth(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setRenderHints(_SMOOTH)
    try:
        yield
    finally:
        painter.restore()


@lru_cache(maxsize=2048)
def text_width(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    font: QFont,
    tone: str = "text",
    align: Qt.AlignmentFlag = LEFT,
) -> float:
    """One line, shortened to fit. Returns its width."""
    left, top, room, height = rect.x(), rect.y(), rect.width(), rect.height()
    shaped, width, line_height = _shaped(text, font, room)
    painter.setFont(font)
    painter.setPen(theme.colour(tone))
    if font.strikeOut():
        # Static text is struck only in part, or not at all.
        painter.drawText(rect, align.value | Qt.TextFlag.TextDontClip.value, shaped.text())
        return width
    painter.drawStaticText(
        QPointF(left + (room - width) * _ALONG[align], top + (height - line_height) / 2), shaped
    )
    return width


@lru_cache(maxsize=1024)
def _shaped(text: str, font: QFont, room: float) -> tuple[QStaticText, float, float]:
    """With its width and height. Choosing the glyphs takes far longer than drawing them."""
    metrics = QFontMetricsF(font)
    shown = metrics.elidedText(
        " ".join(text.splitlines()).replace("\t", " "), Qt.TextElideMode.ElideRight, room + 0.5
    )
    shaped = QStaticText(shown)
    shaped.setTextFormat(Qt.TextFormat.PlainText)
    shaped.prepare(font=font)
    return shaped, metrics.horizontalAdvance(shown), metrics.height()


def draw_box(
    painter: QPainter, rect: QRectF, fill: str, border: str | None = None, radius: float = theme.RADIUS
) -> None:
    painter.setPen(theme.colour(border) if border else Qt.PenStyle.NoPen)
    painter.setBrush(theme.colour(fill))
    painter.drawRoundedRect(rect.adjusted(0.5, 0.5, -0.5, -0.5) if border else rect, radius, radius)


def pill_width(text: str) -> float:
    return text_width(text, theme.font(theme.SMALL)) + 14


def draw_pill(painter: QPainter, left_middle: QPointF, text: str, tone: str, widest: float = 1e6) -> QRectF:
    rect = QRectF(
        left_middle.x(), left_middle.y() - PILL_HEIGHT / 2, min(pill_width(text), widest), PILL_HEIGHT
    )
    draw_box(painter, rect, f"{tone}_soft", radius=PILL_HEIGHT / 2)
    draw_text(painter, rect.adjusted(6, 0, -6, 0), text, theme.font(theme.SMALL), tone, CENTRE)
    return rect


def draw_bar(painter: QPainter, rect: QRectF, value: int, maximum: int | None, tone: str) -> None:
    radius = rect.height() / 2
    draw_box(painter, rect, "line", radius=radius)
    share = min(value / maximum, 1.0) if maximum else 1.0
    if value > 0:
        draw_box(
            painter,
            QRectF(rect.x(), rect.y(), max(rect.width() * share, rect.height()), rect.height()),
            tone,
            radius=radius,
        )


def initial_of(name: str) -> str:
    return next((letter for letter in name if letter.isalnum()), "?").upper()


def draw_portrait(
    painter: QPainter,
    rect: QRectF,
    name: str,
    colour: int,
    picture: QImage | None = None,
    radius: float | None = None,
) -> None:
    """Round unless given a radius. With no picture it shows the name's first letter."""
    shape = QPainterPath()
    corner = rect.width() / 2 if radius is None else radius
    shape.addRoundedRect(rect, corner, corner)
    painter.fillPath(shape, QColor(theme.PORTRAITS[colour % len(theme.PORTRAITS)]))
    if picture is None:
        initial = initial_of(name)
        draw_text(
            painter,
            rect,
            initial,
            theme.font(max(1, round(rect.height() * 0.42)), bold=True),
            "on_accent",
            CENTRE,
        )
        return
    # A textured brush has a smooth edge, which a clip has not.
    brush = QBrush(picture)
    scale = rect.width() / picture.width()
    brush.setTransform(QTransform(scale, 0, 0, scale, rect.x(), rect.y()))
    painter.fillPath(shape, brush)
