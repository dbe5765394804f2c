"""Work that may take a while: off the UI thread, with progress and a way to cancel."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from threading import Event, Lock, Thread, get_ident
from typing import Generic, TypeVar

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from takuban.common.messages import Refusal
from takuban.render.words import tr
from takuban.ui.widgets.dialogs import Dialog

T = TypeVar("T")

# Takes how much is done, and of how much. It raises `Cancelled` once the user has asked to stop.
Report = Callable[[int, int], None]

# Work that is over sooner than this shows nothing.
_QUIET_SECONDS = 0.15
_STEPS = 1_000
# Each of a paint's hundreds of calls between Qt and Python waits this long for a busy thread to let go.
_SWITCH_SECONDS = 0.0001
_USUAL_SWITCH_SECONDS = sys.getswitchinterval()

_working: set[int] = set()
_counting = Lock()


class Cancelled(Exception):
    pass


@contextmanager
def collection_paused() -> Iterator[None]:
    """Around a thread's work: a collection there could destroy Qt objects that belong to the window's."""
    with _counting:
        _working.add(thread := get_ident())
        gc.disable()
        sys.setswitchinterval(_SWITCH_SECONDS)
    try:
        yield
    finally:
        with _counting:
            _working.remove(thread)
            if not _working:
                gc.enable()
                sys.setswitchinterval(_USUAL_SWITCH_SECONDS)


class BackgroundWork(Dialog, Generic[T]):
    """`work` runs on a thread of its own, so it must not touch the campaign or any widget.

    Cancelling waits for its next report, unless it is `harmless`: such work changes nothing, and is left to
    run out by itself.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        work: Callable[[Report], T],
        done: Callable[[T], object],
        refused: Callable[[Refusal], object],
        *,
        harmless: bool = False,
    ) -> None:
        self._bar = QProgressBar(maximum=_STEPS, textVisible=False)
        super().__init__(parent, title, self._bar, dismiss=tr("Cancel"))
        self._work, self._done, self._refused = work, done, refused
        self._parent, self._harmless = parent, harmless
        self._cancelled = Event()
        self._share = 0.0
        self._outcome: Callable[[], object] = lambda: None
        self._thread = Thread(target=self._run, daemon=harmless)
        self._watch = QTimer(self, interval=50)
        self._watch.timeout.connect(self._look)

    def start(self, *, slow: bool = False) -> None:
        """Work that is known to be `slow` shows its progress at once."""
        self._thread.start()
        self._thread.join(0 if slow else _QUIET_SECONDS)
        if self._thread.is_alive():
            self._watch.start()
            self.open() if self._parent.isVisible() else self.open_soon()
        else:
            self._look()

    def run_to_the_end(self) -> None:
        """For a caller that cannot go on without it, such as a window that is closing."""
        waiting = QEventLoop()
        self.finished.connect(waiting.quit)
        self.start()
        if self._watch.isActive():
            waiting.exec()

    def reject(self) -> None:
        self._cancelled.set()
        if self._harmless:
            self._close()
        else:
            self._thread.join()
            self._look()

    def _report(self, done: int, total: int) -> None:
        if self._cancelled.is_set():
            raise Cancelled
        self._share = done / total if total else 0.0

    def _run(self) -> None:
        try:
            with collection_paused():
                result = self._work(self._report)
        except Cancelled:
            return
        except Exception as error:
            self._outcome = partial(self._fail, error)
        else:
            self._outcome = partial(self._done, result)

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, Refusal):
            raise error
        self._refused(error)

    def _look(self) -> None:
        # Until there is something to count, the bar only moves.
        self._bar.setMaximum(_STEPS if self._share else 0)
        self._bar.setValue(round(self._share * _STEPS))
        if not self._thread.is_alive():
            outcome, self._outcome = self._outcome, lambda: None
            self._close()
            outcome()

    def _close(self) -> None:
        self._watch.stop()
        self.done(0)
        self.deleteLater()


def work_on_pictures(
    parent: QWidget,
    work: Callable[[], T],
    done: Callable[[T], object],
    refused: Callable[[Refusal], object],
    *,
    slow: bool = False,
) -> None:
    """A large picture takes seconds to read, shrink or encode."""
    title = tr("Preparing the picture…")
    dialog = BackgroundWork(parent.window(), title, lambda _: work(), done, refused, harmless=True)
    dialog.setObjectName("reading")
    dialog.start(slow=slow)
