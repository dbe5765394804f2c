"""What a fight paints on the map: the reach, the targets, and the arrow with its chance."""

import math
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from takuban.render.words import say, tr
from takuban.rules.fights.offers import Offer
from takuban.rules.grid import Cell, Map
from takuban.rules.paths import Ways, steps_between, wall_between
from takuban.ui import theme
from takuban.ui.fight.aiming import parameter_of
from takuban.ui.fight.control import Control
from takuban.ui.map.canvas import Canvas
from takuban.ui.map.figures import draw_ring
from takuban.ui.map.ground import lane_scale, paint_lane
from takuban.ui.map.tools import distance_words, draw_dashes, draw_route
from takuban.ui.map.view import LANE_HEADING, Spot
from takuban.ui.widgets import painting

_HEAD = 11
# Places to try for the chance: pixels to the side of the arrow, and shares of its length.
_ASIDE = (0, 14, -14, 30, -30, 46, 62)
_ALONG = (0.5, 0.4, 0.6, 0.3, 0.7, 0.15, 0.85)
_NEAR = 240
# Tracing more than these would be felt as a pause. The target's own line is always traced, by the rules.
_MOST_SIGHT_LINES = 1_500


class Marks:
    def __init__(self, control: Control, canvas: Canvas) -> None:
        self._control = control
        self._canvas = canvas
        # Where the chance was last painted.
        self.chance_plate = QRectF()
        canvas.underlays += [self._paint_reach, self._paint_arrow]
        canvas.rings.append(self._paint_rings)
        canvas.overlays.append(self._paint_aim)
        control.changed.connect(canvas.update)

    def actor(self) -> Spot | None:
        """None unless the fight's own map is shown."""
        control = self._control
        if control.view is None or control.view.map != self._canvas.map.id or not control.ids:
            return None
        return self._canvas.spot_of(control.ids[0])

    def lane_words(self, cell: Cell) -> str:
        actor, offer = self.actor(), self._control.offer
        if actor is None:
            return ""
        steps = steps_between(self._control.desk.rules, actor.figure.token.cell, cell)
        words = distance_words(self._canvas.map, steps) if steps else tr("Same cell")
        beyond = offer and offer.cells and cell not in offer.cells and steps
        return f"{words} · {tr('Out of reach')}" if beyond else words

    def _paint_reach(self, painter: QPainter) -> None:
        board, view, control = self._canvas.map, self._canvas.view, self._control
        if control.view is None or control.view.map != board.id:
            return
        cells = control.offer.cells if control.offer and self.actor() else frozenset()
        if board.lanes:
            scale = lane_scale(view)
            for cell in board.cells():
                paint_lane(painter, board, view, cell, "home" if cell in cells else "panel")
                line = QRectF(view.rect(cell).x() + 6, view.top + 27 * scale, view.width - 12, 16 * scale)
                font = theme.font(round(theme.SMALL * scale))
                painting.draw_text(painter, line, self.lane_words(cell), font, "muted", painting.CENTRE)
            return
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        tint = theme.colour("accent")
        tint.setAlpha(48)
        actor, offer = self.actor(), control.offer
        eyes = tuple(actor.figure.token.cells()) if actor and offer and offer.target else ()
        for first, length in _runs(board, cells, eyes):
            painter.fillRect(view.rect(first, length, 1), tint)

    def _paint_rings(self, painter: QPainter) -> None:
        actor, offer = self.actor(), self._control.offer
        if actor is None:
            return
        for spot in self._canvas.spots():
            character = spot.figure.token.character
            if character in self._control.ids:
                draw_ring(painter, spot.centre(), spot.diameter, "link", 3)
            elif offer and character == offer.target:
                draw_ring(painter, spot.centre(), spot.diameter, _tone(offer), 3)
            elif offer and character in offer.targets:
                draw_ring(painter, spot.centre(), spot.diameter + 1, "gold", 1.2)

    def _paint_arrow(self, painter: QPainter) -> None:
        """Under the figures, where it crosses out no name."""
        actor, offer = self.actor(), self._control.offer
        if actor and offer and (target := self._canvas.spot_of(offer.target)) and target is not actor:
            _draw_arrow(painter, _arrow(actor, target, lanes=self._canvas.map.lanes)[0], _tone(offer))

    def _paint_aim(self, painter: QPainter) -> None:
        actor, offer = self.actor(), self._control.offer
        if actor is None or offer is None:
            return
        target = self._canvas.spot_of(offer.target)
        if target and target is not actor:
            path, outwards = _arrow(actor, target, lanes=self._canvas.map.lanes)
            if words := say(offer.chance or ""):
                self._paint_chance(painter, path, outwards, words, _tone(offer))
        elif offer.destination and parameter_of(offer, "cell"):
            self._paint_way(painter, actor, offer.destination, legal=offer.legal)

    def _paint_chance(
        self, painter: QPainter, path: QPainterPath, outwards: QPointF, words: str, tone: str
    ) -> None:
        """As near the arrow's middle as it can be without covering a figure or its words."""
        canvas, font = self._canvas, theme.font(bold=True)
        plate = QRectF(0, 0, painting.text_width(words, font) + 14, 20)
        plate.moveCenter(QPointF())
        room = QRectF(canvas.rect()).adjusted(
            0, LANE_HEADING * lane_scale(canvas.view) * canvas.map.lanes, 0, 0
        )
        near = path.boundingRect().adjusted(-_NEAR, -_NEAR, _NEAR, _NEAR)
        taken = [
            part
            for spot in canvas.spots()
            if near.contains(spot.centre())
            for part in canvas.figures.extent(spot)
        ]
        places = [
            plate.translated(path.pointAtPercent(along) + outwards * aside)
            for aside in _ASIDE
            for along in _ALONG
        ]

        def covered(place: QRectF) -> float:
            return sum(
                (both := place & part).width() * both.height() for part in filter(place.intersects, taken)
            )

        self.chance_plate = min(filter(room.contains, places), key=covered, default=places[0])
        painting.draw_box(painter, self.chance_plate, f"{tone}_soft", radius=10)
        painting.draw_text(painter, self.chance_plate, words, font, tone, painting.CENTRE)

    def _paint_way(self, painter: QPainter, actor: Spot, end: Cell, *, legal: bool) -> None:
        board, view, token = self._canvas.map, self._canvas.view, actor.figure.token
        if end == token.cell:
            return
        way = Ways(self._control.desk.rules, board, token.cell, token.size).to(end)
        points = [view.rect(cell, token.size).center() for cell in (way.cells if way else (token.cell, end))]
        if board.lanes:
            points = [actor.centre(), QPointF(points[-1].x(), actor.y)]
        first = QLineF(points[0], points[1])
        points[0] = first.pointAt(min(actor.diameter / 2 / first.length(), 1))
        tone = "link" if legal else "bad"
        draw_ring(painter, points[-1], 8 if board.lanes else actor.diameter, tone, 2)
        draw_route(painter, points, distance_words(board, way.cost) if way else tr("No way through"), tone)


