"""What the sheet's tables share: rows of cells that can be typed into, with buttons and badges in them."""

from typing import Generic, TypeVar

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt

from takuban.common.text import read_number
from takuban.models.base import ROOT, Index
from takuban.models.live import Live
from takuban.rules.coc6.investigator import LARGEST_VALUE, Investigator
from takuban.rules.records import Character

C = TypeVar("C", bound=Character)


class Chip(Struct, frozen=True):
    """A button, or with a tone a badge. A click on either reports its `action`, if it has one."""

    text: str
    action: str = ""
    tone: str = ""
    tip: str = ""


class Cell(Struct, frozen=True):
    text: str = ""
    # What an edit starts from. None where there is nothing to type.
    typed: str | None = None
    tone: str = "text"
    bold: bool = False
    tip: str = ""
    chips: tuple[Chip, ...] = ()
    # Shown where the text does not fit.
    brief: str = ""


class Column(Struct, frozen=True):
    key: str
    title: str
    # The least that it needs, in pixels, and its share of what is left over.
    width: int = 48
    stretch: int = 0
    figures: bool = False


def text_cell(text: str, tone: str = "text") -> Cell:
    return Cell(text, text, tone, tip=text)


def typed_number(text: str, name: str, low: int = 0, high: int = LARGEST_VALUE) -> int | None:
    """None for an emptied cell."""
    return read_number(text, name, low, high) if text.strip() else None


class CellTable(QAbstractTableModel, Generic[C]):
    """Rows are known by key, so that the cursor keeps its place when others come and go."""

    def __init__(self, live: Live, *columns: Column) -> None:
        super().__init__(live)
        self.campaign = live.campaign
        self.columns = columns
        self.sheet: C = live.campaign.rules.engine.character_type(id="")
        self.keys: list[str] = []
        self._rows: dict[str, dict[str, Cell]] = {}

    def row_keys(self) -> list[str]:
        raise NotImplementedError

    def row_cells(self, key: str) -> dict[str, Cell]:
        """By the keys of the columns."""
        raise NotImplementedError

    def write(self, key: str, column: str, text: str) -> None:
        """Save what was typed into a cell, or refuse it."""
        raise NotImplementedError

    def show_sheet(self, sheet: C) -> None:
        self.sheet = sheet
        earlier, self._rows = self._rows, {}
        keys = self.row_keys()
        if keys != self.keys:
            self.beginResetModel()
            self.keys = keys
            self.endResetModel()
            return
        # A row that nobody has asked for is on no screen.
        self._rows = {key: self.row_cells(key) for key in earlier}
        if changed := [row for row, key in enumerate(keys) if self._rows.get(key) != earlier.get(key)]:
            self.dataChanged.emit(self.index(changed[0], 0), self.index(changed[-1], len(self.columns) - 1))

    def place_of(self, index: Index) -> tuple[str, str]:
        return self.keys[index.row()], self.columns[index.column()].key

    def index_of(self, key: str, column: str) -> QModelIndex:
        row = self.keys.index(key) if key in self.keys else -1
        return self.index(row, [one.key for one in self.columns].index(column))

    def cell(self, index: Index) -> Cell:
        if not index.isValid():
            return Cell()
        key, column = self.place_of(index)
        return self.cells_in(key).get(column) or Cell()

    def cells_in(self, key: str) -> dict[str, Cell]:
        if key not in self._rows:
            self._rows[key] = self.row_cells(key)
        return self._rows[key]

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.keys)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role not in (
            Qt.ItemDataRole.DisplayRole,
            Qt.ItemDataRole.AccessibleTextRole,
        ):
            return None
        cell = self.cell(index)
        return " ".join(filter(None, (*(chip.text for chip in cell.chips), cell.text)))

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> object:
        if orientation != Qt.Orientation.Horizontal or not 0 <= section < len(self.columns):
            return None
        column = self.columns[section]
        if role == Qt.ItemDataRole.TextAlignmentRole:
            side = Qt.AlignmentFlag.AlignRight if column.figures else Qt.AlignmentFlag.AlignLeft
            return (side | Qt.AlignmentFlag.AlignVCenter).value | Qt.TextFlag.TextWordWrap.value
        return column.title if role == Qt.ItemDataRole.DisplayRole else None


class SheetTable(CellTable[Investigator]):
    """A table of an investigator's sheet."""
