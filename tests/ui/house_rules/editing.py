"""Using the house-rule editor by clicks and keys."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QDialog, QLabel, QLineEdit, QTextBrowser

from tests.ui.driver import click, fill, press, settle


def choose(combo: QComboBox, text):
    combo.showPopup()
    combo.view().setCurrentIndex(combo.model().index(combo.findText(text), 0))
    press("Return", combo.view())
    assert not combo.view().isVisible()


def pane(app, name):
    return app.find(name, QTextBrowser, app.dialog()).toPlainText()


class Editor:
    def __init__(self, app):
        self.app = app
        app.menu("house_rules")
        self.dialog: QDialog = app.dialog()
        self.dialog.activateWindow()

    def find(self, name):
        return self.app.find(name, within=self.dialog)

    def click(self, name, within=None):
        self.app.click(name, self.find(within) if within else self.dialog)

    def search(self, text):
        fill(self.find("search"), text)

    def pick(self, tree, title):
        """Click a line of the list of pages, or of a table's rows."""
        view = self.find(tree)
        found = view.findItems(title, Qt.MatchFlag.MatchContains)
        item = [one for one in found if one.text(0).strip() == title][-1]
        view.scrollToItem(item)
        click(view.viewport(), view.visualItemRect(item).center())
        return item

    def line(self, key, language=""):
        row = self.find(key)
        return row.findChild(QLineEdit, language) if language else row.findChild(QLineEdit)

    def type(self, key, text, language=""):
        fill(self.line(key, language), text)

    def set(self, key, text):
        self.search(key)
        self.type(key, text)

    def texts(self, name=None):
        settle()
        labels = (self.find(name) if name else self.dialog).findChildren(QLabel)
        return [getattr(one, "whole_text", one.text()) for one in labels if one.isVisible()]

    def apply(self):
        self.click("apply")
        self.app.confirm()
