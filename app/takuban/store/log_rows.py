"""The log's rows. They are added and struck through, never changed or removed."""

import operator
from collections.abc import Sequence
from functools import reduce

from peewee import SqliteDatabase, fn

from takuban.store.tables import LogRow

# Id, time, struck and body.
Stored = tuple[int, float, bool, bytes]

# One action may run it hundreds of times, and peewee takes longer to build it than SQLite to run it.
_APPEND = "INSERT INTO log (time, actor, struck, body, words) VALUES (?, ?, ?, ?, ?)"


class LogRows:
    def __init__(self, database: SqliteDatabase) -> None:
        self._database = database

    def append(self, time: float, actor: str | None, body: bytes, words: str, *, struck: bool) -> int:
        return int(self._database.execute_sql(_APPEND, (time, actor, struck, body, words)).lastrowid)

    def strike(self, ids: Sequence[int], *, struck: bool) -> None:
        """The entries of one action, which follow each other."""
        if ids:
            LogRow.update(struck=struck).where(LogRow.id.between(min(ids), max(ids))).execute(self._database)

    def newest(
        self,
        limit: int,
        *,
        after: int = 0,
        before: int | None = None,
        actor: str | None = None,
        words: Sequence[Sequence[str]] = (),
    ) -> list[Stored]:
        """Newest first. A row must hold one spelling from each item of `words`."""
        if not all(words):
            return []
        query = LogRow.select(LogRow.id, LogRow.time, LogRow.struck, LogRow.body).where(LogRow.id > after)
        if before is not None:
            query = query.where(LogRow.id < before)
        if actor is not None:
            query = query.where(LogRow.actor == actor)
        for spellings in words:
            query = query.where(
                reduce(operator.or_, (fn.instr(LogRow.words, word) > 0 for word in spellings))
            )
        rows = self._database.execute(query.order_by(LogRow.id.desc()).limit(limit))
        return [(row_id, time, bool(struck), body) for row_id, time, struck, body in rows]
