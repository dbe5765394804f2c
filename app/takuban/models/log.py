"""A stretch of the log, oldest first. It starts as the newest page, and moves as the view scrolls."""

from msgspec.structs import replace
from PySide6.QtCore import QAbstractListModel, Qt

from takuban.campaign.log import Logged, Reveal
from takuban.campaign.notices import Change
from takuban.models.base import ROOT, Index
from takuban.models.live import Live
from takuban.render.cards import as_text
from takuban.render.searching import search_terms

PAGE = 40
# A view lays out every row that it has.
MOST_ROWS = 15 * PAGE
# One read looks through no more entries than this, so that a search for something rare freezes nothing.
STRIDE = 20_000


class LogModel(QAbstractListModel):
    def __init__(self, live: Live) -> None:
        super().__init__(live)
        self._campaign = live.campaign
        self._actor: str | None = None
        self._words: list[list[str]] = []
        self._rows: list[Logged] = []
        # The entries before this id have not been looked at.
        self._unread_before = 0
        # The first and last id of each page that was let go at the newer end. The nearest is last.
        self._newer_pages: list[tuple[int, int]] = []
        self.return_to_newest()
        live.changed.connect(self._follow)

    @property
    def filtered(self) -> bool:
        return self._actor is not None or bool(self._words)

    @property
    def has_older(self) -> bool:
        return self._unread_before > 1

    @property
    def has_newer(self) -> bool:
        return bool(self._newer_pages)

    def logged(self, index: Index) -> Logged:
        return self._rows[index.row()]

    def newest_id(self) -> int | None:
        return self._rows[-1].id if self._rows else None

    def is_hidden(self, logged: Logged) -> bool:
        """Secret, and not revealed since."""
        return logged.entry.secret and self._campaign.find(Reveal, str(logged.id)) is None

    def search(self, text: str, actor: str | None) -> None:
        self._words, self._actor = search_terms(text), actor
        self.return_to_newest()

    def return_to_newest(self) -> None:
        self.beginResetModel()
        self._newer_pages = []
        self._unread_before = 1 + sum(logged.id for logged in self._campaign.log.newest(1))
        self._rows = self._read_back()
        self.endResetModel()

    def read_older(self) -> int:
        """Less than a page, while `has_older`, means that there is further to look."""
        older = self._read_back()
        if older:
            self.beginInsertRows(ROOT, 0, len(older) - 1)
            self._rows[:0] = older
            self.endInsertRows()
        if len(self._rows) > MOST_ROWS:
            self.beginRemoveRows(ROOT, len(self._rows) - PAGE, len(self._rows) - 1)
            self._newer_pages.append((self._rows[-PAGE].id, self._rows[-1].id))
            del self._rows[-PAGE:]
            self.endRemoveRows()
        return len(older)

    def read_newer(self) -> None:
        first, last = self._newer_pages.pop()
        self._append(self._read(after=first - 1, before=last + 1), keeping=MOST_ROWS - PAGE)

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

    def _read_back(self) -> list[Logged]:
        floor = max(self._unread_before - 1 - STRIDE, 0)
        older = self._read(after=floor, before=self._unread_before)
        self._unread_before = older[0].id if len(older) == PAGE else floor + 1
        return older

    def _follow(self, change: Change) -> None:
        revealed = change.ids(Reveal)
        for row, logged in enumerate(self._rows):
            if logged.id in change.restruck_entries or str(logged.id) in revealed:
                self._rows[row] = replace(
                    logged, struck=change.restruck_entries.get(logged.id, logged.struck)
                )
                self.dataChanged.emit(self.index(row), self.index(row))
        added = change.added_entries
        if added and self.has_newer:
            self.return_to_newest()
        elif added and (newer := self._read(limit=len(added), after=min(added) - 1)):
            # An evening's rolls must not pile up.
            self._append(newer, keeping=PAGE if len(self._rows) > 2 * PAGE else 2 * PAGE)

    def _append(self, newer: list[Logged], *, keeping: int) -> None:
        if len(self._rows) > keeping:
            self.beginRemoveRows(ROOT, 0, len(self._rows) - keeping - 1)
            del self._rows[:-keeping]
            self._unread_before = self._rows[0].id
            self.endRemoveRows()
        self.beginInsertRows(ROOT, len(self._rows), len(self._rows) + len(newer) - 1)
        self._rows += newer
        self.endInsertRows()
