"""Tables over one of a sheet's lists."""

from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from takuban.campaign import sheets
from takuban.common.facts import Fact, fact
from takuban.models.sheet.table import C, Cell, CellTable, Chip
from takuban.render.words import tr
from takuban.rules.coc6.investigator import Investigator

T = TypeVar("T")


def remove_cell() -> Cell:
    return Cell(chips=(Chip("×", "remove", tip=tr("Remove")),))


class CellList(CellTable[C], Generic[C, T]):
    """A row's key is its place in the list."""

    # The character's field that holds the list.
    field: str

    @property
    def items(self) -> tuple[T, ...]:
        items: tuple[T, ...] = getattr(self.sheet, self.field)
        return items

    def name_of(self, item: T) -> Fact | str:
        """Empty while it has none."""
        raise NotImplementedError

    def update(self, changed: C, what: Fact | str, note: Fact | None) -> None:
        """Save the sheet, and log `note` if the game thinks it news."""
        raise NotImplementedError

    def row_keys(self) -> list[str]:
        return [str(place) for place in range(len(self.items))]

    def item(self, key: str) -> T:
        return self.items[int(key)]

    def add(self, item: T) -> str:
        """Gives the new row's key."""
        key = str(len(self.items))
        self._save((*self.items, item), item, self._news("sheet.gained", item))
        return key

    def put(self, key: str, item: T, note: Fact | None = None) -> None:
        place = int(key)
        if not self.name_of(self.item(key)):
            note = self._news("sheet.gained", item)
        self._save((*self.items[:place], item, *self.items[place + 1 :]), item, note)

    def remove(self, key: str) -> None:
        place, item = int(key), self.item(key)
        self._save(self.items[:place] + self.items[place + 1 :], item, self._news("sheet.lost", item))

    def move_up(self, key: str) -> None:
        place, items = int(key), list(self.items)
        items.insert(place - 1, items.pop(place))
        self._save(tuple(items), self.item(key), None)

    def _news(self, code: str, item: T) -> Fact | None:
        return fact(code, what=name) if (name := self.name_of(item)) else None

    def _save(self, items: tuple[T, ...], about: T, note: Fact | None) -> None:
        change: dict[str, Any] = {self.field: items}
        name = self.name_of(about) or fact("unnamed")
        self.update(replace(self.sheet, **change), name, note)


class ListTable(CellList[Investigator, T]):
    def update(self, changed: Investigator, what: Fact | str, note: Fact | None) -> None:
        sheets.update(self.campaign, changed, what, note)
