"""Long work that needs the campaign, the language or Qt's text, and so is done here, a little at a time."""

import time
from collections.abc import Callable, Generator
from functools import partial
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from takuban.common.messages import Refusal
from takuban.render.words import tr
from takuban.ui.widgets.dialogs import Dialog

T = TypeVar("T")

# Yields the share that is done after each step, and returns its result. It is closed when it is cancelled.
Steps = Generator[float, None, T]

# Work that is over sooner than this shows nothing.
_QUIET_SECONDS = 0.1
_TURN_SECONDS = 0.03
_NOTCHES = 1_000


class Stepper(QProgressBar, Generic[T]):
    """A bar that does the work that it shows, between turns of the event loop."""

    def __init__(
        self, steps: Steps[T], done: Callable[[T], object], refused: Callable[[Refusal], object]
    ) -> None:
        super().__init__(maximum=_NOTCHES, textVisible=False)
        self.setObjectName("working")
        self.hide()
        self._steps, self._done, self._refused = steps, done, refused
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(lambda: self._work(_TURN_SECONDS))

    def start(self) -> bool:
        """True if it is not over yet."""
        self._work(_QUIET_SECONDS)
        return self._timer.isActive()

    def cancel(self) -> None:
        self._timer.stop()
        self._steps.close()

    def _work(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        try:
            share = next(self._steps)
            while time.monotonic() < deadline:
                share = next(self._steps)
        except StopIteration as end:
            self.hide()
            self._done(end.value)
        except Refusal as refusal:
            self.hide()
            self._refused(refusal)
        else:
            self.setValue(round(share * _NOTCHES))
            self.show()
            self._timer.start()


class StepsDialog(Dialog, Generic[T]):
    """Opening it starts the work. It has Cancel, and keeps the user from changing what the work is about."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        steps: Steps[T],
        done: Callable[[T], object],
        refused: Callable[[Refusal], object],
    ) -> None:
        self._stepper = Stepper(steps, partial(self._end, done), partial(self._end, refused))
        self._stepper.setAccessibleName(title)
        super().__init__(parent, title, self._stepper, dismiss=tr("Cancel"))
        self.finished.connect(self._stepper.cancel)

    def open(self) -> None:
        if self._stepper.start():
            super().open()

    def _end(self, then: Callable[[Any], object], outcome: object) -> None:
        self.done(0)
        self.deleteLater()
        then(outcome)
