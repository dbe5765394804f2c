"""Writing a file that the user asked for, and saying how it went."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from takuban.common.files import reason_of, write_whole
from takuban.render.words import tr
from takuban.ui.widgets.toast import Notice

Tell = Callable[[Notice], object]

_PRINT_FOLDER = "takuban-print-"
_PRINT_KEPT_SECONDS = 3600


def write_file(path: Path, content: bytes, tell: Tell, news: str = "") -> bool:
    try:
        write_whole(path, content)
    except OSError as error:
        tell(_failure(path.name, error))
        return False
    tell(Notice(news or tr("Saved {name}.", name=path.name)))
    return True


def open_to_print(name: str, pdf: bytes, tell: Tell) -> None:
    """The system's PDF viewer knows the printers. It may outlive the app, so a later print tidies up."""
    from tempfile import mkdtemp

    try:
        path = Path(mkdtemp(prefix=_PRINT_FOLDER)) / name
        path.write_bytes(pdf)
    except OSError as error:
        tell(_failure(name, error))
        return
    _clear_old_prints(path.parent.parent)
    if QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        tell(Notice(tr("Opened in your PDF viewer. Print it from there.")))
    else:
        tell(Notice(tr("No program on this computer opens a PDF. Save it, and print it elsewhere."), "error"))


def _clear_old_prints(temporary: Path) -> None:
    for folder in temporary.glob(f"{_PRINT_FOLDER}*"):
        # It may be another user's, or still open in a viewer.
        with suppress(OSError):
            if not folder.is_symlink() and time.time() - folder.stat().st_mtime > _PRINT_KEPT_SECONDS:
                for pdf in folder.glob("*.pdf"):
                    pdf.unlink()
                folder.rmdir()


def _failure(name: str, error: OSError) -> Notice:
    why = tr("{name} cannot be read or written: {reason}", name=name, reason=reason_of(error))
    return Notice(why, "error")
