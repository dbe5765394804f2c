"""The buttons on the map and on a handout that work the player screen."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from takuban.render.words import tr
from takuban.rules.notes import Note
from takuban.ui.desk import Desk
from takuban.ui.map.canvas import Canvas
from takuban.ui.menus import add_action
from takuban.ui.screen.director import director_of
from takuban.ui.widgets.basics import button, row


class ScreenButtons(QWidget):
    """One click opens the screen. While it is open, the button shows this map, and a menu has the rest."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._director = director = director_of(canvas.desk)
        self._show = button("", director.show_map, name="player_screen")
        self._more = button("", look="menu", name="screen_menu")
        self._more.setAccessibleName(tr("Player screen"))
        menu = QMenu(self)
        self._blank = add_action(menu, tr("Blank the player screen"), director.toggle_blank, checked=False)
        self._follow = add_action(
            menu, tr("Follow my zoom"), director.toggle_following, name="follow_zoom", checked=False
        )
        add_action(menu, tr("Close the player screen"), director.close)
        self._more.setMenu(menu)
        self.setLayout(row(self._show, self._more, gap=4))
        director.changed.connect(self._refresh)
        canvas.map_shown.connect(self._refresh)
        canvas.view_changed.connect(self._report_view)
        self._refresh()

    def _refresh(self) -> None:
        director = self._director
        is_open, shown = director.screen is not None, director.map
        current = (
            shown is not None and shown.id == self._canvas.map.id and not (director.handout or director.blank)
        )
        self._show.setText(tr("Show this map") if is_open else tr("Player screen"))
        self._show.setHidden(is_open and current)
        self._more.setText(tr("Player screen") if current else "")
        self._more.setHidden(not is_open)
        self._blank.setChecked(director.blank)
        self._follow.setChecked(director.follows)

    def _report_view(self) -> None:
        canvas, view = self._canvas, self._canvas.view
        cells = QRectF(
            -view.left / view.width,
            -view.top / view.height,
            canvas.width() / view.width,
            canvas.height() / view.height,
        )
        self._director.keeper_looks_at(canvas.map.id, cells)


class HandoutButton(QPushButton):
    def __init__(self, desk: Desk, note: Callable[[], Note | None]) -> None:
        super().__init__()
        self.setObjectName("show_handout")
        self.setCheckable(True)
        self._note = note
        self._director = director_of(desk)
        self._director.changed.connect(self.refresh)
        self.clicked.connect(self._toggle)

    def refresh(self) -> None:
        note, director = self._note(), self._director
        shown = bool(note and director.screen and director.handout and director.handout.id == note.id)
        self.setHidden(note is None or not note.handout)
        self.setChecked(shown)
        self.setText(tr("Stop showing") if shown else tr("Show to the players"))

    def _toggle(self, checked: bool) -> None:
        note = self._note()
        if checked and note:
            self._director.show_handout(note)
        else:
            self._director.withdraw_handout()
