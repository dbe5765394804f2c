"""Fields whose values are rows of a table, picked by name."""

import re
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QCompleter

from takuban.common.text import fold, narrow, storable
from takuban.render.setting_words import id_words
from takuban.render.words import tr
from takuban.rules.row_ids import row_of
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import NAME, RowId, Setting
from takuban.ui.house_rules.fields import Choices, Field
from takuban.ui.widgets.basics import button, clear, column, row, styled
from takuban.ui.widgets.flow import FlowLayout

_NARROWED = re.compile(r"([^(:]+)[(:](.+?)\)?")


def identify(rules: Ruleset, table_key: str, text: str) -> str:
    """The id that a typed name stands for, or else the text itself, for the editor to object to."""
    rows = rules.raw(rules.engine.settings[table_key])
    for row_id, cells in rows.items():
        name = cells.get(NAME, "")
        spellings = name.values() if isinstance(name, dict) else (name,)
        if fold(text) in map(fold, (row_id, id_words(rules, table_key, row_id), *spellings)):
            return str(row_id)
    term = rules.engine.vocabulary(rules, None).find(text)
    if term and row_of(term.key) in rows:
        return term.key
    if parts := _NARROWED.fullmatch(narrow(text)):
        row_id = identify(rules, table_key, parts[1])
        return f"{row_id}:{parts[2].strip()}" if row_id in rows else text
    return text


class RowPicker(Choices):
    """The rows in a list that can also be searched by typing."""

    def __init__(self, rules: Ruleset, table_key: str, name: str) -> None:
        super().__init__()
        self._rules, self._table_key = rules, table_key
        self.setAccessibleName(name)
        self.setEditable(True)
        self.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        completer, line = self.completer(), self.lineEdit()
        assert completer
        assert line
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
        self.line = line

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._list_rows()
        super().focusInEvent(event)

    def showPopup(self) -> None:
        self._list_rows()
        super().showPopup()

    def _list_rows(self) -> None:
        """Not until it is used, since a page may have many pickers, and a table thousands of rows."""
        if not self.count():
            text, table = self.currentText(), self._rules.engine.settings[self._table_key]
            self.addItems([self.words(row_id) for row_id in self._rules.raw(table)])
            self.setCurrentIndex(-1)
            self.setEditText(text)

    def words(self, named: str) -> str:
        return id_words(self._rules, self._table_key, named)

    def chosen(self) -> str:
        text = storable(self.currentText()).strip()
        return identify(self._rules, self._table_key, text) if text else ""


class RowIdField(Field):
    def __init__(self, rules: Ruleset, setting: RowId) -> None:
        super().__init__()
        self._picker = RowPicker(rules, setting.ids_of, tr(setting.label))
        self._picker.line.setPlaceholderText(tr("None", "an empty setting"))
        self._picker.activated.connect(self._emit)
        self._picker.line.textEdited.connect(self._emit)
        self.setLayout(row(self._picker))

    def show_value(self, raw: Any) -> None:
        self._picker.setEditText(self._picker.words(raw) if raw else "")

    def _emit(self) -> None:
        self.edited.emit(self._picker.chosen())


class RowIdsField(Field):
    def __init__(self, rules: Ruleset, setting: Setting[Any], table_key: str) -> None:
        super().__init__()
        self._ids: list[str] = []
        self._chips = FlowLayout(gap=4)
        self._picker = RowPicker(rules, table_key, tr(setting.label))
        self._picker.line.setPlaceholderText(tr("Add by name…"))
        self._picker.activated.connect(self._add)
        self._picker.line.returnPressed.connect(self._add)
        self.setLayout(column(self._chips, self._picker, gap=4))

    def show_value(self, raw: Any) -> None:
        self._ids = list(raw)
        clear(self._chips)
        for named in self._ids:
            name = self._picker.words(named)
            tip = tr("Take out {name}", name=name)
            chip = button(f"{name}  ×", partial(self._remove, named), "pill", name=named, tip=tip)
            chip.setAccessibleName(tip)
            self._chips.addWidget(styled(chip, tone="plain"))
        self._chips.invalidate()

    def _add(self) -> None:
        named = self._picker.chosen()
        self._picker.setCurrentIndex(-1)
        self._picker.clearEditText()
        if named and named not in self._ids:
            self._set([*self._ids, named])

    def _remove(self, named: str) -> None:
        self._set([other for other in self._ids if other != named])

    def _set(self, ids: list[str]) -> None:
        self.show_value(ids)
        self.edited.emit(ids)
