"""What the tab's pages share."""

from typing import TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox, QFrame, QLayout, QScrollArea, QWidget

from takuban.campaign.notices import Change
from takuban.render.words import say
from takuban.rules.cast import name_of, roster_of
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, Item, clear, column, frame, literal, row
from takuban.ui.widgets.pager import Pager
from takuban.ui.widgets.split_row import CornerRow

W = TypeVar("W", bound=QWidget)

_WHO_WIDTH = 160


class Page(QWidget):
    """Built anew from the campaign when that has changed, but only once it is in sight."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self._layout = column()
        self.setLayout(self._layout)
        self._stale = True
        self._shown: object = None
        self.pager = Pager(desk, type(self).__name__, self.refresh)
        desk.changed.connect(self._follow)

    def items(self) -> list[Item]:
        raise NotImplementedError

    def subject(self) -> object:
        """All that the page shows. While it stays equal, a change of the campaign rebuilds nothing."""
        return object()

    def refresh(self) -> None:
        self._stale = not self.isVisible()
        if self._stale:
            return
        self._shown = self.subject()
        scrolled = [area.verticalScrollBar().value() for area in self._areas()]
        clear(self._layout)
        content = frame(column(*self.items(), gap=10))
        self._layout.addWidget(content)
        content.show()
        self._layout.activate()
        for area, value in zip(self._areas(), scrolled, strict=False):
            area.verticalScrollBar().setValue(value)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self.refresh()

    def _areas(self) -> list[QScrollArea]:
        return [area for area in self.findChildren(QScrollArea) if area.isVisible()]

    def _follow(self, change: Change) -> None:
        if change.records and (not self.isVisible() or self.subject() != self._shown):
            self.refresh()


def named(widget: W, name: str, spoken: str = "") -> W:
    """`name` finds the widget's successor when a page is built anew. `spoken` is for screen readers."""
    widget.setObjectName(name)
    widget.setAccessibleName(spoken)
    return widget


def tick_box(text: str, name: str, *, checked: bool = False) -> QCheckBox:
    box = named(QCheckBox(literal(text)), name)
    box.setChecked(checked)
    return box


def players_of(desk: Desk) -> list[Character]:
    return [character for character in roster_of(desk.campaign) if character.role == "player"]


def scrolling(*cards: Item) -> tuple[QWidget, int]:
    area = QScrollArea(widgetResizable=True)
    area.setWidget(frame(column(*cards, STRETCH)))
    return area, 1


def centred(item: QWidget | QLayout) -> QLayout:
    """Level with the middle of a taller neighbour."""
    return column(STRETCH, item, STRETCH, gap=0)


class Face(QWidget):
    def __init__(self, desk: Desk, character: Character) -> None:
        super().__init__()
        self.setFixedSize(32, 32)
        self._character = character
        self._gallery = desk.gallery

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.smooth(painter):
            who = self._character
            picture = self._gallery.face(who.portrait)
            painting.draw_portrait(painter, QRectF(self.rect()), who.name, who.colour, picture)


def character_card(desk: Desk, character: Character, body: QWidget | QLayout, *ends: Item) -> QFrame:
    who = _who(desk, character)
    who.setMaximumWidth(_WHO_WIDTH)
    return _card(character, row((who, 1), (centred(body), 2), *ends))


def flowing_card(desk: Desk, character: Character, chips: list[QWidget], end: QWidget) -> QFrame:
    """Chips that find no room beside the name go under it."""
    who = _who(desk, character)
    who.setFixedWidth(_WHO_WIDTH)
    return _card(character, CornerRow(who, *chips, end))


def _who(desk: Desk, character: Character) -> QWidget:
    return frame(row(Face(desk, character), (ElidedLabel(say(name_of(character)), "strong"), 1)))


def _card(character: Character, content: QLayout) -> QFrame:
    card = frame(row(content, margin=(12, 10, 12, 10)), "card")
    card.setObjectName(f"card.{character.id}")
    card.setAccessibleName(say(name_of(character)))
    return card
