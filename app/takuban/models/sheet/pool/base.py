"""What the lists of this game's sheet share."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from takuban.campaign import pool_sheets
from takuban.common.facts import Fact, fact
from takuban.models.live import Live
from takuban.models.sheet.lists import CellList, remove_cell
from takuban.models.sheet.table import Cell, Chip, Column, text_cell, typed_number
from takuban.render.words import say, tr
from takuban.rules.pool.sheet import Listed, Reincarnator
from takuban.rules.records import LONGEST_NAME

T = TypeVar("T")
L = TypeVar("L", bound=Listed)


class Pick(Struct, frozen=True):
    """An item of a chip's menu, perhaps under a heading."""

    key: str
    text: str
    apply: Callable[[], object]
    heading: str = ""


def menu_cell(text: str, action: str) -> Cell:
    return Cell(chips=(Chip(f"{text} ▾", action, tip=text),))


class OpenList(CellList[Reincarnator, T]):
    """Its last row is empty, and takes the next entry. `invitation` says so, and is marked with `N_`."""

    invitation: str

    def __init__(self, live: Live, *columns: Column) -> None:
        super().__init__(live, *columns, Column("remove", "", 34))

    def cells_of(self, item: T) -> dict[str, Cell]:
        raise NotImplementedError

    def new(self, text: str) -> T:
        raise NotImplementedError

    def edit(self, key: str, column: str, text: str) -> None:
        raise NotImplementedError

    def picks(self, key: str, action: str) -> list[Pick]:
        """The menu of a chip. One that has none is given to `act`."""
        return []

    def act(self, key: str, action: str) -> str | None:
        """Do what a chip says. It may give a line for the tray to roll."""
        self.remove(key)
        return None

    def update(self, changed: Reincarnator, what: Fact | str, note: Fact | None) -> None:
        pool_sheets.update(self.campaign, changed, what, note)

    def row_keys(self) -> list[str]:
        return [*super().row_keys(), str(len(self.items))]

    def row_cells(self, key: str) -> dict[str, Cell]:
        if int(key) == len(self.items):
            return {"name": Cell(tr(self.invitation), "", "muted", brief=f"+ {tr('Add')}")}
        return self.cells_of(self.item(key)) | {"remove": remove_cell()}

    def write(self, key: str, column: str, text: str) -> None:
        if int(key) < len(self.items):
            self.edit(key, column, text)
        elif text:
            self.add(self.new(text))


class NamedList(OpenList[L]):
    """A column whose key is a field of the entry needs no code of its own."""

    entry: type[L]
    # The columns of whole numbers, with their bounds.
    numbers: ClassVar[dict[str, tuple[int, int]]] = {}

    def name_of(self, item: L) -> Fact | str:
        return item.name

    def new(self, text: str) -> L:
        return self.entry(name=text[:LONGEST_NAME])

    def cells_of(self, item: L) -> dict[str, Cell]:
        keys = (column.key for column in self.columns if column.key in ("name", "notes", *self.numbers))
        return {
            key: text_cell(str(getattr(item, key)), "muted" if key == "notes" else "text") for key in keys
        }

    def edit(self, key: str, column: str, text: str) -> None:
        item = self.item(key)
        if column not in self.numbers:
            self.change(key, None, **{column: text[:LONGEST_NAME] if column == "name" else text})
            return
        title = next(one.title for one in self.columns if one.key == column)
        number = typed_number(text, title, *self.numbers[column]) or 0
        moved = fact("changed", what=self.name_of(item), before=getattr(item, column), after=number)
        self.change(key, moved, **{column: number})

    def change(self, key: str, note: Fact | None = None, **fields: Any) -> None:
        self.put(key, replace(self.item(key), **fields), note)

    def remove(self, key: str) -> None:
        """The modifiers that an entry carries go with it."""
        item = self.item(key)
        kept = tuple(one for one in self.sheet.modifiers if one.source != item.id)
        change: dict[str, Any] = {
            "modifiers": kept,
            self.field: tuple(one for one in self.items if one is not item),
        }
        name = self.name_of(item) or fact("unnamed")
        self.update(replace(self.sheet, **change), name, fact("sheet.lost", what=name))


def title_of(field: str) -> str:
    return say(fact(f"pool.{field}"))
