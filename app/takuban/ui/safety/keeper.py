"""Taking backups while a campaign is open, and when it closes."""

from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from takuban.campaign.notices import Change
from takuban.common.messages import Refusal
from takuban.render.mistakes import explain
from takuban.render.words import tr
from takuban.store.faults import Vanished
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_FIRST_AFTER_MS = 20_000
_EVERY_MS = 10 * 60_000


class BackupKeeper(QObject):
    """It lives while the campaign is open. A mark in the file, which outlasts a crash, says one is owed."""

    _failed = Signal(object)

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        assert window.campaign is not None
        self._window = window
        self._campaign = window.campaign
        self._owed = self._campaign.remembered("backup_owed", True)
        self._thread: Thread | None = None
        self._closing = Event()
        self.timer = QTimer(self, interval=_FIRST_AFTER_MS)
        self.timer.timeout.connect(self.take)
        self.timer.start()
        self._failed.connect(self._complain)
        self._campaign.listeners.append(self._follow)

    def take(self) -> None:
        from takuban.campaign.backups import Backups
        from takuban.ui.widgets.background import Cancelled, collection_paused

        self.timer.setInterval(_EVERY_MS)
        if not self._owed or (self._thread and self._thread.is_alive()):
            return
        backups = Backups(self._window.folder, self._campaign)
        file = self._campaign.file
        if not file.in_place():
            # Only the open connection still has it, and that belongs to this thread.
            with suppress(Refusal):
                backups.take(copy_to=file.copy_to)
                self._owed = False
            self._window.refuse(Vanished(file.path))
            return

        def give_way(_done: int, _total: int) -> None:
            """To the backup of a closing, which shows its progress and can be cancelled."""
            if self._closing.is_set():
                raise Cancelled

        def work() -> None:
            try:
                with collection_paused():
                    backups.take(give_way)
            except Cancelled:
                self._owed = True
            except Refusal as refusal:
                self._owed = True
                self._failed.emit(refusal)

        self._owed = False
        self._thread = Thread(target=work)
        self._thread.start()

    def finish(self) -> None:
        """Before the campaign closes. A backup that is cancelled stays owed, for the next time it is open."""
        from takuban.campaign.backups import Backups
        from takuban.ui.widgets.background import BackgroundWork

        self.timer.stop()
        self._closing.set()
        self.wait()
        if self._owed and self._campaign.file.in_place():
            take = Backups(self._window.folder, self._campaign).take
            BackgroundWork(
                self._window, tr("Backing up"), take, self._settle_debt, self._complain
            ).run_to_the_end()
        else:
            self.take()
        self._mark()
        self.deleteLater()

    def _settle_debt(self, _: None) -> None:
        self._owed = False

    def wait(self) -> None:
        if self._thread:
            self._thread.join()

    def _follow(self, _change: Change) -> None:
        self._owed = True
        self._mark()

    def _mark(self) -> None:
        # A file that cannot be written has said so already, for the action itself.
        with suppress(Refusal):
            if self._campaign.remembered("backup_owed", True) != self._owed:
                self._campaign.remember("backup_owed", self._owed)

    def _complain(self, refusal: Refusal) -> None:
        self._window.tell(
            Notice(tr("No backup could be made. {reason}", reason=explain(refusal)), "error", cause=refusal)
        )
