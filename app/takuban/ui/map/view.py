"""Where a map's cells and figures fall in a widget."""

import math
from collections import Counter, defaultdict

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, QSize

from takuban.common.memo import latest_kept
from takuban.rules.grid import Cell, Map
from takuban.rules.scene import Figure, Scene
from takuban.ui.map.labels import Room, Side

# Pixels for a cell at 100%.
CELL = 48
SMALLEST_CELL, LARGEST_CELL = 2.0, 240.0
LANE_HEADING = 48

_FIT_MARGIN = 18
_FIGURE_SHARE = 0.84
_SMALLEST_LABELLED = 20
_LANE_FIGURE = 60
_LANE_LABEL = 30


class View(Struct, frozen=True):
    """The map's top left corner in the widget, and the size of a cell."""

    left: float
    top: float
    width: float
    height: float

    @classmethod
    def fitting(cls, board: Map, room: QSize) -> "View":
        if board.lanes:
            return cls(0, 0, room.width() / board.columns, room.height() / board.rows)
        across, down = room.width() - 2 * _FIT_MARGIN, room.height() - 2 * _FIT_MARGIN
        side = min(max(min(across / board.columns, down / board.rows), SMALLEST_CELL), LARGEST_CELL)
        return cls(
            (room.width() - side * board.columns) / 2, (room.height() - side * board.rows) / 2, side, side
        )

    def zoomed(self, factor: float, about: QPointF) -> "View":
        side = min(max(self.width * factor, SMALLEST_CELL), LARGEST_CELL)
        factor = side / self.width
        return View(
            about.x() + (self.left - about.x()) * factor,
            about.y() + (self.top - about.y()) * factor,
            side,
            side,
        )

    def moved(self, by: QPointF) -> "View":
        return View(self.left + by.x(), self.top + by.y(), self.width, self.height)

    def kept_in_sight(self, board: Map, room: QSize) -> "View":
        """Some of the map always shows, so that it cannot be lost by panning."""
        left = min(max(self.left, CELL - self.width * board.columns), room.width() - CELL)
        top = min(max(self.top, CELL - self.height * board.rows), room.height() - CELL)
        return View(left, top, self.width, self.height)

    def cell_at(self, point: QPointF) -> Cell:
        return math.floor((point.x() - self.left) / self.width), math.floor(
            (point.y() - self.top) / self.height
        )

    def rect(self, cell: Cell, columns: int = 1, rows: int | None = None) -> QRectF:
        height = self.height * (columns if rows is None else rows)
        return QRectF(
            self.left + cell[0] * self.width, self.top + cell[1] * self.height, self.width * columns, height
        )

    def whole(self, board: Map) -> QRectF:
        return self.rect((0, 0), board.columns, board.rows)


class Spot(Struct, frozen=True):
    """A figure's disc, and the room that its name may take."""

    figure: Figure
    x: float
    y: float
    diameter: float
    name_width: float
    side: Side = "below"
    # Otherwise its conditions go with its name, as someone stands above it.
    badge_above: bool = True

    def centre(self) -> QPointF:
        return QPointF(self.x, self.y)

    def holds(self, point: QPointF) -> bool:
        return math.hypot(point.x() - self.x, point.y() - self.y) <= max(self.diameter / 2, 3) + 2


def spots(scene: Scene, view: View, *, labelled: bool = True) -> list[Spot]:
    """Figures in one cell share it, so that none covers another. Large ones come first, to lie underneath."""
    crowds: dict[tuple[int, Cell], list[Figure]] = defaultdict(list)
    for figure in scene.figures:
        crowds[1 if scene.map.lanes else figure.token.size, figure.token.cell].append(figure)
    labelled = labelled and view.width >= _SMALLEST_LABELLED and not scene.map.lanes
    labels = _labels(scene.figures, scene.map) if labelled else {}
    placed = []
    for (size, (column, row)), crowd in sorted(crowds.items(), key=lambda item: -item[0][0]):
        left, top = view.left + column * view.width, view.top + row * view.height
        if scene.map.lanes:
            placed += _in_lane(crowd, left, top, view)
            continue
        across = math.ceil(math.sqrt(len(crowd)))
        slot = view.width * size / across
        top += (view.width * size - slot * math.ceil(len(crowd) / across)) / 2
        for place, figure in enumerate(crowd):
            x, y = left + slot * (place % across + 0.5), top + slot * (place // across + 0.5)
            if len(crowd) > 1:
                placed.append(Spot(figure, x, y, slot * 0.94, slot))
                continue
            side, cells, badge_above = labels.get(figure.token.id, ("below", 3, True))
            width = min(slot * cells, max(slot * 2.2, 120))
            placed.append(Spot(figure, x, y, slot * _FIGURE_SHARE, width, side, badge_above))
    return placed


@latest_kept
def _labels(figures: tuple[Figure, ...], board: Map) -> dict[str, tuple[Side, int, bool]]:
    """By token, for those of one cell. It holds at any zoom."""
    room = Room((cell for figure in figures for cell in figure.token.cells()), board.columns)
    sharing = Counter(one.token.cell for one in figures if one.token.size == 1)
    alone = [one for one in figures if one.token.size == sharing[one.token.cell] == 1]
    above = {one.token.id for one in alone if one.conditions and room.for_badge(one.token.cell)}
    return {
        token.id: (*room.for_name(token.cell, badge_above=token.id in above), token.id in above)
        for token in (one.token for one in alone)
    }


def _in_lane(crowd: list[Figure], left: float, top: float, view: View) -> list[Spot]:
    scale = max(1.0, view.width / 170)
    heading, label = LANE_HEADING * scale, _LANE_LABEL * scale
    width, height = view.width - 12, view.height - heading - 8

    def diameter(across: int) -> float:
        return min(
            _LANE_FIGURE * scale, width / across * 0.8, height / math.ceil(len(crowd) / across) - label - 4
        )

    across = max(range(1, len(crowd) + 1), key=lambda count: (diameter(count), -count))
    size, down = max(diameter(across), 8), math.ceil(len(crowd) / across)
    pitch = min(height / down, size + label + 24)
    first = top + heading + (height - pitch * down) / 2 + (pitch - label) / 2
    return [
        Spot(
            figure,
            left + 6 + width / across * (place % across + 0.5),
            first + pitch * (place // across),
            size,
            width / across - 4,
        )
        for place, figure in enumerate(crowd)
    ]
