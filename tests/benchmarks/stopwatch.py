"""Timing how long the window's event loop is held, for stalls.py."""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtWidgets import QApplication, QProgressBar

LIMIT_MS = 500


def wait(until=lambda: True):
    """Turns the event loop until no progress shows. Unlike `qWait`, it lets other threads run."""
    calm = 0
    while calm < 4:
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.002)
        calm = calm + 1 if until() and not shows_progress() else 0


def shows_progress():
    dialog = QApplication.activeModalWidget()
    return dialog is not None and any(bar.isVisible() for bar in dialog.findChildren(QProgressBar))


class Stopwatch:
    """A timer that is always due stands for a key or a click: both wait for the loop's next turn."""

    def __init__(self):
        self.missed = []
        self._timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._beat)

    @contextmanager
    def timing(self, name):
        wait()
        self._held = []
        self._last = began = time.perf_counter(), time.thread_time()
        self._timer.start()
        yield
        wait()
        self._beat()
        self._timer.stop()
        wall, cpu = (1000 * max(column) for column in zip(*self._held, strict=True))
        if wall > LIMIT_MS:
            self.missed.append(name)
        verdict = "  MISSED" if wall > LIMIT_MS else ""
        print(f"{name:<58}{wall:7.0f}{cpu:7.0f}{self._last[0] - began[0]:9.1f}{verdict}", flush=True)

    def _beat(self):
        now = time.perf_counter(), time.thread_time()
        self._held.append((now[0] - self._last[0], now[1] - self._last[1]))
        self._last = now
