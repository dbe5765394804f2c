"""Writing a file so that a failure leaves an earlier one of that name as it was, and wording a failure."""

import errno
import os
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


def reason_of(error: OSError) -> Message | str:
    """The system's own words are English in any language, so they serve for rare causes alone."""
    return _REASONS.get(error.errno or 0) or error.strerror or str(error)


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
        unfinished.replace(target)
    finally:
        with suppress(OSError):
            unfinished.unlink()
