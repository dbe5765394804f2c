"""Printing and the log's export in the menus. Their code is loaded when it is first wanted."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QWidget

from takuban.render.words import tr
from takuban.rules.scenarios import Scenario, scenarios_of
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
        lambda: export_log(workspace, desk),
        name="export_log",
    )


def export_log(parent: QWidget, desk: Desk, scenario: Scenario | None = None) -> None:
    """It offers `scenario`, or else the one that is being played or has just ended."""
    from takuban.ui.printing.log_dialog import LogDialog

    desk.flushing.emit()
    LogDialog(parent, desk, scenario or _latest_played(desk)).open()


def _latest_played(desk: Desk) -> Scenario | None:
    """None if dice have been rolled since it ended, as its log would lack them."""
    latest = next(reversed(scenarios_of(desk.campaign)), None)
    if latest is None or latest.log_before is None:
        return latest
    since = desk.campaign.log.pages(after=latest.log_before - 1)
    return None if any(logged.entry.rolls for page in since for logged in page) else latest
