"""Where commands are typed: completion, history, and mistakes shown in place."""

import re
from collections.abc import Callable

from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QGuiApplication, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QWidget

from takuban.common.messages import Refusal
from takuban.common.text import narrow, storable
from takuban.dice.cursor import Mistake
from takuban.models.completions import Completion, completions
from takuban.render.mistakes import explain, suggestion_of
from takuban.render.words import tr
from takuban.store.faults import Damaged, Vanished
from takuban.ui.desk import Desk
from takuban.ui.tray.completion_list import CompletionList
from takuban.ui.widgets.basics import label, styled
from takuban.ui.widgets.toast import Notice
from takuban.ui.widgets.typing import EnterLine

_KEPT_HISTORY = 100
_LOOKED_AT = 2000
_JSON = re.compile(r'\s*\{\s*"')
_ST = re.compile(r"\s*[.。]st", re.IGNORECASE)


class CommandLine(EnterLine):
    # Enter was pressed with nothing to roll.
    entered_empty = Signal()

    def __init__(self, desk: Desk, panel: QWidget, import_text: Callable[[str], None]) -> None:
        super().__init__()
        styled(self, "bare")
        self.setObjectName("command")
        self.setAccessibleName(tr("Dice command"))
        self._desk = desk
        self._import_text = import_text
        self.error = label(look="error", wrap=True)
        self.error.hide()
        self.offers = CompletionList(panel)
        self.offers.clicked.connect(self._complete_clicked)
        self._history: list[str] = desk.recall("history", [])
        # How far back in the history the line is, and what was being typed before going there.
        self._back = 0
        self._draft = ""
        self._mistake: Mistake | None = None
        self.setText(desk.recall("command", ""))
        self.entered.connect(self.submit)
        self.textEdited.connect(self._offer)
        self.textChanged.connect(self._forget_mistake)

    def submit(self) -> None:
        if picked := self.offers.picked():
            self._complete(picked)
            return
        self.offers.hide()
        text = storable(self.text()).strip()
        if not text:
            self.entered_empty.emit()
            return
        self._desk.flushing.emit()
        order = self._as_order(self.text())
        if order is None:
            self._import_text(text)
        else:
            try:
                self._desk.roll_or_refuse(order[0], [order[1]])
            except (Damaged, Vanished) as fault:
                # Nothing is wrong with the line, and the notice has the remedy.
                self._desk.noticed.emit(Notice.of(fault))
                return
            except Refusal as refusal:
                self._show_mistake(refusal)
                return
        self._history = [*(line for line in self._history if line != text), text][-_KEPT_HISTORY:]
        self._desk.keep("history", self._history)
        self._back = 0
        self.clear()

    def event(self, event: QEvent) -> bool:
        is_tab = (
            event.type() == QEvent.Type.KeyPress
            and isinstance(event, QKeyEvent)
            and event.key() == Qt.Key.Key_Tab
        )
        return (is_tab and self._take_offer()) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        direction = {Qt.Key.Key_Up.value: -1, Qt.Key.Key_Down.value: 1}.get(event.key())
        if direction and self.offers.isVisible():
            self.offers.step(direction)
        elif direction:
            self._walk_history(direction)
        elif event.key() == Qt.Key.Key_Escape and self.text():
            self.offers.hide() if self.offers.isVisible() else self.clear()
        elif event.matches(QKeySequence.StandardKey.Paste) and self._is_a_file(
            pasted := QGuiApplication.clipboard().text()
        ):
            self._import_text(pasted)
        else:
            super().keyPressEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.offers.hide()
        super().focusOutEvent(event)

    def _offer(self) -> None:
        rules = self._desk.rules
        self._back = 0
        offered = completions(
            self._before_cursor(), rules.engine.rollables(rules, self._desk.roller), rules.engine.hints
        )
        self.offers.offer(offered, self.parentWidget() or self)

    def _before_cursor(self) -> str:
        return (
            self.text()
            .encode("utf-16-le", "replace")[: 2 * self.cursorPosition()]
            .decode("utf-16-le", "replace")
        )

    def _take_offer(self) -> bool:
        mistake = self._mistake
        if self.offers.isVisible():
            self._complete(self.offers.picked() or self.offers.completions.offered[0])
        elif mistake and mistake.suggestion:
            self._select(mistake.start, mistake.end)
            self.insert(suggestion_of(mistake))
            self.offers.hide()
        else:
            return False
        return True

    def _complete_clicked(self, index: QModelIndex) -> None:
        self._complete(self.offers.completions.offered[index.row()])

    def _complete(self, completion: Completion) -> None:
        self._select(completion.start, len(self._before_cursor()))
        self.insert(completion.text)
        self.offers.hide()

    def _select(self, start: int, end: int) -> None:
        # Qt counts in UTF-16 units, of which a rare kanji takes two.
        first, last = (len(self.text()[:index].encode("utf-16-le", "replace")) // 2 for index in (start, end))
        self.setSelection(first, last - first)

    def _walk_history(self, direction: int) -> None:
        if self._back == 0:
            self._draft = self.text()
        self._back = min(max(self._back - direction, 0), len(self._history))
        self.setText(self._history[-self._back] if self._back else self._draft)

    def _show_mistake(self, refusal: Refusal) -> None:
        words = explain(refusal)
        if isinstance(refusal, Mistake):
            self._mistake = refusal
            self._select(refusal.start, refusal.end)
            words = tr("{question} Tab takes it.", question=words) if refusal.suggestion else words
        self.error.setText(words)
        self.error.show()

    def _forget_mistake(self, text: str) -> None:
        self._mistake = None
        self.error.hide()
        self._desk.keep("command", storable(text))

    def _as_order(self, text: str) -> tuple[str, str | None] | None:
        """The command and whom it is for, or None for a character to import."""
        if _ST.match(narrow(text)):
            from takuban.ui.tray.st_line import as_change

            return as_change(self._desk, text)
        return text, self._desk.roller.id if self._desk.roller else None

    def _is_a_file(self, text: str) -> bool:
        return "\n" in text.strip() or bool(_JSON.match(text)) or self._as_order(text[:_LOOKED_AT]) is None
