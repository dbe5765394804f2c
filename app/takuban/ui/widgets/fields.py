"""Fields that save as they go. One visit to a field is one undo step, and Ctrl+Z is the campaign's."""

from bisect import bisect_left
from collections.abc import Callable

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QWidget

from takuban.common.text import fold, read_number, storable, whole_number
from takuban.rules.records import LONGEST_NAME
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import styled

SAVE_AFTER_MS = 700
# The property of a line whose owner keeps its text in the saved view.
KEPT = "kept"


def is_undo_key(event: QEvent) -> bool:
    """A text widget that is asked this must decline, or the menu's Undo and Redo never hear the key."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    ctrl_y = event.key() == Qt.Key.Key_Y and event.modifiers() == Qt.KeyboardModifier.ControlModifier
    return (
        ctrl_y or event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)
    )


def qt_length(text: str) -> int:
    """Qt counts in UTF-16 units, of which a rare kanji takes two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _shared_start(one: str, other: str) -> int:
    return bisect_left(
        range(min(len(one), len(other))), True, key=lambda at: one[: at + 1] != other[: at + 1]
    )


class _Saver(QTimer):
    """Saves a field a moment after a key, however the typing goes on, or sooner if something else happens."""

    def __init__(self, field: QWidget, desk: Desk, save: Callable[[], object]) -> None:
        super().__init__(field, singleShot=True, interval=SAVE_AFTER_MS)
        self._field, self._desk, self._save = field, desk, save
        self._visit = object()
        self.unsaved = False
        # The write failed, as on a full disk. It is tried again until the field is given the file's text.
        self.refused = False
        self.timeout.connect(self.flush)
        desk.flushing.connect(self.flush)

    def typed(self) -> None:
        self.unsaved = True
        if not self.isActive():
            self.start()

    def flush(self) -> None:
        self.stop()
        # A field out of sight may not have heard that another sheet is chosen.
        if self.unsaved or (self.refused and self._field.isVisible()):
            self.unsaved = self.refused = False
            with self._desk.guarded(flush=False), self._desk.campaign.continuing(self._visit):
                self._save()
                return
            self.refused = True

    def leave(self) -> None:
        self.flush()
        self._visit = object()


class LineField(QLineEdit):
    def __init__(
        self,
        desk: Desk,
        name: str,
        save: Callable[[str], object],
        look: str = "",
        longest: int = LONGEST_NAME,
    ) -> None:
        super().__init__()
        styled(self, look)
        self.setAccessibleName(name)
        self.setMaxLength(longest)
        self._saver = _Saver(self, desk, lambda: save(storable(self.text()).strip()))
        self.textEdited.connect(self._saver.typed)
        self.editingFinished.connect(self._saver.leave)

    def show_text(self, text: str) -> None:
        """Follow the model, without disturbing what is being typed."""
        self._saver.refused = False
        if not self._saver.unsaved and text != self.text().strip():
            self.setText(text)
            self.setCursorPosition(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """An Enter that has moved the focus on must not also press the button that now has it."""
        had_focus = self.hasFocus()
        super().keyPressEvent(event)
        if had_focus and not self.hasFocus():
            event.accept()

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)


