"""A line where Enter does something, and where the Enter that confirms an IME composition must not."""

from PySide6.QtCore import QElapsedTimer, QEvent, Qt, Signal
from PySide6.QtGui import QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from takuban.ui.widgets.fields import is_undo_key

# Some input methods commit, then pass the same Enter on. Nobody presses a key twice this fast.
_ECHO_MS = 40


class EnterLine(QLineEdit):
    entered = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.composing = False
        self._since_composition = QElapsedTimer()

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if self.composing and not event.preeditString():
            self._since_composition.start()
        self.composing = bool(event.preeditString())
        super().inputMethodEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not is_enter(event):
            super().keyPressEvent(event)
            return
        echo = self._since_composition.isValid() and not self._since_composition.hasExpired(_ECHO_MS)
        self._since_composition.invalidate()
        if not (self.composing or echo or event.isAutoRepeat()):
            self.entered.emit()

    def event(self, event: QEvent) -> bool:
        # With nothing typed, Ctrl+Z is for what was last entered.
        return False if is_undo_key(event) and not self.text() else super().event(event)


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