@lru_cache(maxsize=2)
def _runs(board: Map, cells: frozenset[Cell], eyes: tuple[Cell, ...]) -> list[tuple[Cell, int]]:
    """The cells as strips along their rows, without those that walls hide from all of `eyes`."""
    if eyes and board.ground and len(cells) * len(eyes) <= _MOST_SIGHT_LINES:
        cells = frozenset(cell for cell in cells if not all(wall_between(board, eye, cell) for eye in eyes))
    runs: list[tuple[Cell, int]] = []
    for column, row in sorted(cells, key=lambda cell: cell[::-1]):
        if (column - 1, row) in cells:
            runs[-1] = runs[-1][0], runs[-1][1] + 1
        else:
            runs.append(((column, row), 1))
    return runs


def _tone(offer: Offer) -> str:
    return "gold" if offer.legal else "bad"


def _arrow(start: Spot, end: Spot, *, lanes: bool) -> tuple[QPainterPath, QPointF]:
    """With its outer side. On a grid it is the line of fire; between lanes or neighbours it bows."""
    chord = QLineF(start.centre(), end.centre())
    length = max(chord.length(), 1)
    outwards = QPointF(chord.dy(), -chord.dx()) / length
    if outwards.y() > 0.2 or (abs(outwards.y()) <= 0.2 and outwards.x() < 0):
        outwards *= -1
    bows = lanes or length < 1.5 * (start.diameter + end.diameter)
    bend = chord.center() + outwards * max(min(length * 0.25, 70), start.diameter * 1.2, 40) * bows
    tail, tip = (_on_rim(spot, bend) for spot in (start, end))
    path = QPainterPath(tail)
    path.quadTo(bend, tip)
    return path, outwards


def _draw_arrow(painter: QPainter, path: QPainterPath, tone: str) -> None:
    bend, tip = path.pointAtPercent(0.95), path.currentPosition()
    draw_dashes(painter, path, tone)
    angle = math.atan2(bend.y() - tip.y(), bend.x() - tip.x())
    barbs = [tip + QPointF(math.cos(angle + turn), math.sin(angle + turn)) * _HEAD for turn in (-0.45, 0.45)]
    painter.setPen(theme.colour("page"))
    painter.setBrush(theme.colour(tone))
    painter.drawPolygon(QPolygonF([tip, *barbs]))


def _on_rim(spot: Spot, towards: QPointF) -> QPointF:
    line = QLineF(spot.centre(), towards)
    line.setLength(spot.diameter / 2 + 4)
    return line.p2()
