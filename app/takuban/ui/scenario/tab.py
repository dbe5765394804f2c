"""The Scenario tab: the title and cast above the game's pages or, once play has stopped, its ending."""

from functools import partial

from PySide6.QtWidgets import QWidget

from takuban.campaign.notices import Change
from takuban.common.messages import N_
from takuban.render.words import tr
from takuban.rules.ruleset import StoredRules
from takuban.rules.scenarios import Scenario, current_scenario
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.scenario.games import Section, game_of
from takuban.ui.scenario.header import Header
from takuban.ui.scenario.past import PastPage
from takuban.ui.widgets.basics import clear, column, frame
from takuban.ui.widgets.tabs import LazyTabs, Tab

_PAST = Section("past", N_("Past scenarios"), PastPage)


class ScenarioTab(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.header = Header(desk)
        self._body = column()
        self.setLayout(
            column(self.header, (self._body, 1), gap=6, margin=(theme.MARGIN, 12, theme.MARGIN, 12))
        )
        self._shown: list[str] = []
        desk.changed.connect(self._follow)
        self._refresh()

    def focus_title_if_new(self) -> None:
        if current_scenario(self._desk.campaign) is None:
            self.header.title.setFocus()

    def show_section(self, key: str) -> None:
        self._sections.turn_to(key)

    def _follow(self, change: Change) -> None:
        if change.touches(Scenario, StoredRules):
            self._refresh()

    def _refresh(self) -> None:
        game, scenario = game_of(self._desk), current_scenario(self._desk.campaign)
        sections = [*game.sections, _PAST]
        ending = game.ending if scenario and scenario.stage == "ending" else None
        if ending:
            sections.insert(0, Section("ending", N_("Ending of the scenario"), ending.build))
        self.header.setVisible(ending is None)
        keys = [section.key for section in sections]
        if keys == self._shown:
            return
        if ending:
            self._desk.keep("tab.scenario", "ending")
        ended = "ending" in self._shown and ending is None
        self._shown = keys
        clear(self._body)
        tabs = [Tab(one.key, tr(one.title), partial(self._padded, one)) for one in sections]
        self._sections = LazyTabs(self._desk, "scenario", tabs)
        self._body.addWidget(self._sections)
        if ended and self.isVisible():
            # Enter leads through the ending, and one too many must not begin the next scenario.
            self._sections.show()
            self._sections.tabBar().setFocus()

    def _padded(self, section: Section) -> QWidget:
        return frame(column(section.build(self._desk), margin=(0, 10, 0, 0)))
