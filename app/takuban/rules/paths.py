"""Distances, ways around walls, and lines of fire."""

import heapq
from functools import lru_cache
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
    line, ground = line_between(start, end), board.layer("ground")

    def is_wall(cell: Cell) -> bool:
        return board.holds(cell) and ground[cell[1] * board.columns + cell[0]] == WALL

    if any(map(is_wall, line[1:-1])):
        return True
    # Two walls that touch at a corner leave no gap.
    return any(is_wall((one[0], other[1])) and is_wall((other[0], one[1])) for one, other in pairwise(line))


class Way(Struct, frozen=True):
    cells: tuple[Cell, ...]
    # In steps over open ground.
    cost: int


class Ways:
    """The cheapest ways from one cell. The search goes only as far as it is asked to.

    It may cover 40,000 cells, so it knows each by a number: column by column, with a closed border all round.
    """

    def __init__(self, rules: Ruleset, board: Map, start: Cell, size: int = 1) -> None:
        self._board = board
        self._stride = board.rows + 2
        self._diagonal = rules[DIAGONAL_STEPS]
        self._costs = _entry_costs(board.layer("ground"), board.columns, size, rules[DIFFICULT_COST])
        self._start = self._number(board.nearest_cell(start))
        # The cost of each, and where it is reached from.
        self._settled: dict[int, tuple[int, int]] = {}
        # The count of diagonals breaks ties, so that a way does not zigzag.
        self._frontier = [(0, 0, self._start, self._start)]
        self._best: dict[int, tuple[int, int, int, int]] = {}

    def to(self, end: Cell) -> Way | None:
        goal = self._number(end)
        if not self._board.holds(end) or (goal != self._start and not self._costs[goal]):
            return None
        while goal not in self._settled and self._frontier:
            self._settle_next()
        if goal not in self._settled:
            return None
        numbers = [goal]
        while numbers[-1] != self._start:
            numbers.append(self._settled[numbers[-1]][1])
        return Way(tuple(map(self._cell, reversed(numbers))), self._settled[goal][0])

    def within(self, budget: int) -> dict[Cell, int]:
        """Each cell that `budget` steps reach, with its cost."""
        while self._frontier and self._frontier[0][0] <= budget:
            self._settle_next()
        return {self._cell(number): cost for number, (cost, _) in self._settled.items() if cost <= budget}

    def _number(self, cell: Cell) -> int:
        return (cell[0] + 1) * self._stride + cell[1] + 1

    def _cell(self, number: int) -> Cell:
        return number // self._stride - 1, number % self._stride - 1

    def _settle_next(self) -> None:
        cost, diagonals, here, previous = heapq.heappop(self._frontier)
        costs, settled = self._costs, self._settled
        if here in settled:
            return
        settled[here] = (cost, previous)
        for across, down in _AROUND:
            there = here + across * self._stride + down
            if there in settled or not costs[there]:
                continue
            if not (across and down):
                way = (cost + costs[there], diagonals, there, here)
            # Nobody squeezes past the corner of a wall.
            elif costs[there - down] and costs[here + down]:
                way = (cost + costs[there] * self._diagonal, diagonals + 1, there, here)
            else:
                continue
            if way <= self._best.get(there, way):
                self._best[there] = way
                heapq.heappush(self._frontier, way)


@lru_cache(maxsize=8)
def _entry_costs(ground: bytes, columns: int, size: int, difficult: int) -> list[int]:
    """By the numbers of `Ways`, for the top left cell of something `size` wide. 0 where it cannot stand."""
    rows = len(ground) // columns
    width, height = min(size, columns), min(size, rows)
    costs = [0] * (columns + 2) * (rows + 2)
    for column in range(columns - width + 1):
        # Row by row, so that what lies under it is one slice.
        strip = b"".join(ground[first : first + width] for first in range(column, len(ground), columns))
        for row in range(rows - height + 1):
            under = strip[row * width : (row + height) * width]
            if WALL not in under:
                costs[(column + 1) * (rows + 2) + row + 1] = difficult if DIFFICULT in under else 1
    return costs
