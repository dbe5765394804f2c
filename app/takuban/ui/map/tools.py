"""What the left mouse button does on the map."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPen, QPolygonF

from takuban.campaign import maps
from takuban.common.facts import Fact, fact
from takuban.common.text import storable
from takuban.render.words import tr
from takuban.rules.grid import Caption, Cell, Layer, Map, block
from takuban.rules.paths import Ways, line_between, steps_between, wall_between
from takuban.rules.records import LONGEST_NAME
from takuban.ui import theme
from takuban.ui.map.canvas import Canvas, Tool
from takuban.ui.map.figures import draw_ring
from takuban.ui.map.view import Spot
from takuban.ui.widgets import painting
from takuban.ui.widgets.typing import EnterLine


def distance_words(board: Map, steps: int) -> str:
    if board.lanes:
        return tr("Cells: {count}", count=steps)
    return tr("{metres} m", metres=f"{steps * board.metres_per_cell:g}")


def draw_dashes(painter: QPainter, path: QPainterPath, tone: str) -> None:
    """On a band of the page's colour, to show on any picture."""
    band = theme.colour("page")
    band.setAlpha(170)
    cap, join = Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    painter.strokePath(path, QPen(band, 5, Qt.PenStyle.SolidLine, cap, join))
    painter.strokePath(path, QPen(theme.colour(tone), 2, Qt.PenStyle.DashLine, Qt.PenCapStyle.FlatCap, join))


