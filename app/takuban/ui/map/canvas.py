"""The KP's map: a board that pans, zooms, takes drops and keys, and hands the mouse to a tool."""

from collections.abc import Callable

from msgspec.structs import astuple
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QHelpEvent,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QWheelEvent,
)
from PySide6.QtWidgets import QMenu, QToolTip

from takuban.campaign import maps
from takuban.campaign.notices import Change
from takuban.models.roster import CHARACTER_MIME
from takuban.render.words import say, tr
from takuban.rules.cast import roster_of
from takuban.rules.grid import Cell, Map, Token
from takuban.rules.scene import Scene, scene_of
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.map import token_actions
from takuban.ui.map.board import Board
from takuban.ui.map.cursor import CellCursor
from takuban.ui.map.figures import draw_ring
from takuban.ui.map.ground import paint_coordinates
from takuban.ui.map.loading import LoadingStrip
from takuban.ui.map.templates import current_map
from takuban.ui.map.view import Spot, View, spots
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import plain_tip
from takuban.ui.widgets.focus import ARROWS

ZOOM_STEP = 1.25

_CLICK_SLACK = 4


class Tool:
    """What the left button does. It paints what it is in the middle of."""

    # Whether the arrow keys move a cell for it to work on, and not the tokens.
    takes_cells = True

    def __init__(self, canvas: "Canvas") -> None:
        self.canvas = canvas

    def press(self, point: QPointF, shift: bool) -> None: ...

    def drag(self, point: QPointF) -> None: ...

    def release(self, point: QPointF) -> None: ...

    def abandon(self) -> None: ...

    def paint(self, painter: QPainter) -> None: ...


