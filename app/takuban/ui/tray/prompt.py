"""The one prompt for the dice and answers that are due, which also changes those of the latest roll."""

import re
from functools import partial
from itertools import groupby

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QComboBox, QFrame, QGridLayout, QPushButton, QScrollArea, QWidget
from shiboken6 import isValid

from takuban.campaign.notices import Change
from takuban.common.facts import Fact, fact
from takuban.common.messages import N_, Refusal
from takuban.common.text import narrow, storable
from takuban.dice.source import Question, Throw, Transcript, read_face
from takuban.render.mistakes import explain
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.store.faults import Damaged, Vanished
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import (
    STRETCH,
    ElidedLabel,
    button,
    column,
    frame,
    icon_button,
    label,
    row,
    styled,
)
from takuban.ui.widgets.toast import Notice
from takuban.ui.widgets.typing import EnterLine, is_enter

_LOWEST_ROWS, _TALLEST_ROWS = 70, 270
# What the rest of the prompt, the tray and the window need of its height.
_AROUND_ROWS = 320
_SHOWN_PROGRESS = 8
_NAME_WIDTH = 130


class TooFewFaces(Refusal):
    """The faces so far are good, and more are to come."""


class FacesLine(EnterLine):
    """The faces of one actor's dice for one purpose, with spaces or commas between them."""

    def __init__(self, throws: list[Throw]) -> None:
        super().__init__()
        self._throws = throws
        self.key = throws[0].key
        runs = [(sides, len(list(run))) for sides, run in groupby(throw.sides for throw in throws)]
        self.dice = " + ".join(f"{count}D{sides}" for sides, count in runs)
        self.setPlaceholderText(self.dice)
        self.setText(" ".join(str(throw.face) for throw in throws if throw.face))
        self.setInputMethodHints(Qt.InputMethodHint.ImhPreferNumbers | Qt.InputMethodHint.ImhPreferLatin)

    def faces(self) -> dict[str, int]:
        typed = re.findall(r"[^\s,、+]+", narrow(self.text()))
        one_digit_each = all(throw.sides <= 10 for throw in self._throws)
        if len(typed) == 1 and one_digit_each and len(typed[0]) == len(self._throws) and typed[0] != "10":
            typed = list(typed[0])
        faces = {
            throw.key: read_face(face, throw.sides) for throw, face in zip(self._throws, typed, strict=False)
        }
        if len(typed) != len(self._throws):
            miscount = TooFewFaces if len(typed) < len(self._throws) else Refusal
            raise miscount(
                N_("{dice} needs one face for each die: {needed}, not {count}."),
                dice=self.dice,
                needed=len(self._throws),
                count=len(typed),
            )
        return faces


