"""Laying out and painting one entry of the log."""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFont, QFontMetricsF, QPainter, QPen

from takuban.campaign.log import Logged
from takuban.dice.results import Die, Roll
from takuban.render import cards
from takuban.render.words import say, tr
from takuban.ui import theme
from takuban.ui.tray.dice_shapes import draw_die
from takuban.ui.widgets import painting

_OUTSIDE = 10
_INSIDE = 10
_BETWEEN = 6
_WRAP = Qt.TextFlag.TextWordWrap.value
_ANYWHERE = Qt.TextFlag.TextWrapAnywhere.value
# A closed card shows no more than this, so that a huge roll does not bury the log.
_CLOSED_DICE = 30
_CLOSED_ROLLS = 10
_OPEN_DICE = 1_000
_LONGEST_LINE = 2_000
# How far a tumbling die's corners, or a tall letter, may reach out of their place.
_OVERHANG = 12


class Card:
    """`links` are the actions to offer at its foot, as keys and their words."""

    def __init__(
        self,
        logged: Logged,
        width: float,
        *,
        speaker: str,
        hidden: bool,
        opened: bool,
        links: Sequence[tuple[str, str]] = (),
    ) -> None:
        self._logged = logged
        self._hidden = hidden
        self._opened = opened
        self._width = width
        self._left: float = _OUTSIDE + _INSIDE
        self._right = width - self._left
        self._strokes: list[tuple[QRectF, Callable[[QPainter], object]]] = []
        self._dice: list[tuple[QRectF, Die]] = []
        self.links: dict[str, QRectF] = {}
        self._y = 0.0
        if logged.entry.rolls:
            self._lay_out_rolls(speaker, links)
        else:
            self._lay_out_line()
        self.height = round(self._y) + _BETWEEN

    def link_at(self, point: QPointF) -> str | None:
        return next((key for key, rect in self.links.items() if rect.contains(point)), None)

    def paint(self, painter: QPainter, sight: QRectF, *, current: bool = False, tumble: float = 0.0) -> None:
        """Only what is in `sight` is drawn: an opened card can be many screens tall."""
        top, bottom = sight.top() - _OVERHANG, sight.bottom() + _OVERHANG
        box = QRectF(_OUTSIDE, 0, self._width - 2 * _OUTSIDE, self.height - _BETWEEN)
        if self._logged.struck:
            painter.setOpacity(0.5)
        if self._logged.entry.rolls or current:
            painting.draw_box(
                painter, box, "page" if self._hidden else "card", "accent" if current else "line"
            )
        for rect, stroke in self._strokes:
            if rect.bottom() > top and rect.top() < bottom:
                stroke(painter)
        for rect, die in self._dice:
            if rect.bottom() <= top or rect.top() >= bottom:
                continue
            draw_die(painter, rect, die, tumble)
            if self._logged.struck:
                painter.setPen(QPen(theme.colour("text"), 1.5))
                painter.drawLine(rect.bottomLeft(), rect.topRight())

    def _lay_out_line(self) -> None:
        entry = self._logged.entry
        self._y = 1
        title = f"{tr('Secret', 'with no dice')} · {say(entry.title)}" if self._hidden else say(entry.title)
        for text in (title, *map(say, entry.notes)):
            self._paragraph(text, self._font(theme.SMALL + 1), "muted", centred=True)
        self._y += 1

    def _lay_out_rolls(self, speaker: str, links: Sequence[tuple[str, str]]) -> None:
        entry = self._logged.entry
        self._y = 7
        self._heading(speaker)
        small = self._font(theme.SMALL)
        if remark := cards.remark(entry):
            self._paragraph(remark, self._font(theme.SMALL + 1), "text")
        shown = entry.rolls if self._opened else entry.rolls[:_CLOSED_ROLLS]
        for roll in shown:
            self._roll(roll, 34 if len(entry.rolls) == 1 and len(roll.dice) <= 6 else 25)
            for note in roll.notes:
                self._paragraph(say(note), small, "muted")
            for reason in roll.reasons if self._opened else ():
                self._paragraph(say(reason), small, "text")
        footnotes = [say(note) for note in entry.notes]
        if len(shown) < len(entry.rolls):
            footnotes.append(tr("and {count} more", count=len(entry.rolls) - len(shown)))
        footnotes.append(cards.successes(entry))
        marks = [cards.dice_remark(entry), tr("Revealed") if entry.secret and not self._hidden else ""]
        if self._opened:
            marks.append(time.strftime("%Y-%m-%d %H:%M", time.localtime(self._logged.time)))
        for text in filter(None, (*footnotes, " · ".join(filter(None, marks)))):
            self._paragraph(text, small, "muted")
        self._links(links)
        self._y += 6

    def _heading(self, speaker: str) -> None:
        bold, plain = self._font(bold=True), self._font()
        heading = cards.heading(self._logged.entry)
        heading = f"{tr('Secret')} · {heading}" if self._hidden else heading
        room = self._right - self._left
        heading_width = painting.text_width(heading, plain)
        name_width = min(painting.text_width(speaker, bold), max(room - 8 - heading_width, room * 0.35))
        self._text(QRectF(self._left, self._y, name_width, 20), speaker, bold, "text")
        if name_width + 8 + heading_width <= room + 1 or not self._opened:
            self._text(
                QRectF(self._left + name_width + 8, self._y, room - name_width - 8, 20),
                heading,
                plain,
                "muted",
            )
            self._y += 21
        else:
            self._y += 20
            self._paragraph(heading, plain, "muted")

    def _roll(self, roll: Roll, size: int) -> None:
        badge = cards.badge(roll)
        badge_width = min(painting.pill_width(str(badge)), (self._right - self._left) * 0.6) if badge else 0
        limit = self._right - (badge_width + 6 if badge else 0)
        if badge:
            place = QPointF(self._right - badge_width, self._y + 1 + size / 2)
            self._strokes.append(
                (
                    QRectF(place.x(), self._y + 1, badge_width, size),
                    lambda painter: painting.draw_pill(painter, place, str(badge), badge.tone, badge_width),
                )
            )
        x = self._left
        self._y += 1
        most = _OPEN_DICE if self._opened else _CLOSED_DICE
        for die in list(_in_chains(roll.dice))[:most]:
            # An added die hangs on the one that earned it.
            gap = 0 if x == self._left else 7 if die.added_by is not None else 3
            if x + gap + size > limit:
                x, gap, limit = self._left, 7 if die.added_by is not None else 0, self._right
                self._y += size + 2
            if die.added_by is not None:
                self._text(
                    QRectF(x - 2, self._y, gap + 4, size),
                    "›",
                    theme.font(bold=True),
                    "accent",
                    painting.CENTRE,
                )
            self._dice.append((QRectF(x + gap, self._y, size, size), die))
            x += gap + size
        result = " ".join(filter(None, ("…" if len(roll.dice) > most else "", cards.result(roll))))
        font = self._font(theme.LARGE if size > 30 and len(result) < 8 else theme.NORMAL, bold=True)
        x += 8 if roll.dice else 0
        if x + painting.text_width(result, font) <= limit:
            self._text(QRectF(x, self._y, limit - x, size), result, font, "text")
            self._y += size + 2
        else:
            self._y += size + 2 if roll.dice or badge else 0
            if result:
                self._paragraph(result, font, "text")

    def _links(self, links: Sequence[tuple[str, str]]) -> None:
        font, x = theme.font(theme.SMALL + 1), self._left
        for key, words in links:
            width = painting.text_width(words, font)
            if x + width > self._right:
                x = self._left
                self._y += 20
            self.links[key] = QRectF(x - 4, self._y, width + 8, 20)
            self._text(QRectF(x, self._y, width, 20), words, font, "link")
            x += width + 14
        self._y += 20 if links else 0

    def _paragraph(self, text: str, font: QFont, tone: str, *, centred: bool = False) -> None:
        text = text if len(text) <= _LONGEST_LINE else f"{text[:_LONGEST_LINE]}…"
        room = QRectF(self._left, self._y, self._right - self._left, 1e6)
        metrics, wrap = QFontMetricsF(font), _WRAP
        if (taken := metrics.boundingRect(room, wrap, text)).width() > room.width():
            taken = metrics.boundingRect(room, wrap := _ANYWHERE, text)
        self._y += taken.height()
        if taken.height() < 2 * metrics.height() - 1:
            # A single line is much quicker to draw.
            room.setHeight(metrics.height())
            self._text(room, text, font, tone, painting.CENTRE if centred else painting.LEFT)
        else:
            room.setHeight(taken.height())
            flags = wrap | (Qt.AlignmentFlag.AlignHCenter.value if centred else 0)
            self._strokes.append((room, partial(_draw_paragraph, room, flags, text, font, tone)))

    def _text(
        self, rect: QRectF, text: str, font: QFont, tone: str, align: Qt.AlignmentFlag = painting.LEFT
    ) -> None:
        self._strokes.append(
            (rect, lambda painter: painting.draw_text(painter, rect, text, font, tone, align))
        )

    def _font(self, pixels: int = theme.NORMAL, *, bold: bool = False) -> QFont:
        font = theme.font(pixels, bold=bold)
        font.setStrikeOut(self._logged.struck)
        return font


def _draw_paragraph(rect: QRectF, flags: int, text: str, font: QFont, tone: str, painter: QPainter) -> None:
    painter.setFont(font)
    painter.setPen(theme.colour(tone))
    painter.drawText(rect, flags, text)


def _in_chains(dice: Sequence[Die]) -> Iterator[Die]:
    """Each die followed by the dice that it added."""
    added = {die.added_by: place for place, die in enumerate(dice) if die.added_by is not None}
    for first, die in enumerate(dice):
        place = first if die.added_by is None else None
        while place is not None:
            yield dice[place]
            place = added.get(place)
