"""A long list of rows, a page at a time. Hundreds of rows of widgets would take seconds to build."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from takuban.render.words import tr
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import STRETCH, button, frame, label, row

T = TypeVar("T")

PAGE = 24


class Pager:
    """`name` keys its page in the saved view."""

    def __init__(self, desk: Desk, name: str, rebuild: Callable[[], object]) -> None:
        self._desk, self._key, self._rebuild = desk, f"page.{name}", rebuild

    def rows(self, items: Sequence[T], build: Callable[[T], QWidget]) -> list[QWidget]:
        """Those of the page, under the buttons that turn it if there are more."""
        if len(items) <= PAGE:
            return list(map(build, items))
        pages = -(-len(items) // PAGE)
        page = min(self._desk.recall(self._key, 0), pages - 1)
        first, end = page * PAGE, min((page + 1) * PAGE, len(items))
        # They go round. A button that was disabled would hand the keyboard to the page's main one.
        back = button(tr("Previous page"), partial(self._turn_to, (page - 1) % pages), name="previous_page")
        on = button(tr("Next page"), partial(self._turn_to, (page + 1) % pages), name="next_page")
        turning = row(back, label(f"{first + 1}–{end} / {len(items)}", "muted"), on, STRETCH)
        more = [label(tr("and {count} more", count=len(items) - end), "caption")] if end < len(items) else []
        return [frame(turning), *map(build, items[first:end]), *more]

    def include(self, place: int) -> None:
        """The next `rows` will be of the page that has this item."""
        self._desk.keep(self._key, place // PAGE)

    def _turn_to(self, page: int) -> None:
        self._desk.keep(self._key, page)
        self._rebuild()
