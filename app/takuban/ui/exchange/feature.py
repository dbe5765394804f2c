"""Exporting, handing in and returning, in the menus. The formats are imported when one is first wanted."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QWidget

from takuban.render.words import tr
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    desk, menu = workspace.desk, workspace.menus["character"]
    copying, saving = menu.addMenu(tr("Copy as")), menu.addMenu(tr("Export as"))
    menu.addSeparator()
    title = tr("Return the sheet") if desk.is_keeper else tr("Hand in")
    handing = add_action(menu, f"{title}…", partial(hand_over, workspace, desk), name="hand_over")
    if desk.is_keeper:
        desk.return_wanted.connect(partial(_return_all, workspace, desk))
        for key in ("character", "scenario"):
            add_action(
                workspace.menus[key],
                tr("Return every sheet…"),
                desk.return_wanted.emit,
                name=f"return_all.{key}",
            )

    def describe() -> None:
        character = desk.character
        handing.setEnabled(character is not None and character.role == "player")
        for formats in (copying, saving):
            formats.setEnabled(character is not None)
        if copying.isEmpty():
            _list_formats(workspace, copying, saving)

    menu.aboutToShow.connect(describe)


def hand_over(parent: QWidget, desk: Desk) -> None:
    from takuban.ui.exchange import sending

    sending.hand_over(parent, desk)


def _return_all(parent: QWidget, desk: Desk) -> None:
    from takuban.ui.exchange import sending

    sending.return_all(parent, desk)


def _list_formats(workspace: "Workspace", copying: QMenu, saving: QMenu) -> None:
    from takuban.exchange.writing import TARGETS
    from takuban.ui.exchange import sending

    for key, target in TARGETS.items():
        if target.pasted:
            add_action(
                copying, tr(target.label), partial(sending.copy_as, workspace.desk, key), name=f"copy.{key}"
            )
        save = partial(sending.save_as, workspace, workspace.desk, key)
        add_action(saving, f"{tr(target.label)}…", save, name=f"export.{key}")
