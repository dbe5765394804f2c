"""A bar chart whose bars can be read by pointer or by arrow keys."""

from collections.abc import Callable
from math import ceil, floor, log10

from PySide6.QtCore import QEvent, QLineF, QRectF, Qt
from PySide6.QtGui import QBrush, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from takuban.common.facts import Fact
from takuban.common.text import whole_number
from takuban.dice.odds import Outcome
from takuban.render.bars import Bar
from takuban.render.words import say, tr
from takuban.ui import theme
from takuban.ui.widgets import painting

_TONES: dict[Outcome | None, str] = {
    "critical": "gold",
    "special": "magic",
    "success": "good",
    "failure": "muted",
    "fumble": "bad",
    None: "accent",
}
_LINE = 22
_AXIS = 46
_PADDING = 12
_WIDEST_BAR = 56
_WIDEST_LABEL = 90


class BarChart(QWidget):
    def __init__(self, word_height: Callable[[float], str], least_step: float = 0.0) -> None:
        super().__init__()
        self.setObjectName("chart")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumSize(480, 130)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._word_height = word_height
        self._least_step = least_step
        self.show_bars([], "")

    def show_bars(self, bars: list[Bar], caption: str) -> None:
        self.bars = bars
        self.setAccessibleName(caption or tr("Odds"))
        self._point_at(None)

    def reading(self) -> str:
        return "" if self._pointed is None else self.bars[self._pointed].reading

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        at = floor((event.position().x() - plot.x()) / plot.width() * len(self.bars))
        self._point_at(at if 0 <= at < len(self.bars) else None)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if step and self.bars:
            self._point_at((min(step, 0) if self._pointed is None else self._pointed + step) % len(self.bars))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            with painting.smooth(painter):
                painting.draw_box(painter, QRectF(self.rect()), "card", "line")
            if not self.bars:
                return
            tallest = max(max(sum(bar.heights.values()), bar.expected or 0) for bar in self.bars)
            step = max(_round_step(tallest / 4), self._least_step)
            steps = ceil(tallest / step - 1e-9)
            self._draw_grid(painter, step, steps)
            self._draw_bars(painter, self._plot().height() / (step * steps))
            self._draw_labels(painter)
            self._draw_legend(painter)
            foot = QRectF(_PADDING, self.height() - _LINE - 6, self.width() - 2 * _PADDING, _LINE)
            if reading := self.reading():
                painting.draw_text(painter, foot, reading, theme.font(), "text", painting.CENTRE)
            else:
                advice = tr("Point at a bar, or press ← and →, to read it.")
                painting.draw_text(painter, foot, advice, theme.font(theme.SMALL), "muted", painting.CENTRE)

    def _point_at(self, at: int | None) -> None:
        self._pointed = at
        self.setAccessibleDescription(self.reading())
        self.update()

    def _plot(self) -> QRectF:
        return QRectF(self.rect()).adjusted(
            _PADDING + _AXIS, _PADDING + _LINE + 6, -2 * _PADDING, -2 * _LINE - 8
        )

    def _slot(self, at: int) -> QRectF:
        plot = self._plot()
        width = plot.width() / len(self.bars)
        return QRectF(plot.x() + at * width, plot.y(), width, plot.height())

    def _draw_grid(self, painter: QPainter, step: float, steps: int) -> None:
        plot = self._plot()
        if self._pointed is not None:
            middle = self._slot(self._pointed).center().x()
            painter.setPen(QPen(theme.colour("text"), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(middle, plot.top() - 8, middle, plot.bottom() + 4))
        for at in range(steps + 1):
            y = round(plot.bottom() - plot.height() * at / steps)
            painter.setPen(theme.colour("line"))
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y))
            place = QRectF(2, y - _LINE / 2, _PADDING + _AXIS - 8, _LINE)
            words = self._word_height(at * step)
            painting.draw_text(painter, place, words, theme.font(theme.SMALL), "muted", painting.RIGHT)

    def _draw_bars(self, painter: QPainter, scale: float) -> None:
        for at, bar in enumerate(self.bars):
            slot = self._slot(at)
            half = min(slot.width() * 0.8, _WIDEST_BAR) / 2 if slot.width() > 10 else (slot.width() - 1) / 2
            left, right = round(slot.center().x() - half), round(slot.center().x() + half)
            top = slot.bottom()
            for outcome, height in bar.heights.items():
                top -= height * scale
                _fill(painter, QRectF(left, top, max(right - left, 1), height * scale), outcome)
            if bar.expected is not None:
                _draw_expected(painter, slot.left(), slot.right(), slot.bottom() - bar.expected * scale)

    def _draw_labels(self, painter: QPainter) -> None:
        font = theme.font(theme.SMALL)
        widest = min(max(painting.text_width(bar.label, font) for bar in self.bars), _WIDEST_LABEL)
        every = ceil(_round_step((widest + 8) / self._slot(0).width()))
        # Where the bars count up by ones, the round numbers get the labels.
        first = next((at for at, bar in enumerate(self.bars[:every]) if _is_multiple(bar.label, every)), 0)
        for at in range(first, len(self.bars), every):
            slot = self._slot(at)
            width = slot.width() * every
            place = QRectF(slot.center().x() - width / 2, slot.bottom(), width, _LINE)
            painting.draw_text(painter, place, self.bars[at].label, font, "muted", painting.CENTRE)

    def _draw_legend(self, painter: QPainter) -> None:
        font = theme.font(theme.SMALL)
        place = QRectF(_PADDING, 8, self.width() - 2 * _PADDING, _LINE)
        painting.draw_text(painter, place, self.accessibleName(), theme.font(bold=True))
        present = {outcome for bar in self.bars for outcome in bar.heights}
        for outcome in reversed(_TONES):
            if outcome in present and outcome:
                words = say(Fact(f"grade.{outcome}"))
                right = place.right() - painting.draw_text(
                    painter, place, words, font, "muted", painting.RIGHT
                )
                _fill(painter, QRectF(right - 14, place.center().y() - 5, 10, 10), outcome)
                place.setRight(right - 26)
        if self.bars[0].expected is not None:
            right = place.right() - painting.draw_text(
                painter, place, tr("Expected"), font, "muted", painting.RIGHT
            )
            _draw_expected(painter, right - 26, right - 6, place.center().y())


def _fill(painter: QPainter, rect: QRectF, outcome: Outcome | None) -> None:
    painter.fillRect(rect, theme.colour(_TONES[outcome]))
    # What fails is told apart by its hatching, as well as by its colour.
    if outcome in ("failure", "fumble"):
        pattern = Qt.BrushStyle.Dense4Pattern if outcome == "failure" else Qt.BrushStyle.BDiagPattern
        painter.fillRect(rect, QBrush(theme.colour("card"), pattern))


def _draw_expected(painter: QPainter, left: float, right: float, y: float) -> None:
    painter.setPen(QPen(theme.colour("gold"), 2))
    painter.drawLine(QLineF(left, y, right, y))


def _round_step(least: float) -> float:
    """The next of 1, 2, 5, 10, 20 and so on, or of their tenths."""
    power = 10.0 ** floor(log10(least))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)


def _is_multiple(label: str, divisor: int) -> bool:
    value = whole_number(label)
    return value is not None and value % divisor == 0
