"""What listeners are told after each action."""

from msgspec import Struct

from takuban.rules.records import Record


class Change(Struct):
    # The ids that were added, changed or deleted, by kind.
    records: dict[str, set[str]] = {}
    added_entries: list[int] = []
    # Entries that were struck through, or brought back.
    restruck_entries: dict[int, bool] = {}
    # The action that waits for dice began, moved on or ended.
    pending: bool = False

    def ids(self, record_type: type[Record]) -> set[str]:
        return self.records.get(record_type.kind, set())

    def touches(self, *record_types: type[Record]) -> bool:
        return any(record_type.kind in self.records for record_type in record_types)
