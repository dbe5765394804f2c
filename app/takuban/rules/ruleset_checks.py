"""What can be wrong with a ruleset whose values are each of the right type and in range."""

from typing import Any

from takuban.common.messages import Refusal
from takuban.common.text import nearest
from takuban.rules.row_ids import ids_in, row_of, table_named_by
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import NAME, REMOVED, Table


def check_together(rules: Ruleset) -> None:
    """Each refusal has the `key` that it is about among its arguments."""
    settings = rules.engine.settings
    for key, change in rules.stored.changes.items():
        setting = settings.get(key)
        if isinstance(setting, Table):
            _check_rows(rules, setting, change)
        if setting is not None:
            for place, table, named in ids_in(setting, change, key):
                _check_id(rules, place, table, named)
    rules.engine.check_rules(rules)


def check_removals(table: Table[Any], inherited: dict[str, Any], change: dict[str, Any]) -> None:
    for row_id, cells in change.items():
        if cells.get(REMOVED) and row_id not in inherited:
            raise _no_such_row(f"{table.key}.{row_id}", table.key, row_id, list(inherited))


def _check_rows(rules: Ruleset, table: Table[Any], change: dict[str, Any]) -> None:
    inherited, rows = rules.inherited(table), rules.raw(table)
    name = table.column(NAME)
    for row_id in change:
        if row_id not in rows:
            continue
        key = f"{table.key}.{row_id}"
        if ":" in row_id and row_id not in inherited and _is_named_elsewhere(rules, table):
            raise Refusal("{key} has a colon in its id, which only a specialisation may have.", key=key)
        if name is None or any(map(str.strip, name.load(rows[row_id].get(NAME, "")).spellings())):
            continue
        # A slip in a row's id would otherwise add a nameless row, and leave the one meant as it was.
        if row_id not in inherited and NAME not in rows[row_id] and (close := nearest(row_id, inherited)):
            raise Refusal(
                "{key} is a new row, and needs a name. Did you mean {close}?",
                key=key,
                close=f"{table.key}.{close}",
            )
        raise Refusal("{key} must not be empty.", key=f"{key}.{NAME}")


def _is_named_elsewhere(rules: Ruleset, table: Table[Any]) -> bool:
    return any(
        table_named_by(part) == table.key
        for setting in rules.engine.settings.values()
        for part in (setting.columns if isinstance(setting, Table) else (setting,))
    )


def _check_id(rules: Ruleset, key: str, table_key: str, named: str) -> None:
    table, row_id = rules.engine.settings[table_key], row_of(named)
    # A row that the table took out is no mistake: its mentions are passed over.
    if row_id not in rules.inherited(table) and row_id not in rules.stored.changes.get(table_key, ()):
        raise _no_such_row(key, table_key, named, list(rules.raw(table)))


def _no_such_row(key: str, table: str, named: str, known: list[str]) -> Refusal:
    if close := nearest(named, known):
        return Refusal(
            "{key} names “{name}”, which is no row of {table}. Did you mean {close}?",
            key=key,
            name=named,
            table=table,
            close=close,
        )
    return Refusal("{key} names “{name}”, which is no row of {table}.", key=key, name=named, table=table)
