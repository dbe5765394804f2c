"""A fight's place in the menus."""

from typing import TYPE_CHECKING

from takuban.render.words import tr
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    def begin_or_end() -> None:
        from takuban.ui.fight.panel import FightPanel

        panel = workspace.tabs.turn_to("map").findChild(FightPanel)
        assert panel is not None
        panel.begin_or_end()

    if workspace.desk.is_keeper:
        menu = workspace.menus["scenario"]
        menu.addSeparator()
        add_action(menu, tr("Begin or end a fight"), begin_or_end, "Ctrl+B", name="begin_or_end_fight")
