"""The fighters, in the order of their turns."""

from PySide6.QtCore import QAbstractListModel, QObject, Qt

from takuban.models.base import ROOT, Index
from takuban.render.words import say, tr
from takuban.rules.fights.view import Row


class FightersModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows: tuple[Row, ...] = ()

    def show(self, rows: tuple[Row, ...]) -> None:
        if [row.id for row in rows] != [row.id for row in self.rows]:
            self.beginResetModel()
            self.rows = rows
            self.endResetModel()
        elif rows != self.rows:
            self.rows = rows
            self.dataChanged.emit(self.index(0), self.index(len(rows) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole):
            return _described(self.rows[index.row()])
        return None


def _described(row: Row) -> str:
    parts: list[object] = [row.name, row.initiative]
    if row.points:
        spent, promised, total = row.points
        parts.append(tr("Points free: {free} of {total}", free=max(total - spent - promised, 0), total=total))
    parts += [row.out, *row.badges, *(one.summary for one in row.declared)]
    return " · ".join(say(part) for part in parts if part)