class Canvas(Board):
    map_shown = Signal()
    # Carries a token's menu, which others may add to, and its character's id.
    menu_opening = Signal(QMenu, str)

    def __init__(self, desk: Desk) -> None:
        super().__init__(Scene(current_map(desk), ()), desk.gallery)
        self.desk = desk
        self.tool = Tool(self)
        self.cell_cursor = CellCursor(self)
        # The characters whose tokens are selected.
        self.selected: set[str] = set()
        # Offered a click on a figure or a cell first, as when a fight wants a target. True takes it.
        self.picker: Callable[[Spot | None, Cell], bool] | None = None
        self._stale = True
        self._shown_id: str | None = None
        self._pressed: tuple[Qt.MouseButton, QPointF, View] | None = None
        self._drop_cell: Cell | None = None
        self._walk = object()
        self.setAccessibleName(tr("Map"))
        self.setAcceptDrops(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.underlays.append(
            lambda painter: paint_coordinates(painter, self.map, self.view, QRectF(self.rect()))
        )
        self.rings.append(self._ring_selected)
        self.overlays.append(self._paint_marks)
        desk.changed.connect(self._follow)
        desk.chosen.connect(self._follow_choice)
        LoadingStrip(self)
        self.refresh()
        self._follow_choice()

    @property
    def map(self) -> Map:
        return self.scene.map

    def refresh(self) -> None:
        self._stale = False
        self.show_scene(scene_of(self.desk.campaign, current_map(self.desk)))
        if self._shown_id != self.map.id:
            self._shown_id = self.map.id
            saved: list[float] = self.desk.recall(f"map_view.{self.map.id}", [])
            super().look(View(*saved) if len(saved) == 4 else None)
        self.map_shown.emit()

    def turn_to(self, map_id: str) -> None:
        self.desk.keep("map", map_id)
        self.refresh()

    def look(self, view: View | None) -> None:
        self.desk.keep(f"map_view.{self.map.id}", list(astuple(view)) if view else [])
        super().look(view)

    def zoom(self, factor: float, about: QPointF | None = None) -> None:
        self.look(self.view.zoomed(factor, QPointF(self.rect().center()) if about is None else about))

    def spot_at(self, point: QPointF) -> Spot | None:
        return next((spot for spot in reversed(self.spots()) if spot.holds(point)), None)

    def selected_tokens(self) -> list[Token]:
        return [figure.token for figure in self.scene.figures if figure.token.character in self.selected]

    def shifted(self, across: int, down: int) -> dict[str, Cell]:
        """Where the selected tokens would stand. They keep their formation at the edge of the map."""
        tokens = self.selected_tokens()
        for token in tokens:
            column, row = self.map.nearest_cell((token.cell[0] + across, token.cell[1] + down), token.size)
            across, down = column - token.cell[0], row - token.cell[1]
        return {token.character: (token.cell[0] + across, token.cell[1] + down) for token in tokens}

    def place_chosen(self) -> None:
        """For those who do not drag: into the free cell nearest the middle of the view."""
        if character := self.desk.character:
            middle = self.map.nearest_cell(self.view.cell_at(QPointF(self.rect().center())))
            taken = {cell for figure in self.scene.figures for cell in figure.token.cells()}
            free = (
                cell
                for cell in self.map.cells()
                if self.map.lanes or not (cell in taken or self.map.at("ground", cell))
            )
            nearest = min(
                free, key=lambda cell: abs(cell[0] - middle[0]) + abs(cell[1] - middle[1]), default=middle
            )
            if self.spot_of(character.id) is None:
                with self.desk.guarded():
                    maps.place(self.desk.campaign, self.map, {character.id: nearest})
            self.selected = {character.id}
            self.setFocus()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show and self._stale:
            self.refresh()
        elif (
            isinstance(event, QNativeGestureEvent)
            and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture
        ):
            self.zoom(1 + event.value(), event.position())
            return True
        elif isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            spot = self.spot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), plain_tip(_described(spot)) if spot else "", self)
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._pressed:
            return
        point = event.position()
        self._walk = object()
        self.cell_cursor.put_away()
        if event.button() == Qt.MouseButton.LeftButton:
            self.tool.press(point, _shifted(event))
        self._pressed = event.button(), point, self.view
        self.update()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed and self._pressed[0] == Qt.MouseButton.LeftButton:
            self.tool.drag(event.position())
            self.update()
        elif self._pressed:
            self.pan(event.position())

    def pan(self, point: QPointF) -> None:
        if self._pressed and self.dragged(point):
            self.look(self._pressed[2].moved(point - self._pressed[1]))

    def dragged(self, point: QPointF) -> bool:
        return self._pressed is not None and (point - self._pressed[1]).manhattanLength() > _CLICK_SLACK

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or self._pressed[0] != event.button():
            return
        if event.button() == Qt.MouseButton.LeftButton:
            self._release(event.position(), picking=not _shifted(event))
        elif event.button() == Qt.MouseButton.RightButton and not self.dragged(event.position()):
            self._show_menu(self.spot_at(event.position()), event.globalPosition().toPoint())
        self._pressed = None
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, tokens = event.key(), self.selected_tokens()
        if self.tool.takes_cells and self.cell_cursor.press(event):
            pass
        elif key in ARROWS and tokens:
            with self.desk.guarded(), self.desk.campaign.continuing(self._walk):
                maps.place(self.desk.campaign, self.map, self.shifted(*ARROWS[key]))
        elif key in ARROWS:
            self.look(self.view.moved(QPointF(*ARROWS[key]) * -self.view.width))
        elif key in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            token_actions.lift(self)
        elif key == Qt.Key.Key_H:
            token_actions.restyle(self, hidden=not all(token.hidden for token in tokens))
        elif key in (Qt.Key.Key_Plus, Qt.Key.Key_Equal, Qt.Key.Key_Minus):
            self.zoom(1 / ZOOM_STEP if key == Qt.Key.Key_Minus else ZOOM_STEP)
        elif key == Qt.Key.Key_0:
            self.look(None)
        elif event.matches(QKeySequence.StandardKey.SelectAll):
            self.selected = {figure.token.character for figure in self.scene.figures}
        elif key == Qt.Key.Key_Escape:
            self.cell_cursor.put_away()
            self.tool.abandon()
            self.selected, self._pressed = self.selected if self._pressed else set(), None
        else:
            super().keyPressEvent(event)
        self.update()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """The right button also pans, so its menu waits for the release."""
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        if by_key and (tokens := self.selected_tokens()) and (spot := self.spot_of(tokens[0].character)):
            self._show_menu(spot, self.mapToGlobal(spot.centre().toPoint()))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(CHARACTER_MIME))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        self._drop_cell = self.map.nearest_cell(self.view.cell_at(event.position()))
        self.update()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self._drop_cell = None
        self.update()

    def dropEvent(self, event: QDropEvent) -> None:
        self._drop_cell = None
        dropped = bytes(event.mimeData().data(CHARACTER_MIME).data()).decode(errors="replace").split()
        known = [character.id for character in roster_of(self.desk.campaign) if character.id in dropped]
        with self.desk.guarded():
            maps.place(
                self.desk.campaign, self.map, dict.fromkeys(known, self.view.cell_at(event.position()))
            )
        self.selected = set(known)
        self.setFocus()
        self.update()
        event.acceptProposedAction()

    def _release(self, point: QPointF, *, picking: bool) -> None:
        picker = self.picker if picking and not self.dragged(point) else None
        if picker and picker(self.spot_at(point), self.view.cell_at(point)):
            self.tool.abandon()
        else:
            with self.desk.guarded():
                self.tool.release(point)

    def _show_menu(self, spot: Spot | None, position: QPoint) -> None:
        if spot is None:
            return
        token = spot.figure.token
        self.desk.choose(token.character)
        self._follow_choice()
        menu = token_actions.menu_for(self, token)
        self.menu_opening.emit(menu, token.character)
        menu.popup(position)

    def _follow(self, change: Change) -> None:
        if change.records:
            self._stale = True
            if self.isVisible():
                self.refresh()

    def _follow_choice(self) -> None:
        character = self.desk.character
        if character and character.id not in self.selected:
            self.selected = {character.id}
            self._walk = object()
            self.update()

    def _ring_selected(self, painter: QPainter) -> None:
        # Laying out the whole crowd for one ring would cost each frame of a zoom more than drawing it does.
        cells = {token.cell for token in self.selected_tokens()}
        near = tuple(figure for figure in self.scene.figures if figure.token.cell in cells)
        for spot in spots(Scene(self.map, near), self.view, labelled=False):
            if spot.figure.token.character in self.selected:
                draw_ring(painter, spot.centre(), spot.diameter, "link")

    def _paint_marks(self, painter: QPainter) -> None:
        if self._drop_cell:
            painter.setOpacity(0.35)
            painter.fillRect(self.view.rect(self._drop_cell), theme.colour("accent"))
            painter.setOpacity(1)
        elif not self.scene.figures and not (self.map.ground or self.map.background):
            advice = tr("Drag a character here from the list on the left, or press Ctrl+M.")
            centre = QPointF(self.rect().center())
            painting.draw_pill(painter, centre - QPointF(painting.pill_width(advice) / 2, 0), advice, "plain")
        self.tool.paint(painter)
        self.cell_cursor.paint(painter)


def _shifted(event: QMouseEvent) -> bool:
    return bool(event.modifiers() & (Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier))


def _described(spot: Spot) -> str:
    figure = spot.figure
    health = (
        "" if figure.health is None else " / ".join(str(part) for part in figure.health if part is not None)
    )
    hidden = tr("Hidden from players") if figure.token.hidden else ""
    return "\n".join(filter(None, (figure.name or tr("Unnamed"), health, say(figure.conditions), hidden)))
