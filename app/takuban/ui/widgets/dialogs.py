"""Dialogs. None has an event loop of its own: each is opened, and answers through a callback."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget

from takuban.common.messages import Refusal
from takuban.render.mistakes import explain
from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.widgets.basics import STRETCH, Item, button, column, frame, label, literal, row
from takuban.ui.widgets.focus import Keyboard

# For the title bar and the borders, which have no size until the window shows.
_FRAME = QSize(16, 40)


Remedy = tuple[str, Callable[[], object]]


@runtime_checkable
class _KnowsRemedies(Protocol):
    def remedy_for(self, refusal: Refusal) -> Remedy | None: ...


def room_for(window: QWidget) -> QSize:
    return window.screen().availableSize() - _FRAME


class BareDialog(QDialog):
    """It fits the screen, and takes the keyboard as the main window does."""

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.keyboard = Keyboard(self)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self.fit(room_for(self))
        super().showEvent(event)

    def fit(self, room: QSize) -> None:
        # Left to itself, Qt gives a dialog two thirds of the screen at most, whatever that cuts off.
        size = self.size().expandedTo(QSize(self.minimumSizeHint().width(), 0)).boundedTo(room)
        if size != self.size():
            self.resize(size)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        return self.keyboard.step(forwards)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.keyboard.press(event):
            super().keyPressEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.ActivationChange:
            self.keyboard.follow_activation()


class Dialog(BareDialog):
    """`confirm` does the work. If it refuses, the reason shows and the dialog stays, with what was typed.

    With no `verb` there is nothing to confirm, and the only button is Close.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        *items: Item,
        verb: str = "",
        dismiss: str = "",
        confirm: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(parent, title)
        self._confirm = confirm
        self.error = label(look="error", wrap=True)
        self.error.hide()
        self._remedy: Remedy | None = None
        self._remedy_button = button("", self._take_remedy, name="remedy")
        self._remedy_button.hide()
        self.buttons = row(
            self._remedy_button,
            STRETCH,
            button(dismiss or (tr("Cancel") if verb else tr("Close")), self.reject, name="cancel"),
        )
        if verb:
            confirming = button(verb, self.accept, "primary", name="confirm")
            confirming.setDefault(True)
            self.buttons.addWidget(confirming)
        self._body = column(*items, gap=12)
        self._column = column(
            label(title, "heading", wrap=True),
            (self._body, 1),
            self.error,
            self.buttons,
            gap=12,
            margin=theme.MARGIN + 4,
        )
        self.setLayout(self._column)
        self.setMinimumWidth(400)

    def fit(self, room: QSize) -> None:
        """Where the screen is too low for the body, it scrolls between the heading and the buttons."""
        width = max(self.width(), self.minimumSizeHint().width())
        least = max(self.minimumSizeHint().height(), self._column.minimumHeightForWidth(width))
        if least > room.height() and self._column.indexOf(self._body) >= 0:
            focus = self.focusWidget()
            self._column.removeItem(self._body)
            self._body.setParent(None)
            scroll = QScrollArea(widgetResizable=True)
            scroll.setWidget(frame(self._body))
            self._column.insertWidget(1, scroll, 1)
            scroll.show()
            self._column.activate()
            self.setMinimumHeight(0)
            self.resize(width + scroll.verticalScrollBar().sizeHint().width(), room.height())
            if focus:
                focus.setFocus()
        super().fit(room)

    def open_soon(self) -> None:
        """A file on the command line opens before the window shows, and its question must stand over it."""
        QTimer.singleShot(0, self, self.open)

    def accept(self) -> None:
        try:
            if self._confirm:
                self._confirm()
        except Refusal as refusal:
            self.refuse(refusal)
        else:
            super().accept()

    def refuse(self, refusal: Refusal) -> None:
        """With the button that the main window would offer, as for a file that has gone."""
        self.error.setText(explain(refusal))
        self.error.show()
        # Not over another dialog, whose unsaved work would go with the file.
        top = parent.window() if (parent := self.parentWidget()) else None
        self._remedy = top.remedy_for(refusal) if isinstance(top, _KnowsRemedies) else None
        self._remedy_button.setText(literal(self._remedy[0]) if self._remedy else "")
        self._remedy_button.setVisible(self._remedy is not None)
        # A window grows by itself for one line of the message, and not for those that it wraps into.
        self._column.activate()
        self.resize(self.width(), max(self.height(), self._column.minimumHeightForWidth(self.width())))
        self.fit(room_for(self))

    def _take_remedy(self) -> None:
        """It leads to another file, so this dialog closes first."""
        if remedy := self._remedy:
            self.reject()
            remedy[1]()
