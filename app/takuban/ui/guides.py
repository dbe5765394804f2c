"""The guides in the Help menu. F1 opens the one for whoever is at the window."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from takuban.common.messages import N_
from takuban.render.words import tr
from takuban.ui.menus import Menus, add_action

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

TITLES = {
    "player": N_("Player's guide"),
    "kp": N_("KP's guide"),
    "st": N_("ST's guide"),
    "files": N_("Installing and backups"),
}
_FOR_EVERY_GAME = ("player", "files")


def add_actions(window: "MainWindow", menus: Menus) -> None:
    desk = window.desk
    referee = desk.rules.engine.referee.lower() if desk else ""
    likeliest = referee if desk and desk.is_keeper else "player"
    for key, title in TITLES.items():
        # The other game's referee is left to the viewer's own list.
        if referee and key not in (referee, *_FOR_EVERY_GAME):
            continue
        keys = ["F1"] if key == likeliest else []
        add_action(menus["help"], tr(title), partial(_show, window, key), *keys, name=f"guide_{key}")
    menus["help"].addSeparator()


def _show(window: QWidget, key: str) -> None:
    from takuban.ui.guide_viewer import GuideViewer

    for earlier in window.findChildren(GuideViewer):
        earlier.close()
    GuideViewer(window, TITLES, key).show()
