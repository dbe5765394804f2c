"""A crawler that looks at each view as someone with a small screen and no mouse would."""

from PySide6.QtGui import QAccessible, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabBar,
    QToolButton,
    QWidget,
)

from takuban.ui.sheet.coc6.characteristics import Tile
from takuban.ui.widgets.focus import stops_in
from takuban.ui.widgets.focus_ring import lineage
from tests.ui.crawler import Crawler
from tests.ui.driver import settle


def described(widget):
    kinds = [type(one).__name__ for one in lineage(widget)[1:] if type(one).__module__.startswith("takuban")]
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {widget.objectName() or words[:30]!r} in {'/'.join(kinds[:2])}"


def faults_of_size(widget):
    if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().maximum():
        yield "scrolls sideways"
    if isinstance(widget, QToolButton) and isinstance(widget.parentWidget(), QTabBar):
        yield "hides tabs"
    if isinstance(widget, QLabel) and widget.wordWrap():
        if widget.height() < widget.heightForWidth(widget.width()):
            yield "is cut short"
    elif isinstance(widget, QLabel | QAbstractButton) and widget.text():
        room = min(widget.minimumSizeHint().width(), widget.maximumWidth())
        if widget.width() < room and not hasattr(widget, "whole_text"):
            yield "is cut off"
    parent = widget.parentWidget()
    scrolled = parent and isinstance(parent.parentWidget(), QScrollArea)
    free = widget.isWindow() or scrolled or widget.size().isEmpty()
    if not (free or parent.rect().adjusted(-1, -1, 1, 1).contains(widget.geometry())):
        yield "sticks out"


def faults_of_keys(widget, stops):
    if widget in stops and not isinstance(widget, QScrollArea | QTabBar):
        name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        if isinstance(widget, QComboBox):
            name = widget.accessibleName()
        if not any(letter.isalnum() for letter in name):
            yield "has no name"
    # A tile's buttons are in the menu of its figure.
    inside = isinstance(widget.parentWidget(), QLineEdit | QTabBar | Tile)
    if isinstance(widget, QAbstractButton) and widget.isEnabled() and widget not in stops and not inside:
        yield "is out of reach"


class Inspector(Crawler):
    """`faults` gains a sentence for each, and `windows` the kinds that were looked at."""

    def __init__(self, app, room):
        super().__init__(app, "\0")
        self.room = room
        self.faults, self.windows = set(), set()

    def read(self, root):
        window = root.window()
        if window.windowType() == Qt.WindowType.Popup:
            return
        for _ in range(3):
            settle()
        self.windows.add(type(window).__name__)
        if window.size() != window.size().boundedTo(self.room):
            self.faults.add(f"{window.windowTitle()} is {window.size().toTuple()}")
        stops = set(stops_in(window))
        for widget in window.findChildren(QWidget):
            if widget.isVisible() and widget.window() is window:
                for fault in (*faults_of_size(widget), *faults_of_keys(widget, stops)):
                    self.faults.add(f"{described(widget)} {fault}")

    def _try(self, deed):
        """A button is pressed with the keyboard on it, which must be somewhere in sight afterwards."""
        self.app.activate()
        pressed = getattr(deed, "__self__", None)
        if isinstance(pressed, QAbstractButton):
            pressed.setFocus()
        what = described(pressed) if isinstance(pressed, QWidget) else pressed.text()
        super()._try(deed)
        self.app.activate()
        settle()
        focus = self.app.window.focusWidget()
        if focus is None or not focus.isVisible():
            self.faults.add(f"{what} loses the focus")

    def _hover(self, view):
        """Tooltips have no part in this."""
