"""Writing a file so that a failure leaves an earlier one of that name as it was, and wording a failure."""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from takuban.common.messages import Message

_REASONS = {
    errno.ENOENT: Message("There is no such file or folder."),
    errno.ENOTDIR: Message("There is no such file or folder."),
    errno.EISDIR: Message("It is a folder."),
    errno.EACCES: Message("You do not have permission, or another program has it open."),
    errno.EPERM: Message("You do not have permission, or another program has it open."),
    errno.EROFS: Message("The drive is read-only."),
    errno.ENOSPC: Message("The disk is full."),
    errno.ENAMETOOLONG: Message("Its name is too long."),
}
# Windows' "access denied", "sharing violation" and "lock violation".
_HELD = (5, 32, 33)
_PAUSES = (0.02, 0.05, 0.1, 0.3, 0.5)


def reason_of(error: OSError) -> Message | str:
    """The system's own words are English in any language, so they serve for rare causes alone."""
    return _REASONS.get(error.errno or 0) or error.strerror or str(error)


def may_be_held(error: Exception) -> bool:
    """Windows will not move, replace or delete a file that any program has open."""
    return getattr(error, "winerror", None) in _HELD


def put_in_place(unfinished: Path, target: Path) -> None:
    """A virus scanner or a cloud drive holds a new file for a moment, which is waited out."""
    for pause in _PAUSES:
        try:
            unfinished.replace(target)
        except OSError as error:
            if not may_be_held(error):
                raise
            time.sleep(pause)
        else:
            return
    unfinished.replace(target)


def write_whole(path: Path, content: bytes) -> None:
    """Raises OSError, and then leaves nothing behind."""
    if path.exists() and not path.is_file():
        # A pipe or a device holds nothing to lose, and must not be replaced.
        path.write_bytes(content)
        return
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    # Not built on the file's own name, which may be as long as a name can be.
    unfinished = target.with_name(f".takuban-{os.urandom(6).hex()}.part")
    try:
        with unfinished.open("xb") as file:
            # There may be no earlier file, and a stick's file system has no permissions.
            with suppress(OSError):
                unfinished.chmod(target.stat().st_mode)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        put_in_place(unfinished, target)
    finally:
        with suppress(OSError):
            unfinished.unlink()
