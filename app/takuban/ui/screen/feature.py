"""The player screen's place in the View menu. Its code is loaded when it is first opened."""

from typing import TYPE_CHECKING
from weakref import WeakSet

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication

from takuban.campaign.campaign import Campaign
from takuban.render.words import tr
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.screen.director import Director
    from takuban.ui.workspace import Workspace

# To tell a campaign that has just been opened from a change of language or theme.
_seen: WeakSet[Campaign] = WeakSet()


def install(workspace: "Workspace") -> None:
    desk, menu = workspace.desk, workspace.menus["view"]
    if not desk.is_keeper:
        return

    def director() -> "Director":
        from takuban.ui.screen.director import director_of

        return director_of(desk)

    def toggle() -> None:
        director().close() if director().screen else director().open()

    def describe() -> None:
        opened.setChecked(desk.recall("screen.open", False))
        blank.setChecked(desk.recall("screen.blank", False))

    def shown_map() -> str:
        return desk.recall("screen.map" if desk.recall("screen.open", False) else "map", "")

    desk.rolling.shown_map = shown_map
    opened = add_action(menu, tr("Player screen"), toggle, "F8", name="toggle_screen", checked=False)
    blank = add_action(
        menu,
        tr("Blank the player screen"),
        lambda: director().toggle_blank(),
        "Ctrl+Shift+B",
        name="blank_screen",
        checked=False,
    )
    # A click on the player screen gives it the keyboard.
    for action in (opened, blank):
        action.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
    menu.addSeparator()
    menu.aboutToShow.connect(describe)
    just_opened = desk.campaign not in _seen
    _seen.add(desk.campaign)
    if not desk.recall("screen.open", False):
        return
    if just_opened and len(QGuiApplication.screens()) == 1:
        # It would cover the main window.
        desk.keep("screen.open", False)
    else:
        # Once the workspace has a window, and so a monitor to keep clear of.
        QTimer.singleShot(0, desk, lambda: director().open())
