"""Writing a file so that a failure leaves an earlier one of that name as it was."""

import errno
import os
from contextlib import suppress
from pathlib import Path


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
