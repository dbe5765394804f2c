"""Maps, the tokens on them, and distances on a square grid."""

from takuban.rules.records import Record

LARGEST_SIDE = 200
MOST_TOKENS = 2_000

Cell = tuple[int, int]


class Map(Record, frozen=True, kw_only=True):
    kind = "map"

    name: str = ""
    columns: int = 30
    rows: int = 20
    metres_per_cell: float = 1.0

    def nearest_cell(self, cell: Cell) -> Cell:
        return min(max(cell[0], 0), self.columns - 1), min(max(cell[1], 0), self.rows - 1)


class Token(Record, frozen=True, kw_only=True):
    kind = "token"

    map: str
    character: str
    cell: Cell


def steps_between(start: Cell, end: Cell) -> int:
    """A diagonal is one step."""
    return max(abs(start[0] - end[0]), abs(start[1] - end[1]))


def cell_name(cell: Cell) -> str:
    """As on a spreadsheet: A1, B7, AA12."""
    letters, column = "", cell[0] + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{cell[1] + 1}"
