"""The ruleset's name in the status bar."""

from typing import TYPE_CHECKING

from takuban.render.words import tr
from takuban.ui.widgets.basics import label

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


def install(workspace: "Workspace") -> None:
    desk = workspace.desk
    status = label(look="muted")
    status.setContentsMargins(10, 0, 6, 0)

    def refresh() -> None:
        status.setText(tr("Rules: {name}", name=desk.rules.name))

    refresh()
    desk.changed.connect(refresh)
    workspace.status.addWidget(status)
