"""Distances, ways around walls, and lines of fire."""

import heapq
from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise

from msgspec import Struct

from takuban.rules.grid import DIFFICULT, WALL, Cell, Map, Token
from takuban.rules.map_settings import DIAGONAL_STEPS, DIFFICULT_COST
from takuban.rules.ruleset import Ruleset

_AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1))


def steps_between(rules: Ruleset, start: Cell, end: Cell) -> int:
    """In a straight line, whatever lies between."""
    short, long = sorted((abs(start[0] - end[0]), abs(start[1] - end[1])))
    return long + short * (rules[DIAGONAL_STEPS] - 1)


def steps_apart(rules: Ruleset, one: Token, other: Token) -> int:
    """Between the nearest cells of two tokens: 0 when they share one."""
    across, down = (
        max(theirs - (mine + one.size - 1), mine - (theirs + other.size - 1), 0)
        for mine, theirs in zip(one.cell, other.cell, strict=True)
    )
    return steps_between(rules, (0, 0), (across, down))


def line_between(start: Cell, end: Cell) -> list[Cell]:
    """The cells along a straight line, ends included. It is the same line from either end."""
    if end < start:
        return line_between(end, start)[::-1]
    across, down = end[0] - start[0], end[1] - start[1]
    length = max(abs(across), abs(down), 1)
    steps = range(length + 1) if start != end else (0,)
    return [
        (
            start[0] + (2 * step * across + length) // (2 * length),
            start[1] + (2 * step * down + length) // (2 * length),
        )
        for step in steps
    ]


def wall_between(board: Map, start: Cell, end: Cell) -> bool:
    line = line_between(start, end)
    if any(board.at("ground", cell) == WALL for cell in line[1:-1]):
        return True
    # Two walls that touch at a corner leave no gap.
    corners = (((one[0], other[1]), (other[0], one[1])) for one, other in pairwise(line))
    return any(all(board.at("ground", cell) == WALL for cell in pair) for pair in corners)


class Way(Struct, frozen=True):
    cells: tuple[Cell, ...]
    # In steps over open ground.
    cost: int


class Ways:
    """The cheapest ways from one cell. The search goes only as far as it is asked to."""

    def __init__(self, rules: Ruleset, board: Map, start: Cell, size: int = 1) -> None:
        self._diagonal = rules[DIAGONAL_STEPS]
        self._entry_cost = cache(
            partial(_entry_cost, board, board.layer("ground"), size, rules[DIFFICULT_COST])
        )
        self._settled: dict[Cell, tuple[int, Cell | None]] = {}
        # The count of diagonals breaks ties, so that a way does not zigzag.
        self._frontier: list[tuple[int, int, Cell, Cell]] = [(0, 0, start, start)]
        self._best: dict[Cell, tuple[int, int, Cell, Cell]] = {}

    def to(self, end: Cell) -> Way | None:
        if end not in self._settled and self._entry_cost(end) is None:
            return None
        while end not in self._settled and self._frontier:
            self._settle_next()
        if end not in self._settled:
            return None
        cells = [end]
        while previous := self._settled[cells[-1]][1]:
            cells.append(previous)
        return Way(tuple(reversed(cells)), self._settled[end][0])

    def within(self, budget: int) -> dict[Cell, int]:
        """Each cell that `budget` steps reach, with its cost."""
        while self._frontier and self._frontier[0][0] <= budget:
            self._settle_next()
        return {cell: cost for cell, (cost, _) in self._settled.items() if cost <= budget}

    def _settle_next(self) -> None:
        cost, diagonals, cell, previous = heapq.heappop(self._frontier)
        if cell in self._settled:
            return
        self._settled[cell] = (cost, None if previous == cell else previous)
        for neighbour, step_cost, diagonal in self._steps_from(cell):
            way = (cost + step_cost, diagonals + diagonal, neighbour, cell)
            if way <= self._best.get(neighbour, way):
                self._best[neighbour] = way
                heapq.heappush(self._frontier, way)

    def _steps_from(self, cell: Cell) -> Iterator[tuple[Cell, int, bool]]:
        column, row = cell
        for across, down in _AROUND:
            neighbour = (column + across, row + down)
            if neighbour in self._settled or (cost := self._entry_cost(neighbour)) is None:
                continue
            diagonal = bool(across and down)
            # Nobody squeezes past the corner of a wall.
            if diagonal and None in (
                self._entry_cost((column + across, row)),
                self._entry_cost((column, row + down)),
            ):
                continue
            yield neighbour, cost * self._diagonal if diagonal else cost, diagonal


def _entry_cost(board: Map, ground: bytes, size: int, difficult: int, cell: Cell) -> int | None:
    column, row = cell
    width, height = min(size, board.columns), min(size, board.rows)
    if not (0 <= column <= board.columns - width and 0 <= row <= board.rows - height):
        return None
    first = row * board.columns + column
    under = ground[first : first + width]
    for line in range(1, height):
        under += ground[first + line * board.columns : first + line * board.columns + width]
    return None if WALL in under else difficult if DIFFICULT in under else 1
