"""Text that waits for Enter or for a dialog's button. It is saved with the view, and outlasts a crash."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Protocol, runtime_checkable

import msgspec
from msgspec import Struct
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QStackedWidget, QTableView, QWidget
from shiboken6 import isValid

from takuban.common.text import storable
from takuban.render.words import tr
from takuban.ui.desk import Desk
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.fields import KEPT, SAVE_AFTER_MS, LineField
from takuban.ui.widgets.focus import scroll_to
from takuban.ui.widgets.focus_ring import lineage
from takuban.ui.widgets.typing import EnterLine

_KEY = "unentered"


@runtime_checkable
class HasCells(Protocol):
    """A table, whose one line stands in whichever cell is being edited."""

    def current_cell(self) -> tuple[str, str] | None: ...

    def edit_cell(self, row: str, column: str) -> QLineEdit | None: ...


class Unentered(Struct, frozen=True):
    text: str
    # For the user: the dialog's or the table's title, and the field's name.
    label: str
    # The name of the field or table, and which of those so named. None where there is no way back.
    address: tuple[str, int] | None = None
    cell: tuple[str, str] | None = None
    # The undo history's latest step. A later one has entered the text, and "-3" must not be taken off twice.
    step: int = 0
    focused: bool = False


class TypingKeeper(QObject):
    """It hears every line that gets the focus, so no field needs to know of it."""

    def __init__(self, workspace: QWidget, desk: Desk) -> None:
        super().__init__(workspace)
        self._workspace, self._desk = workspace, desk
        self._lines: list[QLineEdit] = []
        # What the last run left. It stays saved until it is back in a field, or the user has seen it.
        self._left = _left_behind(desk)
        self._saver = QTimer(self, singleShot=True, interval=SAVE_AFTER_MS)
        self._saver.timeout.connect(desk.save_view)
        desk.saving_view.connect(self._keep)
        desk.closing.connect(self._stop)
        self._application = QApplication.instance()
        assert isinstance(self._application, QApplication)
        self._watching = self._application.focusChanged.connect(self._watch)
        # Once the window is up, and its pages have placed the focus for their own reasons.
        self._recovery = QTimer(self, singleShot=True, interval=0)
        self._recovery.timeout.connect(self._recover)
        if self._left:
            self._recovery.start()

    def _watch(self, _left: QWidget | None, entered: QWidget | None) -> None:
        if line := _line_of(entered):
            self._listen_to(line)
        if self._desk.recall(_KEY, []):
            self._save_soon()

    def _listen_to(self, line: QLineEdit) -> None:
        self._lines = [one for one in self._lines if isValid(one)]
        if line not in self._lines and not isinstance(line, LineField):
            self._lines.append(line)
            line.textChanged.connect(self._notice_text)

    def _notice_text(self) -> None:
        line = self.sender()
        if (isinstance(line, QLineEdit) and line.isModified()) or self._desk.recall(_KEY, []):
            self._save_soon()

    def _save_soon(self) -> None:
        if not self._saver.isActive():
            self._saver.start()

    def _keep(self) -> None:
        waiting = [*self._left, *self._waiting()]
        if waiting or self._desk.recall(_KEY, []):
            self._desk.keep(_KEY, msgspec.json.decode(msgspec.json.encode(waiting)))

    def _waiting(self) -> Iterator[Unentered]:
        for line in filter(isValid, self._lines):
            text, window = storable(line.text()), line.window()
            if not (line.isModified() and text.strip()) or line.property(KEPT) or _is_a_search(line):
                continue
            if line.isVisible() and self._workspace.isAncestorOf(line):
                yield self._addressed(line, text)
            elif line.isVisible() and isinstance(window, Dialog):
                yield Unentered(text, _label(window.windowTitle(), line))
            elif isinstance(line, EnterLine) and _shows_with_its_tab(line):
                yield Unentered(text, _label("", line))

    def _addressed(self, line: QLineEdit, text: str) -> Unentered:
        table = viewport.parentWidget() if (viewport := line.parentWidget()) else None
        holder, cell = (table, table.current_cell()) if isinstance(table, HasCells) else (line, None)
        return Unentered(
            text,
            _label(holder.accessibleName() if cell else "", line),
            address=(_name_of(holder), self._named(_name_of(holder)).index(holder)),
            cell=cell,
            step=self._desk.campaign.latest_step_number(),
            focused=line is _line_of(line.window().focusWidget()),
        )

    def _named(self, name: str) -> list[QWidget]:
        holders = *self._workspace.findChildren(QLineEdit), *self._workspace.findChildren(QTableView)
        return [one for one in holders if one.isVisible() and _name_of(one) == name]

    def _recover(self) -> None:
        """The dialog comes first: it would take the focus from a field, which enters what that holds."""
        if homeless := [one for one in self._left if self._holder_of(one) is None]:
            self._show(homeless)
            return
        lost, filled, focus = [], False, self._workspace.window().focusWidget()
        for one in sorted(self._left, key=lambda one: one.focused):
            if (line := self._line_for(one)) is None:
                lost.append(one)
            elif line.text().strip() != one.text.strip():
                self._listen_to(line)
                line.selectAll()
                line.insert(one.text)
                filled, focus = True, line if one.focused else focus
        self._left = lost
        self._save_soon()
        if focus:
            focus.setFocus()
            scroll_to(focus)
        if lost:
            self._show(lost)
        elif filled:
            self._desk.tell(tr("What you were last typing is back in its field."))

    def _show(self, texts: list[Unentered]) -> None:
        from takuban.ui.safety.unentered_dialog import unentered_dialog

        def go_on() -> None:
            self._left = [one for one in self._left if one not in texts]
            self._recovery.start()

        dialog = unentered_dialog(self._workspace.window(), texts)
        dialog.finished.connect(lambda: go_on() if isValid(self) else None)
        dialog.open()

    def _holder_of(self, one: Unentered) -> QWidget | None:
        name, which = one.address or ("", 0)
        return next(iter(self._named(name)[which:]), None) if one.address else None

    def _line_for(self, one: Unentered) -> QLineEdit | None:
        holder = self._holder_of(one)
        if isinstance(holder, HasCells):
            return holder.edit_cell(*one.cell) if one.cell else None
        return holder if isinstance(holder, QLineEdit) and holder.isEnabled() else None

    def _stop(self) -> None:
        """What a closing leaves in a field was given up, not lost."""
        self._lines = []
        self._saver.stop()
        self._recovery.stop()
        QObject.disconnect(self._watching)


def _left_behind(desk: Desk) -> list[Unentered]:
    with suppress(msgspec.ValidationError):
        kept = msgspec.convert(desk.recall(_KEY, []), list[Unentered])
        return [one for one in kept if not one.address or one.step == desk.campaign.latest_step_number()]
    return []


def _line_of(focus: QWidget | None) -> QLineEdit | None:
    return (
        focus.lineEdit() if isinstance(focus, QComboBox) else focus if isinstance(focus, QLineEdit) else None
    )


def _is_a_search(line: QLineEdit) -> bool:
    return line.objectName().endswith("search")


def _shows_with_its_tab(line: QLineEdit) -> bool:
    """It is in sight, or only behind another tab."""
    return all(isinstance(one.parentWidget(), QStackedWidget) for one in lineage(line) if one.isHidden())


def _name_of(holder: QWidget) -> str:
    """With those around it, such as its row's. An object name is the same in every language."""
    around = (one.objectName() for one in lineage(holder)[1:])
    return "/".join(filter(None, (holder.objectName() or holder.accessibleName(), *around)))


def _label(whole: str, line: QLineEdit) -> str:
    named = box if isinstance(box := line.parentWidget(), QComboBox) else line
    return " › ".join(filter(None, (whole, named.accessibleName() or line.placeholderText())))
