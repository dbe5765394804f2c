"""The Party tab: a frame that any game fills."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QScrollArea, QStackedWidget

from takuban.render.words import tr
from takuban.rules.cast import roster_of
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.party.conditions import ConditionsPanel
from takuban.ui.party.game import game_for
from takuban.ui.party.table import PartyTable
from takuban.ui.roster.actions import new_character
from takuban.ui.widgets.basics import STRETCH, button, column, empty_view, frame
from takuban.ui.widgets.split_row import SplitRow
from takuban.ui.widgets.typing import EnterLine


class PartyTab(QStackedWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.game = game = game_for(desk, self)
        above = game.above()
        npcs = QCheckBox(tr("NPCs"))
        npcs.setObjectName("party_npcs")
        npcs.setChecked(desk.recall("party.npcs", False))
        npcs.toggled.connect(self._show_npcs)
        self.table = PartyTable(game)
        self._conditions = ConditionsPanel(game)
        self.table.condition_wanted.connect(self._conditions.begin_for)
        self._page = QScrollArea(widgetResizable=True)
        self._page.setWidget(
            frame(
                column(
                    SplitRow(*above, npcs, gap=theme.GAP),
                    self.table,
                    self._conditions,
                    *game.below(),
                    STRETCH,
                    gap=10,
                    margin=(theme.MARGIN, 12, theme.MARGIN, 12),
                )
            )
        )
        self.addWidget(
            empty_view(
                tr("No characters yet"),
                tr("Add or import the players' characters, and they appear here side by side."),
                button(tr("New character"), lambda: new_character(desk), "primary"),
            )
        )
        self.addWidget(self._page)
        # A line that is given the focus may lie below the fold, at once or when the page has grown.
        self.table.condition_wanted.connect(self._reveal_typing)
        self._page.verticalScrollBar().rangeChanged.connect(
            self._reveal_typing, Qt.ConnectionType.QueuedConnection
        )
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setCurrentIndex(bool(roster_of(self._desk.campaign)))

    def _show_npcs(self, shown: bool) -> None:
        self._desk.keep("party.npcs", shown)
        self.game.rearranged.emit()

    def _reveal_typing(self) -> None:
        field = self.focusWidget()
        if isinstance(field, EnterLine) and field.hasFocus():
            self._page.ensureWidgetVisible(field)
