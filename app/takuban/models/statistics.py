"""The statistics' table: the whole table first, then each who rolled."""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QObject, Qt

from takuban.campaign.statistics import Tally
from takuban.common.messages import N_
from takuban.models.base import ROOT, Index
from takuban.render.odds import number
from takuban.render.statistics import luck
from takuban.render.words import tr

FIRST_GRADE_COLUMN = 3

_HEADINGS = (
    N_("Who rolled"),
    N_("Dice", "how many"),
    N_("Checks", "how many"),
    N_("Success"),
    N_("Critical"),
    N_("Fumble"),
    N_("Luck", "of the dice"),
)


class StatisticsModel(QAbstractTableModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[tuple[str, ...]] = []

    def show(self, tallies: list[tuple[str, Tally]]) -> None:
        self.beginResetModel()
        self._rows = [
            (
                name,
                f"{tally.dice():,}",
                f"{tally.checks:,}",
                *(f"{count.seen:,} ({number(count.expected, 1)})" for count in tally.grades),
                luck(tally.grades[0]),
            )
            for name, tally in tallies
        ]
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(_HEADINGS)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self._rows[index.row()][index.column()]
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Horizontal and role == Qt.ItemDataRole.DisplayRole:
            return tr(_HEADINGS[section])
        return None
