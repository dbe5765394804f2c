"""Armour, move, the SAN cost, and what sets a creature apart."""

from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QLineEdit, QWidget

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.common.text import read_number
from takuban.render.words import say, tr
from takuban.rules.coc6 import npcs
from takuban.rules.coc6.creature import HARMED_BY, LARGEST_TRAIT, MOST_ATTACKS, Harm
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.stat_lines import traits_of
from takuban.ui.desk import Desk
from takuban.ui.party.coc6.game import Coc6Party
from takuban.ui.sheet.coc6.part import SheetPart, SheetSection
from takuban.ui.widgets.basics import button, clear, column, frame, label, pill, plain_tip, row
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.fields import NumberField
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.typing import EnterLine


class Traits(SheetSection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._armour = self._number("armour", tr("Taken off the damage of each hit."))
        self._move = self._number("move", tr("In cells of the map. An empty field follows the rules."))
        self._cost = EnterLine()
        self._cost.setObjectName("san_cost")
        self._cost.setAccessibleName(say(fact("npc.san_cost")))
        self._cost.setPlaceholderText("0/1D6")
        self._cost.setFixedWidth(96)
        self._cost.entered.connect(self._save_cost)
        # Out of the line, so that Ctrl+Z is the campaign's again.
        self._cost.entered.connect(self._cost.focusNextChild)
        self._cost.editingFinished.connect(self._save_cost)
        desk.flushing.connect(self._save_cost)
        tip = tr("For everyone who is ticked on the Party tab")
        self._check = button(tr("SAN check for the party"), self._check_party, name="party_san_cost", tip=tip)
        edit = button(say(fact("npc.traits")) + "…", self._edit, name="edit_traits")
        fields = FlowLayout(*map(_labelled, (self._armour, self._move, self._cost)), self._check, edit)
        self._pills = FlowLayout()
        self.setLayout(column(fields, self._pills, gap=6))

    def show_sheet(self, sheet: Investigator) -> None:
        creature = sheet.creature
        self._armour.show_number(creature.armour)
        self._move.show_number(creature.move)
        if not self._cost.isModified():
            self._cost.setText(creature.san_cost)
        clear(self._pills)
        for trait in traits_of(creature):
            self._pills.addWidget(pill(say(trait), "gold"))

    def _number(self, key: str, tip: str) -> NumberField:
        name = say(fact(f"npc.{key}"))
        field = NumberField(self.desk, name, partial(self._save, key), high=LARGEST_TRAIT, optional=True)
        field.setObjectName(key)
        field.setToolTip(plain_tip(tip))
        field.setPlaceholderText("—")
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setFixedWidth(48)
        return field

    def _save(self, key: str, value: int | str | None) -> None:
        sheet = self.sheet
        value = value or 0 if key == "armour" else value
        changed = replace(sheet, creature=replace(sheet.creature, **{key: value}))
        before = getattr(sheet.creature, key)
        sheets.update_value(self.desk.campaign, changed, fact(f"npc.{key}"), before, value)

    def _save_cost(self) -> None:
        if self._cost.isModified():
            self._cost.setModified(False)
            with self.desk.guarded(flush=False):
                self._save("san_cost", npcs.read_san_cost(self.desk.rules, self._cost.text()))
            self._cost.setText(self.sheet.creature.san_cost)

    def _check_party(self) -> None:
        with self.desk.guarded(flush=False):
            # A mistyped cost must not fall back on the old one.
            cost = npcs.read_san_cost(self.desk.rules, self._cost.text())
            self.desk.flushing.emit()
            if not cost:
                self._cost.setFocus()
                raise Refusal("Give the loss on a success and on a failure, as in 1/1D6.")
            party = Coc6Party(self.desk, self)
            witnesses = [
                one.id for one in party.members() if party.is_ticked(one) and one.id != self.sheet.id
            ]
            party.deleteLater()
            if not witnesses:
                raise Refusal("Nobody is there to see it. Tick them on the Party tab.")
            self.desk.roll_or_refuse(f"sc {cost}", witnesses)

    def _edit(self) -> None:
        self.desk.flushing.emit()
        _TraitsDialog(self).open()


def _labelled(field: QLineEdit) -> QWidget:
    return frame(row(label(field.accessibleName(), "muted"), field, gap=6, margin=(0, 0, 8, 0)))


class _TraitsDialog(Dialog):
    def __init__(self, part: SheetPart) -> None:
        self._form = QFormLayout()
        super().__init__(part, say(fact("npc.traits")), self._form, verb=tr("Apply"), confirm=self._apply)
        self._part = part
        creature = part.sheet.creature
        self._inhuman = self._box("not_human", not creature.human)
        self._immune = self._box("immune_to_impaling", creature.immune_to_impaling)
        self._attacks = self._line(
            "attacks_per_round", tr("Attacks a round"), str(creature.attacks_per_round)
        )
        self._regained = self._line("regeneration", tr("HP regained each round"), str(creature.regeneration))
        self._head = self._line("head_damage", tr("Extra damage to the head"), creature.head_damage)
        self._form.addRow(label(tr("Damage that it takes"), "strong"))
        self._takes = {kind: self._choice(kind, creature.takes.get(kind)) for kind in HARMED_BY}

    def _box(self, key: str, ticked: bool) -> QCheckBox:
        box = QCheckBox(say(fact(f"npc.{key}")))
        box.setObjectName(key)
        box.setChecked(ticked)
        self._form.addRow(box)
        return box

    def _line(self, key: str, title: str, text: str) -> QLineEdit:
        line = QLineEdit(text)
        line.setObjectName(key)
        line.setAccessibleName(title)
        self._form.addRow(title, line)
        return line

    def _choice(self, kind: str, harm: Harm | None) -> QComboBox:
        choice = QComboBox()
        choice.setObjectName(f"takes_{kind}")
        choice.setAccessibleName(say(fact(f"npc.by.{kind}")))
        choice.addItem(tr("Full damage"), "")
        for one in get_args(Harm):
            choice.addItem(say(fact(f"npc.takes.{one}")), one)
        choice.setCurrentIndex(choice.findData(harm or ""))
        self._form.addRow(say(fact(f"npc.by.{kind}")), choice)
        return choice

    def _apply(self) -> None:
        sheet, attacks, regained, head = self._part.sheet, self._attacks, self._regained, self._head
        creature = replace(
            sheet.creature,
            human=not self._inhuman.isChecked(),
            immune_to_impaling=self._immune.isChecked(),
            attacks_per_round=read_number(attacks.text() or "1", attacks.accessibleName(), 1, MOST_ATTACKS),
            regeneration=read_number(regained.text() or "0", regained.accessibleName(), 0, LARGEST_TRAIT),
            head_damage=npcs.read_dice(head.accessibleName(), head.text()) if head.text().strip() else "",
            takes={kind: harm for kind, choice in self._takes.items() if (harm := choice.currentData())},
        )
        what = fact("npc.traits")
        before, after = (
            fact("listed", items=(*traits_of(one),) or "—") for one in (sheet.creature, creature)
        )
        note = fact("changed", what=what, before=before, after=after)
        sheets.update(self._part.desk.campaign, replace(sheet, creature=creature), what, note)
