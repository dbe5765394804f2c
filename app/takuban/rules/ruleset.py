"""A ruleset: a built-in ancestor's values, and a table's own changes on top."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

from takuban.common.facts import Names
from takuban.rules.engines import engine_named
from takuban.rules.records import Record
from takuban.rules.row_ids import without_rows
from takuban.rules.settings import REMOVED, Setting

if TYPE_CHECKING:
    from takuban.rules.engine import Engine

T = TypeVar("T")
R = TypeVar("R", bound=Record)

RULESET_SUFFIX = ".toml"


class StoredRules(Record, frozen=True, kw_only=True):
    """What a campaign keeps. The snapshot shields a running game from later changes to the built-in."""

    kind = "rules"

    id: str = "rules"
    engine: str
    name: Names
    ancestor: str
    snapshot: dict[str, Any]
    changes: dict[str, Any] = {}


class Ruleset:
    """Rules read a setting by its declaration: `rules[CRITICAL_MAX]`."""

    def __init__(self, stored: StoredRules) -> None:
        self.stored = stored
        self.name = stored.name
        self.engine: Engine[Any] = engine_named(stored.engine)
        self._loaded: dict[object, Any] = {}
        self._merged: dict[str, Any] = {}
        self._of_sheets: dict[object, tuple[Record, Any]] = {}

    def __getitem__(self, setting: Setting[T]) -> T:
        try:
            value: T = self._loaded[setting.key]
        except KeyError:
            value = self._loaded[setting.key] = setting.load(self.in_force(setting))
        return value

    def __reduce__(self) -> tuple[type["Ruleset"], tuple[StoredRules]]:
        return Ruleset, (self.stored,)

    def inherited(self, setting: Setting[Any]) -> Any:
        """The raw value before the table's own changes."""
        if setting.key in self.stored.snapshot:
            return self.stored.snapshot[setting.key]
        from takuban.rules.ruleset_files import built_in

        return built_in(self.stored.ancestor).stored.snapshot.get(setting.key, setting.default)

    def raw(self, setting: Setting[Any]) -> Any:
        if setting.key not in self.stored.changes:
            return self.inherited(setting)
        # Kept, since a table is asked for again for each of its rows.
        if setting.key not in self._merged:
            change = self.stored.changes[setting.key]
            self._merged[setting.key] = setting.merged(self.inherited(setting), change)
        return self._merged[setting.key]

    def in_force(self, setting: Setting[Any]) -> Any:
        """The raw value, less any mention of a row that the table took out."""
        raw = self.raw(setting)
        return without_rows(setting, raw, self._is_removed) if self.stored.changes else raw

    def _is_removed(self, table: str, row_id: str) -> bool:
        return bool(self.stored.changes.get(table, {}).get(row_id, {}).get(REMOVED))

    def derived(self, build: Callable[["Ruleset"], T]) -> T:
        """Something worked out from these rules alone, such as an index of names, built once."""
        if build not in self._loaded:
            self._loaded[build] = build(self)
        value: T = self._loaded[build]
        return value

    def of_sheet(self, work: Callable[["Ruleset", R], T], sheet: R) -> T:
        """Kept until that sheet changes, since any change redraws a map or a fight with all its sheets."""
        known = self._of_sheets.get((work, sheet.id))
        if known is None or known[0] is not sheet:
            known = self._of_sheets[work, sheet.id] = sheet, work(self, sheet)
        value: T = known[1]
        return value
