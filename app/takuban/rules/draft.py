"""The game as a rule sees it: a state to read, and the changes that the rule wants to make."""

from collections.abc import Iterable, Mapping
from typing import Protocol, TypeVar

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.records import Character, Entry, Record
from takuban.rules.ruleset import Ruleset

R = TypeVar("R", bound=Record)


class State(Protocol):
    @property
    def rules(self) -> Ruleset: ...

    def records(self, record_type: type[R]) -> Mapping[str, R]: ...


class LooseState:
    """A game that is in no campaign, as on the command line."""

    def __init__(self, rules: Ruleset, records: Iterable[Record] = ()) -> None:
        self.rules = rules
        self._records = list(records)

    def records(self, record_type: type[R]) -> Mapping[str, R]:
        return {record.id: record for record in self._records if isinstance(record, record_type)}


class Draft:
    """Reads see the draft's own changes. The state beneath is never touched, so a draft can be dropped."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.rules = state.rules
        # By kind and id; None deletes.
        self.changed: dict[tuple[str, str], Record | None] = {}
        self.entries: list[Entry] = []
        # Counts the changes, so that what was worked out from the draft can be kept until the next.
        self.version = 0

    def find(self, record_type: type[R], record_id: str | None) -> R | None:
        if record_id is None:
            return None
        if (record_type.kind, record_id) in self.changed:
            record = self.changed[record_type.kind, record_id]
            return record if isinstance(record, record_type) else None
        return self._state.records(record_type).get(record_id)

    def get(self, record_type: type[R], record_id: str) -> R:
        record = self.find(record_type, record_id)
        if record is None:
            raise Refusal("What this was meant for is no longer in the campaign.")
        return record

    def records(self, record_type: type[R]) -> Mapping[str, R]:
        changed = [key for kind, key in self.changed if kind == record_type.kind]
        if not changed:
            return self._state.records(record_type)
        found = dict(self._state.records(record_type))
        for record_id in changed:
            if record := self.find(record_type, record_id):
                found[record_id] = record
            else:
                found.pop(record_id, None)
        return found

    def branch(self) -> "Draft":
        """A copy to try something on, and then drop."""
        copy = Draft(self._state)
        copy.changed = dict(self.changed)
        return copy

    def put(self, record: Record) -> None:
        self.changed[record.kind, record.id] = record
        self.version += 1

    def delete(self, record: Record) -> None:
        self.changed[record.kind, record.id] = None
        self.version += 1

    def log(self, entry: Entry) -> None:
        self.entries.append(entry)

    def note(self, title: Fact, about: Character | None = None, *, secret: bool = False) -> None:
        """Log a change that took no dice."""
        actor, name = (about.id, about.name) if about else (None, "")
        self.log(Entry(title=title, actor=actor, actor_name=name, secret=secret))


class Procedure(Struct, frozen=True, kw_only=True, tag_field="procedure"):
    """An action that may need dice or answers. It is data, so that it can wait in the campaign file.

    A subclass has a `tag`, and is listed in its engine's `procedures`. `run` may be stopped and started
    again any number of times, and so must change nothing but its draft.
    """

    def run(self, draft: Draft, dice: Dice) -> Fact:
        """Play it out, and return its name in the Undo menu."""
        raise NotImplementedError
