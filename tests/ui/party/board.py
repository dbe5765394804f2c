"""Using the Party tab by clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QMenu

from takuban.ui.party.delegate import die_zone, roll_zone, tick_zone
from tests.ui.driver import click, press, settle, type_text


class Board:
    """A `name` of None is the row for everyone."""

    def __init__(self, app):
        self.app = app
        app.tab("party")
        self.table = app.find("party")
        self.model = self.table.party

    def keys(self):
        return [column.key for column in self.model.columns]

    def index(self, name, key):
        names = [None, *(member.name for member in self.model.members)]
        return self.model.index(names.index(name), self.keys().index(key))

    def text(self, name, key):
        return self.index(name, key).data()

    def click(self, name, key, zone=None):
        cell = self.table.visualRect(self.index(name, key))
        click(
            self.table.viewport(),
            zone(cell).center().toPoint() if zone else cell.adjusted(0, 0, -20, 0).center(),
        )

    def tick(self, name):
        self.click(name, "name", tick_zone)

    def roll(self, name, key):
        self.click(name, key, die_zone)

    def roll_all(self, key, secret=False):
        self.click(None, key, lambda cell: roll_zone(cell, secret=secret))

    def edit(self, name, key, text):
        self.click(name, key)
        type_text(text)
        press("Return")

    def order(self, line, text):
        """One click, the text and Enter."""
        self.app.click(line)
        type_text(text)
        press("Return")

    def condition(self, name, key):
        return self.app.find(f"{self.app.character(name).id}/{key}")

    def from_row_menu(self, name, *path):
        self.click(name, "menu")
        self._pick(QApplication.activePopupWidget(), path)

    def from_button(self, button, *path):
        # A button's own click would wait in an event loop for its menu to close.
        assert button.isVisible()
        button.menu().popup(button.mapToGlobal(button.rect().bottomLeft()))
        self._pick(button.menu(), path)

    def _pick(self, menu, path):
        for text in path:
            assert isinstance(menu, QMenu)
            (action,) = [one for one in menu.actions() if one.text() == text]
            menu.setActiveAction(action)
            inner = menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly)
            submenu = next((one for one in inner if one.menuAction() is action), None)
            if submenu is None:
                press("Return", menu)
            elif not submenu.isVisible():
                press("Right", menu)
            settle()
            menu = submenu
        self.app.activate()
