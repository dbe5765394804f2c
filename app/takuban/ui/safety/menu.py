"""Their place in the menus. The code behind each is loaded when it is chosen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from takuban.render.words import tr
from takuban.ui.menus import Menus, add_action

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow


def add_actions(window: "MainWindow", menus: Menus) -> None:
    def save_copy() -> None:
        from takuban.ui.safety import restoring

        restoring.save_copy(window)

    def browse() -> None:
        from takuban.ui.safety import restoring

        restoring.browse(window)

    def show_folder() -> None:
        window.folder.save_preferences()
        QDesktopServices.openUrl(QUrl.fromLocalFile(window.folder.path))

    if window.campaign:
        add_action(menus["file"], tr("Save a copy…"), save_copy, name="save_copy")
    add_action(menus["file"], tr("Backups…"), browse, name="backups")
    add_action(menus["help"], tr("Show the data folder and error log"), show_folder, name="data_folder")
