"""The player screen's window. It is given a `Showing`, and has no other way to the campaign's secrets."""

from msgspec import Struct
from PySide6.QtCore import QRect, QRectF, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from takuban.campaign.log import Logged
from takuban.render.words import tr
from takuban.rules.grid import Map
from takuban.rules.notes import Note
from takuban.rules.projection import TurnOrder
from takuban.rules.scene import Scene
from takuban.ui import theme
from takuban.ui.gallery import Gallery
from takuban.ui.map.board import Board
from takuban.ui.map.figures import draw_ring
from takuban.ui.map.ground import paint_coordinates
from takuban.ui.map.view import View
from takuban.ui.screen import panels
from takuban.ui.widgets import painting

# The side panel is laid out as if the window were this high, and magnified, to be read across a room.
_DESIGN_HEIGHT = 500
_SIDE_WIDTH = 280
_LARGEST_CELL_SHARE = 0.16
_NAME_TYPE = 10


class Showing(Struct, frozen=True, kw_only=True):
    """With nothing in it, the screen is blank."""

    scene: Scene | None = None
    # The cells to frame; None frames all that is revealed.
    framed: QRectF | None = None
    order: TurnOrder | None = None
    # Newest first, each with the name to head its card.
    rolls: tuple[tuple[Logged, str], ...] = ()
    handout: Note | None = None


class PlayerScreen(QWidget):
    closed = Signal()

    def __init__(self, gallery: Gallery, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Window)
        self.setWindowTitle(tr("Player screen"))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumSize(480, 270)
        self.showing = Showing()
        self._handout = panels.HandoutPainter(gallery)
        self.board = Board(Scene(Map(), ()), gallery, opaque_fog=True)
        self.board.setParent(self)
        self.board.underlays.append(self._name_cells)
        self.board.rings.append(self._mark_turn)
        self.board.hide()
        gallery.arrived.connect(self.update)

    def present(self, showing: Showing) -> None:
        self.showing = showing
        self.board.setVisible(showing.scene is not None and showing.handout is None)
        self.board.show_scene(showing.scene or Scene(Map(), ()))
        self._arrange()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        # A window that the main one owns would always lie over it, and be minimised with it.
        self.windowHandle().setTransientParent(None)  # type: ignore[arg-type]

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self._toggle_full_screen()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_F11 or (event.key() == Qt.Key.Key_Escape and self.isFullScreen()):
            self._toggle_full_screen()

    def paintEvent(self, event: QPaintEvent) -> None:
        showing, scale = self.showing, self._scale()
        with QPainter(self) as painter, painting.smooth(painter):
            if showing == Showing():
                painter.fillRect(self.rect(), Qt.GlobalColor.black)
                return
            painter.fillRect(self.rect(), theme.colour("page"))
            painter.scale(scale, scale)
            width, height = self.width() / scale, self.height() / scale
            side = QRectF(width - _SIDE_WIDTH, 0, _SIDE_WIDTH, height)
            if showing.handout:
                self._handout.paint(
                    painter, QRectF(0, 0, side.left(), height).adjusted(20, 14, -20, -14), showing.handout
                )
            painter.fillRect(side, theme.colour("panel"))
            side.setTop(panels.paint_order(painter, side, showing.order) if showing.order else 8)
            panels.paint_rolls(painter, side, showing.rolls)

    def _toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _scale(self) -> float:
        return min(self.height() / _DESIGN_HEIGHT, self.width() / (3 * _SIDE_WIDTH))

    def _arrange(self) -> None:
        scale = self._scale()
        self.board.figures.least_type = round(_NAME_TYPE * scale)
        margin = round(8 * scale)
        room = QRect(0, 0, self.width() - round(_SIDE_WIDTH * scale), self.height())
        self.board.setGeometry(room.adjusted(margin, margin, -margin, -margin))
        cells = self.showing.framed or _revealed(self.board.scene)
        size = self.board.size()
        side = min(
            size.width() / cells.width(), size.height() / cells.height(), size.height() * _LARGEST_CELL_SHARE
        )
        centre = cells.center() * side
        self.board.look(View(size.width() / 2 - centre.x(), size.height() / 2 - centre.y(), side, side))

    def _name_cells(self, painter: QPainter) -> None:
        """So that a player can say "I go to D6"."""
        board = self.board
        paint_coordinates(painter, board.scene.map, board.view, QRectF(board.rect()), self._scale())

    def _mark_turn(self, painter: QPainter) -> None:
        for place in self.showing.order.places if self.showing.order else ():
            if place.progress == "current" and (spot := self.board.spot_of(place.character)):
                draw_ring(painter, spot.centre(), spot.diameter, "gold", max(3, spot.diameter / 12))


def _revealed(scene: Scene) -> QRectF:
    """The box around the figures and the cells that are not under fog, with a little room for names."""
    board = scene.map
    fog = board.painted("fog", (figure.token.cell for figure in scene.figures), 0).layer("fog")
    lines = [fog[row * board.columns : (row + 1) * board.columns] for row in range(board.rows)]
    rows = [row for row, line in enumerate(lines) if 0 in line]
    if not rows:
        return QRectF(0, 0, board.columns, board.rows)
    left, right = min(lines[row].find(0) for row in rows), max(lines[row].rfind(0) for row in rows)
    return QRectF(left, rows[0], right - left + 1, rows[-1] - rows[0] + 1).adjusted(-0.6, -0.6, 0.6, 0.6)