class TextField(QPlainTextEdit):
    def __init__(self, desk: Desk, name: str, save: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setUndoRedoEnabled(False)
        self._saver = _Saver(self, desk, lambda: save(storable(self.toPlainText())))
        self._known = ""
        self.textChanged.connect(self._notice_typing)

    def show_text(self, text: str) -> None:
        self._saver.refused = False
        if not self._saver.unsaved and text != (old := self.toPlainText()):
            self._rewrite(old, text)
            self._saver.unsaved = False

    def _rewrite(self, old: str, new: str) -> None:
        """Only what differs, so that an undo does not throw the reader back to the top of a long text."""
        start = _shared_start(old, new)
        kept = _shared_start(old[start:][::-1], new[start:][::-1])
        if 2 * (start + kept) < max(len(old), len(new)):
            self.setPlainText(new)
            return
        cursor = QTextCursor(self.document())
        cursor.setPosition(qt_length(old[:start]))
        cursor.setPosition(qt_length(old[: len(old) - kept]), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(new[start : len(new) - kept])
        self.setTextCursor(cursor)

    def _notice_typing(self) -> None:
        # A change of font or highlighting is reported as one of the text too.
        if (text := self.toPlainText()) != self._known:
            self._known = text
            self._saver.typed()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._saver.leave()
        super().focusOutEvent(event)

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)


class NumberField(QLineEdit):
    """Saved on Enter or on leaving, since half a number is a wrong one. Up and Down step it.

    An emptied field saves None if it is `optional`. With `relative`, "-3" takes 3 off and "=-3" sets it.
    """

    def __init__(
        self,
        desk: Desk,
        name: str,
        save: Callable[[int | None], object],
        look: str = "",
        *,
        low: int = 0,
        high: int = 999,
        optional: bool = False,
        relative: bool = False,
    ) -> None:
        super().__init__()
        styled(self, look)
        self.setAccessibleName(name)
        self.setMaxLength(12)
        self._desk, self._save = desk, save
        self._low, self._high, self._optional, self._relative = low, high, optional, relative
        # Is given whatever is typed that is not a number, which is otherwise refused.
        self.takes_text: Callable[[str], object] | None = None
        self._value: int | None = None
        self._visit = object()
        self.editingFinished.connect(self._finish)
        desk.flushing.connect(self._finish)

    def show_number(self, value: int | None) -> None:
        self._value = value
        if not self.isModified():
            self.setText("" if value is None else str(value))

    def event(self, event: QEvent) -> bool:
        return False if is_undo_key(event) else super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._visit = object()
        # After the click that brought the focus, which would drop a selection made now.
        QTimer.singleShot(0, self, self._select_untouched)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Up.value: 1, Qt.Key.Key_Down.value: -1}.get(event.key())
        if step:
            self._finish()
            with self._desk.guarded(), self._desk.campaign.continuing(self._visit):
                self._save(min(max((self._value or 0) + step, self._low), self._high))
        elif event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setModified(False)
            self.show_number(self._value)
        else:
            super().keyPressEvent(event)

    def _select_untouched(self) -> None:
        if self.hasFocus() and not self.isModified():
            self.selectAll()

    def _finish(self) -> None:
        if not self.isModified():
            return
        self.setModified(False)
        with self._desk.guarded(flush=False):
            if self.takes_text and self.text().strip() and whole_number(self.text()) is None:
                self.takes_text(self.text())
            elif (value := self._typed()) != self._value or self.takes_text:
                self._save(value)
        self.show_number(self._value)
        self._select_untouched()

    def _typed(self) -> int | None:
        text = fold(self.text()).replace("ー", "-")
        if not text and self._optional:
            return None
        change = whole_number(text) if self._relative and text.startswith(("+", "-")) else None
        if change is not None and text != str(self._value):
            return min(max((self._value or 0) + change, self._low), self._high)
        return read_number(text.removeprefix("="), self.accessibleName(), self._low, self._high)


def keep_typed(desk: Desk, key: str, line: QLineEdit) -> None:
    """For what is no part of the game, such as a search: it outlasts a crash or a change of language."""
    line.setProperty(KEPT, True)
    line.setText(desk.recall(key, ""))
    line.textChanged.connect(lambda text: desk.keep(key, storable(text)))


def keep_chosen(desk: Desk, key: str, box: QComboBox) -> None:
    """For the choice that a kept text goes with, such as whom it is for. The items' data are strings."""
    if (place := box.findData(desk.recall(key, box.currentData() or ""))) >= 0:
        box.setCurrentIndex(place)
    box.currentIndexChanged.connect(lambda: desk.keep(key, box.currentData()))
