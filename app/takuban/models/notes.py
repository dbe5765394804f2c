"""The notes that match a search."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, Qt

from takuban.campaign.notes import title_of
from takuban.campaign.notices import Change
from takuban.models.base import ROOT, Index
from takuban.models.live import Live
from takuban.render.words import say
from takuban.rules.notes import Note, notes_of


class NotesModel(QAbstractListModel):
    def __init__(self, live: Live) -> None:
        super().__init__(live)
        self._campaign = live.campaign
        self._search = ""
        self.notes = notes_of(self._campaign)
        live.changed.connect(self._follow)

    def search(self, text: str) -> None:
        self._search = text
        self._reload()

    def index_of(self, note_id: str) -> QModelIndex:
        return self.index(next((row for row, note in enumerate(self.notes) if note.id == note_id), -1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.notes)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return say(title_of(self.notes[index.row()]))
        return None

    def _follow(self, change: Change) -> None:
        if change.touches(Note):
            self._reload()

    def _reload(self) -> None:
        notes = notes_of(self._campaign, self._search)
        if [note.id for note in notes] != [note.id for note in self.notes]:
            self.beginResetModel()
            self.notes = notes
            self.endResetModel()
        elif notes:
            self.notes = notes
            self.dataChanged.emit(self.index(0), self.index(len(notes) - 1))
