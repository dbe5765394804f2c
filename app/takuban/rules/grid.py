"""Maps and the tokens on them."""

import zlib
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from takuban.rules.records import Record

LARGEST_SIDE = 200
MOST_TOKENS = 2_000
LARGEST_TOKEN = 6
MOST_ZONES = 60

Cell = tuple[int, int]
# A layer holds one byte for each cell, row by row: a kind of ground, a zone's number from 1, or 1 for fog.
Layer = Literal["ground", "zoning", "fog"]
LAYERS: tuple[Layer, ...] = ("ground", "zoning", "fog")

OPEN, WALL, DIFFICULT = 0, 1, 2


class Zone(Struct, frozen=True, omit_defaults=True):
    name: str
    # The players' characters may start a fight here.
    allies_start: bool = False


class Caption(Struct, frozen=True):
    cell: Cell
    text: str


class Background(Struct, frozen=True):
    """A picture under the grid. The sizes are in its own pixels."""

    picture: str
    cell_pixels: float
    # Where the grid's top left corner is in the picture.
    left: float = 0.0
    top: float = 0.0


class Map(Record, frozen=True, kw_only=True):
    kind = "map"

    name: str = ""
    order: int = 0
    columns: int = 20
    rows: int = 14
    metres_per_cell: float = 1.0
    # One row of tall cells that fill the view, each named after its zone.
    lanes: bool = False
    background: Background | None = None
    # Packed with zlib, since the undo history keeps a copy for every brush stroke. Empty is all zeros.
    ground: bytes = b""
    zoning: bytes = b""
    fog: bytes = b""
    zones: tuple[Zone, ...] = ()
    captions: tuple[Caption, ...] = ()

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.columns and 0 <= cell[1] < self.rows

    def nearest_cell(self, cell: Cell, size: int = 1) -> Cell:
        """The nearest place on the map for the top left corner of something `size` cells wide."""
        return max(min(cell[0], self.columns - size), 0), max(min(cell[1], self.rows - size), 0)

    def cells(self) -> Iterator[Cell]:
        return ((column, row) for row in range(self.rows) for column in range(self.columns))

    def layer(self, layer: Layer) -> bytes:
        return _unpacked(getattr(self, layer), self.columns * self.rows)

    def at(self, layer: Layer, cell: Cell) -> int:
        return self.layer(layer)[cell[1] * self.columns + cell[0]] if self.holds(cell) else 0

    def zone_at(self, cell: Cell) -> Zone | None:
        number = self.at("zoning", cell)
        return self.zones[number - 1] if 0 < number <= len(self.zones) else None

    def place_name(self, cell: Cell) -> str:
        zone = self.zone_at(cell)
        return zone.name if zone and self.lanes else cell_name(cell)

    def with_layer(self, layer: Layer, values: bytes | bytearray) -> "Map":
        return replace(self, **{layer: zlib.compress(values) if any(values) else b""})

    def painted(self, layer: Layer, cells: Iterable[Cell], value: int) -> "Map":
        values = bytearray(self.layer(layer))
        for column, row in filter(self.holds, cells):
            values[row * self.columns + column] = value
        return self.with_layer(layer, values)

    def resized(self, columns: int, rows: int) -> "Map":
        """What is painted keeps its place from the top left corner."""
        resized = replace(self, columns=columns, rows=rows)
        for layer in LAYERS:
            old = self.layer(layer)
            lines = (old[row * self.columns : (row + 1) * self.columns][:columns] for row in range(rows))
            resized = resized.with_layer(layer, b"".join(line.ljust(columns, b"\0") for line in lines))
        return replace(resized, captions=tuple(one for one in self.captions if resized.holds(one.cell)))

    def without_zone(self, number: int) -> "Map":
        renumbered = bytes(0 if old == number else old - (old > number) for old in range(256))
        remaining = replace(self, zones=self.zones[: number - 1] + self.zones[number:])
        return remaining.with_layer("zoning", self.layer("zoning").translate(renumbered))


class Token(Record, frozen=True, kw_only=True):
    """A character has one token at most on each map."""

    kind = "token"

    map: str
    character: str
    # Its top left cell.
    cell: Cell
    size: int = 1
    hidden: bool = False

    def cells(self) -> list[Cell]:
        return block(self.cell, (self.cell[0] + self.size - 1, self.cell[1] + self.size - 1))


@lru_cache(maxsize=32)
def _unpacked(packed: bytes, length: int) -> bytes:
    return zlib.decompress(packed).ljust(length, b"\0")[:length] if packed else bytes(length)


def block(corner: Cell, opposite: Cell) -> list[Cell]:
    (left, right), (top, bottom) = sorted((corner[0], opposite[0])), sorted((corner[1], opposite[1]))
    return [(column, row) for row in range(top, bottom + 1) for column in range(left, right + 1)]


def cell_name(cell: Cell) -> str:
    """As on a spreadsheet: A1, B7, AA12."""
    letters, column = "", cell[0] + 1
    while column:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{cell[1] + 1}"
