"""Small widgets that the Party tab's panels share."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QBoxLayout, QComboBox, QLabel, QMenu, QPushButton, QSizePolicy, QWidget

from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.party.game import PartyGame
from takuban.ui.widgets.basics import (
    ElidedLabel,
    button,
    clear,
    column,
    frame,
    label,
    literal,
    plain_tip,
    row,
)
from takuban.ui.widgets.fields import keep_typed
from takuban.ui.widgets.typing import EnterLine

_NAME_WIDTH = 96


class CharacterBox(QComboBox):
    """Picks a member of the party by id. `anyone` names a first choice whose id is empty."""

    def __init__(self, game: PartyGame, name: str, anyone: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setAccessibleName(tr("Character"))
        self.setFixedWidth(_NAME_WIDTH + 36)
        self._game = game
        self._first = [(anyone, "")] if anyone else []
        self._choices: list[tuple[str, str]] = []
        game.desk.changed.connect(self._refresh)
        game.rearranged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        choices = [*self._first, *((say(name_of(one)), one.id) for one in self._game.members())]
        if choices != self._choices:
            self._choices, chosen = choices, self.currentData()
            self.clear()
            for text, character_id in choices:
                self.addItem(text, character_id)
            self.setCurrentIndex(max(self.findData(chosen), 0))


def name_label(name: str) -> ElidedLabel:
    made = ElidedLabel(name, "strong")
    made.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    made.setFixedWidth(_NAME_WIDTH)
    return made


def wrapping(text: str) -> QLabel:
    """It takes the width that is left, and as many lines as it needs."""
    made = label(text, wrap=True)
    policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    made.setSizePolicy(policy)
    return made


def rebuild(layout: QBoxLayout, rows: Sequence[QWidget]) -> None:
    clear(layout)
    if rows:
        # As one, since each widget that is shown lays out the whole page again.
        holder = frame(column(*rows, gap=layout.spacing()))
        layout.addWidget(holder)
        holder.show()


def filled_on_show(menu: QMenu, fill: Callable[[QMenu], None]) -> QMenu:
    """So that its numbers are those of the moment."""

    def refill() -> None:
        for inner in menu.findChildren(QMenu):
            inner.deleteLater()
        menu.clear()
        fill(menu)

    menu.aboutToShow.connect(refill)
    return menu


def menu_button(text: str, fill: Callable[[QMenu], None], name: str) -> QPushButton:
    made = button(text, look="menu", name=name)
    made.setMenu(filled_on_show(QMenu(made), fill))
    return made


def submenu(menu: QMenu, text: str, fill: Callable[[QMenu], None]) -> None:
    filled_on_show(menu.addMenu(literal(text)), fill)


def order_line(desk: Desk, name: str, title: str, example: str, give: Callable[[str], None]) -> QWidget:
    """A line whose Enter does something to everyone who is ticked. What is refused stays, to be mended."""
    line = EnterLine()
    line.setObjectName(name)
    line.setAccessibleName(title)
    line.setPlaceholderText(example)
    keep_typed(desk, f"order.{name}", line)
    line.setToolTip(plain_tip(tr("Type it and press Enter. It applies to everyone who is ticked.")))
    needed = line.fontMetrics().horizontalAdvance(example) + 48
    line.setMinimumWidth(max(84, needed))
    line.setMaximumWidth(max(130, needed))

    def entered() -> None:
        with desk.guarded():
            give(line.text())
            line.clear()

    line.entered.connect(entered)
    go = line.addAction(theme.icon("enter", "link"), EnterLine.ActionPosition.TrailingPosition)
    go.setText(title)
    go.triggered.connect(entered)
    return frame(row(label(title, "strong"), line, gap=6, margin=(0, 0, 6, 0)))
