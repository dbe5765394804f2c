"""A ruleset while it is being edited. A bad value is kept beside the rules, with the reason, until mended."""

import re
from itertools import count
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.common.text import narrow
from takuban.rules.row_ids import without_rows
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_checks import check_together
from takuban.rules.ruleset_files import with_values
from takuban.rules.settings import NAME, Setting, Table


class Place(Struct, frozen=True):
    """A setting, a row of it if it is a table, or a cell of that row."""

    key: str
    row: str = ""
    column: str = ""

    def __str__(self) -> str:
        return ".".join(filter(None, (self.key, self.row, self.column)))

    def holds(self, other: "Place") -> bool:
        return self.key == other.key and self.row in ("", other.row) and self.column in ("", other.column)


# What was typed at each place, and why it is not a sound value.
Rejected = dict[Place, tuple[Any, Refusal]]


def place_of(rules: Ruleset, dotted: object) -> Place | None:
    """The place that a refusal's key names. A row's id may itself hold dots."""
    for key, setting in rules.engine.settings.items():
        if dotted == key:
            return Place(key)
        if isinstance(setting, Table) and str(dotted).startswith(f"{key}."):
            rest = str(dotted).removeprefix(f"{key}.")
            row, _, column = rest.rpartition(".")
            return Place(key, row, column) if row and setting.column(column) else Place(key, rest)
    return None


def setting_at(rules: Ruleset, place: Place) -> Setting[Any]:
    setting = rules.engine.settings[place.key]
    column = setting.column(place.column) if isinstance(setting, Table) else None
    return column or setting


class RulesEdit:
    def __init__(self, rules: Ruleset) -> None:
        # Each of its values is sound by itself, but they may clash.
        self.rules = rules
        self.rejected: Rejected = {}

    def value(self, place: Place) -> Any:
        if place in self.rejected:
            return self.rejected[place][0]
        return self._within(self.rules.raw(self._setting(place)), place)

    def inherited(self, place: Place) -> Any:
        """None in a row that the parent lacks."""
        return self._within(self.rules.inherited(self._setting(place)), place)

    def differs(self, place: Place) -> bool:
        if any(map(place.holds, self.rejected)):
            return True
        change = self.rules.stored.changes.get(place.key)
        if change is None or not place.row:
            return change is not None
        return place.column in change.get(place.row, ()) if place.column else place.row in change

    def problems(self) -> dict[Place | None, Refusal]:
        """A clash between two settings stands at both."""
        found: dict[Place | None, Refusal] = {place: why for place, (_, why) in self.rejected.items()}
        try:
            check_together(self.rules)
        except Refusal as refusal:
            args = refusal.message.args
            places = [place for name in ("key", "other") if (place := place_of(self.rules, args.get(name)))]
            for where in places:
                found.setdefault(where, refusal)
            if not places:
                found[None] = refusal
        return found

    def put(self, place: Place, raw: Any) -> None:
        try:
            setting_at(self.rules, place).check(raw, str(place))
        except Refusal as refusal:
            self.rejected[place] = raw, refusal
            return
        self.rejected.pop(place, None)
        if place.column:
            self._put_row(place, self.value(Place(place.key, place.row)) | {place.column: raw})
        else:
            self.rules = with_values(self.rules, {place.key: raw})

    def reset(self, place: Place) -> None:
        """Go back to the parent's value. A row that the parent lacks is taken out."""
        self._forget(place)
        if place.row and not place.column:
            self._put_row(place, self.inherited(place))
        else:
            self.put(place, self.inherited(place))
        self._drop_stray_ids()

    def rename(self, name: Names) -> None:
        self.rules = Ruleset(replace(self.rules.stored, name=name))

    def add_row(self, table: Table[Any], name: dict[str, str]) -> Place:
        """Sheets refer to a row by its id, so the id follows the first name and then never changes."""
        taken = self.rules.raw(table) | self.rules.inherited(table)
        stem = re.sub(r"\W+", "_", narrow("".join(name.values())).lower())[:40].strip("_")
        if stem and not (taken and all(map(str.isdecimal, taken))):
            ids = (f"{stem}_{number}" if number > 1 else stem for number in count(1))
        else:
            ids = (str(number) for number in count(len(taken) + 1))
        place = Place(table.key, next(row_id for row_id in ids if row_id not in taken))
        self._put_row(place, {NAME: name} if table.column(NAME) else {})
        return place

    def remove_row(self, place: Place) -> None:
        self._forget(place)
        self._put_row(place, None)
        self._drop_stray_ids()

    def swap_rows(self, place: Place, other: Place) -> None:
        """The ids keep their order, so this is only for a table whose rows nothing refers to."""
        first, second = self.value(place), self.value(other)
        self._put_row(place, second)
        self._put_row(other, first)
        partner = {(place.key, place.row): other.row, (other.key, other.row): place.row}
        self.rejected = {
            replace(one, row=partner.get((one.key, one.row), one.row)): kept
            for one, kept in self.rejected.items()
        }

    def copy(self) -> "RulesEdit":
        copy = RulesEdit(self.rules)
        copy.rejected = dict(self.rejected)
        return copy

    def _setting(self, place: Place) -> Setting[Any]:
        return self.rules.engine.settings[place.key]

    def _within(self, raw: Any, place: Place) -> Any:
        if not place.row:
            return raw
        cells = raw.get(place.row)
        if cells is None or not place.column:
            return cells
        return cells.get(place.column, setting_at(self.rules, place).default)

    def _put_row(self, place: Place, cells: dict[str, Any] | None) -> None:
        rows = self.rules.raw(self._setting(place)) | {place.row: cells}
        kept = {row_id: one for row_id, one in rows.items() if one is not None}
        self.rules = with_values(self.rules, {place.key: kept})

    def _forget(self, place: Place) -> None:
        self.rejected = {one: kept for one, kept in self.rejected.items() if not place.holds(one)}

    def _drop_stray_ids(self) -> None:
        """A table's own row takes its mentions with it. Those of a parent's row wait for its return."""
        rules, settings = self.rules, self.rules.engine.settings

        def gone(table: str, row_id: str) -> bool:
            return row_id not in rules.inherited(settings[table]) | rules.stored.changes.get(table, {})

        changed = [settings[key] for key in rules.stored.changes if key in settings]
        self.rules = with_values(rules, {one.key: without_rows(one, rules.raw(one), gone) for one in changed})
