"""The map's place in the window."""

from typing import TYPE_CHECKING

from takuban.render.words import tr
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    def place() -> None:
        from takuban.ui.map.tab import MapTab

        tab = workspace.tabs.turn_to("map")
        assert isinstance(tab, MapTab)
        tab.canvas.place_chosen()

    if workspace.desk.is_keeper:
        add_action(workspace.menus["character"], tr("Place on the map"), place, "Ctrl+M", name="place_on_map")
