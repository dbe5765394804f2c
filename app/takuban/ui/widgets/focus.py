"""Where the keyboard goes: Tab follows the layout, and the focus outlives the widget that had it.

Qt's own order is that in which widgets were made, and most pages here are made late or made again.
"""

import sys
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QCoreApplication, QObject, QPoint, QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from takuban.ui.widgets.focus_ring import FocusRing, lineage
from takuban.ui.widgets.typing import is_enter

ARROWS = {
    Qt.Key.Key_Left.value: (-1, 0),
    Qt.Key.Key_Right.value: (1, 0),
    Qt.Key.Key_Up.value: (0, -1),
    Qt.Key.Key_Down.value: (0, 1),
}
ENTRANCE = "entrance"
_SCROLL_MARGIN = 10
# The widgets inside these are their own business.
_WHOLE = (QAbstractItemView, QAbstractSpinBox, QComboBox, QLineEdit, QTabBar)


def stops_in(root: QWidget, also: QWidget | None = None) -> list[QWidget]:
    """What Tab visits, in order. `also` is listed in its place even if Tab would pass it by."""
    inner = (
        [] if isinstance(root, _WHOLE) else [stop for child in _parts(root) for stop in stops_in(child, also)]
    )
    if isinstance(root, QScrollArea):
        # What is only to be read must be scrolled by the arrow keys.
        is_stop = not inner and root.verticalScrollBar().maximum() > 0
    else:
        is_stop = bool(root.focusPolicy() & Qt.FocusPolicy.TabFocus) and root.focusProxy() is None
    return [root, *inner] if is_stop or root is also else inner


def _parts(widget: QWidget) -> list[QWidget]:
    shown = [
        child
        for child in widget.children()
        if isinstance(child, QWidget) and child.isVisible() and child.isEnabled() and not child.isWindow()
    ]
    layout = widget.layout() if len(shown) > 1 else None
    places = {one: place for place, one in enumerate(_laid_out(layout))} if layout else {}
    return sorted(shown, key=lambda one: (places.get(one, len(places)), one.y(), one.x()))


def _laid_out(layout: QLayout) -> Iterator[QWidget]:
    owner = layout.parentWidget()
    children = [*layout.children(), *(owner.children() if owner else ())]
    places = {layout.indexOf(one): one for one in children if isinstance(one, QWidget | QLayout)}
    for place, one in sorted(places.items()):
        if place >= 0:
            yield from _laid_out(one) if isinstance(one, QLayout) else (one,)


def step_among(widgets: Iterable[QWidget], start: QWidget, arrow: tuple[int, int]) -> None:
    """Give the focus to the nearest of them in the arrow's direction."""
    corner = start.mapToGlobal(QPoint())
    offsets = {one: one.mapToGlobal(QPoint()) - corner for one in widgets if one.isVisible()}
    ahead = [one for one, at in offsets.items() if at.x() * arrow[0] + at.y() * arrow[1] > 0]
    if ahead:
        nearest = min(ahead, key=lambda one: offsets[one].manhattanLength())
        nearest.setFocus(Qt.FocusReason.TabFocusReason)
        scroll_to(nearest)


def scroll_to(widget: QWidget, part: QRect | None = None) -> None:
    """Bring it, or a part of it, into sight on a page that scrolls. If it is too tall, its top."""
    place = widget.rect() if part is None else part
    for area in lineage(widget)[1:]:
        if isinstance(area, QScrollArea) and (page := area.widget()) and page.isAncestorOf(widget):
            for corner in (place.bottomLeft(), place.topLeft()):
                at = widget.mapTo(page, corner)
                area.ensureVisible(at.x(), at.y(), 0, _SCROLL_MARGIN)


