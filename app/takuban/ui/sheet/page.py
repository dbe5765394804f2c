"""What the window asks of a game's sheet page."""

from PySide6.QtWidgets import QWidget

from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.header import SheetHeader
from takuban.ui.widgets.basics import STRETCH, column


class SheetPage(QWidget):
    """Its fields edit `desk.character`, which is always the one last shown."""

    def show_character(self, character: Character) -> None:
        """Called when another character is chosen, and when this one or the rules change."""
        raise NotImplementedError

    def show_field(self, field: str) -> None:
        """Bring up the field that a finding of the audit is about, and put the keyboard in it."""


class HeaderOnly(SheetPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.header = SheetHeader(desk)
        self.setLayout(column(self.header, STRETCH, margin=theme.MARGIN))

    def show_character(self, character: Character) -> None:
        self.header.show_character(character)
