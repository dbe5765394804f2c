"""The chosen character's sheet, or what to do when there is none."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QStackedWidget

from takuban.campaign.notices import Change
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules
from takuban.ui.desk import Desk
from takuban.ui.roster.actions import new_character
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import button, empty_view


def _investigator_page(desk: Desk) -> SheetPage:
    from takuban.ui.sheet.coc6.page import InvestigatorPage

    return InvestigatorPage(desk)


def _pool_page(desk: Desk) -> SheetPage:
    from takuban.ui.sheet.pool.page import PoolPage

    return PoolPage(desk)


# By the engine's id. A page's code is imported when it is first wanted.
_PAGES = {"coc6": _investigator_page, "pool": _pool_page}


class SheetTab(QStackedWidget):
    def __init__(self, desk: Desk, import_wanted: Callable[[], None]) -> None:
        super().__init__()
        self._desk = desk
        self.page: SheetPage | None = None
        self.addWidget(
            empty_view(
                tr("No characters yet"),
                tr("Make one here, or drop or paste one from another tool anywhere in this window."),
                button(tr("New character"), lambda: new_character(desk), "primary"),
                button(tr("Import"), import_wanted),
            )
        )
        desk.chosen.connect(self._refresh)
        desk.changed.connect(self._follow)
        desk.tab_wanted.connect(self._come_forward)
        self._refresh()
        self._come_forward()

    def _come_forward(self, key: str = "sheet") -> None:
        character = self._desk.character
        if key == "sheet" and character and not character.name:
            # After the window has placed the focus for its own reasons.
            QTimer.singleShot(0, self, self._ask_for_name)

    def _ask_for_name(self) -> None:
        if self.page and self.page.isVisible():
            self.page.header.name.setFocus()

    def _follow(self, change: Change) -> None:
        character = self._desk.character
        if change.touches(StoredRules) or (character and character.id in change.ids(Character)):
            self._refresh()

    def _refresh(self) -> None:
        character = self._desk.character
        if character is not None:
            if self.page is None:
                self.page = _PAGES[self._desk.rules.engine.id](self._desk)
                self.addWidget(self.page)
            self.page.show_character(character)
        self.setCurrentIndex(0 if character is None else 1)
