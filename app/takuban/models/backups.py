"""Backups, newest first, each with what it holds."""

import time

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from takuban.campaign.backups import Backup, Holdings, holdings
from takuban.common.messages import N_, Refusal
from takuban.models.base import ROOT, Index
from takuban.render.words import say, tr

_COLUMNS = (
    N_("Made", "backup"),
    N_("Campaign"),
    N_("Characters"),
    N_("Maps"),
    N_("Notes", "tab"),
    N_("Log entries"),
)
_NAMED = 8


def made_at(backup: Backup) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(backup.time))


def title_of(held: Holdings) -> str:
    return tr("My characters") if held.library else held.title


class BackupsModel(QAbstractTableModel):
    def __init__(self, backups: list[Backup], parent: QObject) -> None:
        super().__init__(parent)
        self.backups = backups
        # A backup is opened when its row is first shown.
        self._held: dict[int, Holdings | None] = {}

    def held(self, row: int) -> Holdings | None:
        """None if it cannot be read."""
        if row not in self._held:
            try:
                self._held[row] = holdings(self.backups[row])
            except Refusal:
                self._held[row] = None
        return self._held[row]

    def names(self, row: int, most: int | None = None) -> str:
        held = self.held(row)
        return say([name or tr("Unnamed") for name in held.characters[:most]]) if held else ""

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.backups)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_COLUMNS)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> str | None:
        shown = orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole
        return tr(_COLUMNS[section]) if shown else None

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        made, held = made_at(self.backups[index.row()]), self.held(index.row())
        if held is None:
            return (made, tr("Damaged"), "", "", "", "")[index.column()]
        names = self.names(index.row(), _NAMED)
        cells = (
            made,
            title_of(held),
            f"{len(held.characters)} · {names}" if names else "0",
            held.maps,
            held.notes,
            held.entries,
        )
        return str(cells[index.column()])
