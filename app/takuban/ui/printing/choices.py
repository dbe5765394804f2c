"""The choices that the dialogs of this folder ask for."""

from collections.abc import Mapping

from PySide6.QtWidgets import QComboBox, QFormLayout

from takuban.campaign.folder import safe_file_name
from takuban.render.words import LANGUAGE_NAMES, language, tr
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import label

_LETTERS = 24


def choice(name: str, title: str, options: Mapping[str, str], chosen: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=_LETTERS)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setObjectName(name)
    box.setAccessibleName(title)
    for key, text in options.items():
        box.addItem(text, key)
    box.setCurrentIndex(max(box.findData(chosen), 0))
    return box


def language_choice() -> QComboBox:
    return choice("language", tr("Language"), LANGUAGE_NAMES, language())


def form(*boxes: QComboBox) -> QFormLayout:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(theme.GAP)
    for box in boxes:
        layout.addRow(label(box.accessibleName(), "muted"), box)
    return layout


def file_name(desk: Desk, title: str, suffix: str, *, secret: bool) -> str:
    """A file with secrets says so, and does not take the place of the players'."""
    whose = f" ({tr(desk.rules.engine.referee)})" if secret else ""
    return f"{safe_file_name(title)}{whose}{suffix}"
