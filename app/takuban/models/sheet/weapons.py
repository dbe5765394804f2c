"""The table of a sheet's weapons."""

from collections.abc import Iterator

from msgspec.structs import replace

from takuban.campaign import sheets
from takuban.common.facts import Fact, Names, fact
from takuban.common.text import narrow
from takuban.models.live import Live
from takuban.models.sheet.lists import ListTable
from takuban.models.sheet.table import Cell, Chip, Column, text_cell, typed_number
from takuban.render.words import say, tr
from takuban.rules.coc6 import skills, weapons
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.records import LONGEST_NAME


class WeaponTable(ListTable[Weapon]):
    field = "weapons"

    def __init__(self, live: Live) -> None:
        super().__init__(
            live,
            Column("name", tr("Weapon"), 100, stretch=2),
            Column("skill", tr("Skill"), 80, stretch=1),
            Column("chance", "%", 44, figures=True),
            Column("damage", tr("Damage"), 104),
            Column("loaded", tr("Ammo"), 56, figures=True),
            Column("roll", ""),
            Column("notes", tr("Notes"), 90, stretch=4),
            Column("edit", "", 30),
        )

    def name_of(self, item: Weapon) -> Fact | str:
        return item.name.fact() if item.name.spellings() else ""

    def row_cells(self, key: str) -> dict[str, Cell]:
        rules, weapon = self.campaign.rules, self.item(key)
        skill_id, chance = (
            weapons.skill_for(rules, self.sheet, weapon),
            weapons.chance_of(rules, self.sheet, weapon),
        )
        skill = say(skills.name_of(rules, self.sheet, skill_id)) if skill_id else ""
        own_chance, damage = "" if weapon.chance is None else str(weapon.chance), weapons.damage_text(weapon)
        particulars = " · ".join(_particulars(weapon))
        cells = {
            "name": text_cell(say(weapon.name)),
            "skill": Cell(skill, tone="muted", tip=skill),
            "chance": Cell("—" if chance is None else str(chance), own_chance, bold=True),
            "damage": Cell(damage, weapon.damage, tip=damage),
            "roll": Cell(chips=(Chip(tr("Attack"), "attack"), Chip(tr("Damage"), "damage"))),
            "notes": Cell(
                weapon.notes or particulars,
                weapon.notes,
                "text" if weapon.notes else "muted",
                tip=f"{weapon.notes}\n{particulars}".strip(),
                chips=(*_states(weapon),),
            ),
            "edit": Cell(chips=(Chip(tr("Edit"), "edit"),)),
        }
        if weapon.capacity:
            left = weapon.cartridges
            cells["loaded"] = Cell(f"{left}/{weapon.capacity}", str(left), "text" if left else "bad")
        return cells

    def write(self, key: str, column: str, text: str) -> None:
        weapon = self.item(key)
        if column == "loaded":
            self.load(key, typed_number(text, tr("Ammo"), high=weapon.capacity) or 0)
        elif column == "name":
            self.put(key, renamed(weapon, text))
        elif column == "chance":
            self.put(key, replace(weapon, chance=typed_number(text, say(weapon.name))))
        elif column == "damage":
            self.put(key, replace(weapon, damage=self.read_damage(weapon, text)))
        else:
            self.put(key, replace(weapon, notes=text))

    def read_damage(self, weapon: Weapon, text: str) -> str:
        dice = narrow(text).strip().upper()
        if dice:
            weapons.damage_of(self.campaign.rules, self.sheet, weapon, dice)
        return dice

    def load(self, key: str, cartridges: int) -> None:
        weapon = self.item(key)
        if cartridges != weapon.cartridges:
            note = sheets.moved(
                fact("sheet.ammo", weapon=self.name_of(weapon)), weapon.cartridges, cartridges
            )
            self.put(key, replace(weapon, loaded=None if cartridges == weapon.capacity else cartridges), note)

    def mend(self, key: str) -> None:
        weapon = self.item(key)
        self.put(
            key,
            replace(weapon, jammed=False, broken=False),
            fact("sheet.mended", weapon=self.name_of(weapon)),
        )


def renamed(weapon: Weapon, name: str) -> Weapon:
    """A name that is left as it was keeps its other languages."""
    return weapon if name == say(weapon.name) else replace(weapon, name=Names(en=name[:LONGEST_NAME]))


def _states(weapon: Weapon) -> Iterator[Chip]:
    if weapon.broken or weapon.jammed:
        state = tr("Broken") if weapon.broken else tr("Jammed")
        yield Chip(f"⚠ {state}", "mend", "bad", tr("Click to put it back in working order"))
    if weapon.cartridges < weapon.capacity:
        yield Chip(tr("Reload"), "reload")


def _particulars(weapon: Weapon) -> Iterator[str]:
    if weapon.range:
        yield "/".join(str(metres) for metres, _ in weapons.damage_bands(weapon)) + " m"
    if weapon.shots > 1:
        yield f"{tr('Shots')} {weapon.shots}"
    if weapon.impales:
        yield tr("Impales")
    if weapon.malfunction:
        yield f"{tr('Malfunction')} {weapon.malfunction}"
    if weapon.durability:
        yield f"{tr('Durability')} {weapon.durability}"
