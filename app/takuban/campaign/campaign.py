"""An open campaign. One action is one transaction, one undo step and one change notice."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from takuban.campaign.log import Log
from takuban.campaign.notices import Change
from takuban.common.facts import Fact
from takuban.common.messages import Refusal
from takuban.rules.draft import Draft
from takuban.rules.records import Character, Entry, Record
from takuban.rules.ruleset import Ruleset, StoredRules
from takuban.store.faults import Damaged, decoding, explained
from takuban.store.file import CampaignFile

R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Info(Record, frozen=True, kw_only=True):
    """There is one in each file, and its id is the campaign's."""

    kind = "info"

    title: str = ""
    # A player's own characters, shown without the KP's tools.
    library: bool = False


class Step(Struct, frozen=True):
    label: Fact
    # Kind, id, and the record's bytes before and after.
    rows: list[tuple[str, str, bytes | None, bytes | None]]
    entries: list[int]
    # What it takes to play the action again with other faces or answers.
    replay: bytes | None = None


class Campaign:
    def __init__(self, file: CampaignFile) -> None:
        self.file = file
        self.log = Log(file)
        self.listeners: list[Callable[[Change], None]] = []
        self._records: dict[str, dict[str, Any]] = {}
        self._types: dict[str, type[Record]] = {}
        self._rules: Ruleset | None = None
        self._change: Change | None = None
        # The visit that is under way, and the one that made the latest step.
        self._visit: object = None
        self._latest_visit: object = None

    @classmethod
    def create(cls, path: Path, rules: Ruleset, title: str = "", *, library: bool = False) -> Self:
        records = (Info(title=title, library=library), rules.stored)
        return cls(
            CampaignFile.create(path, [(one.kind, one.id, msgspec.json.encode(one)) for one in records])
        )

    @classmethod
    def open(cls, path: Path, backup: Path | None = None) -> Self:
        campaign = cls(CampaignFile.open(path, backup))
        try:
            if not campaign.records(Info) or not campaign.records(StoredRules):
                raise Damaged(path)
            campaign.records(Character)
        except Refusal:
            campaign.close()
            raise
        return campaign

    def close(self) -> None:
        self.listeners.clear()
        self.file.close()

    @property
    def info(self) -> Info:
        return next(iter(self.records(Info).values()))

    @property
    def rules(self) -> Ruleset:
        stored = self.records(StoredRules)["rules"]
        if self._rules is None or self._rules.stored is not stored:
            self._rules = Ruleset(stored)
        return self._rules

    def records(self, record_type: type[R]) -> Mapping[str, R]:
        """Every record of a kind, by id. A kind is read from the file when it is first wanted."""
        kind = record_type.kind
        if kind not in self._records:
            self._types[kind] = self.rules.engine.character_type if kind == Character.kind else record_type
            decoded = [self._decoded(kind, body) for body in self.file.bodies(kind)]
            self._records[kind] = {record.id: record for record in decoded}
        return self._records[kind]

    def find(self, record_type: type[R], record_id: str | None) -> R | None:
        return None if record_id is None else self.records(record_type).get(record_id)

    @contextmanager
    def edit(self, label: Fact) -> Iterator[Draft]:
        """An action without dice. `label` names it in the Undo menu."""
        draft = Draft(self)
        yield draft
        self.commit(draft, label)

    def commit(self, draft: Draft, label: Fact, replay: bytes | None = None) -> None:
        changed = {key: record for key, record in draft.changed.items() if self._differs(*key, record)}
        if not changed and not draft.entries:
            return
        with self.atomically() as change:
            rows = []
            for (kind, key), record in changed.items():
                if isinstance(record, Character):
                    earlier = self.find(Character, key)
                    record = replace(
                        record, revision=max(record.revision, earlier.revision if earlier else 0) + 1
                    )
                before, after = (
                    self.file.body(kind, key),
                    None if record is None else msgspec.json.encode(record),
                )
                self._write(kind, key, after, change)
                rows.append((kind, key, before, after))
            entries = [self.log.append(entry) for entry in draft.entries]
            change.added_entries += entries
            self._push(Step(label, rows, entries, replay))
        self._latest_visit = self._visit

    @contextmanager
    def continuing(self, visit: object) -> Iterator[None]:
        """Edits that follow each other with the same `visit`, as typing does, make one undo step."""
        self._visit = visit
        try:
            yield
        finally:
            self._visit = None

    def retitle(self, title: str) -> None:
        """It is no step, so a restored backup's Undo stays what it was."""
        info = replace(self.info, title=title)
        with self.atomically() as change:
            self._write(info.kind, info.id, msgspec.json.encode(info), change)

    def log_struck(self, entry: Entry) -> None:
        """Log something that was seen but does not count. It is no action, and cannot be undone."""
        with self.atomically() as change:
            change.added_entries.append(self.log.append(entry, struck=True))
        self._latest_visit = None

    @contextmanager
    def atomically(self) -> Iterator[Change]:
        """One transaction and one notice, however deeply this is nested."""
        if self._change is not None:
            yield self._change
            return
        change = self._change = Change()
        try:
            with self.file.transaction():
                yield change
        except BaseException:
            # The file has rolled back, so memory must forget too.
            for kind in change.records:
                self._records.pop(kind, None)
            raise
        finally:
            self._change = None
        for listener in list(self.listeners):
            listener(change)

    def undo_step(self) -> Step | None:
        return self._next_step(undone=False)[1]

    def latest_step_number(self) -> int:
        """It changes with every action, undo and redo."""
        return self._next_step(undone=False)[0]

    def redo_step(self) -> Step | None:
        return self._next_step(undone=True)[1]

    def undo(self) -> Step | None:
        return self._travel(backwards=True)

    def redo(self) -> Step | None:
        return self._travel(backwards=False)

    def remembered(self, key: str, default: T, value_type: Any = None) -> T:
        """What `remember` kept. It is a convenience, so what no longer fits is dropped without a word."""
        body = self.file.local(key)
        try:
            return default if body is None else msgspec.json.decode(body, type=value_type or type(default))
        except (msgspec.DecodeError, UnicodeDecodeError):
            return default

    def remember(self, key: str, value: object) -> None:
        """Keep something that is no part of the game, such as the view. Undo does not touch it."""
        self.file.write_local(key, None if value is None else msgspec.json.encode(value))

    def _push(self, step: Step) -> None:
        if self._visit is not None and self._visit is self._latest_visit:
            earlier_id, earlier = self._next_step(undone=False)
            if earlier:
                rows = {row[:2]: row for row in earlier.rows}
                for kind, key, before, after in step.rows:
                    rows[kind, key] = (
                        kind,
                        key,
                        rows[kind, key][2] if (kind, key) in rows else before,
                        after,
                    )
                step = Step(step.label, list(rows.values()), earlier.entries + step.entries)
                # The push forgets whatever is undone.
                self.file.history.mark(earlier_id, undone=True)
        self.file.history.push(msgspec.msgpack.encode(step))

    def _next_step(self, *, undone: bool) -> tuple[int, Step | None]:
        with explained(self.file.path), decoding(self.file.path):
            row = self.file.history.next_step(undone=undone)
            return (row[0], msgspec.msgpack.decode(row[1], type=Step)) if row else (0, None)

    def _travel(self, *, backwards: bool) -> Step | None:
        step_id, step = self._next_step(undone=not backwards)
        if step is None:
            return None
        self._latest_visit = None
        with self.atomically() as change:
            self._keep_for_return(step_id, step, backwards=backwards)
            for kind, key, before, after in step.rows:
                self._write(kind, key, self._restored(kind, key, before if backwards else after), change)
            self.file.log.strike(step.entries, struck=backwards)
            change.restruck_entries |= dict.fromkeys(step.entries, backwards)
            self.file.history.mark(step_id, undone=backwards)
        return step

    def _keep_for_return(self, step_id: int, step: Step, *, backwards: bool) -> None:
        """A sheet holds things that undo leaves on it, so one that goes must come back with them."""
        rows = list(step.rows)
        for index, (kind, key, before, after) in enumerate(rows):
            if kind == Character.kind and (before if backwards else after) is None:
                now = self.file.body(kind, key)
                rows[index] = (kind, key, None, now) if backwards else (kind, key, now, None)
        if rows != step.rows:
            self.file.history.rewrite(step_id, msgspec.msgpack.encode(replace(step, rows=rows)))

    def _restored(self, kind: str, key: str, body: bytes | None) -> bytes | None:
        current = self.find(Character, key) if kind == Character.kind else None
        if body is None or current is None:
            return body
        stored = self._decoded(kind, body)
        assert isinstance(stored, Character)
        return msgspec.json.encode(stored.restored_over(current))

    def _differs(self, kind: str, key: str, record: Record | None) -> bool:
        if record is None:
            return self.file.body(kind, key) is not None
        return self.find(type(record), key) != record

    def _write(self, kind: str, key: str, body: bytes | None, change: Change) -> None:
        change.records.setdefault(kind, set()).add(key)
        self.file.write(kind, key, body)
        if kind not in self._records:
            return
        if body is None:
            self._records[kind].pop(key, None)
        else:
            # Memory holds what the file would give back, so nothing unreadable is ever committed.
            self._records[kind][key] = self._decoded(kind, body)

    def _decoded(self, kind: str, body: bytes) -> Record:
        with decoding(self.file.path):
            return msgspec.json.decode(body, type=self._types[kind])
