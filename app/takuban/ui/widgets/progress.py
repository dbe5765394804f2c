"""Work that may be slow. It runs beside the window and, unless it ends at once, shows how far it is."""

import gc
from collections.abc import Callable, Sequence
from threading import Event, Thread
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from takuban.render.words import tr
from takuban.ui.widgets.basics import ElidedLabel
from takuban.ui.widgets.dialogs import Dialog

T = TypeVar("T")

_UNNOTICED_SECONDS = 0.4
_GLANCE_MS = 50


class Worker(Thread, Generic[T]):
    """Jobs must touch no widget and no campaign, so that one which is cancelled can be left to run out."""

    def __init__(self, jobs: Sequence[Callable[[], T]]) -> None:
        super().__init__(daemon=True)
        self._jobs = jobs
        self._fault: Exception | None = None
        self.finished: list[T] = []
        self.cancelled = Event()

    def run(self) -> None:
        # A collection on this thread could destroy Qt objects that belong to the window's.
        gc.disable()
        try:
            for job in self._jobs:
                if not self.cancelled.is_set():
                    self.finished.append(job())
        except Exception as fault:
            self._fault = fault
        finally:
            gc.enable()

    def results(self) -> list[T]:
        if self._fault:
            raise self._fault
        return self.finished


class Progress(Dialog, Generic[T]):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        names: Sequence[str],
        worker: Worker[T],
        done: Callable[[list[T]], object],
    ) -> None:
        self._names, self.worker, self._done = names, worker, done
        self.current = ElidedLabel(look="muted")
        # With a single job there is nothing to count, and the bar only moves.
        self._bar = QProgressBar(maximum=len(names) if len(names) > 1 else 0, textVisible=False)
        self._bar.setAccessibleName(title)
        super().__init__(parent, title, self.current, self._bar, dismiss=tr("Cancel"))
        self._timer = QTimer(self, interval=_GLANCE_MS)
        self._timer.timeout.connect(self.glance)
        self._timer.start()

    def glance(self) -> None:
        if self.worker.is_alive():
            count = min(len(self.worker.finished), len(self._names) - 1)
            self._bar.setValue(count)
            self.current.show_text(self._names[count])
        elif self.isVisible():
            self.reject()
            self._done(self.worker.results())

    def reject(self) -> None:
        self._timer.stop()
        self.worker.cancelled.set()
        super().reject()


def work_through(
    parent: QWidget,
    title: str,
    jobs: Sequence[tuple[str, Callable[[], T]]],
    done: Callable[[list[T]], object],
) -> None:
    """Each job has a name to show. `done` gets their results, unless the user cancels."""
    worker = Worker([job for _name, job in jobs])
    worker.start()
    worker.join(_UNNOTICED_SECONDS)
    if worker.is_alive():
        Progress(parent, title, [name for name, _job in jobs], worker, done).open_soon()
    else:
        done(worker.results())
