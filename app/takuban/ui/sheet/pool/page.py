"""The sheet of the D10 pool game, put together."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from takuban.campaign import pool_sheets
from takuban.common.messages import N_
from takuban.render.words import say, tr
from takuban.rules.pool.names import CONCEPT_LINES
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.willpower import motives_of
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.audit import AuditBadge
from takuban.ui.sheet.header import SheetHeader
from takuban.ui.sheet.page import SheetPage, height_for_sections
from takuban.ui.sheet.pool import sections
from takuban.ui.sheet.pool.concept import ConceptSection
from takuban.ui.sheet.pool.ranks import RanksSection
from takuban.ui.sheet.pool.sections import Section
from takuban.ui.sheet.pool.vitals import Vitals
from takuban.ui.widgets.basics import button, column, frame, row, styled
from takuban.ui.widgets.tabs import LazyTabs, Tab

# Each with its title, and the kinds of field that it holds.
_SECTIONS: dict[str, tuple[str, Callable[[Desk], Section], tuple[str, ...]]] = {
    "ranks": (N_("Attributes and skills"), RanksSection, ("attributes", "skills", "rank")),
    "concept": (N_("Concept"), ConceptSection, ("languages", "traits", "motives")),
    "talents": (N_("Feats and powers"), sections.TalentsSection, ("specialties", "feats")),
    "equipment": (N_("Equipment"), sections.EquipmentSection, ()),
    "modifiers": (N_("Modifiers", "on a sheet"), sections.ModifiersSection, ("modifiers",)),
    "ledger": (N_("Ledger"), sections.LedgerSection, ("ledger",)),
}
_LEAST_FOR_SECTIONS = 300


class PoolPage(SheetPage):
    """A `short` one is an NPC's short form, which has the first section alone."""

    def __init__(self, desk: Desk, parent: QWidget, *, short: bool = False) -> None:
        super().__init__(parent)
        self._desk, self._short = desk, short
        self.header = SheetHeader(desk)
        self.audit = AuditBadge(desk, self)
        tip = tr("Count the sheet as it is now against the points of creation again.")
        self._reopen = button(tr("Reopen creation"), self._reopen_creation, "pill", name="reopen", tip=tip)
        badges = row(styled(self._reopen, tone="plain"), self.audit, gap=6)
        self.vitals = Vitals(desk, frame(badges))
        tabs = [Tab(key, tr(title), partial(self._build, key)) for key, (title, _, _) in _SECTIONS.items()]
        self.tabs = LazyTabs(desk, "short_sheet", tabs[:1]) if short else LazyTabs(desk, "sheet", tabs)
        self.tabs.setTabBarAutoHide(True)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.tabBarClicked.connect(lambda: desk.flushing.emit())
        self.tabs.currentChanged.connect(self._show_section)
        parts = (self.header, self.vitals, (column(self.tabs), 1))
        self.body.setLayout(column(*parts, gap=6, margin=(theme.MARGIN, 12, theme.MARGIN, 8)))
        if not short:
            desk.field_wanted.connect(self.show_field)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.tabs.setMinimumHeight(height_for_sections(self, _LEAST_FOR_SECTIONS))

    def show_character(self, character: Character) -> None:
        assert isinstance(character, Reincarnator)
        self.header.show_character(character)
        self.header.subtitle.show_text(" · ".join(self._particulars(character)))
        self.vitals.show_sheet(character)
        self._reopen.setVisible(character.role == "player" and character.founding is not None)
        self._show_section()

    def show_field(self, field: str) -> None:
        kind, _, key = field.partition(":")
        tab = next(tab for tab, (_, _, kinds) in _SECTIONS.items() if kind in kinds)
        section = self.tabs.turn_to("ranks" if self._short else tab)
        assert isinstance(section, Section)
        section.show_field(kind, key)

    def _build(self, key: str) -> Section:
        section = RanksSection(self._desk, short=True) if self._short else _SECTIONS[key][1](self._desk)
        section.field_wanted.connect(self.show_field)
        return section

    def _show_section(self) -> None:
        """The others catch up when they come to the front."""
        section, sheet = self.tabs.page(self.tabs.keys[self.tabs.currentIndex()]), self._desk.character
        if isinstance(section, Section) and isinstance(sheet, Reincarnator):
            section.show_sheet(sheet)

    def _reopen_creation(self) -> None:
        with self._desk.guarded():
            pool_sheets.set_founded(self._desk.campaign, self.vitals.sheet, False)
            self.tabs.turn_to("ranks")

    def _particulars(self, sheet: Reincarnator) -> Iterator[str]:
        for key in ("sex", "age", "race"):
            if text := sheet.concept.get(key):
                yield f"{say(CONCEPT_LINES[key])} {text}" if key == "age" else text
        yield from (say(motive.name) for motive in motives_of(self._desk.campaign, sheet))
