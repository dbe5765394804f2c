"""An investigator's sheet, as stored. Real sheets are untidy, so nearly everything may be absent."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from takuban.dice.results import Die
from takuban.rules.records import Character

CHARACTERISTICS = ("STR", "CON", "POW", "DEX", "APP", "SIZ", "INT", "EDU")
LARGEST_VALUE = 999


class Skill(Struct, frozen=True, omit_defaults=True, kw_only=True):
    occupation: int = 0
    interest: int = 0
    growth: int = 0
    other: int = 0
    # In place of the ruleset's base; a skill of the user's own has no other.
    base: int | None = None
    # A total that came without its split. It stands for base, occupation and interest until they reach it.
    stated: int | None = None
    # Shown in brackets after a skill that takes no specialisation, such as which language is one's own.
    detail: str = ""


class CreationRoll(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str
    # A characteristic, or whatever else is rolled for a new character.
    subject: str
    dice: tuple[Die, ...]
    total: int
    undone: bool = False


class Investigator(Character, frozen=True, kw_only=True):
    characteristics: dict[str, int] = {}
    # Derived values that differ from their formulas, by the keys of `derived.FORMULAS`.
    overrides: dict[str, int] = {}
    damage_bonus: str | None = None
    # None until play or a file sets them: they follow their formulas.
    hp: int | None = None
    mp: int | None = None
    san: int | None = None
    # By id: "spot_hidden", "drive:自動車" for a specialisation, "custom:…" for the user's own.
    skills: dict[str, Skill] = {}
    occupation: str = ""
    age: int | None = None
    # Free text by the keys "reading", "sex", "birthplace", "height", "weight", "hair", "eyes", "skin".
    profile: dict[str, str] = {}
    creation_rolls: tuple[CreationRoll, ...] = ()

    def restored_over(self, current: Self) -> Self:
        """Undo cannot hide a creation roll: it stays on the sheet, struck through."""
        own = {roll.id: roll for roll in self.creation_rolls}
        seen = [own.pop(roll.id, replace(roll, undone=True)) for roll in current.creation_rolls]
        return replace(self, creation_rolls=(*seen, *own.values()))
