"""A table of the ruleset: its rows in a list, and the chosen row as a form."""

from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from takuban.common.text import fold, storable
from takuban.render.setting_words import faces, problem_words, row_title
from takuban.render.words import language, tr
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_edit import Place
from takuban.rules.settings import NAME, Table
from takuban.rules.shared_settings import WRITTEN_RULES
from takuban.ui import theme
from takuban.ui.house_rules.fields import named, prompted_line
from takuban.ui.house_rules.marked_list import MarkedList
from takuban.ui.house_rules.session import Session
from takuban.ui.house_rules.setting_row import Scrolled, SettingRow, card_of
from takuban.ui.widgets.basics import (
    ElidedLabel,
    button,
    clear,
    column,
    empty_view,
    frame,
    icon_button,
    label,
    row,
)
from takuban.ui.widgets.typing import EnterLine

_LIST_WIDTH = 240
_ID = Qt.ItemDataRole.UserRole


def row_matches(rules: Ruleset, table: Table[Any], row_id: str, cells: dict[str, Any], wanted: str) -> bool:
    """By any of its names, in any language. `wanted` is folded."""
    texts = [row_title(rules, table, row_id, cells), *cells.get("aliases", ())]
    for cell in cells.values():
        texts += cell.values() if isinstance(cell, dict) else ()
    return any(wanted in fold(text) for text in texts)


