"""The list of what the window holds. A tab's code is imported when the tab is first shown."""

from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from PySide6.QtWidgets import QWidget

from takuban.common.messages import N_
from takuban.ui.desk import Desk

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace

Installer = Callable[["Workspace"], None]


class CentreTab(Struct, frozen=True):
    key: str
    title: str
    build: Callable[["Workspace"], QWidget]
    keeper_only: bool = True


def _sheet(workspace: "Workspace") -> QWidget:
    from takuban.ui.sheet.tab import SheetTab

    return SheetTab(workspace.desk, workspace.import_wanted.emit)


def _party(workspace: "Workspace") -> QWidget:
    from takuban.ui.party.tab import PartyTab

    return PartyTab(workspace.desk)


def _map(workspace: "Workspace") -> QWidget:
    from takuban.ui.fight.panel import FightPanel
    from takuban.ui.map.tab import MapTab

    tab = MapTab(workspace.desk)
    FightPanel(workspace, tab)
    return tab


def _scenario(workspace: "Workspace") -> QWidget:
    from takuban.ui.scenario.tab import ScenarioTab

    return ScenarioTab(workspace.desk)


def _notes(workspace: "Workspace") -> QWidget:
    from takuban.ui.notes.tab import NotesTab

    return NotesTab(workspace.desk)


TABS = (
    CentreTab("sheet", N_("Sheet"), _sheet, keeper_only=False),
    CentreTab("party", N_("Party"), _party),
    CentreTab("map", N_("Map"), _map),
    CentreTab("notes", N_("Notes", "tab"), _notes),
    CentreTab("scenario", N_("Scenario"), _scenario),
)


def installers(desk: Desk) -> Iterator[Installer]:
    """What adds to the menus and the status bar, in the order that they appear. These run at every start."""
    from takuban.ui import rules_status, undo
    from takuban.ui.exchange import feature as exchange_feature
    from takuban.ui.fight import feature as fight_feature
    from takuban.ui.house_rules import menu as house_rules_menu
    from takuban.ui.map import feature as map_feature
    from takuban.ui.npcs import feature as npcs_feature
    from takuban.ui.odds import feature as odds_feature
    from takuban.ui.party import clock
    from takuban.ui.printing import feature as printing_feature
    from takuban.ui.scenario import actions as scenario_actions
    from takuban.ui.screen import feature as screen_feature

    yield undo.install
    yield npcs_feature.install
    yield odds_feature.install
    yield map_feature.install
    yield screen_feature.install
    yield printing_feature.install
    yield rules_status.install
    yield scenario_actions.install
    yield exchange_feature.install
    yield clock.install
    yield fight_feature.install
    yield house_rules_menu.install
