"""Values that name the rows of a table, as an occupation names its skills."""

from collections.abc import Callable, Iterator
from typing import Any

from takuban.rules.settings import RowId, Setting, Table, Words


def table_named_by(setting: Setting[Any]) -> str | None:
    return setting.ids_of if isinstance(setting, Words | RowId) else None


def row_of(named: str) -> str:
    """An id may narrow its row after a colon, as `drive:自動車` does."""
    return named.partition(":")[0]


def ids_in(setting: Setting[Any], raw: Any, key: str) -> Iterator[tuple[str, str, str]]:
    """Each id in a raw value: the key that it stands under, the key of its table, and the id."""
    if isinstance(setting, Table):
        for column in filter(table_named_by, setting.columns):
            for row_id, cells in raw.items():
                if column.key in cells:
                    yield from ids_in(column, cells[column.key], f"{key}.{row_id}.{column.key}")
    elif table := table_named_by(setting):
        yield from ((key, table, named) for named in (raw if isinstance(raw, list) else [raw]) if named)


def without_rows(setting: Setting[Any], raw: Any, gone: Callable[[str, str], bool]) -> Any:
    """The raw value less its mentions of the rows that are `gone(table key, row id)`."""
    if isinstance(setting, Table):
        naming = [column for column in setting.columns if table_named_by(column)]
        return {
            row_id: cells
            | {one.key: without_rows(one, cells[one.key], gone) for one in naming if one.key in cells}
            for row_id, cells in raw.items()
        }
    table = table_named_by(setting)
    if table is None:
        return raw
    if isinstance(raw, list):
        return [named for named in raw if not gone(table, row_of(named))]
    return "" if gone(table, row_of(raw)) else raw