def draw_route(painter: QPainter, points: list[QPointF], words: str, tone: str = "link") -> None:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    draw_dashes(painter, path, tone)
    middle = (points[(len(points) - 1) // 2] + points[len(points) // 2]) / 2
    painting.draw_pill(
        painter,
        middle - QPointF(painting.pill_width(words) / 2, 14),
        words,
        "bad" if tone == "bad" else "gold",
    )


class Select(Tool):
    """Moves tokens. On empty ground it pans or, with Shift, draws a box around tokens."""

    takes_cells = False

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._start = self._point = QPointF()
        self._held: Spot | None = None
        self._ways: Ways | None = None
        self._boxing = False

    def press(self, point: QPointF, shift: bool) -> None:
        canvas = self.canvas
        self._start = self._point = point
        spot = canvas.spot_at(point)
        self._boxing = shift and spot is None
        if spot is None:
            return
        token = spot.figure.token
        if shift:
            canvas.selected ^= {token.character}
            return
        if token.character not in canvas.selected:
            canvas.selected = {token.character}
        canvas.desk.choose(token.character)
        self._held, self._ways = spot, Ways(canvas.desk.rules, canvas.map, token.cell, token.size)

    def drag(self, point: QPointF) -> None:
        self._point = point
        if self._held is None and not self._boxing:
            self.canvas.pan(point)

    def release(self, point: QPointF) -> None:
        canvas, self._point = self.canvas, point
        held, boxing, cells = self._held, self._boxing, self._destinations()
        self.abandon()
        if boxing:
            box = QRectF(self._start, point).normalized()
            canvas.selected |= {
                spot.figure.token.character for spot in canvas.spots() if box.contains(spot.centre())
            }
        elif held and canvas.dragged(point):
            maps.place(canvas.desk.campaign, canvas.map, cells)
        elif held:
            canvas.selected = {held.figure.token.character}
        elif not canvas.dragged(point) and canvas.spot_at(point) is None:
            canvas.selected = set()

    def abandon(self) -> None:
        self._held, self._ways, self._boxing = None, None, False

    def paint(self, painter: QPainter) -> None:
        if self._boxing:
            painter.setPen(QPen(theme.colour("link"), 1, Qt.PenStyle.DashLine))
            painter.drawRect(QRectF(self._start, self._point))
        if self._held is None or self._ways is None:
            return
        view, board, cells = self.canvas.view, self.canvas.map, self._destinations()
        held = self._held.figure.token
        end = cells.get(held.character, held.cell)
        if end == held.cell:
            return
        for spot in self.canvas.spots():
            if (token := spot.figure.token).character in cells:
                shift = QPointF((end[0] - held.cell[0]) * view.width, (end[1] - held.cell[1]) * view.height)
                centre = (
                    spot.centre() + shift
                    if board.lanes
                    else view.rect(cells[token.character], token.size).center()
                )
                draw_ring(painter, centre, spot.diameter, "link", 2)
        way = self._ways.to(end)
        points = [view.rect(cell, held.size).center() for cell in (way.cells if way else (held.cell, end))]
        if board.lanes:
            points = [QPointF(point.x(), self._held.y) for point in points]
        draw_route(
            painter,
            points,
            distance_words(board, way.cost) if way else tr("No way through"),
            "link" if way else "bad",
        )

    def _destinations(self) -> dict[str, Cell]:
        start, now = self.canvas.view.cell_at(self._start), self.canvas.view.cell_at(self._point)
        return self.canvas.shifted(now[0] - start[0], now[1] - start[1]) if self._held else {}


class Brush(Tool):
    """Paints a layer, or erases it when the stroke starts on what it would paint. Shift fills a rectangle."""

    def __init__(
        self, canvas: Canvas, layer: Layer, what: Fact, paint_of: Callable[[Map], tuple[Map, int]]
    ) -> None:
        super().__init__(canvas)
        self._layer = layer
        self._what = what
        # Gives the value to paint, and the map with whatever that value refers to.
        self._paint_of = paint_of
        self._base: Map | None = None
        self._value = 0
        self._rectangle = False
        self._stroke: list[Cell] = []

    def press(self, point: QPointF, shift: bool) -> None:
        cell = self.canvas.view.cell_at(point)
        self._base, value = self._paint_of(self.canvas.map)
        self._value = 0 if self._base.at(self._layer, cell) == value else value
        self._rectangle, self._stroke = shift, [cell]
        self.drag(point)

    def drag(self, point: QPointF) -> None:
        if self._base is None:
            return
        canvas, cell = self.canvas, self.canvas.view.cell_at(point)
        if self._rectangle:
            cells = block(self._base.nearest_cell(self._stroke[0]), self._base.nearest_cell(cell))
        else:
            self._stroke += line_between(self._stroke[-1], cell)[1:]
            cells = self._stroke
        canvas.show_scene(replace(canvas.scene, map=self._base.painted(self._layer, cells, self._value)))

    def release(self, point: QPointF) -> None:
        if self._base is not None:
            self.drag(point)
            painted = self.canvas.map
            self.abandon()
            maps.update(self.canvas.desk.campaign, painted, self._what)

    def abandon(self) -> None:
        self._base = None
        self.canvas.refresh()


class Ruler(Tool):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self.ends: tuple[Cell, Cell] | None = None

    def press(self, point: QPointF, shift: bool) -> None:
        cell = self.canvas.map.nearest_cell(self.canvas.view.cell_at(point))
        self.ends = cell, cell

    def drag(self, point: QPointF) -> None:
        if self.ends:
            self.ends = self.ends[0], self.canvas.map.nearest_cell(self.canvas.view.cell_at(point))

    def abandon(self) -> None:
        self.ends = None

    def reading(self) -> str:
        if self.ends is None:
            return ""
        board = self.canvas.map
        words = distance_words(board, steps_between(self.canvas.desk.rules, *self.ends))
        return f"{words} · {tr('Wall in the way')}" if wall_between(board, *self.ends) else words

    def paint(self, painter: QPainter) -> None:
        if self.ends and self.ends[0] != self.ends[1]:
            points = [self.canvas.view.rect(cell).center() for cell in self.ends]
            for point in points:
                draw_ring(painter, point, 4, "link")
            draw_route(painter, points, self.reading())


class Labeller(Tool):
    """A click on a cell writes a label there, or edits the one that is."""

    def __init__(self, canvas: Canvas) -> None:
        super().__init__(canvas)
        self._cell: Cell | None = None
        self.editor = EnterLine()
        self.editor.setParent(canvas)
        self.editor.setAccessibleName(tr("Labels"))
        self.editor.setMaxLength(LONGEST_NAME)
        self.editor.hide()
        self.editor.entered.connect(self._finish)
        self.editor.editingFinished.connect(self._finish)

    def release(self, point: QPointF) -> None:
        self._finish()
        canvas, cell = self.canvas, self.canvas.view.cell_at(point)
        if not canvas.map.holds(cell):
            return
        self._cell = cell
        self.editor.setText(
            next((caption.text for caption in canvas.map.captions if caption.cell == cell), "")
        )
        self.editor.resize(160, self.editor.sizeHint().height())
        corner = canvas.view.rect(cell).center().toPoint() - self.editor.rect().center()
        self.editor.move(min(max(corner.x(), 0), canvas.width() - 160), max(corner.y(), 0))
        self.editor.show()
        self.editor.setFocus()
        self.editor.selectAll()

    def abandon(self) -> None:
        self._cell = None
        if self.editor.hasFocus():
            self.canvas.setFocus()
        self.editor.hide()

    def _finish(self) -> None:
        cell, board, text = self._cell, self.canvas.map, storable(self.editor.text()).strip()
        self.abandon()
        if cell is None:
            return
        captions = [caption for caption in board.captions if caption.cell != cell] + (
            [Caption(cell, text)] if text else []
        )
        if set(captions) != set(board.captions):
            with self.canvas.desk.guarded():
                maps.update(
                    self.canvas.desk.campaign,
                    replace(board, captions=tuple(captions)),
                    fact("field.captions"),
                )
