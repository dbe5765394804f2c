"""The ring around whatever has the keyboard. It shows from the first Tab until the mouse moves the focus."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QApplication, QLineEdit, QMenuBar, QWidget
from shiboken6 import isValid

from takuban.ui import theme

_THICKNESS = 2
# Anything taller has its ring on its own edge, since it may touch the window's.
_TALLEST_CONTROL = 200
_MOVING = (QEvent.Type.Move, QEvent.Type.Resize)


def lineage(widget: QWidget) -> list[QWidget]:
    """The widget and its ancestors, up to its window."""
    parent = None if widget.isWindow() else widget.parentWidget()
    return [widget, *lineage(parent)] if parent else [widget]


class FocusRing(QWidget):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()
        self.is_on = False
        self._watched: list[QWidget] = []

    def turn_on(self) -> None:
        application = QApplication.instance()
        if not self.is_on and isinstance(application, QApplication):
            self.is_on = True
            application.focusChanged.connect(self._follow)
            self._follow(None, application.focusWidget())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _MOVING:
            self._place()
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.colour("link"), _THICKNESS))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), theme.RADIUS, theme.RADIUS)

    def _follow(self, _left: QWidget | None, focus: QWidget | None) -> None:
        for one in filter(isValid, self._watched):
            one.removeEventFilter(self)
        application = QApplication.instance()
        if QApplication.mouseButtons() and isinstance(application, QApplication):
            self.is_on, focus = False, None
            application.focusChanged.disconnect(self._follow)
        # A line of text and the menu bar show it by themselves.
        if focus is None or focus.window() is not self.window() or isinstance(focus, QLineEdit | QMenuBar):
            self._watched = []
        else:
            self._watched = lineage(focus)[:-1]
        for one in self._watched:
            one.installEventFilter(self)
        self._place()

    def _place(self) -> None:
        if not self._watched or not all(map(isValid, self._watched)):
            self.hide()
            return
        window = self.window()
        place = window.rect()
        for one in self._watched:
            place &= QRect(one.mapTo(window, QPoint()), one.size())
        self.setHidden(place.isEmpty())
        if self._watched[0].height() <= _TALLEST_CONTROL:
            place.adjust(-2, -2, 2, 2)
        self.setGeometry(place & window.rect())
        # What is painted inside the ring need not paint the ring again.
        self.setMask(QRegion(self.rect()) - QRegion(self.rect().adjusted(5, 5, -5, -5)))
        self.raise_()
