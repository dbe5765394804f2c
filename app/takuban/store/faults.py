"""Saying what went wrong with a file, and what to do about it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from msgspec import DecodeError
from peewee import PeeweeException

from takuban.common.files import may_be_held, reason_of
from takuban.common.messages import N_, Refusal


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (PeeweeException, sqlite3.Error, OSError) as error:
        raise _refusal(error, path) from error


class Damaged(Refusal):
    def __init__(self, path: Path) -> None:
        super().__init__(N_("{name} is damaged. Restore a backup of it."), name=path.name)
        self.path = path


class Vanished(Refusal):
    def __init__(self, path: Path) -> None:
        template = N_(
            "{name} has gone from its place, so nothing more is saved. "
            "Put its drive back and open it again, or save a copy."
        )
        super().__init__(template, name=path.name)


@contextmanager
def decoding(path: Path) -> Iterator[None]:
    """Around the reading of stored bytes, which fails only if they have been damaged."""
    try:
        yield
    except (DecodeError, UnicodeDecodeError) as error:
        raise Damaged(path) from error


def _refusal(cause: Exception, path: Path) -> Refusal:
    name = path.name
    # peewee wraps SQLite's error, and does so twice while connecting.
    while hasattr(cause, "orig"):
        cause = cause.orig
    exact = getattr(cause, "sqlite_errorcode", 0)
    # A file that is itself read-only first shows it by refusing the lock.
    code = sqlite3.SQLITE_READONLY if exact == sqlite3.SQLITE_IOERR_LOCK else exact & 0xFF
    # Another folder is no cure for a file that some program holds.
    number = None if may_be_held(cause) else getattr(cause, "errno", None)
    if code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        return Refusal(
            "The disk is full, so {name} was not changed. Free some space and try again.", name=name
        )
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or number in (errno.EACCES, errno.EROFS):
        return Refusal("{name} cannot be written. Move it to a folder that you can write to.", name=name)
    if code == sqlite3.SQLITE_IOERR and not path.parent.exists():
        return Vanished(path)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return Refusal("{name} is in use by another program. Close it there and try again.", name=name)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
        return Damaged(path)
    reason = reason_of(cause) if isinstance(cause, OSError) else str(cause)
    return Refusal("{name} cannot be read or written: {reason}", name=name, reason=reason)
