"""Each note opens where it was left, also after a change of language, a closing or a crash."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QPlainTextEdit

from takuban.rules.notes import Note
from takuban.ui.desk import Desk

_KEY = "notes.places"


class Bookmarks(QObject):
    """A place is the paragraph at the top, which no change of width moves, and the cursor."""

    def __init__(self, desk: Desk, text: QPlainTextEdit) -> None:
        super().__init__(text)
        self._desk, self._text = desk, text
        self._note_id: str | None = None
        places: dict[str, list[int]] = desk.recall(_KEY, {})
        self._places = {key: place for key, place in places.items() if desk.campaign.find(Note, key)}
        text.verticalScrollBar().valueChanged.connect(self._keep)
        text.cursorPositionChanged.connect(self._keep)

    @contextmanager
    def showing(self, note_id: str) -> Iterator[None]:
        """Around the putting in of a note's text."""
        turning, self._note_id = note_id != self._note_id, None
        yield
        if turning:
            self._go_to(*self._places.get(note_id, (0, 0)))
        self._note_id = note_id

    def _go_to(self, paragraph: int, position: int) -> None:
        document, cursor = self._text.document(), self._text.textCursor()
        cursor.setPosition(min(position, document.characterCount() - 1))
        self._text.setTextCursor(cursor)
        top = document.findBlockByNumber(min(paragraph, document.blockCount() - 1))
        self._text.verticalScrollBar().setValue(top.firstLineNumber())

    def _keep(self) -> None:
        if self._note_id:
            top = self._text.firstVisibleBlock().blockNumber()
            self._places[self._note_id] = [top, self._text.textCursor().position()]
            self._desk.keep(_KEY, dict(self._places))
