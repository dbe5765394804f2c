"""Searching the log, and narrowing it to one character."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from takuban.campaign.notices import Change
from takuban.common.text import storable
from takuban.models.log import LogModel
from takuban.render.words import say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import row, styled
from takuban.ui.widgets.fields import keep_typed

_PAUSE_MS = 150


class LogFilter(QWidget):
    def __init__(self, desk: Desk, log: LogModel) -> None:
        super().__init__()
        self._desk = desk
        self._log = log
        self._listed: list[tuple[str, str]] | None = None
        self.words = styled(
            QLineEdit(placeholderText=tr("Search the log"), clearButtonEnabled=True, maxLength=200), "bare"
        )
        self.words.setObjectName("log_search")
        self.words.setAccessibleName(tr("Search the log"))
        self.words.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.who = styled(QComboBox(), "flat")
        self.who.setAccessibleName(tr("Whose rolls"))
        self.who.setFixedWidth(116)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._search)
        self.words.textChanged.connect(lambda: self._pause.start())
        self.who.activated.connect(self._search)
        self.setLayout(row((self.words, 1), self.who, gap=4))
        desk.changed.connect(self._follow)
        self._list_characters()
        keep_typed(desk, "log.search", self.words)

    def _follow(self, change: Change) -> None:
        if change.touches(Character):
            self._list_characters()
        # A roll that seemed to vanish would be worse than a search to type again.
        if change.added_entries and self._log.filtered and self._log.newest_id() != change.added_entries[-1]:
            self.words.clear()
            self.who.setCurrentIndex(0)
            self._search()

    def _list_characters(self) -> None:
        roster = roster_of(self._desk.campaign)
        listed = [(character.id, character.name) for character in roster]
        if listed == self._listed:
            return
        self._listed = listed
        chosen = self.who.currentData()
        self.who.clear()
        self.who.addItem(tr("Everyone"))
        for character in roster:
            self.who.addItem(say(name_of(character)), character.id)
        self.who.setCurrentIndex(max(self.who.findData(chosen), 0) if chosen else 0)
        if self.who.currentData() != chosen:
            self._search()

    def _search(self) -> None:
        self._pause.stop()
        self._log.search(storable(self.words.text()), self.who.currentData())
