"""A note's text, in which a dice command is a link that rolls."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QSyntaxHighlighter,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
)
from PySide6.QtWidgets import QMenu, QTextEdit

from takuban.dice.cursor import plain_text
from takuban.render.words import tr
from takuban.rules.cast import name_of
from takuban.rules.links import Link, LinkFinder
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.party.game import ticked_party
from takuban.ui.widgets.fields import TextField, qt_length
from takuban.ui.widgets.typing import is_enter

_MARKED_MATCHES = 200
# So many characters are searched for links in one turn of the event loop.
_AT_A_TIME = 5_000


class _Highlighter(QSyntaxHighlighter):
    """A long text shows at once, and its later links light up over the next moments."""

    def __init__(self, editor: TextField, desk: Desk) -> None:
        super().__init__(editor.document())
        self._editor = editor
        self._desk = desk
        self._link = QTextCharFormat()
        self._link.setForeground(theme.colour("link"))
        self._link.setFontWeight(QFont.Weight.Bold)
        self._link.setFontUnderline(True)
        self._allowance = _AT_A_TIME
        # Where paragraphs began to be passed over. A cursor keeps its place through edits.
        self._behind: QTextCursor | None = None
        self._next_turn = QTimer(self, singleShot=True, interval=0)
        self._next_turn.timeout.connect(self._catch_up)

    def links(self, text: str) -> list[Link]:
        """With their places as Qt counts them."""
        found = LinkFinder(self._desk.rules, self._desk.character).links(text) if text else []
        return [
            Link(qt_length(text[: link.start]), qt_length(text[: link.end]), link.command) for link in found
        ]

    def highlightBlock(self, text: str) -> None:
        self._next_turn.start()
        if self._allowance <= 0:
            self._fall_behind(self.currentBlock())
            return
        self._allowance -= len(text)
        for link in self.links(text):
            self.setFormat(link.start, link.end - link.start, self._link)

    def _fall_behind(self, block: QTextBlock) -> None:
        if self._behind is None or block.position() < self._behind.position():
            self._behind = QTextCursor(block)
            self._behind.setKeepPositionOnInsert(True)

    def _catch_up(self) -> None:
        self._allowance = _AT_A_TIME
        block, self._behind = self._behind.block() if self._behind else QTextBlock(), None
        # The text stays as it is, and whoever listens would read all of it again for each paragraph.
        with QSignalBlocker(self._editor):
            while block.isValid() and self._behind is None:
                self.rehighlightBlock(block)
                block = block.next()


class NoteText(TextField):
    # Carries the `QMimeData` of pictures that were dropped or pasted.
    pictures_offered = Signal(object)

    def __init__(self, desk: Desk, save: Callable[[str], object]) -> None:
        super().__init__(desk, tr("Notes", "tab"), save)
        self._desk = desk
        self.setObjectName("note_text")
        self.setFont(theme.font(theme.NORMAL + 1))
        self.document().setDocumentMargin(8)
        self.setPlaceholderText(
            tr("A dice command such as 1D6+1, or a skill in [brackets], becomes a link that rolls.")
        )
        self._highlighter = _Highlighter(self, desk)
        self._pressed: Link | None = None
        self.viewport().setMouseTracking(True)

    def mark(self, search: str) -> None:
        """Light up the words of a search, and scroll to the first."""
        text = self.toPlainText()
        plain = plain_text(text)
        marks: list[QTextEdit.ExtraSelection] = []
        for word in plain_text(search).split():
            start = plain.find(word)
            while start >= 0 and len(marks) < _MARKED_MATCHES:
                mark = QTextEdit.ExtraSelection()
                mark.format.setBackground(theme.colour("gold_soft"))
                mark.cursor = QTextCursor(self.document())
                mark.cursor.setPosition(qt_length(text[:start]))
                mark.cursor.setPosition(qt_length(text[: start + len(word)]), QTextCursor.MoveMode.KeepAnchor)
                marks.append(mark)
                start = plain.find(word, start + len(word))
        self.setExtraSelections(marks)
        if marks and not self.hasFocus():
            first = QTextCursor(marks[0].cursor)
            first.clearSelection()
            self.setTextCursor(first)
            self.centerCursor()

    def link_at(self, point: QPoint) -> Link | None:
        cursor = self.cursorForPosition(point)
        place = self.cursorRect(cursor)
        # Past the end of a line the nearest place is its last one, which is not under the pointer.
        if abs(place.x() - point.x()) > place.height() or not place.top() <= point.y() <= place.bottom():
            return None
        return self._link_around(cursor, point.x() >= place.x())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        editing = (
            event.button() != Qt.MouseButton.LeftButton or event.modifiers() & Qt.KeyboardModifier.AltModifier
        )
        self._pressed = None if editing else self.link_at(event.position().toPoint())
        if self._pressed is None:
            super().mousePressEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.link_at(event.position().toPoint()) is None:
            super().mouseDoubleClickEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_link = self.link_at(event.position().toPoint()) is not None
        self.viewport().setCursor(
            Qt.CursorShape.PointingHandCursor if on_link else Qt.CursorShape.IBeamCursor
        )
        if self._pressed is None:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        link, self._pressed = self._pressed, None
        if link is None:
            super().mouseReleaseEvent(event)
        elif link == self.link_at(event.position().toPoint()):
            self._roll(link, everyone=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        cursor = self.textCursor()
        control = event.modifiers() & Qt.KeyboardModifier.ControlModifier
        rolling = is_enter(event) and control
        link = (self._link_around(cursor, True) or self._link_around(cursor, False)) if rolling else None
        if link:
            self._roll(link, everyone=bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier))
        elif control and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._go_to_link(forwards=event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        link = self._link_around(self.textCursor(), True) if by_key else self.link_at(event.pos())
        menu = QMenu(self) if link else self.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if link:
            if character := self._desk.character:
                add_action(menu, tr("Roll for {name}", name=name_of(character)), partial(self._roll, link))
            add_action(menu, tr("Roll for the whole party"), partial(self._roll, link, everyone=True))
            add_action(
                menu,
                tr("Roll for the whole party, in secret"),
                partial(self._roll, link, everyone=True, secret=True),
            )
        menu.popup(event.globalPos())

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return _has_pictures(source) or super().canInsertFromMimeData(source)

    def insertFromMimeData(self, source: QMimeData) -> None:
        if _has_pictures(source):
            self.pictures_offered.emit(source)
        else:
            super().insertFromMimeData(source)

    def _go_to_link(self, *, forwards: bool) -> None:
        cursor = self.textCursor()
        block, here = cursor.block(), cursor.position()
        while block.isValid():
            starts = [block.position() + link.start for link in self._highlighter.links(block.text())]
            if beyond := [start for start in starts if (start > here if forwards else start < here)]:
                cursor.setPosition(beyond[0 if forwards else -1])
                self.setTextCursor(cursor)
                return
            block = block.next() if forwards else block.previous()

    def _link_around(self, cursor: QTextCursor, after: bool) -> Link | None:
        place = cursor.positionInBlock() - (not after)
        return next(
            (
                link
                for link in self._highlighter.links(cursor.block().text())
                if link.start <= place < link.end
            ),
            None,
        )

    def _roll(self, link: Link, *, everyone: bool = False, secret: bool | None = None) -> None:
        with self._desk.guarded():
            self._desk.roll(link.command, ticked_party(self._desk) if everyone else None, secret=secret)


def _has_pictures(source: QMimeData) -> bool:
    return any(url.isLocalFile() for url in source.urls()) or (source.hasImage() and not source.hasText())
