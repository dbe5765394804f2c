"""What the window asks of a game's sheet page."""

from PySide6.QtWidgets import QWidget

from takuban.rules.records import Character
from takuban.ui.sheet.header import SheetHeader


class SheetPage(QWidget):
    """Its fields edit `desk.character`, which is always the one last shown."""

    header: SheetHeader

    def show_character(self, character: Character) -> None:
        """Called when another character is chosen, and when this one or the rules change."""
        raise NotImplementedError

    def show_field(self, field: str) -> None:
        """Bring up the field that a finding of the audit is about, and put the keyboard in it."""
