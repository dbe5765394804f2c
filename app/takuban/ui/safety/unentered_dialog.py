"""Showing text that a crash left with no field to go back to, such as a dialog's."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from takuban.render.words import tr
from takuban.ui.safety.unentered import Unentered
from takuban.ui.widgets.basics import button, column, label, row
from takuban.ui.widgets.dialogs import Dialog


def unentered_dialog(parent: QWidget, texts: Sequence[Unentered]) -> Dialog:
    advice = tr("This was typed and never entered. Copy what you still need.")
    lines = []
    for one in texts:
        line = QLineEdit(one.text, readOnly=True, cursorPosition=0)
        line.setAccessibleName(one.label)
        copy = button(tr("Copy"), partial(QGuiApplication.clipboard().setText, one.text), name="copy")
        lines.append(column(label(one.label, "caption", wrap=True), row((line, 1), copy), gap=2))
    dialog = Dialog(parent, tr("What you were typing"), label(advice, "muted", wrap=True), *lines)
    dialog.setMinimumWidth(480)
    return dialog
