"""The chosen character's sheet, or what to do when there is none."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from takuban.campaign.notices import Change
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules
from takuban.ui.desk import Desk
from takuban.ui.npcs.bar import NpcBar
from takuban.ui.roster.actions import new_character
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import button, column, empty_view, frame


def _investigator_page(desk: Desk, parent: QWidget) -> SheetPage:
    from takuban.ui.sheet.coc6.page import InvestigatorPage

    return InvestigatorPage(desk, parent)


def _stat_block(desk: Desk, parent: QWidget) -> SheetPage:
    from takuban.ui.sheet.coc6.npc.page import StatBlockPage

    return StatBlockPage(desk, parent)


def _pool_page(desk: Desk, parent: QWidget) -> SheetPage:
    from takuban.ui.sheet.pool.page import PoolPage

    return PoolPage(desk, parent)


def _short_pool_page(desk: Desk, parent: QWidget) -> SheetPage:
    from takuban.ui.sheet.pool.page import PoolPage

    return PoolPage(desk, parent, short=True)


# By the engine's id. A page's code is imported when it is first wanted.
_PAGES = {"coc6": _investigator_page, "pool": _pool_page}
# What an NPC has in its place, in a game whose sheet is long.
_STAT_BLOCKS = {"coc6": _stat_block, "pool": _short_pool_page}


class SheetTab(QStackedWidget):
    def __init__(self, desk: Desk, import_wanted: Callable[[], None]) -> None:
        super().__init__()
        self._desk = desk
        self._stale = True
        self.page: SheetPage | None = None
        self.addWidget(
            empty_view(
                tr("No characters yet"),
                tr("Make one here, or drop or paste one from another tool anywhere in this window."),
                button(tr("New character"), lambda: new_character(desk), "primary"),
                button(tr("Import"), import_wanted),
            )
        )
        self._built: dict[Callable[[Desk, QWidget], SheetPage], SheetPage] = {}
        self._bar = NpcBar(desk, self._refresh if desk.rules.engine.id in _STAT_BLOCKS else None)
        self._column = column(self._bar, gap=0)
        self._holder = frame(self._column)
        self.addWidget(self._holder)
        desk.chosen.connect(self._refresh)
        desk.changed.connect(self._follow)
        desk.tab_wanted.connect(self._come_forward)
        self._refresh()
        self._come_forward()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self._stale:
            self._refresh()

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
            self._stale = True
            if self.isVisible():
                self._refresh()

    def _refresh(self) -> None:
        self._stale = False
        character = self._desk.character
        if character is not None:
            game, npc = self._desk.rules.engine.id, character.role == "npc" and self._desk.is_keeper
            short = npc and game in _STAT_BLOCKS and not self._bar.wants_full_sheet
            self._bar.setVisible(npc)
            self._bar.show_character(character)
            self._turn_to(_STAT_BLOCKS[game] if short else _PAGES[game]).show_character(character)
        self.setCurrentIndex(0 if character is None else 1)

    def _turn_to(self, build: Callable[[Desk, QWidget], SheetPage]) -> SheetPage:
        if build not in self._built:
            self._built[build] = build(self._desk, self._holder)
            self._column.addWidget(self._built[build], 1)
        if self.page and self.page is not self._built[build]:
            self.page.hide()
        self.page = self._built[build]
        self.page.show()
        return self.page
