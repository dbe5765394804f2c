"""Opening, writing and closing a campaign file."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from weakref import WeakSet

from peewee import SchemaManager, SqliteDatabase

from takuban.common.files import put_in_place
from takuban.common.messages import Refusal
from takuban.store import migrations
from takuban.store.copies import copy_database, remove
from takuban.store.faults import Damaged, Vanished, explained
from takuban.store.history_rows import HistoryRows
from takuban.store.log_rows import LogRows
from takuban.store.tables import TABLES, LocalRow, PictureRow, RecordRow

SUFFIX = ".takuban"

_APPLICATION_ID = b"TKBN"
_SQLITE_HEADER = b"SQLite format 3\0"
# One action may run these thousands of times, and peewee takes longer to build one than SQLite to run it.
_READ_RECORD = "SELECT body FROM record WHERE kind = ? AND key = ?"
_WRITE_RECORD = "INSERT OR REPLACE INTO record (kind, key, body) VALUES (?, ?, ?)"
_DELETE_RECORD = "DELETE FROM record WHERE kind = ? AND key = ?"
_PATIENCE_SECONDS = 1
_PRAGMAS = {"journal_mode": "wal", "synchronous": "full", "foreign_keys": 1}


# Closing any handle on a file drops all of a process's POSIX locks on it, so these are never read by hand.
_open_here: "WeakSet[CampaignFile]" = WeakSet()


def is_open_here(path: Path) -> bool:
    return any(file.path.resolve() == path.resolve() and file.in_place() for file in _open_here)


def refuse_if_open_elsewhere(path: Path) -> None:
    """Two Takubans on one file would each overwrite the other's changes from their own memory."""
    if is_open_here(path) or not is_campaign_file(path):
        return
    _refuse_newer(_format_of(path), path)
    with explained(path), closing(sqlite3.connect(path, timeout=0.2)) as probe:
        probe.execute("PRAGMA locking_mode=EXCLUSIVE")
        probe.execute("PRAGMA schema_version")


def is_campaign_file(path: Path) -> bool:
    if is_open_here(path):
        return True
    header = _header(path)
    return header.startswith(_SQLITE_HEADER) and header[68:72] == _APPLICATION_ID


def _format_of(path: Path) -> int:
    """Read by hand, because merely connecting may write to the file."""
    return migrations.FORMAT if is_open_here(path) else int.from_bytes(_header(path)[60:64])


