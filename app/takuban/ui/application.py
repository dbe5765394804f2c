"""Starting the app."""

import gc
import os
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from takuban import __version__
from takuban.campaign.folder import DataFolder
from takuban.common.bundle import RESOURCES
from takuban.ui import crashes
from takuban.ui.input_method import fcitx_as_ibus
from takuban.ui.opening import first_campaign
from takuban.ui.second_start import Door, hand_over
from takuban.ui.window import MainWindow


def run(files: Sequence[Path], language: str | None, data_dir: Path | None) -> int:
    # Everything is saved as it happens, so Ctrl+C may end the process at once.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    os.environ.update(fcitx_as_ibus(os.environ))
    application = QApplication(sys.argv[:1])
    application.setApplicationName("Takuban")
    application.setApplicationVersion(__version__)
    application.setWindowIcon(QIcon(str(RESOURCES / "icons" / "takuban.svg")))
    folder = DataFolder(data_dir)
    if (campaign := first_campaign(folder, files)) and hand_over(campaign, files):
        return 0
    window = MainWindow(folder, language, files)
    crashes.report_to(window.tell, folder)
    Door(window)
    window.appear()
    # What exists by now is mostly code. Looking through it for garbage would be a pause in mid-play.
    gc.freeze()
    gc.enable()
    return application.exec()
