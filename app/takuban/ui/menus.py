"""The menu bar, which each part of the window adds to."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from takuban.common.messages import N_
from takuban.render.words import tr
from takuban.ui.widgets.basics import literal

Shortcut = str | QKeySequence.StandardKey

_TITLES = {
    "file": N_("&File"),
    "edit": N_("&Edit"),
    "character": N_("&Character"),
    "scenario": N_("&Scenario"),
    "rules": N_("House &rules"),
    "view": N_("&View"),
    "help": N_("&Help"),
}


def add_action(
    menu: QMenu,
    text: str,
    triggered: Callable[[], object],
    *shortcuts: Shortcut,
    name: str = "",
    checked: bool | None = None,
) -> QAction:
    action = menu.addAction(literal(text))
    action.setObjectName(name)
    keys = [
        [QKeySequence(one)] if isinstance(one, str) else QKeySequence.keyBindings(one) for one in shortcuts
    ]
    # The same key twice would be ambiguous, and trigger nothing.
    action.setShortcuts(list({key.toString(): key for group in keys for key in group}.values()))
    action.setCheckable(checked is not None)
    action.setChecked(bool(checked))
    action.triggered.connect(lambda: triggered())
    return action


class Menus(QMenuBar):
    """A menu shows once something has asked for it, and is named then, in the words of the game."""

    def __init__(self) -> None:
        super().__init__()
        self._menus = {key: self.addMenu("") for key in _TITLES}
        for menu in self._menus.values():
            menu.menuAction().setVisible(False)

    def __getitem__(self, key: str) -> QMenu:
        self._menus[key].setTitle(tr(_TITLES[key]))
        self._menus[key].menuAction().setVisible(True)
        return self._menus[key]