class TablePage(QWidget):
    def __init__(self, session: Session, table: Table[Any]) -> None:
        super().__init__()
        self._session, self._table = session, table
        self._search = prompted_line("row_search", tr("Find a row"))
        self._search.textChanged.connect(self._filter)
        self.rows = MarkedList("rows", tr(table.label))
        self._new_name = named(EnterLine(), "new_row", tr("Name of a new row"))
        self._new_name.setPlaceholderText(self._new_name.accessibleName())
        self._new_name.setMaxLength(LONGEST_NAME)
        self._error = label(look="error", wrap=True)
        self._form = column()
        side = frame(column(self._search, self.rows, self._adder()))
        side.setMaximumWidth(_LIST_WIDTH)
        about = label(tr(table.label), "heading"), label(tr(table.help), "muted", wrap=True)
        self.setLayout(
            column(column(*about, self._error, gap=2), (row((side, 1), (self._form, 2), gap=12), 1))
        )
        self._fill()
        self._show_row()
        self.rows.currentItemChanged.connect(self._show_row)
        session.changed.connect(self._refresh)

    def reveal(self, place: Place) -> None:
        for item in self.rows.entries:
            if item.data(0, _ID) == place.row:
                self._search.clear()
                self.rows.setCurrentItem(item)
        if (last := self._form.itemAt(self._form.count() - 1)) and isinstance(
            form := last.widget(), Scrolled
        ):
            form.reveal(place)

    def _adder(self) -> QWidget:
        name = self._table.column(NAME)
        adding = button(tr("Add", "a row") if name else tr("Add a row"), self._add, name="add_row")
        self._new_name.entered.connect(self._add)
        adder = frame(row(self._new_name, adding, gap=4))
        adder.setHidden(True) if self._session.read_only else self._new_name.setHidden(name is None)
        return adder

    def _all_rows(self) -> dict[str, Any]:
        """A parent's row that was taken out keeps its place, so that it can be brought back."""
        rows: dict[str, Any] = self._session.rules.inherited(self._table) | self._session.rules.raw(
            self._table
        )
        return rows

    def _fill(self, chosen: str = "") -> None:
        self.rows.blockSignals(True)
        rows = self._all_rows()
        for row_id, item in zip(rows, self.rows.fill(len(rows)), strict=True):
            item.setData(0, _ID, row_id)
            if row_id == chosen or self.rows.currentItem() is None:
                self.rows.setCurrentItem(item)
        self.rows.blockSignals(False)
        self._refresh()

    def _refresh(self) -> None:
        session, rows = self._session, self._all_rows()
        present, inherited = session.rules.raw(self._table), session.rules.inherited(self._table)
        numbers = faces(self._table, present)
        faulty = {place.row for place in session.problems if place and place.key == self._table.key}
        for item in self.rows.entries:
            row_id = item.data(0, _ID)
            if row_id in faulty:
                mark, tone = "⚠", "bad"
            elif row_id not in present:
                mark, tone = tr("Removed"), "muted"
            elif row_id not in inherited:
                mark, tone = tr("New", "a row"), "good"
            else:
                mark, tone = (
                    tr("Changed") if session.edit.differs(Place(self._table.key, row_id)) else "",
                    "gold",
                )
            font = theme.font()
            font.setStrikeOut(row_id not in present)
            item.setFont(0, font)
            item.setText(
                0,
                numbers.get(row_id, "")
                + row_title(self._session.rules, self._table, row_id, rows.get(row_id, {})),
            )
            item.setText(1, mark)
            item.setForeground(1, theme.colour(tone))
        whole = [why for place, why in session.problems.items() if place and self._is_mine(place)]
        self._error.setText(problem_words(session.rules, whole[0]) if whole else "")
        self._error.setHidden(not whole)

    def _is_mine(self, place: Place) -> bool:
        return place.key == self._table.key and not place.column

    def _filter(self) -> None:
        rows, wanted = self._all_rows(), fold(self._search.text())
        for item in self.rows.entries:
            item.setHidden(
                not row_matches(
                    self._session.rules, self._table, item.data(0, _ID), rows[item.data(0, _ID)], wanted
                )
            )
        shown = [item for item in self.rows.entries if not item.isHidden()]
        if shown and self.rows.currentItem() not in shown:
            self.rows.setCurrentItem(shown[0])

    def _place(self) -> Place | None:
        item = self.rows.currentItem()
        return Place(self._table.key, item.data(0, _ID)) if item else None

    def _show_row(self) -> None:
        clear(self._form)
        place, session = self._place(), self._session
        if place is None:
            advice = "" if session.read_only else tr("Add the first one at the bottom left.")
            self._form.addWidget(empty_view(tr("No rows yet"), advice))
        elif session.edit.value(place) is None:
            restore = (
                []
                if session.read_only
                else [button(tr("Bring it back"), partial(self._restore, place), name="restore_row")]
            )
            advice = tr("These rules leave it out. Other rules that name it pass over it.")
            self._form.addWidget(empty_view(tr("Removed"), advice, *restore))
        else:
            title = ElidedLabel(
                row_title(self._session.rules, self._table, place.row, session.edit.value(place)), "strong"
            )
            actions = (
                []
                if session.read_only
                else [button(tr("Remove this row"), partial(self._remove, place), name="remove_row")]
            )
            cells = [SettingRow(session, Place(place.key, place.row, one.key)) for one in self._table.columns]
            self._form.addLayout(row((title, 1), *self._movers(place), *actions, margin=(2, 0, 4, 0)))
            self._form.addWidget(Scrolled(card_of([*cells])), 1)

    def _movers(self, place: Place) -> list[QWidget]:
        """Where the order means something: a table that is rolled on, and the rules in words."""
        present = self._session.rules.raw(self._table)
        if self._session.read_only or not (faces(self._table, present) or self._table is WRITTEN_RULES):
            return []
        ids, movers = list(present), list[QWidget]()
        for icon, words, by in (("up", tr("Move up"), -1), ("down", tr("Move down"), 1)):
            at = ids.index(place.row) + by
            other = Place(place.key, ids[at % len(ids)])
            movers.append(
                icon_button(icon, words, partial(self._swap, place, other, words), name=f"row_{icon}")
            )
            movers[-1].setEnabled(0 <= at < len(ids))
        return movers

    def _swap(self, place: Place, other: Place, words: str) -> None:
        with self._session.editing(words, place) as edit:
            edit.swap_rows(place, other)
        self._rebuild(other.row)

    def _add(self) -> None:
        name = storable(self._new_name.text()).strip()
        if self._table.column(NAME) and not name:
            self._new_name.setFocus()
            return
        with self._session.editing(tr(self._table.label), Place(self._table.key)) as edit:
            place = edit.add_row(self._table, {language(): name} if name else {})
        self._new_name.clear()
        self._rebuild(place.row)

    def _remove(self, place: Place) -> None:
        rows = self._all_rows()
        title = row_title(self._session.rules, self._table, place.row, rows[place.row])
        with self._session.editing(title, place, news=tr("{name} was removed.", name=title)) as edit:
            edit.remove_row(place)
        # A parent's row stays in the list, and the table's own rows come last.
        self._rebuild(place.row if place.row in self._all_rows() else next(reversed(self._all_rows()), ""))

    def _restore(self, place: Place) -> None:
        with self._session.editing(tr(self._table.label), place) as edit:
            edit.reset(place)
        self._show_row()

    def _rebuild(self, chosen: str) -> None:
        self._fill(chosen)
        self._search.clear()
        self._show_row()
        if item := self.rows.currentItem():
            self.rows.scrollToItem(item)
