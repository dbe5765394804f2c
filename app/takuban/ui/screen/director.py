"""The KP's side of the player screen: whether it is open, and what it is to show."""

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from takuban.campaign.notes import title_of
from takuban.campaign.showing import latest_open_entries
from takuban.common.facts import fact
from takuban.render.words import tr
from takuban.rules.grid import Map
from takuban.rules.notes import Note
from takuban.rules.projection import Projection
from takuban.ui.desk import Desk
from takuban.ui.map.templates import current_map
from takuban.ui.screen.window import PlayerScreen, Showing
from takuban.ui.tray.log_view import speaker_of

_SHOWN_ROLLS = 6
_WINDOWED_SIZE = (960, 540)


class Director(QObject):
    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._desk = desk
        workspace = desk.parent()
        assert isinstance(workspace, QWidget)
        self._parent = workspace
        self.screen: PlayerScreen | None = None
        self._keepers_view: tuple[str, QRectF] | None = None
        desk.changed.connect(self._refresh)
        desk.closing.connect(self._dismiss)

    @property
    def blank(self) -> bool:
        return self._desk.recall("screen.blank", False)

    @property
    def follows(self) -> bool:
        return self._desk.recall("screen.follows", False)

    @property
    def handout(self) -> Note | None:
        """A note that is no longer marked as a handout leaves the screen at once."""
        note = self._desk.campaign.find(Note, self._desk.recall("screen.handout", ""))
        return note if note and note.handout else None

    @property
    def map(self) -> Map | None:
        """The players stay on the map that they were shown, while the KP looks at another."""
        shown, current = self._desk.recall("screen.map", ""), current_map(self._desk)
        return current if shown == current.id else self._desk.campaign.find(Map, shown)

    def open(self) -> None:
        if self.screen is None:
            self.screen = PlayerScreen(self._desk.gallery, self._parent)
            self.screen.closed.connect(self.close)
            self._set(open=True, map=(self.map or current_map(self._desk)).id)
            self._place(self.screen)

    def close(self) -> None:
        self._dismiss()
        self._set(open=False)

    def show_map(self) -> None:
        self._set(map=current_map(self._desk).id, handout="", blank=False)
        self.open()

    def show_handout(self, note: Note) -> None:
        with (
            self._desk.guarded(),
            self._desk.campaign.edit(fact("screen.handout", title=title_of(note))) as draft,
        ):
            draft.note(fact("screen.handout", title=title_of(draft.get(Note, note.id))))
        self._set(handout=note.id, blank=False)
        self.open()

    def withdraw_handout(self) -> None:
        self._set(handout="")

    def toggle_blank(self) -> None:
        self._set(blank=not self.blank)

    def toggle_following(self) -> None:
        self._set(follows=not self.follows)

    def keeper_looks_at(self, map_id: str, cells: QRectF) -> None:
        self._keepers_view = map_id, cells
        if self.follows:
            self._refresh()

    def _set(self, **values: bool | str) -> None:
        for key, value in values.items():
            self._desk.keep(f"screen.{key}", value)
        self._refresh()
        self.changed.emit()

    def _refresh(self) -> None:
        if self.screen:
            self.screen.present(Showing() if self.blank else self._showing())

    def _showing(self) -> Showing:
        campaign, board = self._desk.campaign, self.map
        projection = Projection(campaign, board)
        view = self._keepers_view if self.follows else None
        rolls = latest_open_entries(campaign, projection, _SHOWN_ROLLS)
        return Showing(
            scene=projection.scene(),
            framed=view[1] if view and board and view[0] == board.id else None,
            order=projection.turn_order(),
            rolls=tuple((logged, speaker_of(self._desk, logged.entry)) for logged in rolls),
            handout=self.handout,
        )

    def _place(self, screen: PlayerScreen) -> None:
        others = [
            monitor for monitor in QGuiApplication.screens() if monitor is not self._parent.window().screen()
        ]
        if others:
            screen.setScreen(others[0])
            screen.setGeometry(others[0].geometry())
            screen.showFullScreen()
        else:
            screen.resize(*_WINDOWED_SIZE)
            screen.show()
            self._desk.tell(
                tr("There is no second monitor. Move the player screen to one, then double-click it.")
            )

    def _dismiss(self) -> None:
        if self.screen:
            self.screen.hide()
            self.screen.deleteLater()
            self.screen = None


def director_of(desk: Desk) -> Director:
    """The workspace's one director, made when the player screen is first wanted."""
    return desk.findChild(Director) or Director(desk)
