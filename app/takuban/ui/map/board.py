"""A widget that shows a scene. It knows nothing of the campaign, and so cannot show more than it is given."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from takuban.rules.scene import Scene
from takuban.ui import theme
from takuban.ui.gallery import Gallery
from takuban.ui.map.figures import FigurePainter
from takuban.ui.map.ground import GroundPainter
from takuban.ui.map.view import Spot, View, spots
from takuban.ui.widgets import painting

# More figures than this are not drawn one by one while the view pans or zooms.
_CROWD = 100
_SETTLE_MS = 120
_LEAST_COVERED = 0.7
_MOST_STRETCHED = 1.3


class Board(QWidget):
    view_changed = Signal()
    # It has begun to load, has arrived, or was given up.
    background_changed = Signal()

    def __init__(self, scene: Scene, gallery: Gallery, *, opaque_fog: bool = False) -> None:
        super().__init__()
        self.scene = scene
        self._opaque_fog = opaque_fog
        self._gallery = gallery
        self._ground = GroundPainter()
        self._digest: str | None = None
        self.skips_background = False
        self.figures = FigurePainter(gallery)
        # None fits the whole map, and goes on fitting it.
        self._own_view: View | None = None
        self._placed: tuple[Scene, View, list[Spot]] | None = None
        # More to paint, beneath the figures, around their discs, and above everything.
        self.underlays: list[Callable[[QPainter], None]] = []
        self.rings: list[Callable[[QPainter], None]] = []
        self.overlays: list[Callable[[QPainter], None]] = []
        self._moving = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._moving.timeout.connect(self.settle)
        self._crowd: tuple[Scene, View, QPixmap] | None = None
        self.setMinimumSize(200, 140)
        gallery.arrived.connect(self._show_pictures)

    @property
    def view(self) -> View:
        board = self.scene.map
        if self._own_view is None or board.lanes:
            return View.fitting(board, self.size())
        return self._own_view.kept_in_sight(board, self.size())

    @property
    def own_view(self) -> View | None:
        return self._own_view

    def look(self, view: View | None) -> None:
        self._own_view = view
        self._moving.start()
        self.view_changed.emit()
        self.update()

    def settle(self) -> None:
        """The view has stopped moving, so a crowd can be drawn sharp again."""
        self._moving.stop()
        if self._crowd:
            self._crowd = None
            self.update()

    def show_scene(self, scene: Scene) -> None:
        self.scene = scene
        digest = scene.map.background.picture if scene.map.background and not scene.map.lanes else None
        if digest != self._digest:
            self._digest = digest
            self.skip_background(False)
        self.update()

    @property
    def awaits_background(self) -> bool:
        return self._ground.background is not None and self._ground.background.loading

    def skip_background(self, skip: bool) -> None:
        """Until another map is shown."""
        self.skips_background = skip
        self._ground.background = None if skip or not self._digest else self._gallery.background(self._digest)
        self._show_pictures()

    def _show_pictures(self) -> None:
        if self.figures.forget_stand_ins():
            self._crowd = None
        self.background_changed.emit()
        self.update()

    def spots(self) -> list[Spot]:
        view = self.view
        if self._placed is None or self._placed[0] is not self.scene or self._placed[1] != view:
            self._placed = self.scene, view, spots(self.scene, view)
        return self._placed[2]

    def spot_of(self, character_id: str | None) -> Spot | None:
        return next((spot for spot in self.spots() if spot.figure.token.character == character_id), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._crowd = None
        self.view_changed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        board, view, room = self.scene.map, self.view, QRectF(self.rect())
        with QPainter(self) as painter:
            if not board.lanes:
                painter.fillRect(room, theme.colour("panel"))
            self._ground.paint(painter, board, view, room, opaque_fog=self._opaque_fog)
            self._paint_all(painter, self.underlays)
            if len(self.scene.figures) > _CROWD and not board.lanes:
                self._paint_crowd(painter, view, room)
                self._paint_all(painter, self.rings)
            else:
                self.figures.paint(painter, self.spots(), room, lambda: self._paint_all(painter, self.rings))
            self._paint_all(painter, self.overlays)
            if not board.lanes:
                _round_corners(painter, room)

    def _paint_crowd(self, painter: QPainter, view: View, room: QRectF) -> None:
        """As one picture. While the view moves it is stretched, and drawn anew only when far from it."""
        target = _moved(room, self._crowd[1], view) if self._crowd and self._crowd[0] is self.scene else None
        usable = target is not None and (_serves(target, room) if self._moving.isActive() else target == room)
        if self._crowd is None or target is None or not usable:
            picture = QPixmap(self.size() * self.devicePixelRatioF())
            picture.setDevicePixelRatio(self.devicePixelRatioF())
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as own:
                self.figures.paint(own, self.spots(), room)
            self._crowd, target = (self.scene, view, picture), room
        painter.drawPixmap(target, self._crowd[2], QRectF(self._crowd[2].rect()))

    def _paint_all(self, painter: QPainter, layers: list[Callable[[QPainter], None]]) -> None:
        for layer in layers:
            with painting.smooth(painter):
                layer(painter)


def _moved(room: QRectF, then: View, now: View) -> QRectF:
    scale = now.width / then.width
    return QRectF(
        now.left - then.left * scale, now.top - then.top * scale, room.width() * scale, room.height() * scale
    )


def _serves(target: QRectF, room: QRectF) -> bool:
    covered = target.intersected(room)
    enough = covered.width() * covered.height() >= _LEAST_COVERED * room.width() * room.height()
    return enough and target.width() <= _MOST_STRETCHED * room.width()


def _round_corners(painter: QPainter, room: QRectF) -> None:
    """By painting the page over them: a rounded clip would slow everything inside it."""
    with painting.smooth(painter):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(theme.colour("page"), 6))
        painter.drawRoundedRect(room.adjusted(-3, -3, 3, 3), theme.RADIUS + 3, theme.RADIUS + 3)
        painter.setPen(theme.colour("line"))
        painter.drawRoundedRect(room.adjusted(0.5, 0.5, -0.5, -0.5), theme.RADIUS, theme.RADIUS)
