"""Painting a map itself: its picture, grid, walls, terrain, zones, labels and fog."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from takuban.rules.grid import DIFFICULT, WALL, Cell, Layer, Map, cell_name
from takuban.ui import theme
from takuban.ui.gallery import Picture
from takuban.ui.map.view import View
from takuban.ui.widgets import painting

_SMALLEST_GRID = 5
_SMALLEST_WORDS = 14


class GroundPainter:
    def __init__(self) -> None:
        self.background: Picture[list[QImage]] | None = None

    def paint(self, painter: QPainter, board: Map, view: View, room: QRectF, *, opaque_fog: bool) -> None:
        if board.lanes:
            self._paint_lanes(painter, board, view)
            return
        whole = view.whole(board)
        painter.fillRect(whole.intersected(room), theme.colour("ground"))
        self._paint_background(painter, board, view, whole.intersected(room))
        zone_colours = {
            number: _tinted(theme.PORTRAITS[number % len(theme.PORTRAITS)], 48)
            for number in range(1, len(board.zones) + 1)
        }
        # Under the tint, where the lines keep their contrast.
        _paint_grid(painter, board, view, room)
        _paint_layer(painter, board, "zoning", view, zone_colours)
        wall = _tinted(theme.colours().wall, 170 if board.background else 255)
        _paint_layer(
            painter, board, "ground", view, {WALL: wall, DIFFICULT: _tinted(theme.colours().rough, 130)}
        )
        # The KP reads the words in the fog; the players' fog covers them.
        if not opaque_fog:
            _paint_layer(painter, board, "fog", view, {1: _tinted(theme.colours().fog, 150)})
        if view.width >= _SMALLEST_WORDS:
            _paint_words(painter, board, view)
        if opaque_fog:
            _paint_layer(painter, board, "fog", view, {1: _tinted(theme.colours().fog, 255)})

    def _paint_background(self, painter: QPainter, board: Map, view: View, shown: QRectF) -> None:
        background, halvings = board.background, self.background.get() if self.background else None
        if background is None or halvings is None:
            return
        scale = view.width / background.cell_pixels
        # The smallest copy that still has a pixel for each of the screen's.
        level = max(0, math.floor(-math.log2(scale * painter.device().devicePixelRatioF())))
        full = halvings[0]
        corner = QPointF(view.left - background.left * scale, view.top - background.top * scale)
        painter.save()
        painter.setClipRect(shown, Qt.ClipOperation.IntersectClip)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        target = QRectF(corner.x(), corner.y(), full.width() * scale, full.height() * scale)
        painter.drawImage(target, halvings[min(level, len(halvings) - 1)])
        painter.restore()

    def _paint_lanes(self, painter: QPainter, board: Map, view: View) -> None:
        with painting.smooth(painter):
            for cell in board.cells():
                zone = board.zone_at(cell)
                paint_lane(painter, board, view, cell, "home" if zone and zone.allies_start else "panel")


def lane_scale(view: View) -> float:
    return max(1.0, view.width / 170)


def paint_lane(painter: QPainter, board: Map, view: View, cell: Cell, fill: str) -> None:
    scale, lane = lane_scale(view), view.rect(cell).adjusted(3, 0, -3, 0)
    painting.draw_box(painter, lane, fill, "line")
    heading = QRectF(lane.x() + 4, lane.y() + 7 * scale, lane.width() - 8, 22 * scale)
    font = theme.font(round(theme.NORMAL * scale), bold=True)
    painting.draw_text(painter, heading, board.place_name(cell), font, "text", painting.CENTRE)


def paint_coordinates(painter: QPainter, board: Map, view: View, room: QRectF, scale: float = 1) -> None:
    """The letters and numbers that the log names cells by, along the edges that are in sight."""
    if board.lanes or view.width < _SMALLEST_WORDS:
        return
    font = theme.font(round(9 * scale))
    first, last = (
        board.nearest_cell(view.cell_at(room.topLeft())),
        board.nearest_cell(view.cell_at(room.bottomRight())),
    )
    high, wide = 14 * scale, 18 * scale
    top, left = max(view.top - high - 1, 1), max(view.left - wide, 0)
    for column in range(first[0], last[0] + 1):
        strip = QRectF(view.left + column * view.width, top, view.width, high)
        painting.draw_text(painter, strip, cell_name((column, 0))[:-1], font, "muted", painting.CENTRE)
    for row in range(first[1], last[1] + 1):
        strip = QRectF(left, view.top + row * view.height, wide, view.height)
        painting.draw_text(painter, strip, str(row + 1), font, "muted", painting.CENTRE)


def _tinted(name: str, alpha: int) -> int:
    colour = QColor(name)
    colour.setAlpha(alpha)
    return colour.rgba()


def _paint_layer(painter: QPainter, board: Map, layer: Layer, view: View, colours: dict[int, int]) -> None:
    if getattr(board, layer):
        image = _layer_image(board.layer(layer), board.columns, tuple(colours.items()))
        painter.drawImage(view.whole(board), image)


@lru_cache(maxsize=8)
def _layer_image(values: bytes, columns: int, colours: tuple[tuple[int, int], ...]) -> QImage:
    """One pixel for each cell, which is far quicker to stretch than the cells are to fill one by one."""
    image = QImage(values, columns, len(values) // columns, columns, QImage.Format.Format_Indexed8)
    by_value = dict(colours)
    image.setColorTable([by_value.get(value, 0) for value in range(256)])
    return image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)


def _paint_grid(painter: QPainter, board: Map, view: View, room: QRectF) -> None:
    shown = view.whole(board).intersected(room)
    if view.width < _SMALLEST_GRID or shown.isEmpty():
        return
    first, last = view.cell_at(shown.topLeft()), view.cell_at(shown.bottomRight())
    xs = (
        round(view.left + column * view.width)
        for column in range(first[0], min(last[0] + 1, board.columns) + 1)
    )
    ys = (round(view.top + row * view.height) for row in range(first[1], min(last[1] + 1, board.rows) + 1))
    lines = [QLineF(x, shown.top(), x, shown.bottom()) for x in xs] + [
        QLineF(shown.left(), y, shown.right(), y) for y in ys
    ]
    painter.setPen(QPen(QColor(0, 0, 0, 60) if board.background else theme.colour("grid"), 0))
    painter.drawLines(lines)


def _paint_words(painter: QPainter, board: Map, view: View) -> None:
    font = theme.font(min(max(round(view.width * 0.32), theme.SMALL), 30))
    zoning = board.layer("zoning")

    def plate_for(text: str, cell: Cell) -> QRectF:
        plate = QRectF(0, 0, painting.text_width(text, font) + font.pixelSize(), font.pixelSize() * 1.7)
        plate.moveCenter(view.rect(cell).center())
        return plate

    def write(plate: QRectF, text: str, opacity: float) -> None:
        """On a plate, to be legible on any picture."""
        painter.setOpacity(opacity)
        painting.draw_box(painter, plate, "card", radius=4)
        painter.setOpacity(1)
        painting.draw_text(painter, plate, text, font, "text", painting.CENTRE)

    with painting.smooth(painter):
        for number, zone in enumerate(board.zones, 1):
            if zone.name and (first := zoning.find(number)) >= 0:
                cell = first % board.columns, first // board.columns
                plate = plate_for(zone.name, cell)
                plate.moveLeft(view.rect(cell).left() + 2)
                write(plate, zone.name, 0.75)
        for caption in board.captions:
            write(plate_for(caption.text, caption.cell), caption.text, 0.85)
