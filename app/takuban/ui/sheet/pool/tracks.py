"""Rows of dots and of health boxes, which take a click."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from takuban.rules.pool.sheet import KINDS, Kind, Wounds
from takuban.ui import theme
from takuban.ui.widgets import painting
from takuban.ui.widgets.typing import is_enter

_DOTS = 5
_DOT_STEP = 15
_BOX_STEP = 21
_HEIGHT = 22
# Boxes narrower than this are bare colour.
_NARROWEST_MARKED = 12
_TONES = {"bashing": ("gold_soft", "gold"), "lethal": ("bad_soft", "bad"), "aggravated": ("bad", "card")}


class Dots(QWidget):
    """A click fills the dots up to there, and one on the last filled dot empties it."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self._rank = 0
        self._pointed = 0
        self.setFixedSize(_DOTS * _DOT_STEP, _HEIGHT)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_rank(self, rank: int) -> None:
        self._rank = rank
        self.update()

    def centre_of(self, dot: int) -> QPointF:
        return QPointF((dot - 0.5) * _DOT_STEP, self.height() / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            dot = self._dot_at(event)
            self.picked.emit(dot - 1 if dot == self._rank else dot)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed = self._dot_at(event)
        self.update()

    def leaveEvent(self, event: QEvent) -> None:
        self._pointed = 0
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.smooth(painter):
            for dot in range(1, _DOTS + 1):
                filled, pointed = dot <= self._rank, dot <= self._pointed
                painter.setPen(
                    QPen(theme.colour("accent" if filled or pointed else "muted"), 1.4 if filled else 0.7)
                )
                painter.setBrush(theme.colour("accent" if filled else "selected" if pointed else "card"))
                painter.drawEllipse(self.centre_of(dot), 4.6, 4.6)

    def _dot_at(self, event: QMouseEvent) -> int:
        return min(max(int(event.position().x() // _DOT_STEP) + 1, 1), _DOTS)


class HealthBoxes(QWidget):
    """The worst wounds come first. Many boxes share the width that there is."""

    # Carries the kind of damage in the box that was clicked.
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._boxes: list[Kind | None] = []
        # The damaged box that the keyboard is on.
        self._cursor = 0
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)

    def show_wounds(self, wounds: Wounds, boxes: int) -> None:
        marked: list[Kind | None] = [kind for kind in reversed(KINDS) for _ in range(wounds.of(kind))]
        self._boxes = (marked + [None] * boxes)[:boxes]
        self._move_cursor(0)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if marked else Qt.FocusPolicy.NoFocus)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(min(len(self._boxes), 40) * _BOX_STEP, _HEIGHT)

    def place_of(self, box: int) -> QRectF:
        step = self.width() / len(self._boxes)
        return QRectF(box * step, 2, step - min(3, step / 4), _HEIGHT - 4)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = int(event.position().x() * len(self._boxes) / self.width())
        if event.button() == Qt.MouseButton.LeftButton and 0 <= box < len(self._boxes) and self._boxes[box]:
            self.picked.emit(self._boxes[box])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._move_cursor(1 if event.key() == Qt.Key.Key_Right else -1)
        elif (is_enter(event) or event.key() == Qt.Key.Key_Space) and any(self._boxes):
            self.picked.emit(self._boxes[self._cursor])
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, by: int) -> None:
        self._cursor = max(min(self._cursor + by, sum(map(bool, self._boxes)) - 1), 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        font = theme.font(theme.SMALL, bold=True)
        with QPainter(self) as painter, painting.smooth(painter):
            for box, kind in enumerate(self._boxes):
                place, (fill, ink) = self.place_of(box), _TONES[kind] if kind else ("card", "muted")
                painting.draw_box(painter, place, fill, "bad" if kind == "aggravated" else ink, 3)
                if kind and place.width() >= _NARROWEST_MARKED:
                    painting.draw_text(painter, place, kind[0].upper(), font, ink, painting.CENTRE)
                if kind and box == self._cursor and self.hasFocus():
                    painter.fillRect(place.adjusted(2, place.height() - 3, -2, -1), theme.colour("text"))
