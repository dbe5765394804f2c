"""The dialog of the archive or the bin."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from takuban.campaign import roster, shelves
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import button, label
from takuban.ui.widgets.dialogs import Dialog


class ShelfDialog(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, shelf: shelves.Shelf) -> None:
        if shelf == "bin":
            title, advice = tr("Bin"), tr("Removed characters wait here until the bin is emptied.")
        else:
            title, advice = tr("Archive", "place"), tr("Characters who are out of play, kept for later.")
        names = QListWidget()
        super().__init__(parent, title, label(advice, "muted", wrap=True), names)
        self._desk, self._shelf, self.names = desk, shelf, names
        names.setAccessibleName(title)
        names.itemActivated.connect(self._restore)
        discard = (tr("Empty the bin"), self._empty) if shelf == "bin" else (tr("Move to the bin"), self._bin)
        self._discard = button(*discard, name="discard")
        self._back = button(tr("Restore"), self._restore, "primary", name="restore")
        self.buttons.insertWidget(0, self._discard)
        self.buttons.addWidget(self._back)
        desk.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        row, shelved = self.names.currentRow(), shelves.on_shelf(self._desk.campaign, self._shelf)
        self.names.clear()
        for character in shelved:
            item = QListWidgetItem(say(name_of(character)) + (" · NPC" if character.role == "npc" else ""))
            item.setData(Qt.ItemDataRole.UserRole, character.id)
            self.names.addItem(item)
        self.names.setCurrentRow(min(max(row, 0), len(shelved) - 1))
        if not shelved:
            nobody = QListWidgetItem(tr("Nobody is here."))
            nobody.setFlags(Qt.ItemFlag.NoItemFlags)
            self.names.addItem(nobody)
        for action in (self._discard, self._back):
            action.setEnabled(bool(shelved))

    def _picked(self) -> Character | None:
        return self._desk.campaign.find(Character, self.names.currentIndex().data(Qt.ItemDataRole.UserRole))

    def _restore(self) -> None:
        with self._desk.guarded():
            if character := self._picked():
                shelves.restore(self._desk.campaign, character)
                self._desk.choose(character.id)

    def _bin(self) -> None:
        with self._desk.guarded():
            if character := self._picked():
                roster.remove(self._desk.campaign, character)

    def _empty(self) -> None:
        with self._desk.guarded():
            shelves.empty_bin(self._desk.campaign)
            self._desk.tell(tr("The bin is empty. Undo brings back what was in it."))
