"""The line that stands in a table's current cell."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QWidget

from takuban.ui.widgets.fields import is_undo_key
from takuban.ui.widgets.typing import EnterLine

_PAGE = 10
_DOWN = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_PageUp: -_PAGE, Qt.Key.Key_PageDown: _PAGE}
_ACROSS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class CellEditor(EnterLine):
    """It has the keyboard before the first key: one that opened on a key would break an IME's composition."""

    # Carries the rows and the columns to move by.
    stepped = Signal(int, int)
    left = Signal()
    # Esc threw away what was typed.
    dropped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.setParent(parent)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._stored = ""
        self.hide()

    def start_from(self, text: str) -> None:
        self._stored = text
        self.setText(text)
        self.selectAll()

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        untouched = not self.isModified() and self.selectedText() == self.text()
        if self.composing:
            super().keyPressEvent(event)
        elif key in _DOWN:
            self.stepped.emit(_DOWN[key], 0)
        elif key in _ACROSS and untouched:
            self.stepped.emit(0, _ACROSS[key])
        elif key == Qt.Key.Key_F2:
            self.end(False)
        elif key == Qt.Key.Key_Escape:
            self.start_from(self._stored)
            self.dropped.emit()
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (
            Qt.FocusReason.ActiveWindowFocusReason,
            Qt.FocusReason.PopupFocusReason,
        ):
            self.left.emit()
