"""The Party tab: a frame that any game fills."""

from PySide6.QtWidgets import QCheckBox, QScrollArea, QStackedWidget

from takuban.render.words import tr
from takuban.rules.cast import roster_of
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.party.conditions import ConditionsPanel
from takuban.ui.party.game import game_for
from takuban.ui.party.table import PartyTable
from takuban.ui.roster.actions import new_character
from takuban.ui.widgets.basics import STRETCH, button, column, empty_view, frame, row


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
        self.table.condition_wanted.connect(self._begin_condition)
        self._page = QScrollArea(widgetResizable=True)
        self._page.setWidget(
            frame(
                column(
                    row(*above, STRETCH, npcs),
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
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        self.setCurrentIndex(bool(roster_of(self._desk.campaign)))

    def _show_npcs(self, shown: bool) -> None:
        self._desk.keep("party.npcs", shown)
        self.game.rearranged.emit()

    def _begin_condition(self, character_id: str) -> None:
        self._conditions.begin_for(character_id)
        if field := self._conditions.focusWidget():
            self._page.ensureWidgetVisible(field)
