"""An NPC's characteristics, each a number or dice."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.render.words import tr
from takuban.rules.coc6 import npcs
from takuban.rules.coc6.characteristics import with_characteristic
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.coc6.sheet_settings import CHARACTERISTIC_DICE
from takuban.rules.engine import Finding
from takuban.ui.menus import add_action
from takuban.ui.sheet.coc6.characteristics import Tile
from takuban.ui.sheet.coc6.derived import DerivedRow
from takuban.ui.sheet.coc6.part import SheetPart
from takuban.ui.widgets.basics import ElidedLabel, plain_tip


def give_dice(part: SheetPart, formulas: dict[str, str]) -> None:
    """An NPC rolls them now. A template keeps them for the NPCs that are made from it."""
    with part.desk.guarded():
        sheet = part.sheet
        if sheet.shelf == "template":
            changed = npcs.typical(npcs.with_dice(sheet, formulas))
            sheets.update(part.desk.campaign, changed, fact("characteristics"))
        else:
            part.desk.rolling.play(npcs.RollNpc(character=sheet.id, formulas=formulas))


class DiceTile(Tile):
    def __init__(self, part: SheetPart, name: str) -> None:
        super().__init__(part, name)
        self.field.takes_text = self._take_dice
        self.field.setMaxLength(20)
        self.field.setMinimumWidth(44)
        self.field.setMaximumWidth(64)
        self.field.setToolTip(plain_tip(tr("Type a number, or dice such as 2D6+6.")))
        self._dice = ElidedLabel(look="caption")
        self._dice.setObjectName(f"dice_{name}")
        self._dice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        if layout := self.layout():
            layout.addWidget(self._dice)

    def show_value(self, value: int | None, findings: list[Finding]) -> None:
        super().show_value(value, findings)
        self._dice.show_text(self._part.sheet.creature.characteristic_dice.get(self._name, ""))

    def _offer_new_roll(self, menu: QMenu) -> None:
        name, own = self._name, self._part.sheet.creature.characteristic_dice
        dice = own.get(name) or self._part.desk.rules[CHARACTERISTIC_DICE[name]]
        anew = partial(give_dice, self._part, {name: dice})
        add_action(menu, tr("Roll a new {name} with {dice}", name=name, dice=dice), anew, name="roll_anew")

    def _take_dice(self, text: str) -> None:
        give_dice(self._part, {self._name: npcs.read_dice(self._name, text)})

    def _save(self, value: int | None) -> None:
        sheet, name = self._part.sheet, self._name
        fixed = with_characteristic(npcs.with_dice(sheet, {name: ""}), name, value)
        before = sheet.characteristics.get(name)
        sheets.update_value(self._part.desk.campaign, fixed, name, value if before is None else before, value)


class NpcDerivedRow(DerivedRow):
    def _roll_missing(self) -> None:
        give_dice(self, {name: self.desk.rules[CHARACTERISTIC_DICE[name]] for name in CHARACTERISTICS})
