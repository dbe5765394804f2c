"""The History tab: the scenarios played, newest first, and whatever else is worth remembering."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QDate, Qt
from PySide6.QtWidgets import QFrame

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.life import HistoryItem
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.coc6.part import SheetSection
from takuban.ui.sheet.prose import GrowingText, scrolled
from takuban.ui.widgets.basics import STRETCH, button, column, icon_button, label, row, styled
from takuban.ui.widgets.fields import LineField


class _Entry(QFrame):
    def __init__(self, section: "HistorySection", place: int) -> None:
        super().__init__()
        styled(self, "card")
        desk, save = section.desk, partial(section.put, place)
        self.title = LineField(desk, tr("Title"), partial(save, "title"), "entry")
        self.title.setObjectName(f"history_title:{place}")
        self.title.setPlaceholderText(tr("Title"))
        self._date = LineField(desk, tr("Date"), partial(save, "date"), "bare", longest=10)
        self._date.setPlaceholderText(tr("Date"))
        self._date.setFixedWidth(92)
        self._facts = label(look="muted", wrap=True)
        self._facts.setIndent(5)
        self._notes = styled(GrowingText(desk, tr("Notes"), partial(save, "notes"), 1), "bare")
        self._notes.setObjectName(f"history_notes:{place}")
        self._notes.setPlaceholderText(tr("Notes"))
        remove = icon_button(
            "close", tr("Remove"), partial(section.remove, place), name=f"remove_history:{place}"
        )
        heading = row((self.title, 1), self._date, remove)
        self.setLayout(column(heading, self._facts, self._notes, gap=2, margin=(8, 6, 6, 6)))

    def show_item(self, item: HistoryItem) -> None:
        self.title.show_text(item.title)
        self._date.show_text(item.date)
        self._facts.setText(" · ".join(map(say, item.facts)))
        self._facts.setVisible(bool(item.facts))
        self._notes.show_text(item.notes)


class HistorySection(SheetSection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._entries: list[_Entry] = []
        self._column = column()
        self._nothing = label(tr("Nothing yet. Each scenario that ends is written here."), "muted", wrap=True)
        add = button(tr("Add an entry"), self._add, name="add_history")
        add.setIcon(theme.icon("plus", "text"))
        self.setLayout(column(scrolled(row(add, STRETCH), self._nothing, self._column)))

    def show_sheet(self, sheet: Investigator) -> None:
        while len(self._entries) < len(sheet.history):
            self._entries.append(_Entry(self, len(self._entries)))
            self._column.insertWidget(0, self._entries[-1])
        for place, entry in enumerate(self._entries):
            entry.setVisible(place < len(sheet.history))
        for entry, item in zip(self._entries, sheet.history, strict=False):
            entry.show_item(item)
        self._nothing.setVisible(not sheet.history)

    def put(self, place: int, key: str, text: str) -> None:
        items = enumerate(self.sheet.history)
        self._save(*(replace(item, **{key: text}) if at == place else item for at, item in items))

    def remove(self, place: int) -> None:
        with self.desk.guarded():
            self._save(*(item for at, item in enumerate(self.sheet.history) if at != place))

    def _add(self) -> None:
        with self.desk.guarded():
            self._save(
                *self.sheet.history, HistoryItem(date=QDate.currentDate().toString(Qt.DateFormat.ISODate))
            )
            self._entries[len(self.sheet.history) - 1].title.setFocus()

    def _save(self, *history: HistoryItem) -> None:
        sheets.update(self.desk.campaign, replace(self.sheet, history=history), fact("field.history"))
