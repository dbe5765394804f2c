"""A long list of rows, a page at a time. Hundreds of rows of widgets would take seconds to build."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from takuban.render.words import tr
from takuban.ui.widgets.basics import STRETCH, button, frame, label, row

T = TypeVar("T")

PAGE = 24


class Pager:
    def __init__(self, rebuild: Callable[[], object]) -> None:
        self._rebuild = rebuild
        self._page = 0

    def rows(self, items: Sequence[T], build: Callable[[T], QWidget]) -> list[QWidget]:
        """Those of the page, under the buttons that turn it if there are more."""
        if len(items) <= PAGE:
            return list(map(build, items))
        last_page = (len(items) - 1) // PAGE
        page = self._page = min(self._page, last_page)
        first, end = page * PAGE, min((page + 1) * PAGE, len(items))
        back = button(tr("Previous page"), partial(self._turn_to, page - 1), name="previous_page")
        on = button(tr("Next page"), partial(self._turn_to, page + 1), name="next_page")
        back.setEnabled(page > 0)
        on.setEnabled(page < last_page)
        turning = row(back, label(f"{first + 1}–{end} / {len(items)}", "muted"), on, STRETCH)
        return [frame(turning), *map(build, items[first:end])]

    def _turn_to(self, page: int) -> None:
        self._page = page
        self._rebuild()
