"""Undo and Redo in the Edit menu."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMenu

from takuban.campaign.campaign import Step
from takuban.render.words import say, tr
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import literal

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace

_LONGEST_LABEL = 40


def install(workspace: "Workspace") -> None:
    UndoActions(workspace.desk, workspace.menus["edit"])


class UndoActions(QObject):
    def __init__(self, desk: Desk, menu: QMenu) -> None:
        super().__init__(desk)
        self._desk = desk
        self._undo = add_action(menu, tr("Undo"), self._take_back, QKeySequence.StandardKey.Undo, name="undo")
        self._redo = add_action(
            menu, tr("Redo"), self._bring_back, "Ctrl+Y", QKeySequence.StandardKey.Redo, name="redo"
        )
        menu.addSeparator()
        # Greyed only while the menu is open: what is being typed is no step yet, but can be undone.
        menu.aboutToShow.connect(self._describe)
        menu.aboutToHide.connect(self._enable)

    def _take_back(self) -> None:
        with self._desk.guarded():
            if self._desk.rolling.pending:
                self._desk.rolling.cancel()
            elif step := self._desk.campaign.undo():
                self._desk.tell(tr("Undone: {what}", what=_label(step)))

    def _bring_back(self) -> None:
        with self._desk.guarded():
            if step := self._desk.campaign.redo():
                self._desk.tell(tr("Redone: {what}", what=_label(step)))

    def _describe(self) -> None:
        with self._desk.guarded():
            waiting = self._desk.rolling.pending is not None
            back, forth = (
                None if waiting else self._desk.campaign.undo_step(),
                self._desk.campaign.redo_step(),
            )
            self._undo.setEnabled(waiting or back is not None)
            self._redo.setEnabled(forth is not None)
            self._undo.setText(literal(tr("Undo {what}", what=_label(back)) if back else tr("Undo")))
            self._redo.setText(literal(tr("Redo {what}", what=_label(forth)) if forth else tr("Redo")))

    def _enable(self) -> None:
        self._undo.setEnabled(True)
        self._redo.setEnabled(True)


def _label(step: Step) -> str:
    text = say(step.label)
    return text if len(text) <= _LONGEST_LABEL else f"{text[:_LONGEST_LABEL]}…"
