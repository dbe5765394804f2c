"""Printing and the log's export in the menus. Their code is loaded when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from takuban.render.words import tr
from takuban.rules.scenarios import Scenario, current_scenario
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    desk = workspace.desk

    def print_sheet() -> None:
        from takuban.ui.printing.sheet_dialog import SheetDialog

        desk.flushing.emit()
        if desk.character:
            SheetDialog(workspace, desk, desk.character).open()

    printing = add_action(
        workspace.menus["character"],
        tr("Print as PDF…"),
        print_sheet,
        QKeySequence.StandardKey.Print,
        name="print_sheet",
    )
    printing.setEnabled(desk.character is not None)
    desk.chosen.connect(lambda: printing.setEnabled(desk.character is not None))
    add_action(
        workspace.menus["file"],
        tr("Export the log…"),
        lambda: export_log(workspace, desk, current_scenario(desk.campaign)),
        name="export_log",
    )


def export_log(parent: QWidget, desk: Desk, scenario: Scenario | None) -> None:
    from takuban.ui.printing.log_dialog import LogDialog

    desk.flushing.emit()
    LogDialog(parent, desk, scenario).open()
