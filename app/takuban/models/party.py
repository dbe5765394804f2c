"""The party as a table: a row that stands for everyone, then a row for each character."""

from collections.abc import Callable, Sequence
from typing import Any, Literal

from msgspec import Struct
from PySide6.QtCore import QAbstractTableModel, Qt

from takuban.campaign.notices import Change
from takuban.models.base import ROOT, Index
from takuban.models.live import Live
from takuban.render.cards import Badge, badge
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.conditions import Status
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules

_Role = Qt.ItemDataRole


class Cell(Struct, frozen=True):
    value: int | None
    maximum: int | None = None
    # The colour of its bar, if it has one.
    tone: str | None = None
    alarming: bool = False
    remark: str = ""


class Column(Struct, frozen=True, kw_only=True):
    key: str
    title: str
    kind: Literal["name", "number", "conditions", "menu"] = "number"
    tip: str = ""
    read: Callable[[Character], Cell] | None = None
    # Takes the text as it was typed.
    write: Callable[[Character, str], object] | None = None
    # What rolls it in the tray. The key is then the id that such a roll is a check of.
    command: str | None = None


class Lineup(Struct, frozen=True):
    """Where the model gets its rows and columns, and keeps its ticks."""

    members: Callable[[], list[Character]]
    numbers: Callable[[], list[Column]]
    is_ticked: Callable[[Character], bool]
    tick: Callable[[Sequence[Character], bool], None]


class PartyModel(QAbstractTableModel):
    def __init__(self, live: Live, lineup: Lineup) -> None:
        super().__init__(live)
        self._campaign = live.campaign
        self._lineup = lineup
        self.members: list[Character] = []
        self.columns: list[Column] = []
        # How the latest checks went, by who rolled and what.
        self._results: dict[tuple[str | None, str], Badge | None] = {}
        # How far the latest change of the sheets moved each gauge, by whose and which.
        self._moves: dict[tuple[str, str], int] = {}
        self.refresh()
        live.changed.connect(self._follow)

    def refresh(self) -> None:
        members = self._lineup.members()
        columns = [
            Column(key="name", title=tr("Name"), kind="name"),
            *self._lineup.numbers(),
            Column(key="conditions", title=tr("Conditions"), kind="conditions"),
            Column(key="menu", title="", kind="menu"),
        ]
        reshaped = _shape(members, columns) != _shape(self.members, self.columns)
        if reshaped:
            self.beginResetModel()
        self.members, self.columns = members, columns
        if reshaped:
            self.endResetModel()
        else:
            self.dataChanged.emit(self.index(0, 0), self.index(len(members), len(columns) - 1))

    def character(self, index: Index) -> Character | None:
        """None in the row for everyone."""
        return self.members[index.row() - 1] if index.row() > 0 else None

    def ticked(self) -> list[Character]:
        return [member for member in self.members if self._lineup.is_ticked(member)]

    def cell(self, index: Index) -> Cell | None:
        character, read = self.character(index), self.columns[index.column()].read
        return read(character) if character and read else None

    def result(self, index: Index) -> Badge | None:
        character = self.character(index)
        return self._results.get((character.id, self.columns[index.column()].key)) if character else None

    def move(self, index: Index) -> int:
        character = self.character(index)
        return self._moves.get((character.id, self.columns[index.column()].key), 0) if character else 0

    def statuses(self, index: Index) -> tuple[Status, ...]:
        character, rules = self.character(index), self._campaign.rules
        return rules.engine.statuses(rules, character) if character else ()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.members) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole
    ) -> str | None:
        shown = orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.columns)
        return self.columns[section].title if shown and role == _Role.DisplayRole else None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        character, kind = self.character(index), self.columns[index.column()].kind
        if role == _Role.CheckStateRole and kind == "name":
            ticked = self._lineup.is_ticked(character) if character else self.ticked() == self.members
            return Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked
        if role not in (_Role.DisplayRole, _Role.EditRole, _Role.AccessibleTextRole):
            return None
        if kind == "name":
            return say(name_of(character)) if character else self._everyone()
        if kind == "conditions":
            return "\n".join(say(status.fact()) for status in self.statuses(index))
        cell = self.cell(index)
        return "" if cell is None or cell.value is None else str(cell.value)

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        column = self.columns[index.column()]
        if column.kind == "name":
            return Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable
        editable = column.write and self.character(index)
        return Qt.ItemFlag.ItemIsEnabled | (
            Qt.ItemFlag.ItemIsEditable if editable else Qt.ItemFlag.NoItemFlags
        )

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if not index.isValid():
            return False
        character, column = self.character(index), self.columns[index.column()]
        if role == _Role.CheckStateRole and column.kind == "name":
            self._lineup.tick(
                [character] if character else self.members, Qt.CheckState(value) == Qt.CheckState.Checked
            )
            self.refresh()
            return True
        if role != _Role.EditRole or character is None or column.write is None:
            return False
        column.write(character, value)
        return True

    def _everyone(self) -> str:
        count = len(self.ticked())
        return tr("Everyone") if count == len(self.members) else tr("{count} ticked", count=count)

    def _follow(self, change: Change) -> None:
        if change.restruck_entries:
            self._results = {}
        if change.touches(Character):
            # A corrected roll moves a gauge by the correction alone, which is not what was lost.
            is_news = change.added_entries and not change.restruck_entries
            self._moves = self._moved(change.ids(Character)) if is_news else {}
        if change.added_entries:
            entries = [logged.entry for logged in self._campaign.log.newest(len(change.added_entries))]
            checks = {
                (one.actor, roll.checked): badge(roll)
                for one in entries
                for roll in one.rolls
                if roll.checked
            }
            self._results = checks or self._results
        if change.touches(Character, StoredRules) or change.added_entries or change.restruck_entries:
            self.refresh()

    def _moved(self, ids: set[str]) -> dict[tuple[str, str], int]:
        """Compares the campaign with `members`, so it comes before the refresh."""
        rules, moves = self._campaign.rules, {}
        for before in self.members:
            if before.id in ids and (after := self._campaign.find(Character, before.id)):
                was = {gauge.key: gauge.value for gauge in rules.engine.gauges(rules, before)}
                for gauge in rules.engine.gauges(rules, after):
                    if gauge.value is not None and (earlier := was.get(gauge.key)) is not None:
                        moves[before.id, gauge.key] = gauge.value - earlier
        return moves


def _shape(members: list[Character], columns: list[Column]) -> tuple[list[str], list[tuple[str, str]]]:
    return [member.id for member in members], [(column.key, column.title) for column in columns]
