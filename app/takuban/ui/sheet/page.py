"""What the window asks of a game's sheet page."""

from PySide6.QtWidgets import QFrame, QWidget

from takuban.rules.records import Character
from takuban.ui.sheet.header import SheetHeader
from takuban.ui.widgets.basics import column, scroll_area

# About what a page holds above its sections.
_ABOVE_SECTIONS = 230


def height_for_sections(page: QWidget, least: int) -> int:
    """On a screen so low that the page scrolls anyway, the sections fill it once they are scrolled to."""
    return least if page.height() >= least + _ABOVE_SECTIONS else max(least, page.height() - 16)


class SheetPage(QWidget):
    """Its fields edit `desk.character`, which is always the one last shown."""

    header: SheetHeader

    def __init__(self, parent: QWidget) -> None:
        """Built from the outside in: Qt restyles all that a widget holds when its parent changes."""
        super().__init__(parent)
        self.body = QFrame()
        self.setLayout(column(scroll_area(self.body)))

    def show_character(self, character: Character) -> None:
        """Called when another character is chosen, and when this one or the rules change."""
        raise NotImplementedError

    def show_field(self, field: str) -> None:
        """Bring up the field that a finding of the audit is about, and put the keyboard in it."""
