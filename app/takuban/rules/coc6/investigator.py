"""An investigator's sheet, as stored. Real sheets are untidy, so nearly everything may be absent."""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from takuban.dice.results import Die
from takuban.rules.coc6.aid.state import Health
from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.growth.state import Growth
from takuban.rules.coc6.life import BackgroundField, CharacteristicChange, HistoryItem, Trait
from takuban.rules.coc6.possessions import Belonging, Magic, Money, Weapon
from takuban.rules.coc6.sanity.state import Sanity
from takuban.rules.records import Character

CHARACTERISTICS = ("STR", "CON", "POW", "DEX", "APP", "SIZ", "INT", "EDU")
LARGEST_VALUE = 999

Step = Literal["roll", "reroll", "wealth", "occupation", "points", "background"]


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
    # How the investigator came to learn it, and whether that was a professional's training.
    reason: str = ""
    professional: bool = False


class CreationRoll(Struct, frozen=True, omit_defaults=True, kw_only=True):
    id: str
    # A characteristic, or whatever else is rolled for a new character.
    subject: str
    dice: tuple[Die, ...]
    total: int
    undone: bool = False
    # Shared by the rolls of one action, also when a corrected face plays it again.
    action: str = ""
    # A swap is recorded as two of these without dice, each naming the other characteristic.
    swapped_with: str = ""


class Investigator(Character, frozen=True, kw_only=True):
    # The current totals, with `characteristic_changes` counted in.
    characteristics: dict[str, int] = {}
    characteristic_changes: tuple[CharacteristicChange, ...] = ()
    # Derived values that differ from their formulas, by the keys of `derived.FORMULAS`.
    overrides: dict[str, int] = {}
    damage_bonus: str | None = None
    # None until play or a file sets them: they follow their formulas.
    hp: int | None = None
    mp: int | None = None
    san: int | None = None
    health: Health = Health()
    sanity: Sanity = Sanity()
    # By id: "spot_hidden", "drive:自動車" for a specialisation, "custom:…" for the user's own.
    skills: dict[str, Skill] = {}
    # An id of the ruleset's occupations, or free text.
    occupation: str = ""
    # Those that the player picked. The ones that a listed occupation always has are not repeated here.
    occupation_skills: tuple[str, ...] = ()
    traits: tuple[Trait, ...] = ()
    # A beginner's first character; plays only at this table; secretly a criminal, which only the KP sees.
    beginner: bool = False
    table_only: bool = False
    secret_criminal: bool = False
    age: int | None = None
    # Free text by the keys "reading", "sex", "birthplace", "height", "weight", "hair", "eyes", "skin".
    profile: dict[str, str] = {}
    # The total of the wealth roll.
    wealth: int | None = None
    money: Money = Money()
    weapons: tuple[Weapon, ...] = ()
    belongings: tuple[Belonging, ...] = ()
    magic: tuple[Magic, ...] = ()
    background: tuple[BackgroundField, ...] = ()
    history: tuple[HistoryItem, ...] = ()
    growth: Growth = Growth()
    creature: Creature = Creature()
    creation_rolls: tuple[CreationRoll, ...] = ()
    # Where guided creation stands. None once it is finished, or if it was never begun.
    creation_step: Step | None = None
    # Each skill's value when guided creation was finished, which no play can explain. None until then.
    finished_with: dict[str, int] | None = None

    def restored_over(self, current: Self) -> Self:
        """Undo cannot hide a creation roll: it stays on the sheet, struck through."""
        own = {roll.id: roll for roll in self.creation_rolls}
        seen = [own.pop(roll.id, replace(roll, undone=True)) for roll in current.creation_rolls]
        return replace(self, creation_rolls=(*seen, *own.values()))
