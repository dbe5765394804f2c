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
from takuban.ui.widgets.basics import button, label, plain_tip, row
from takuban.ui.widgets.painting import PILL_HEIGHT

# A sign and a tone for each state of progress.
PROGRESS = {"done": ("✓ ", "good"), "current": ("▶ ", "gold"), "waiting": ("", "plain")}

_BETWEEN = 16


class Phases(QWidget):
    """Where there is no room for them all, it shows the current one alone."""

    def __init__(self) -> None:
        super().__init__()
        self.pills: list[tuple[str, str]] = []

    def show_pills(self, pills: list[tuple[str, str]]) -> None:
        self.pills = pills
        self.setAccessibleName(say([words for words, _ in pills]))
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, PILL_HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        pills = self.pills
        if sum(painting.pill_width(words) + _BETWEEN for words, _ in pills) - _BETWEEN > self.width():
            pills = [pill for pill in pills if pill[1] == PROGRESS["current"][1]]
        with QPainter(self) as painter, painting.smooth(painter):
            x = 0.0
            for words, tone in pills:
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
        self._repeat = button(tr("All as before"), self._repeat_all, "chip", name="repeat_all")
        self._repeat.setToolTip(plain_tip(tr("Everyone declares what they did in the last round.")))
        join = _icon_menu(
            "join", "person", say(fact("fight.join")), partial(orders.list_newcomers, control=control)
        )
        more = _icon_menu("fight_menu", "more", tr("More for this fight"), list_more)
        self.setLayout(row(self.round, (self.phases, 1), row(self._repeat, join, more, gap=2)))
        control.changed.connect(self._show)

    def _show(self) -> None:
        if view := self._control.view:
            self.round.setText(say(fact("fight.round", number=view.round)))
            pills = [(PROGRESS[at][0] + say(phase.label), PROGRESS[at][1]) for phase, at in view.phases]
            self.phases.show_pills(pills if len(pills) > 1 else [])
            self._repeat.setVisible(orders.repeating_all(self._control) is not None)

    def _repeat_all(self) -> None:
        if repeat := orders.repeating_all(self._control):
            self._control.play(repeat)


def _icon_menu(name: str, icon: str, tip: str, fill: Callable[[QMenu], None]) -> QPushButton:
    made = menu_button(name, fill, look="flat")
    made.setIcon(theme.icon(icon))
    made.setToolTip(plain_tip(tip))
    made.setAccessibleName(tip)
    return made
