"""One start, for app_speed.py: `first_paint.py bare`, `libraries`, or the arguments of `takuban`.

It prints the CPU seconds and resident kilobytes at the moment when the window has been painted and is idle.
"""

import os
import sys
import time

# PySide slows the imports that follow it, so they come in the order in which the app has them.
if sys.argv[1] == "libraries":
    import msgspec.json  # noqa: F401
    import peewee  # noqa: F401
elif sys.argv[1] != "bare":
    from takuban.cli import main

from PySide6.QtWidgets import QApplication, QLineEdit, QMainWindow


def resident_kilobytes():
    with open("/proc/self/status") as status:  # noqa: PTH123
        return next(int(line.split()[1]) for line in status if line.startswith("VmRSS"))


def painted_window():
    window = next(widget for widget in QApplication.topLevelWidgets() if widget.isVisible())
    while not window.windowHandle().isExposed():
        time.sleep(0.001)
        QApplication.processEvents()
    paint()
    return window


def paint():
    """A change asks for a layout in one turn of the event loop, and that asks for a paint in the next."""
    for _ in range(3):
        QApplication.processEvents()


def report(_application=None):
    painted_window()
    print(time.process_time(), resident_kilobytes(), flush=True)
    os._exit(0)


def show_plain_window(*, libraries):
    """With `libraries`, it has what any app on them pays for: their imports, Qt's enums and one CJK font."""
    application = QApplication([])
    window = QMainWindow()
    if libraries:
        from PySide6 import QtCore, QtGui, QtNetwork  # noqa: F401

        line = QLineEdit("目星 1D100", alignment=QtCore.Qt.AlignmentFlag.AlignCenter)
        line.setFont(QtGui.QFont("Noto Sans CJK JP"))
        window.setCentralWidget(line)
    window.resize(1366, 768)
    window.show()
    report(application)


if __name__ == "__main__":
    if sys.argv[1] in ("bare", "libraries"):
        show_plain_window(libraries=sys.argv[1] == "libraries")
    QApplication.exec = report
    main()
