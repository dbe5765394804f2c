"""Writing a file that the user asked for, and saying how it went."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from takuban.common.files import reason_of, write_whole
from takuban.render.words import tr
from takuban.ui.widgets.toast import Notice

Tell = Callable[[Notice], object]


def write_file(path: Path, content: bytes, tell: Tell, news: str = "") -> bool:
    try:
        write_whole(path, content)
    except OSError as error:
        tell(_failure(path.name, error))
        return False
    tell(Notice(news or tr("Saved {name}.", name=path.name)))
    return True


def open_to_print(name: str, pdf: bytes, tell: Tell) -> None:
    """The system's PDF viewer knows the printers. It may outlive the app, so the file is left to it."""
    from tempfile import mkdtemp

    try:
        path = Path(mkdtemp(prefix="takuban-")) / name
        path.write_bytes(pdf)
    except OSError as error:
        tell(_failure(name, error))
        return
    if QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        tell(Notice(tr("Opened in your PDF viewer. Print it from there.")))
    else:
        tell(Notice(tr("No program on this computer opens a PDF. Save it, and print it elsewhere."), "error"))


def _failure(name: str, error: OSError) -> Notice:
    why = tr("{name} cannot be read or written: {reason}", name=name, reason=reason_of(error))
    return Notice(why, "error")
