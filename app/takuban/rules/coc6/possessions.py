"""What an investigator carries and knows: weapons, belongings, money, spells and tomes."""

from typing import Literal

from msgspec import Struct

from takuban.common.facts import Names

WeaponKind = Literal["unarmed", "melee", "thrown", "firearm"]
BonusShare = Literal["full", "half", "none"]
Magazine = Literal["none", "detachable", "cylinder", "fixed"]


class Weapon(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A row of the ruleset's table, or a sheet's own copy, which later changes of the table leave alone."""

    name: Names = Names()
    kind: WeaponKind = "melee"
    # A skill's id. The wielder uses the best of it and `other_skills`.
    skill: str = ""
    other_skills: tuple[str, ...] = ()
    # The weapon's own dice, without the damage bonus. An imported sheet may hold any text here.
    damage: str = ""
    bonus: BonusShare = "full"
    impales: bool = False
    blunt: bool = False
    sword: bool = False
    # Here and below, 0 means that the weapon has none.
    durability: int = 0
    # The base range in metres. Shot has two further bands, each with its own damage.
    range: int = 0
    middle_range: int = 0
    middle_damage: str = ""
    far_range: int = 0
    far_damage: str = ""
    # Shots in one attack, or a creature's attacks in one round.
    shots: int = 1
    burst: bool = False
    capacity: int = 0
    magazine: Magazine = "none"
    malfunction: int = 0
    # A malfunction jams it, as with automatic, pump and lever guns.
    jams: bool = False

    # The rest belongs to a sheet's copy. `id` is unique on its sheet.
    id: str = ""
    # In place of a skill, as for a creature's claws.
    chance: int | None = None
    # None until it is fired: it is full.
    loaded: int | None = None
    jammed: bool = False
    broken: bool = False
    notes: str = ""

    @property
    def cartridges(self) -> int:
        return self.capacity if self.loaded is None else self.loaded


class Belonging(Struct, frozen=True, omit_defaults=True, kw_only=True):
    name: str = ""
    count: int = 1
    # Free text: every table has its own currency.
    price: str = ""
    notes: str = ""


class Money(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """Free text, like prices."""

    cash: str = ""
    savings: str = ""
    debt: str = ""
    # Empty while it follows the wealth roll.
    income: str = ""


class Magic(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A spell to cast or a tome to read. Each cost is dice or a number, and empty if there is none."""

    # Unique on its sheet.
    id: str = ""
    kind: Literal["spell", "tome"] = "spell"
    name: str = ""
    mp: str = ""
    san: str = ""
    # The Cthulhu Mythos that the first reading of a tome adds.
    mythos: int = 0
    read: bool = False
    notes: str = ""
