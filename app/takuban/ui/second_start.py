"""A second start on an open campaign brings up the first window and hands it the files to import.

They meet at a local socket named after the campaign's file. It is no network connection.
"""

import json
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QCryptographicHash, QObject, Qt
from PySide6.QtNetwork import QLocalServer, QLocalSocket

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_PATIENCE_MS = 2_000
# On Windows nothing counts as written until the window reads it, and the window may be busy.
_BUSY_MS = 20_000
_ANY_PROCESS = -1


def _address(campaign: Path) -> str:
    digest = QCryptographicHash.hash(bytes(campaign.resolve()), QCryptographicHash.Algorithm.Sha256)
    return f"takuban-{bytes(digest.data()).hex()[:24]}"


def hand_over(campaign: Path, files: Sequence[Path]) -> bool:
    """False if no window has this campaign open."""
    socket = QLocalSocket()
    socket.connectToServer(_address(campaign))
    if not socket.waitForConnected(_PATIENCE_MS):
        return False
    if sys.platform == "win32":
        import ctypes

        # Only the program that the user has just started may come to the front, unless it gives that away.
        ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
    socket.write(json.dumps([str(file.absolute()) for file in files]).encode() + b"\n")
    sent = socket.waitForBytesWritten(_BUSY_MS)
    socket.disconnectFromServer()
    return sent


class Door(QObject):
    """Where a later start finds the window, whichever campaign that has open."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._server = QLocalServer(self)
        self._server.setSocketOptions(QLocalServer.SocketOption.UserAccessOption)
        self._server.newConnection.connect(self._greet)
        window.campaign_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        self._server.close()
        if campaign := self._window.campaign:
            address = _address(campaign.file.path)
            # Nobody else has the campaign open, so whatever is there was left by a crash.
            QLocalServer.removeServer(address)
            self._server.listen(address)

    def _greet(self) -> None:
        while socket := self._server.nextPendingConnection():
            socket.readyRead.connect(partial(self._read, socket))
            socket.disconnected.connect(socket.deleteLater)

    def _read(self, socket: QLocalSocket) -> None:
        if not socket.canReadLine():
            return
        files = [Path(name) for name in json.loads(bytes(socket.readLine().data()))]
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        window.raise_()
        window.activateWindow()
        window.opener.open_paths(files)