def _identity_of(path: Path) -> tuple[int, int] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _header(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(100)
    except OSError:
        return b""


class _Database(SqliteDatabase):
    def __init__(self, path: Path) -> None:
        super().__init__(str(path), pragmas=_PRAGMAS, timeout=_PATIENCE_SECONDS)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def cursor(self, named_cursor: bool | None = None) -> sqlite3.Cursor:
        cursor: sqlite3.Cursor = super().cursor(named_cursor)  # type: ignore[no-untyped-call]
        self._cursors.add(cursor)
        return cursor

    def close(self) -> bool:
        # One that a traceback holds would keep the file open, and Windows could not move or delete it.
        while self._cursors:
            self._cursors.pop().close()
        return super().close()

    def rollback(self) -> None:
        # On a full disk SQLite has rolled back already, and the error of a second try would hide the cause.
        if SqliteDatabase.connection(self).in_transaction:
            super().rollback()


class CampaignFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._database: SqliteDatabase = _Database(path)
        self.history = HistoryRows(self._database)
        self.log = LogRows(self._database)
        self._identity = _identity_of(path)

    @classmethod
    def create(cls, path: Path, records: Sequence[tuple[str, str, bytes]]) -> "CampaignFile":
        """A file that starts with these records. It appears whole or not at all."""
        if path.exists():
            raise Refusal("{name} already exists.", name=path.name)
        unfinished = path.with_name(f"{path.name}.new")
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            remove(path)
            remove(unfinished)
            try:
                with closing(cls(unfinished)) as file:
                    file._lay_out(records)
                put_in_place(unfinished, path)
            finally:
                remove(unfinished)
        return cls.open(path)

    def _lay_out(self, records: Sequence[tuple[str, str, bytes]]) -> None:
        with self.transaction():
            for table in TABLES:
                SchemaManager(table, self._database).create_all()
            for kind, key, body in records:
                self.write(kind, key, body)
            self._database.pragma("application_id", int.from_bytes(_APPLICATION_ID))
            self._database.pragma("user_version", migrations.FORMAT)
        # Closing would do this too, but would keep quiet about a full disk.
        self.settle()

    @classmethod
    def open(cls, path: Path, backup: Path | None = None) -> "CampaignFile":
        """A file of an older format is first copied to `backup`, or else beside itself."""
        if not path.is_file():
            raise Refusal("{name} is not there. It may have been moved or deleted.", name=path.name)
        if not is_campaign_file(path):
            raise Refusal(
                "{name} is not a Takuban campaign. Choose another file, or restore a backup.", name=path.name
            )
        _refuse_newer(_format_of(path), path)
        file = cls(path)
        try:
            with explained(path):
                file._upgrade(backup)
        except BaseException:
            file.close()
            raise
        _open_here.add(file)
        return file

    def _upgrade(self, backup: Path | None) -> None:
        version = self._database.pragma("user_version")
        _refuse_newer(version, self.path)
        if version < 1:
            raise Damaged(self.path)
        if version < migrations.FORMAT:
            stamp = time.strftime("%Y%m%d-%H%M%S")
            self.copy_to(backup or self.path.with_name(f"{self.path.stem}.format{version}-{stamp}{SUFFIX}"))
            migrations.climb(self._database, migrations.LADDER[version - 1 :], migrations.FORMAT)
        if not all(self._database.table_exists(table) for table in TABLES):
            raise Damaged(self.path)

    def in_place(self) -> bool:
        """False once the file has been deleted, moved or unplugged. SQLite would go on writing to nowhere."""
        return self._identity is None or _identity_of(self.path) == self._identity

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if not self.in_place():
            raise Vanished(self.path)
        with explained(self.path), self._database.transaction():
            yield

    def bodies(self, kind: str) -> list[bytes]:
        with explained(self.path):
            query = RecordRow.select(RecordRow.body).where(RecordRow.kind == kind)
            return [body for (body,) in self._database.execute(query)]

    def body(self, kind: str, key: str) -> bytes | None:
        with explained(self.path):
            rows = self._database.execute_sql(_READ_RECORD, (kind, key)).fetchall()
            return next((body for (body,) in rows), None)

    def write(self, kind: str, key: str, body: bytes | None) -> None:
        if body is None:
            self._database.execute_sql(_DELETE_RECORD, (kind, key))
        else:
            self._database.execute_sql(_WRITE_RECORD, (kind, key, body))

    def local(self, key: str) -> bytes | None:
        with explained(self.path):
            query = LocalRow.select(LocalRow.body).where(LocalRow.key == key)
            return next((body for (body,) in self._database.execute(query).fetchall()), None)

    def write_local(self, key: str, body: bytes | None) -> None:
        with explained(self.path):
            if body is None:
                LocalRow.delete().where(LocalRow.key == key).execute(self._database)
            else:
                LocalRow.insert(key=key, body=body).on_conflict_replace().execute(self._database)

    def picture(self, digest: str) -> bytes | None:
        with explained(self.path):
            query = PictureRow.select(PictureRow.data).where(PictureRow.hash == digest)
            return next((data for (data,) in self._database.execute(query).fetchall()), None)

    def add_picture(self, data: bytes) -> str:
        """Pictures never change and are known by their hash, so the undo history need not hold them."""
        from hashlib import sha256

        digest = sha256(data).hexdigest()
        with explained(self.path):
            PictureRow.insert(hash=digest, data=data).on_conflict_ignore().execute(self._database)
        return digest

    def copy_to(self, path: Path) -> None:
        copy_database(self._database.connection(), self.path, path)

    def settle(self) -> None:
        """Fold the write-ahead log into the file, so that a copy of that one file is whole."""
        with explained(self.path):
            # While a backup is reading, this must not wait for it: the next idle second will do.
            self._database.pragma("busy_timeout", 0)
            try:
                self._database.execute_sql("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
            finally:
                self._database.pragma("busy_timeout", 1000 * _PATIENCE_SECONDS)

    def close(self) -> None:
        _open_here.discard(self)
        self._database.close()


def _refuse_newer(version: int, path: Path) -> None:
    if version > migrations.FORMAT:
        raise Refusal("{name} was saved by a newer Takuban. Update Takuban to open it.", name=path.name)
