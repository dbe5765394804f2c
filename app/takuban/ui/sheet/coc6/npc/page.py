"""The stat block, put together."""

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

from takuban.campaign import auditing, roster
from takuban.common.facts import Names, fact
from takuban.render.words import tr
from takuban.rules.coc6 import npcs
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.records import Character, new_id
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet import cells
from takuban.ui.sheet.coc6.characteristics import Characteristics
from takuban.ui.sheet.coc6.npc.characteristics import DiceTile, NpcDerivedRow, give_dice
from takuban.ui.sheet.coc6.npc.skills import FewSkills
from takuban.ui.sheet.coc6.npc.traits import Traits
from takuban.ui.sheet.coc6.possessions import WeaponsSection
from takuban.ui.sheet.header import SheetHeader
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import button, column, frame, label
from takuban.ui.widgets.fields import TextField

_LEAST_FOR_NOTES = 64
# Where a new attack starts, until the KP types its own.
_NEW_ATTACK = Weapon(kind="unarmed", chance=30, damage="1D6")


class Attacks(WeaponsSection):
    """As tall as its rows, so that the whole block scrolls as one."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        natural = button(tr("Add an attack"), self._add_attack, name="add_attack")
        natural.setIcon(theme.icon("plus", "text"))
        weapon = self.buttons.takeAt(0)
        self.buttons.insertWidget(0, label(tr("Attacks", "stat block"), "strong"))
        self.buttons.addWidget(natural)
        if weapon:
            self.buttons.addItem(weapon)
        self.view.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.horizontalHeader().geometriesChanged.connect(self._fit)

    def show_sheet(self, sheet: Investigator) -> None:
        super().show_sheet(sheet)
        self.view.setVisible(bool(sheet.weapons))
        self._fit()

    def _fit(self) -> None:
        header = max(self.view.horizontalHeader().height(), cells.ROW_HEIGHT)
        self.view.setFixedHeight(header + len(self.view.table.keys) * cells.ROW_HEIGHT + 8)

    def _add_attack(self) -> None:
        with self.desk.guarded():
            attack = replace(_NEW_ATTACK, id=new_id(), name=Names(en=tr("Attack")))
            self.view.go_to(self.table.add(attack), "name")


class StatBlockPage(SheetPage):
    def __init__(self, desk: Desk, parent: QWidget) -> None:
        super().__init__(parent)
        self._desk = desk
        self.header = SheetHeader(desk)
        self.header.subtitle.hide()
        self.characteristics = Characteristics(desk, DiceTile)
        self._reroll = button(tr("Roll afresh"), self._roll_afresh, name="roll_afresh")
        self.derived = NpcDerivedRow(desk, frame(column(self._reroll)))
        self.attacks = Attacks(desk)
        self._sections = (Traits(desk), self.attacks, FewSkills(desk))
        self._notes = TextField(desk, tr("Notes"), self._save_notes)
        self._notes.setObjectName("npc_notes")
        self._notes.setPlaceholderText(tr("Notes: looks, habits, tactics, spells"))
        self._notes.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self._notes.setMinimumHeight(_LEAST_FOR_NOTES)
        parts = (self.header, self.characteristics, self.derived, *self._sections, (column(self._notes), 1))
        self.body.setLayout(column(*parts, margin=(theme.MARGIN, 8, theme.MARGIN, 10)))

    def show_character(self, character: Character) -> None:
        assert isinstance(character, Investigator)
        review = auditing.review(self._desk.campaign, character)
        self.header.show_character(character)
        self.header.gauges["san"].setVisible(character.creature.human)
        self.characteristics.show_reviewed(character, review)
        self.derived.show_reviewed(character, review)
        self._reroll.setVisible(character.shelf != "template" and bool(npcs.dice_of(character.creature)))
        for section in self._sections:
            section.show_sheet(character)
        self._notes.show_text(character.notes)

    def _roll_afresh(self) -> None:
        self._desk.flushing.emit()
        give_dice(self.derived, npcs.dice_of(self.derived.sheet.creature))

    def _save_notes(self, text: str) -> None:
        if character := self._desk.character:
            roster.update(self._desk.campaign, replace(character, notes=text), fact("field.notes"))