class Keyboard(QObject):
    """Each window has one, and hands it `focusNextPrevChild`, unused keys and changes of activation."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.ring = FocusRing(window)
        opener = window.parentWidget()
        earlier = opener.window().findChild(FocusRing) if opener else None
        if earlier and earlier.is_on:
            self.ring.turn_on()
        self._rebuilt = QTimer(self, singleShot=True, interval=0)
        self._rebuilt.timeout.connect(self._restore)
        # Many laptops have no menu key. Windows gives this one its meaning by itself.
        if sys.platform != "win32":
            QShortcut(QKeySequence("Shift+F10"), window, self._ask_for_menu)
        # Where the focus last was: the widget and its ancestors, their names, and its centre.
        self._lineage: list[QWidget] = []
        self._names: list[str] = []
        self._centre = window.rect().center()

    def step(self, forwards: bool) -> bool:
        focus = self._window.focusWidget()
        if focus and not (focus.isVisibleTo(self._window) and focus.isEnabled()):
            # This is no Tab: Qt is moving the focus off a widget that is going.
            self._note(focus)
            focus.clearFocus()
            self._rebuilt.start()
            return True
        if focus:
            focus = next((one for one in reversed(lineage(focus)) if isinstance(one, _WHOLE)), focus)
        stops = stops_in(self._window, focus)
        if stops:
            place = stops.index(focus) if focus in stops else -forwards
            self.go_to(stops[(place + (1 if forwards else -1)) % len(stops)], forwards=forwards)
        return bool(stops)

    def go_to(self, widget: QWidget, *, forwards: bool = True) -> None:
        self.ring.turn_on()
        widget.setFocus(Qt.FocusReason.TabFocusReason if forwards else Qt.FocusReason.BacktabFocusReason)
        scroll_to(widget)

    def enter(self, pane: QWidget) -> None:
        """Go to the control marked as its `ENTRANCE`, or else the largest: its table, its map or its text."""
        if stops := stops_in(pane):
            self.go_to(max(stops, key=lambda one: (bool(one.property(ENTRANCE)), one.width() * one.height())))

    def turn_pane(self, panes: list[QWidget], by: int) -> None:
        """A control that is in none of the panes counts as lying after the one that Tab passed last."""
        focus = self._window.focusWidget()
        stops = stops_in(self._window, focus)
        panes = [pane for pane in panes if pane.isVisible() and stops_in(pane)]
        around = lineage(focus) if focus else []
        inside = next((at for at, pane in enumerate(panes) if pane in around), None)
        if inside is None:
            earlier = stops[: stops.index(focus)] if focus in stops else []
            inside = sum(stops_in(pane)[0] in earlier for pane in panes) - (by > 0)
        self.enter(panes[(inside + by) % len(panes)])

    def press(self, event: QKeyEvent) -> bool:
        """Enter presses the button that has the focus, and not a dialog's default one."""
        focus = self._window.focusWidget()
        if not (is_enter(event) and isinstance(focus, QPushButton)):
            return False
        if not event.isAutoRepeat():
            focus.click()
        return True

    def follow_activation(self) -> None:
        """A dialog's work may rebuild the page under it, and with it the button that opened the dialog."""
        if self._window.isActiveWindow():
            self._restore()
        elif focus := self._window.focusWidget():
            self._note(focus)

    def _ask_for_menu(self) -> None:
        if focus := self._window.focusWidget():
            cursor = QRectF(focus.inputMethodQuery(Qt.InputMethodQuery.ImCursorRectangle) or focus.rect())
            at = cursor.center().toPoint()
            event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, at, focus.mapToGlobal(at))
            QCoreApplication.sendEvent(focus, event)

    def _note(self, focus: QWidget) -> None:
        self._lineage = lineage(focus)
        self._names = _names(focus)
        self._centre = focus.mapTo(self._window, focus.rect().center())

    def _restore(self) -> None:
        """To the successor of the same name, or else to the main button or the nearest control around."""
        focus = self._window.focusWidget()
        if focus and focus.isVisibleTo(self._window):
            return
        for around in self._lineage:
            if isValid(around) and around.isVisible() and around.isEnabled() and (stops := stops_in(around)):
                min(stops, key=self._remoteness).setFocus()
                return

    def _remoteness(self, stop: QWidget) -> tuple[bool, bool, int]:
        distance = (stop.mapTo(self._window, stop.rect().center()) - self._centre).manhattanLength()
        return (
            not (stop.objectName() and _names(stop) == self._names),
            stop.property("look") != "primary",
            distance,
        )


def _names(widget: QWidget) -> list[str]:
    return [name for one in lineage(widget) if (name := one.objectName())]
