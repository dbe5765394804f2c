"""The odds and the statistics in the View menu."""

from typing import TYPE_CHECKING

from takuban.render.words import tr
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    def open_statistics() -> None:
        from takuban.ui.odds.statistics_dialog import StatisticsDialog

        dialog = next((one for one in workspace.findChildren(StatisticsDialog) if one.isVisible()), None)
        dialog = dialog or StatisticsDialog(workspace, workspace.desk)
        dialog.show()
        dialog.activateWindow()

    menu = workspace.menus["view"]
    add_action(
        menu, tr("Odds of the typed roll…"), workspace.tray.odds.open_chart, "Ctrl+Shift+O", name="odds_chart"
    )
    add_action(menu, tr("Dice statistics…"), open_statistics, name="statistics")
    menu.addSeparator()
