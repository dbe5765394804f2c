"""Using the window as a person does: by clicks and keys."""

import time

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, Qt
from PySide6.QtGui import QAction, QInputMethodEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QProgressBar, QWidget
from shiboken6 import isValid

from takuban.dice.source import ListedFaces
from takuban.rules.cast import roster_of


def _is_working(window):
    bar = window.findChild(QProgressBar, "working") if isinstance(window, QDialog) else None
    return window.objectName() == "reading" or (bar is not None and bar.isVisible())


def settle():
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QApplication.processEvents()
    # On a busy machine even a small file takes long enough to show its progress.
    while any(_is_working(one) for one in QApplication.topLevelWidgets() if one.isVisible()):
        time.sleep(0.002)
        QApplication.processEvents()
        # What was read may ask a question, which opens on the next turn.
        QApplication.processEvents()


def click(widget, position=None, button=Qt.MouseButton.LeftButton):
    assert widget.isVisible()
    assert widget.isEnabled()
    QTest.mouseClick(widget, button, pos=widget.rect().center() if position is None else position)
    settle()


def press(keys, widget=None):
    """Press "Return" or "Ctrl+Z" in a widget, or in the one that has the focus."""
    QTest.keySequence(widget or QApplication.focusWidget() or QApplication.activeWindow(), QKeySequence(keys))
    settle()


def type_text(text, widget=None):
    """ASCII comes as keys, and anything else as an input method commits it."""
    widget = widget or QApplication.focusWidget()
    if text.isascii():
        QTest.keyClicks(widget, text)
    else:
        event = QInputMethodEvent()
        event.setCommitString(text)
        QApplication.sendEvent(widget, event)


def fill(field, text, then="Return"):
    """Replace what a field holds, and press a key."""
    assert field.isVisible()
    field.setFocus()
    field.selectAll()
    press("Backspace", field)
    type_text(text, field)
    if then:
        press(then, field)


class App:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        window.resize(1366, 768)
        window.show()
        self.activate()

    def activate(self):
        self.window.activateWindow()
        settle()

    def wait_for_pictures(self):
        # A portrait is asked for when it is first painted.
        settle()
        self.qtbot.waitUntil(lambda: not self.desk.gallery.busy)
        settle()

    def quit(self):
        if isValid(self.window) and self.window.isVisible():
            for dialog in self.window.findChildren(QDialog):
                dialog.close()
            self.window.close()
            self.window.deleteLater()
            settle()

    @property
    def desk(self):
        return self.window.desk

    @property
    def campaign(self):
        return self.window.campaign

    @property
    def tray(self):
        return self.window.workspace.tray

    @property
    def notice(self):
        return self.window.toast.notice.text if self.window.toast.notice else None

    def find(self, name, kind=QWidget, within=None):
        """The one visible widget with this object name."""
        settle()
        (found,) = [one for one in (within or self.window).findChildren(kind, name) if one.isVisible()]
        return found

    def click(self, name, within=None):
        click(self.find(name, within=within))

    def menu(self, name):
        """Choose the menu item with this object name."""
        settle()
        (action,) = self.window.menuBar().findChildren(QAction, name)
        action.parent().aboutToShow.emit()
        action.parent().aboutToHide.emit()
        assert action.isEnabled()
        assert action.isVisible()
        action.trigger()
        settle()

    def dialog(self):
        settle()
        return [one for one in self.window.findChildren(QDialog) if one.isVisible()][-1]

    def confirm(self):
        self.click("confirm", self.dialog())
        self.activate()

    def pick_file(self, path):
        """Answer the open file dialog."""
        dialog = self.dialog()
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        settle()
        self.activate()

    def tab(self, key):
        """Click a centre tab, and give its page."""
        tabs = self.window.workspace.tabs
        if tabs.tabBar().isVisible():
            click(tabs.tabBar(), tabs.tabBar().tabRect(tabs.keys.index(key)).center())
        return tabs.page(key)

    def names(self):
        return [character.name for character in roster_of(self.campaign)]

    def character(self, name):
        return next(character for character in roster_of(self.campaign) if character.name == name)

    def choose(self, name):
        roster = self.window.workspace.roster
        place = roster.view.visualRect(roster.model.index_of(self.character(name).id))
        click(roster.view.viewport(), place.center())

    def load_dice(self, *faces):
        """The app's next dice will show these faces."""
        self.desk.rolling.generate = ListedFaces(faces)

    def roll(self, command, *faces):
        if faces:
            self.load_dice(*faces)
        fill(self.tray.line, command)

    def answer(self, *lines):
        """Type real dice into the prompt, one line of faces for each of its fields."""
        for line in lines:
            assert QApplication.focusWidget() in self.tray.prompt.lines
            type_text(str(line))
            press("Return")

    def cards(self):
        """The text of each entry that the log shows, oldest first."""
        log = self.tray.log_view.log
        return [log.index(row).data() for row in range(log.rowCount())]

    def latest(self):
        return self.campaign.log.newest(1)[0]

    def click_card(self, link=None, row=-1):
        """Click a card, to open or close it, or one of its links."""
        view = self.tray.log_view
        settle()
        index = view.log.index(row % view.log.rowCount())
        inside = view.card(index).links[link].center().toPoint() if link else QPoint(40, 10)
        click(view.viewport(), view.card_origin(index).toPoint() + inside)
