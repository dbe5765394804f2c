"""Drawing each die in its own shape."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from takuban.dice.results import Die
from takuban.render.cards import face_text
from takuban.ui import theme
from takuban.ui.widgets import painting


def _regular(corners: int, radius: float = 1.0, drop: float = 0.0) -> list[tuple[float, float]]:
    angles = (2 * math.pi * corner / corners for corner in range(corners))
    return [(radius * math.sin(angle), drop - radius * math.cos(angle)) for angle in angles]


# Outlines that span -1 to 1. Any other die is a disc.
_OUTLINES: dict[int, list[tuple[float, float]]] = {
    3: [(-0.5, -0.8), (0.5, -0.8), (0.95, 0.8), (-0.95, 0.8)],
    4: [(0, -1), (1, 0.75), (-1, 0.75)],
    6: [(-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)],
    8: _regular(4),
    10: [(0, -1), (0.92, 0.05), (0.8, 0.5), (0, 1), (-0.8, 0.5), (-0.92, 0.05)],
    12: _regular(5, drop=0.08),
    20: _regular(6),
    100: [(0, -1), (1, -0.3), (0.8, 0.55), (0, 1), (-0.8, 0.55), (-1, -0.3)],
}


def outline(sides: int, radius: float) -> QPainterPath:
    path = QPainterPath()
    if sides in _OUTLINES:
        path.addPolygon(QPolygonF([QPointF(x * radius, y * radius) for x, y in _OUTLINES[sides]]))
        path.closeSubpath()
    else:
        path.addEllipse(QPointF(), radius * 0.9, radius * 0.9)
    return path


def draw_die(painter: QPainter, rect: QRectF, die: Die, tumble: float = 0.0) -> None:
    """`tumble` runs from 1 to 0 as the die comes to rest. Its number can be read throughout."""
    painter.save()
    painter.translate(rect.center())
    painter.rotate(tumble * (200 if die.face % 2 else -200))
    edge = theme.colour("accent" if die.counts else "muted")
    painter.setPen(QPen(edge, 2 if die.counts else 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(edge if die.counts else theme.colour("card"))
    painter.drawPath(outline(die.sides, rect.height() / 2 - 1))
    painter.restore()
    text = face_text(die)
    size = rect.height() * min(0.44, 1.1 / len(text)) * (0.9 if die.sides == 4 else 1)
    lowered = rect.translated(0, rect.height() * (0.08 if die.sides == 4 else -0.01))
    font = theme.font(max(6, round(size)), bold=die.counts)
    painting.draw_text(
        painter,
        lowered.adjusted(-4, 0, 4, 0),
        text,
        font,
        "on_accent" if die.counts else "muted",
        painting.CENTRE,
    )
