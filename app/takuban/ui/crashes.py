"""An unexpected error goes to a local log, and the app keeps running."""

import sys
import time
from collections.abc import Callable
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices

from takuban import __version__
from takuban.campaign.folder import DataFolder
from takuban.common.messages import Refusal
from takuban.render.words import tr
from takuban.ui.widgets.toast import Notice

LOG_NAME = "errors.log"


def report_to(tell: Callable[[Notice], None], folder: DataFolder) -> None:
    path = folder.path / LOG_NAME

    def report(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        from traceback import format_exception

        if isinstance(error, Refusal):
            tell(Notice.of(error))
            return
        text = "".join(format_exception(kind, error, trace))
        if sys.stderr:
            sys.stderr.write(text)
        with suppress(OSError), path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Takuban {__version__}\n{text}\n")
        show_log = tr("Show the log"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path))
        tell(Notice(tr("Something went wrong in Takuban itself. Your campaign is saved."), "error", show_log))

    sys.excepthook = report
