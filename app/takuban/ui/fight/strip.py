"""The round and its phases, with what applies to the whole fight."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.ui import theme
from takuban.ui.fight import orders
from takuban.ui.fight.control import Control
from takuban.ui.fight.fields import menu_button
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import label, plain_tip, row
from takuban.ui.widgets.painting import PILL_HEIGHT

# A sign and a tone for each state of progress.
PROGRESS = {"done": ("✓ ", "good"), "current": ("▶ ", "gold"), "waiting": ("", "plain")}

_BETWEEN = 13


class Phases(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.pills: list[tuple[str, str]] = []

    def show_pills(self, pills: list[tuple[str, str]]) -> None:
        self.pills = pills
        self.setAccessibleName(say([words for words, _ in pills]))
        self.setToolTip(plain_tip("\n".join(words for words, _ in pills)))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, PILL_HEIGHT)

    def fitting(self) -> list[tuple[str, str]]:
        """Short of room, the phases that are over shrink to a tick, and then the last ones to a number."""
        pills = list(self.pills)
        sign, done = PROGRESS["done"]
        over = [(at, sign.strip()) for at, (_, tone) in enumerate(pills) if tone == done]
        coming = [(at, str(at + 1)) for at, (_, tone) in enumerate(pills) if tone == PROGRESS["waiting"][1]]
        for at, short in (*over, *reversed(coming)):
            if sum(painting.pill_width(words) + _BETWEEN for words, _ in pills) > self.width() + _BETWEEN:
                pills[at] = short, pills[at][1]
        return pills

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter, painting.smooth(painter):
            x = 0.0
            for words, tone in self.fitting():
                if x:
                    gap = QRectF(x - _BETWEEN, 0, _BETWEEN, self.height())
                    painting.draw_text(painter, gap, "›", theme.font(), "muted", painting.CENTRE)
                start = QPointF(x, self.height() / 2)
                x = painting.draw_pill(painter, start, words, tone, self.width() - x).right() + _BETWEEN


class RoundStrip(QWidget):
    def __init__(self, control: Control, list_more: Callable[[QMenu], None]) -> None:
        super().__init__()
        self._control = control
        self.round = label(look="heading")
        self.phases = Phases()
        join = _icon_menu(
            "join", "person", say(fact("fight.join")), partial(orders.list_newcomers, control=control)
        )
        more = _icon_menu("fight_menu", "more", tr("More for this fight"), list_more)
        self.setLayout(row(self.round, (self.phases, 1), row(join, more, gap=0)))
        control.changed.connect(self._show)

    def _show(self) -> None:
        if view := self._control.view:
            self.round.setText(say(fact("fight.round", number=view.round)))
            pills = [(PROGRESS[at][0] + say(phase.label), PROGRESS[at][1]) for phase, at in view.phases]
            self.phases.show_pills(pills if len(pills) > 1 else [])


def _icon_menu(name: str, icon: str, tip: str, fill: Callable[[QMenu], None]) -> QPushButton:
    made = menu_button(name, fill, look="flat")
    made.setFixedWidth(26)
    made.setIcon(theme.icon(icon))
    made.setToolTip(plain_tip(tip))
    made.setAccessibleName(tip)
    return made
