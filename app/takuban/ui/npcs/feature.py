"""NPCs in the Character menu and under the roster."""

from functools import partial
from typing import TYPE_CHECKING

from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.menus import add_action
from takuban.ui.npcs import actions
from takuban.ui.roster.actions import new_character
from takuban.ui.widgets.basics import button

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    desk, menu = workspace.desk, workspace.menus["character"]
    if not desk.is_keeper:
        return
    new_npc, templates = partial(new_character, desk, "npc"), partial(actions.open_templates, workspace, desk)
    first_separator = next(action for action in menu.actions() if action.isSeparator())
    added = (
        add_action(menu, tr("New NPC"), new_npc, "Ctrl+Shift+N", name="new_npc"),
        add_action(menu, tr("NPC templates") + "…", templates, "Ctrl+Shift+M", name="npc_templates"),
    )
    menu.insertActions(first_separator, added)
    new = button("NPC", new_npc, name="new_npc", tip=tr("New NPC"))
    new.setIcon(theme.icon("plus", "text"))
    new.setAccessibleName(tr("New NPC"))
    workspace.roster.add_buttons(
        new, button(tr("Templates"), templates, "tight", name="npc_templates", tip=tr("NPC templates"))
    )

    def turned_to(index: int) -> None:
        # The other tabs act on the chosen character, and a template is not at the table.
        if workspace.tabs.keys[index] != "sheet":
            actions.close_template(desk)

    workspace.tabs.currentChanged.connect(turned_to)
