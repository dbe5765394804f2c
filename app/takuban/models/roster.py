"""The roster: a heading, the players' characters, a heading, the NPCs."""

from collections.abc import Sequence

from PySide6.QtCore import QAbstractListModel, QMimeData, QModelIndex, Qt, Signal

from takuban.campaign.notices import Change
from takuban.models.base import ROOT, Index
from takuban.models.live import Live
from takuban.render.words import say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules

CHARACTER_MIME = "application/x-takuban-character"


class RosterModel(QAbstractListModel):
    # Carries the id of a character dragged within the roster, and its new place among those of its role.
    dropped = Signal(str, int)

    def __init__(self, live: Live) -> None:
        super().__init__(live)
        self._campaign = live.campaign
        # A character's id, or None with the role that the heading stands for.
        self._rows = self._wanted_rows()
        live.changed.connect(self._follow)

    def character(self, index: Index) -> Character | None:
        return self._campaign.find(Character, self._rows[index.row()][0]) if index.isValid() else None

    def index_of(self, character_id: str | None) -> QModelIndex:
        rows = (row for row, (own, _) in enumerate(self._rows) if own and own == character_id)
        return self.index(next(rows, -1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role not in (
            Qt.ItemDataRole.DisplayRole,
            Qt.ItemDataRole.AccessibleTextRole,
        ):
            return None
        if character := self.character(index):
            return say(name_of(character))
        return (
            tr("NPCs")
            if self._rows[index.row()][1] == "npc"
            else tr(self._campaign.rules.engine.players_title)
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.ItemIsDropEnabled
        if self.character(index) is None:
            return Qt.ItemFlag.NoItemFlags
        return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsDragEnabled

    def mimeTypes(self) -> list[str]:
        return [CHARACTER_MIME]

    def mimeData(self, indexes: Sequence[QModelIndex]) -> QMimeData:
        data = QMimeData()
        data.setData(CHARACTER_MIME, " ".join(one.id for one in map(self.character, indexes) if one).encode())
        return data

    def dropMimeData(
        self, data: QMimeData, action: Qt.DropAction, row: int, column: int, parent: Index
    ) -> bool:
        dragged = bytes(data.data(CHARACTER_MIME).data()).decode(errors="replace")
        role = dict(self._rows).get(dragged)
        if role is None:
            return False
        above = self._rows if row < 0 else self._rows[:row]
        self.dropped.emit(dragged, sum(own not in (None, dragged) and its == role for own, its in above))
        return True

    def _wanted_rows(self) -> list[tuple[str | None, str]]:
        rows: list[tuple[str | None, str]] = []
        for character in roster_of(self._campaign):
            if not rows or rows[-1][1] != character.role:
                rows.append((None, character.role))
            rows.append((character.id, character.role))
        return rows

    def _follow(self, change: Change) -> None:
        rows = self._wanted_rows() if change.touches(Character) else self._rows
        if rows != self._rows:
            self.beginResetModel()
            self._rows = rows
            self.endResetModel()
        elif rows and change.touches(StoredRules):
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))
        elif changed := change.ids(Character):
            for index in (self.index(row) for row, (own, _) in enumerate(rows) if own in changed):
                self.dataChanged.emit(index, index)
