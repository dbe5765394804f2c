"""The newest part of the log, oldest first. Older pages are read when the view scrolls up to them."""

from msgspec.structs import replace
from PySide6.QtCore import QAbstractListModel, Qt

from takuban.campaign.log import Logged, Reveal
from takuban.campaign.notices import Change
from takuban.models.base import ROOT, Index
from takuban.models.live import Live
from takuban.render.cards import as_text
from takuban.render.searching import search_terms

PAGE = 40


class LogModel(QAbstractListModel):
    def __init__(self, live: Live) -> None:
        super().__init__(live)
        self._campaign = live.campaign
        self._actor: str | None = None
        self._words: list[list[str]] = []
        self._rows = self._read()
        self._has_older = len(self._rows) == PAGE
        live.changed.connect(self._follow)

    @property
    def filtered(self) -> bool:
        return self._actor is not None or bool(self._words)

    def logged(self, index: Index) -> Logged:
        return self._rows[index.row()]

    def newest_id(self) -> int | None:
        return self._rows[-1].id if self._rows else None

    def is_hidden(self, logged: Logged) -> bool:
        """Secret, and not revealed since."""
        return logged.entry.secret and self._campaign.find(Reveal, str(logged.id)) is None

    def search(self, text: str, actor: str | None) -> None:
        self.beginResetModel()
        self._words, self._actor = search_terms(text), actor
        self._rows = self._read()
        self._has_older = len(self._rows) == PAGE
        self.endResetModel()

    def read_older(self) -> int:
        older = self._read(before=self._rows[0].id) if self._has_older else []
        self._has_older = len(older) == PAGE
        if older:
            self.beginInsertRows(ROOT, 0, len(older) - 1)
            self._rows[:0] = older
            self.endInsertRows()
        return len(older)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return as_text(self.logged(index).entry)
        return None

    def _read(self, *, limit: int = PAGE, after: int = 0, before: int | None = None) -> list[Logged]:
        return self._campaign.log.newest(
            limit, after=after, before=before, actor=self._actor, words=self._words
        )[::-1]

    def _follow(self, change: Change) -> None:
        for row, logged in enumerate(self._rows):
            if logged.id in change.restruck_entries or str(logged.id) in change.ids(Reveal):
                self._rows[row] = replace(
                    logged, struck=change.restruck_entries.get(logged.id, logged.struck)
                )
                self.dataChanged.emit(self.index(row), self.index(row))
        added = change.added_entries
        if added and (newer := self._read(limit=len(added), after=min(added) - 1)):
            self._forget_oldest()
            self.beginInsertRows(ROOT, len(self._rows), len(self._rows) + len(newer) - 1)
            self._rows += newer
            self.endInsertRows()

    def _forget_oldest(self) -> None:
        """A view lays out every row that it has, so an evening's rolls must not pile up in it."""
        if len(self._rows) > 2 * PAGE:
            self.beginRemoveRows(ROOT, 0, len(self._rows) - PAGE - 1)
            del self._rows[:-PAGE]
            self._has_older = True
            self.endRemoveRows()
