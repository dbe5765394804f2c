"""Walking through the whole window, and reading each text as it appears to a person."""

import re
from itertools import product

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, Qt, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGroupBox,
    QLabel,
    QMenu,
    QTabBar,
    QTextEdit,
    QToolTip,
    QTreeWidget,
    QWidget,
)
from shiboken6 import isValid

from tests.ui.driver import settle

# These end or rebuild the window, or leave it for another program.
_LEAVING = re.compile(r"quit|close|undo|redo|paste|language.*|theme.*|.*folder.*|")


def as_rich(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText() if Qt.mightBeRichText(text) else text


def as_caption(text):
    return re.sub("&(.)", r"\1", text)


def texts_of(widget):
    """Pairs of a kind of place and what it shows."""
    yield "tooltip", as_rich(widget.toolTip())
    yield "spoken", widget.accessibleName()
    match widget:
        case QLabel():
            text = widget.text() if widget.textFormat() == Qt.TextFormat.PlainText else as_rich(widget.text())
            yield "label", as_caption(text) if widget.buddy() else text
        case QAbstractButton():
            yield "button", as_caption(widget.text())
        case QGroupBox():
            yield "button", as_caption(widget.title())
        case QTabBar():
            yield from (("tab", as_caption(widget.tabText(at))) for at in range(widget.count()))
        case QTextEdit():
            yield "document", widget.toPlainText()
        case QComboBox() | QAbstractItemView() if model := widget.model():
            for row in range(min(model.rowCount(), 100)):
                index = model.index(row, 0)
                while index.isValid():
                    yield "item", str(index.data())
                    yield "tooltip", as_rich(index.data(Qt.ItemDataRole.ToolTipRole) or "")
                    index = index.siblingAtColumn(index.column() + 1)
    if widget.isWindow():
        yield "title", widget.windowTitle()


class Crawler:
    """`seen` gains (kind, text, widget) for whatever holds `marker`."""

    def __init__(self, app, marker):
        self.app, self.marker = app, marker
        self.seen = set()
        self._done = set()

    def walk(self, root):
        """Every tab, with whatever its buttons and menus open. No button is pressed on two walks."""
        self._done = {key for key in self._done if key[0] != "turn"}
        self._tour(root)

    def walk_menus(self):
        for top in self.app.window.menuBar().actions():
            self._read_menu(top.menu())
            for action in top.menu().actions():
                if isValid(action) and action.isEnabled() and not _LEAVING.fullmatch(action.objectName()):
                    self._try(action.trigger)

    def _note(self, kind, text, widget):
        if self.marker in text:
            self.seen.add((kind, text, f"{type(widget).__name__} {widget.objectName()}"))

    def _visible(self, root, kind=QWidget):
        return [one for one in root.findChildren(kind) if one.isVisible()]

    def _first_time(self, widget, deed):
        parent = widget.parentWidget()
        key = (
            deed,
            type(widget),
            type(parent),
            widget.objectName().partition(":")[0] or widget.accessibleName(),
        )
        key += (widget.text(),) if isinstance(widget, QAbstractButton) and not widget.objectName() else ()
        new = key not in self._done
        self._done.add(key)
        return new

    def read(self, root):
        for widget in (root, *self._visible(root)):
            self._read_one(widget)

    def _read_one(self, widget):
        for kind, text in texts_of(widget):
            self._note(kind, text, widget)

    def _read_menu(self, menu):
        menu.aboutToShow.emit()
        self.read(menu)
        for action in menu.actions():
            self._note("menu", as_caption(action.text()), menu)
            if menu.toolTipsVisible() and action.toolTip() != as_caption(action.text()):
                self._note("tooltip", as_rich(action.toolTip()), menu)
            if action.menu():
                self._read_menu(action.menu())

    def _tour(self, root):
        settle()
        self.read(root)
        for view in self._visible(root):
            painted = isinstance(view, QAbstractItemView) or hasattr(view, "spots")
            if isValid(view) and painted and self._first_time(view, "hover"):
                self._hover(view)
        for button in self._visible(root, QAbstractButton):
            if (
                isValid(button)
                and button.isVisible()
                and button.isEnabled()
                and self._first_time(button, "click")
            ):
                if getattr(button, "menu", lambda: None)():
                    self._read_menu(button.menu())
                elif button.window() is self.app.window and not self._is_quiet(button):
                    self._try(button.click)
        for contents in self._visible(root, QTreeWidget):
            if contents.objectName() == "pages" and self._first_time(contents, "turn"):
                for place in range(contents.topLevelItemCount()):
                    contents.setCurrentItem(contents.topLevelItem(place))
                    settle()
                    self.read(root)
        for bar in self._visible(root, QTabBar):
            if isValid(bar) and self._first_time(bar.parentWidget(), "turn"):
                for place in range(bar.count()):
                    bar.setCurrentIndex(place)
                    self._tour(root)

    def _is_quiet(self, button):
        """One of many alike, which opens nothing: a switch, a die or a named choice."""
        return button.isCheckable() or self.marker in button.text() or self.app.tray.isAncestorOf(button)

    def _hover(self, view):
        if isinstance(view, QAbstractItemView):
            surface = view.viewport()
            across, down = range(12, surface.width(), 40), range(12, min(surface.height(), 200), 26)
            points = [QPoint(x, y) for x, y in product(across, down)]
        else:
            surface, points = view, [spot.centre().toPoint() for spot in view.spots()]
        for point in points:
            QApplication.sendEvent(
                surface, QHelpEvent(QEvent.Type.ToolTip, point, surface.mapToGlobal(point))
            )
            self._note("hover", as_rich(QToolTip.text()), view)
        QToolTip.hideText()
        for point in points[:2]:
            asked = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, surface.mapToGlobal(point))
            QApplication.sendEvent(surface, asked)
            self._read_popups()

    def _read_popups(self):
        while popup := QApplication.activePopupWidget():
            self._read_menu(popup) if isinstance(popup, QMenu) else self.read(popup)
            popup.close()

    def _try(self, deed):
        """Do it, read what came of it, and take it back."""
        app = self.app
        step, chosen, tab = (
            app.campaign.undo_step(),
            app.desk.character,
            app.window.workspace.tabs.currentIndex(),
        )
        before = set(self._visible(app.window))
        deed()
        settle()
        self._read_popups()
        for widget in set(self._visible(app.window)) - before | set(self._visible(app.window.toast)):
            self._read_one(widget)
        for dialog in self._visible(app.window, QDialog):
            if not isinstance(dialog, QFileDialog):
                self._tour(dialog)
            dialog.done(0)
        app.desk.rolling.cancel()
        if app.campaign.undo_step() != step:
            app.campaign.undo()
        app.desk.choose(chosen.id)
        app.window.workspace.tabs.setCurrentIndex(tab)
        settle()
