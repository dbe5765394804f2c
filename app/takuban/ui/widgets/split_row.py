"""A row with one thing at each end, which becomes two rows where it is too narrow."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QLayoutItem

from takuban.ui.widgets.flow import FlowLayout


class SplitRow(FlowLayout):
    """The last of the widgets keeps to the right."""

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = super()._places(width)
        if places:
            places[-1][1].moveRight(width - 1)
        return places