class Prompt(QFrame):
    def __init__(self, desk: Desk, fallback_focus: QWidget) -> None:
        super().__init__()
        styled(self, "active-card")
        self._desk = desk
        self._return_to = self._fallback_focus = fallback_focus
        self._amending = False
        self.lines: list[FacesLine] = []
        self.choices: dict[str, QComboBox] = {}
        self.assumed: dict[str, QComboBox] = {}
        self._title = label(look="strong")
        self.progress = label(look="caption", wrap=True)
        self._rows = QScrollArea(widgetResizable=True)
        self._rows.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.error = label(look="error", wrap=True)
        self._leave = button(
            tr("Let the app roll"),
            self._leave_to_app,
            name="leave_to_app",
            tip=tr("Ctrl+Enter. Faces already typed are kept."),
        )
        self._ok = button(tr("OK"), self._submit, "primary", name="submit_prompt")
        self.setLayout(
            column(
                row(
                    (self._title, 1),
                    icon_button("close", tr("Cancel (Esc)"), self._cancel, name="cancel_prompt"),
                ),
                self.progress,
                self._rows,
                self.error,
                row(self._leave, STRETCH, self._ok),
                gap=5,
                margin=(10, 6, 8, 8),
            )
        )
        for action in self.findChildren(QPushButton):
            action.installEventFilter(self)
        desk.changed.connect(self._follow)
        desk.closing.connect(self._keep_typing)
        self._show_pending()
        self._restore_typing()

    def amend(self) -> None:
        if amendable := self._desk.rolling.amendable():
            self._amending = True
            self._ask(tr("Change the last roll"), amendable[1], [])

    def take_focus(self) -> None:
        # Qt selects the text for the first reason: faces to be changed are typed over, and others added to.
        reason = Qt.FocusReason.TabFocusReason if self._amending else Qt.FocusReason.OtherFocusReason
        self._fields()[0].setFocus(reason)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_rows()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if (
            event.type() != QEvent.Type.KeyPress
            or not isinstance(event, QKeyEvent)
            or not isinstance(watched, QWidget)
        ):
            return False
        if event.key() == Qt.Key.Key_Escape:
            self._cancel()
        elif (
            is_enter(event) and event.modifiers() & Qt.KeyboardModifier.ControlModifier and not self._amending
        ):
            self._leave_to_app()
        elif is_enter(event) and isinstance(watched, QComboBox):
            self._advance()
        elif is_enter(event) and isinstance(watched, QPushButton):
            watched.click()
        elif isinstance(watched, FacesLine) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            return False
        return True

    def _fields(self) -> list[QWidget]:
        return [*self.choices.values(), *self.lines]

    def _keep_typing(self) -> None:
        """For when the prompt is built anew: by a change of language or theme, or after a crash."""
        if self._desk.rolling.pending and not self._amending:
            typed = {line.key: storable(line.text()) for line in self.lines}
            self._desk.keep("prompt", typed | {key: box.currentData() for key, box in self.choices.items()})

    def _restore_typing(self) -> None:
        typed: dict[str, str] = self._desk.recall("prompt", {})
        for line in self.lines:
            line.setText(typed.get(line.key, ""))
        for key, box in self.choices.items():
            if key in typed:
                box.setCurrentIndex(max(box.findData(typed[key]), 0))

    def _follow(self, change: Change) -> None:
        if change.pending:
            self._desk.keep("prompt", {})
        if change.pending or self._amending:
            self._show_pending()

    def _show_pending(self) -> None:
        self._amending = False
        pending = self._desk.rolling.pending
        if pending is None:
            self._put_away()
            return
        so_far = [
            self._about(actor, purpose, " ".join(str(throw.face) for throw in throws))
            for (actor, purpose), throws in groupby(
                pending.replay.seen.throws, lambda one: (one.actor, one.purpose)
            )
        ]
        told = [self._about(actor, progress) for actor, progress in pending.progress[-_SHOWN_PROGRESS:]]
        self._ask(
            tr("Roll your dice") if pending.due.throws else tr("Choose"),
            pending.due,
            (told or so_far)[-_SHOWN_PROGRESS:],
            pending.assumed,
        )

    def _ask(
        self, title: str, wanted: Transcript, progress: list[str], assumed: tuple[Question, ...] = ()
    ) -> None:
        focus = QApplication.focusWidget()
        if focus and not self.isAncestorOf(focus):
            self._return_to = focus
        self._title.setText(title)
        self.progress.setText("\n".join(line[:120] for line in progress))
        self.progress.setVisible(bool(progress))
        self.error.hide()
        self._leave.setVisible(bool(wanted.throws) and not self._amending)
        self._fill_rows(wanted, assumed)
        self.show()
        self.take_focus()

    def _fill_rows(self, wanted: Transcript, assumed: tuple[Question, ...]) -> None:
        self.lines, self.choices, self.assumed = [], {}, {}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        # A question needs the whole width; faces need little.
        for place, question in enumerate(wanted.questions):
            self.choices[question.key] = self._add_choice(grid, place, question)
        runs = groupby(wanted.throws, lambda throw: (throw.actor, throw.purpose))
        for place, ((actor, purpose), throws) in enumerate(runs, len(wanted.questions)):
            line = FacesLine(list(throws))
            line.setAccessibleName(self._about(actor, purpose))
            line.installEventFilter(self)
            line.entered.connect(self._advance)
            line.textEdited.connect(self._keep_typing)
            self.lines.append(line)
            # On a line of its own, so that a long name cannot hide what is being rolled.
            who = [ElidedLabel(name, "caption")] if (name := self._name(actor)) else []
            what = label(say(purpose), wrap=True)
            # A long command has nowhere to break, and must not push its field out of sight.
            what.setMinimumWidth(1)
            grid.addLayout(column(*who, what, gap=0), place, 0)
            grid.addWidget(line, place, 1)
        # Last, so that the faces can be typed without passing them.
        for place, question in enumerate(assumed, grid.rowCount()):
            box = self.assumed[question.key] = self._add_choice(grid, place, question)
            box.activated.connect(partial(self._reconsider, question))
        grid.setColumnStretch(0, 3)
        grid.setColumnStretch(1, 2)
        holder = frame(grid)
        if old := self._rows.takeWidget():
            old.deleteLater()
        self._rows.setWidget(holder)
        holder.setAutoFillBackground(False)
        self._fit_rows()

    def _fit_rows(self) -> None:
        if holder := self._rows.widget():
            told = 0 if self.progress.isHidden() else self.progress.heightForWidth(self._rows.width())
            room = max(self.window().height() - _AROUND_ROWS - told, _LOWEST_ROWS)
            self._rows.setFixedHeight(min(holder.heightForWidth(self._rows.width()), _TALLEST_ROWS, room))

    def _add_choice(self, grid: QGridLayout, place: int, question: Question) -> QComboBox:
        box, asked = QComboBox(), self._about(question.actor, question.prompt)
        box.setAccessibleName(asked)
        box.installEventFilter(self)
        grid.addLayout(column(label(asked, wrap=True), box, gap=2), place, 0, 1, 2)
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for key, words in question.options.items():
            box.addItem(say(words), key)
        box.setCurrentIndex(box.findData(question.answer))
        return box

    def _reconsider(self, question: Question, _index: int) -> None:
        """Another answer may call for other dice. Faces typed for those that are still due are kept."""
        answer = self.assumed[question.key].currentData()
        if answer == question.answer:
            return
        typed = {(line.key, line.dice): line.text() for line in self.lines}
        with self._desk.guarded():
            self._desk.rolling.reconsider({question.key: answer})
        if self._desk.rolling.pending:
            for line in self.lines:
                line.setText(typed.get((line.key, line.dice), ""))
            if box := self.assumed.get(question.key):
                box.setFocus()

    def _name(self, actor: str | None) -> str:
        character = self._desk.campaign.find(Character, actor)
        return say(name_of(character)) if character else ""

    def _about(self, actor: str | None, what: Fact, detail: str = "") -> str:
        # From the middle, since it is the end that tells Cultist 1 from Cultist 2.
        name = self.fontMetrics().elidedText(self._name(actor), Qt.TextElideMode.ElideMiddle, _NAME_WIDTH)
        words = " ".join(filter(None, (say(what), detail)))
        return say(fact("about", name=name, what=words)) if name else words

    def _advance(self) -> None:
        """Enter goes on to the next empty line, and from the last one submits."""
        current = self.focusWidget()
        if isinstance(current, FacesLine) and self._faces([current]) is None:
            return
        if empty := next((line for line in self.lines if not line.text().strip()), None):
            self.error.hide()
            empty.setFocus()
            self._rows.ensureWidgetVisible(empty)
        else:
            self._submit()

    def _faces(self, lines: list[FacesLine]) -> dict[str, int] | None:
        faces: dict[str, int] = {}
        for line in lines:
            try:
                faces |= line.faces()
            except Refusal as refusal:
                self._complain(refusal)
                line.setFocus()
                if isinstance(refusal, TooFewFaces):
                    line.setText(f"{line.text().strip()} ".lstrip())
                else:
                    line.selectAll()
                return None
        return faces

    def _submit(self) -> None:
        self._go_on(self.lines)

    def _leave_to_app(self) -> None:
        self._go_on([line for line in self.lines if line.text().strip()])

    def _go_on(self, lines: list[FacesLine]) -> None:
        faces = self._faces(lines)
        if faces is None:
            return
        answers = {key: box.currentData() for key, box in self.choices.items()}
        rolling = self._desk.rolling
        try:
            (rolling.amend if self._amending else rolling.supply)(faces, answers)
        except (Damaged, Vanished) as fault:
            # Nothing is wrong with the faces, and the notice has the remedy.
            self._desk.noticed.emit(Notice.of(fault))
            return
        except Refusal as refusal:
            self._complain(refusal)
            return
        if self._amending:
            self._show_pending()

    def _complain(self, refusal: Refusal) -> None:
        self.error.setText(explain(refusal))
        self.error.show()

    def _cancel(self) -> None:
        if self._amending:
            self._show_pending()
        else:
            with self._desk.guarded():
                self._desk.rolling.cancel()

    def _put_away(self) -> None:
        focus = QApplication.focusWidget()
        if focus and self.isAncestorOf(focus):
            (
                self._return_to
                if isValid(self._return_to) and self._return_to.isVisible()
                else self._fallback_focus
            ).setFocus()
        self.hide()
