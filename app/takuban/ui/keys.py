"""The list of the keys that no menu shows."""

from PySide6.QtWidgets import QGridLayout, QWidget

from takuban.common.messages import N_
from takuban.render.words import tr
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog

_ANYWHERE = N_("Anywhere", "keys")
# Where, which keys, what they do, and whether only a referee has that place.
_KEYS = (
    (_ANYWHERE, "Tab, F6", N_("Go to the next control, or to the next pane"), False),
    (_ANYWHERE, "Shift+F10", N_("Open the menu that a right click would"), False),
    (_ANYWHERE, "Ctrl+1 … 5", N_("Show a tab; a second time, move the keyboard into it"), True),
    (N_("Log"), "↑ ↓, Enter", N_("Choose a card, and open its reasons"), False),
    (N_("Creation"), "Alt+→", N_("Go to the guide's next step"), False),
    (N_("Dice pool"), "← ↑ ↓ →, Space, Ctrl+Enter", N_("Pick on the sheet, and roll the pool"), False),
    (N_("Party"), "Space, Shift+Space", N_("Roll the skill, openly or in secret"), True),
    (N_("Notes", "tab"), "Ctrl+↑ ↓, Ctrl+Enter", N_("Go to a link, and roll it"), True),
    (N_("Map"), "← ↑ ↓ →, Space", N_("Move the token, or use a tool on a cell; Shift drags"), True),
    (N_("In a fight"), "1 … 9, Enter", N_("Pick an action, and take the next step"), True),
)


def keys_dialog(parent: QWidget, *, keeper: bool) -> Dialog:
    grid = QGridLayout()
    grid.setHorizontalSpacing(20)
    grid.setVerticalSpacing(8)
    listed = [one for one in _KEYS if keeper or not one[-1]]
    for line, (where, keys, what, _) in enumerate(listed):
        heading = "" if line and where == listed[line - 1][0] else tr(where)
        for place, made in enumerate((label(heading, "muted"), label(keys, "strong"), label(tr(what)))):
            grid.addWidget(made, line, place)
    return Dialog(parent, tr("Keys"), grid)
