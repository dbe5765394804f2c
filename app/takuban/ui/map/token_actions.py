"""What a key or the menu of a token does to the selected tokens."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from takuban.campaign import maps
from takuban.render.words import tr
from takuban.rules.grid import LARGEST_TOKEN, Token
from takuban.ui.menus import add_action

if TYPE_CHECKING:
    from takuban.ui.map.canvas import Canvas


def lift(canvas: "Canvas") -> None:
    with canvas.desk.guarded():
        maps.lift(canvas.desk.campaign, canvas.selected_tokens())


def restyle(canvas: "Canvas", *, hidden: bool | None = None, size: int | None = None) -> None:
    with canvas.desk.guarded():
        maps.restyle(canvas.desk.campaign, canvas.map, canvas.selected_tokens(), hidden=hidden, size=size)


def menu_for(canvas: "Canvas", token: Token) -> QMenu:
    menu = QMenu(canvas)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    add_action(menu, tr("Open the sheet"), lambda: canvas.desk.tab_wanted.emit("sheet"))
    hide = partial(restyle, canvas, hidden=not token.hidden)
    add_action(menu, tr("Hidden from players"), hide, "H", name="hide_token", checked=token.hidden)
    if not canvas.map.lanes:
        sizes = menu.addMenu(tr("Size in cells"))
        for size in range(1, LARGEST_TOKEN + 1):
            resize = partial(restyle, canvas, size=size)
            add_action(sizes, f"{size} × {size}", resize, name=f"size_{size}", checked=size == token.size)
    add_action(menu, tr("Take off the map"), partial(lift, canvas), "Del")
    return menu
