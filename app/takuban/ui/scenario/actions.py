"""The Scenario menu, and the scenario's name in the status bar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction

from takuban.campaign import scenarios
from takuban.campaign.notices import Change
from takuban.render.words import say, tr
from takuban.rules.ruleset import StoredRules
from takuban.rules.scenarios import Scenario, current_scenario, needs_scenario
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.scenario.games import game_of
from takuban.ui.widgets.basics import button, literal
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.scenario.tab import ScenarioTab
    from takuban.ui.workspace import Workspace

_WIDEST_TITLE = 260


def install(workspace: "Workspace") -> None:
    if workspace.desk.is_keeper:
        ScenarioActions(workspace)


def end_scenario(desk: Desk) -> None:
    """Start the game's ending or, where it has none, end the scenario outright."""
    with desk.guarded():
        ending = game_of(desk).ending
        if ending is None:
            finish_scenario(desk)
        elif needs_scenario(desk.campaign).stage == "playing":
            ending.start(desk)


def finish_scenario(desk: Desk) -> None:
    with desk.guarded():
        name = needs_scenario(desk.campaign).name()
        scenarios.finish(desk.campaign)
        returning = tr("Return every sheet…"), desk.return_wanted.emit
        desk.noticed.emit(Notice(tr("Scenario ended: {title}", title=name), action=returning))


class ScenarioActions(QObject):
    def __init__(self, workspace: "Workspace") -> None:
        super().__init__(workspace.desk)
        self._desk, self._tabs = workspace.desk, workspace.tabs
        self._menu = workspace.menus["scenario"]
        self._open = add_action(self._menu, "", self._show_title, name="scenario")
        self._end = add_action(self._menu, "", self._show_ending, name="end_scenario")
        self._menu.addSeparator()
        self._sections: list[QAction] = []
        self._past = add_action(
            self._menu, tr("Past scenarios"), partial(self._show_section, "past"), name="past"
        )
        self._menu.addSeparator()
        self._status = button("", self._tab, "flat", name="scenario_status")
        workspace.status.addWidget(self._status)
        self._desk.changed.connect(self._follow)
        self._list_sections()
        self._describe()

    def _follow(self, change: Change) -> None:
        if change.touches(StoredRules):
            self._list_sections()
        if change.touches(Scenario):
            self._describe()

    def _list_sections(self) -> None:
        for action in self._sections:
            self._menu.removeAction(action)
            action.deleteLater()
        self._sections = [
            add_action(self._menu, tr(one.title), partial(self._show_section, one.key), name=one.key)
            for one in game_of(self._desk).sections
        ]
        self._menu.insertActions(self._past, self._sections)

    def _describe(self) -> None:
        scenario = current_scenario(self._desk.campaign)
        ending = scenario is not None and scenario.stage == "ending"
        self._open.setText(tr("Title and cast") if scenario else tr("Begin a scenario"))
        self._open.setEnabled(not ending)
        self._end.setText(tr("Go on with the ending") if ending else tr("End the scenario"))
        self._end.setEnabled(scenario is not None)
        if scenario is None:
            self._status.setText(tr("Begin a scenario"))
            return
        title = self._status.fontMetrics().elidedText(
            say(scenario.name()), Qt.TextElideMode.ElideRight, _WIDEST_TITLE
        )
        text = (
            tr("Scenario: {title} (ending)", title=title) if ending else tr("Scenario: {title}", title=title)
        )
        self._status.setText(literal(text))

    def _tab(self) -> "ScenarioTab":
        from takuban.ui.scenario.tab import ScenarioTab

        tab = self._tabs.turn_to("scenario")
        assert isinstance(tab, ScenarioTab)
        tab.focus_title_if_new()
        return tab

    def _show_title(self) -> None:
        self._tab().header.title.setFocus()

    def _show_ending(self) -> None:
        end_scenario(self._desk)
        self._tab()

    def _show_section(self, key: str) -> None:
        self._tab().show_section(key)
