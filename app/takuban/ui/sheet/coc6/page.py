"""The investigator's sheet, put together."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from takuban.campaign import auditing
from takuban.common.messages import N_
from takuban.render.words import say, tr
from takuban.rules.coc6 import creation, occupations
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.audit import AuditBadge
from takuban.ui.sheet.coc6.characteristics import Characteristics
from takuban.ui.sheet.coc6.derived import DerivedRow
from takuban.ui.sheet.coc6.part import SheetSection
from takuban.ui.sheet.coc6.skills import SkillsSection
from takuban.ui.sheet.creation.guide import CreationGuide
from takuban.ui.sheet.header import SheetHeader
from takuban.ui.sheet.page import SheetPage, height_for_sections
from takuban.ui.widgets.basics import column, frame, row
from takuban.ui.widgets.tabs import LazyTabs, Tab

_SECTIONS = {
    "skills": N_("Skills"),
    "weapons": N_("Weapons"),
    "belongings": N_("Belongings"),
    "magic": N_("Spells and tomes"),
    "background": N_("Background"),
    "history": N_("History", "of a character"),
}
_LEAST_FOR_SECTIONS = 220


def _section(key: str, desk: Desk) -> SheetSection:
    """A start shows the skills, so the code of the others waits until it is wanted."""
    if key == "skills":
        return SkillsSection(desk)
    from takuban.ui.sheet.coc6.background import BackgroundSection
    from takuban.ui.sheet.coc6.history import HistorySection
    from takuban.ui.sheet.coc6.possessions import BelongingsSection, MagicSection, WeaponsSection

    others: dict[str, Callable[[Desk], SheetSection]] = {
        "weapons": WeaponsSection,
        "belongings": BelongingsSection,
        "magic": MagicSection,
        "background": BackgroundSection,
        "history": HistorySection,
    }
    return others[key](desk)


class InvestigatorPage(SheetPage):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.header = SheetHeader(desk)
        self.characteristics = Characteristics(desk)
        self.guide = CreationGuide(desk, self)
        self.header.name.returnPressed.connect(self.guide.take_focus)
        self.audit = AuditBadge(desk, self)
        self.derived = DerivedRow(desk, frame(row(self.guide.toggle, self.audit, gap=6)))
        tabs = [Tab(key, tr(title), partial(_section, key, desk)) for key, title in _SECTIONS.items()]
        self.tabs = LazyTabs(desk, "sheet", tabs)
        self.tabs.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.tabs.tabBarClicked.connect(lambda: desk.flushing.emit())
        self.tabs.currentChanged.connect(self._show_section)
        # Only in a layout of its own does its least height count once a row above it wraps.
        parts = (self.header, self.characteristics, self.derived, self.guide, (column(self.tabs), 1))
        self.body.setLayout(column(*parts, margin=(theme.MARGIN, 12, theme.MARGIN, 10)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.tabs.setMinimumHeight(height_for_sections(self, _LEAST_FOR_SECTIONS))

    def show_character(self, character: Character) -> None:
        assert isinstance(character, Investigator)
        review = auditing.review(self._desk.campaign, character)
        self.header.show_character(character)
        self.header.subtitle.show_text(" · ".join(_particulars(self._desk.rules, character)))
        self.characteristics.show_reviewed(character, review)
        self.derived.show_reviewed(character, review)
        self._show_section()

    def show_field(self, field: str) -> None:
        if self.guide.show_field(field):
            return
        kind, _, key = field.partition(":")
        if kind == "characteristic":
            self.characteristics.tiles[key].field.setFocus()
        elif kind == "derived":
            self.derived.adjust(key)
        elif kind in ("skill", "budget"):
            section = self.tabs.turn_to("skills")
            assert isinstance(section, SkillsSection)
            section.show_skill(key) if kind == "skill" else section.show_budget(key)
        elif kind in _SECTIONS:
            self.tabs.turn_to(kind)

    def _show_section(self) -> None:
        """The others catch up when they come to the front."""
        section, sheet = self.tabs.page(self.tabs.keys[self.tabs.currentIndex()]), self._desk.character
        if isinstance(section, SheetSection) and isinstance(sheet, Investigator):
            section.show_sheet(sheet)


def _particulars(rules: Ruleset, sheet: Investigator) -> Iterator[str]:
    if sheet.occupation:
        yield say(occupations.occupation_name(rules, sheet))
    if sheet.age is not None:
        yield tr("Age {age}", age=sheet.age)
    left = creation.rerolls_left(rules, sheet)
    if sheet.creation_step and sheet.creation_rolls and left is not None and left >= 0:
        yield tr("Rerolls left: {count}", count=left)
