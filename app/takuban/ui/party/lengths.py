"""Typing a length of game time."""

from PySide6.QtWidgets import QComboBox, QWidget

from takuban.common.messages import N_
from takuban.common.text import read_number
from takuban.render.words import tr
from takuban.ui.widgets.basics import row
from takuban.ui.widgets.typing import EnterLine

LONGEST = 9_999
UNIT_NAMES = {"rounds": N_("rounds"), "minutes": N_("minutes"), "hours": N_("hours"), "days": N_("days")}


class LengthField(QWidget):
    def __init__(self, placeholder: str = "") -> None:
        super().__init__()
        self.line = EnterLine()
        self.line.setObjectName("length")
        self.line.setAccessibleName(tr("Length of time"))
        self.line.setPlaceholderText(placeholder)
        self.line.setFixedWidth(84)
        self.unit = QComboBox()
        self.unit.setObjectName("unit")
        self.unit.setAccessibleName(tr("Unit of time"))
        for unit, name in UNIT_NAMES.items():
            self.unit.addItem(tr(name), unit)
        self.unit.setCurrentIndex(self.unit.findData("minutes"))
        self.setLayout(row(self.line, self.unit, gap=4))

    def length(self) -> tuple[int, str]:
        return read_number(self.line.text(), tr("Length of time"), 1, LONGEST), self.unit.currentData()
