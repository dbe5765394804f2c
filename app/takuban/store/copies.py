"""Whole copies of a campaign file, and looking into them. Each call has its own connection."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from msgspec import Struct

from takuban.common.files import put_in_place
from takuban.store.faults import Damaged, explained

_PAGES_A_STEP = 512


def copy_file(source: Path, target: Path, report: Callable[[int, int], None] | None = None) -> None:
    with (
        explained(source),
        closing(_reading(source, "mode=ro" if _has_log(source) else "immutable=1")) as connection,
    ):
        # Reading holds one moment. Otherwise each write to the campaign would start the copy afresh.
        connection.execute("BEGIN")
        connection.execute("PRAGMA schema_version").fetchall()
        copy_database(connection, source, target, report)


def copy_database(
    connection: sqlite3.Connection,
    source: Path,
    target: Path,
    report: Callable[[int, int], None] | None = None,
) -> None:
    """The copy is checked, and appears whole or not at all."""
    unfinished = target.with_name(f"{target.name}.new")
    with explained(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        remove(unfinished)
        try:
            with closing(sqlite3.connect(unfinished)) as copy:
                try:
                    if report:
                        connection.backup(
                            copy,
                            pages=_PAGES_A_STEP,
                            progress=lambda _, left, total: report(total - left, total),
                        )
                    else:
                        connection.backup(copy)
                except sqlite3.DatabaseError as error:
                    if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                        raise Damaged(source) from error
                    raise
            if not is_sound(unfinished):
                raise Damaged(source)
            remove(target, itself=False)
            put_in_place(unfinished, target)
        finally:
            remove(unfinished)


def remove(path: Path, *, itself: bool = True) -> None:
    """With its write-ahead log, which SQLite would pour into the next file of that name."""
    for ending in ("", "-wal", "-shm") if itself else ("-wal", "-shm"):
        path.with_name(path.name + ending).unlink(missing_ok=True)


def is_sound(copy: Path) -> bool:
    try:
        with closing(_reading(copy, "immutable=1")) as connection:
            return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.Error:
        return False


class Contents(Struct, frozen=True):
    # The stored bytes of the kinds of record that were asked for, and how many there are of every kind.
    bodies: dict[str, list[bytes]]
    counts: dict[str, int]
    entries: int


def contents_of(copy: Path, kinds: tuple[str, ...]) -> Contents:
    with explained(copy), closing(_reading(copy, "immutable=1")) as connection:
        bodies = {
            kind: [body for (body,) in connection.execute("SELECT body FROM record WHERE kind = ?", (kind,))]
            for kind in kinds
        }
        counts = dict(connection.execute("SELECT kind, count(*) FROM record GROUP BY kind"))
        (entries,) = connection.execute("SELECT coalesce(max(id), 0) FROM log").fetchone()
    return Contents(bodies, counts, entries)


def _has_log(path: Path) -> bool:
    return path.with_name(f"{path.name}-wal").exists()


def uri_of(path: PurePath) -> str:
    """`as_uri` would make a host of a shared folder's server, and SQLite refuses any host."""
    place = quote(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{place}" if place.startswith("/") else f"file:///{place}"


def _reading(path: Path, how: str) -> sqlite3.Connection:
    return sqlite3.connect(f"{uri_of(path.absolute())}?{how}", uri=True)
