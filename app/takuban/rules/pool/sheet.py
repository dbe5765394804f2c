"""A character of the D10 pool game."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from takuban.rules.records import Character, new_id

LARGEST_RANK = 99
LARGEST_AMOUNT = 9_999
LARGEST_PRICE = 99_999_999
CUSTOM = "custom"

Kind = Literal["bashing", "lethal", "aggravated"]
# Mildest first.
KINDS: tuple[Kind, ...] = ("bashing", "lethal", "aggravated")

Category = Literal["physical", "mental", "social"]

Rank = Annotated[int, Meta(ge=0, le=LARGEST_RANK)]
Count = Annotated[int, Meta(ge=0, le=LARGEST_AMOUNT)]


class Wounds(Struct, frozen=True, omit_defaults=True):
    """How many health boxes hold each kind of damage."""

    bashing: Count = 0
    lethal: Count = 0
    aggravated: Count = 0

    @property
    def total(self) -> int:
        return self.bashing + self.lethal + self.aggravated

    def of(self, kind: Kind) -> int:
        count: int = getattr(self, kind)
        return count


class Listed(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A row of one of the sheet's lists."""

    id: str = field(default_factory=new_id)
    name: str = ""


class Feat(Listed, frozen=True, kw_only=True):
    """A feat or a language."""

    level: Rank = 1
    notes: str = ""


class Specialty(Listed, frozen=True, kw_only=True):
    skill: str


class Trait(Listed, frozen=True, kw_only=True):
    score: Rank = 1


class Modifier(Listed, frozen=True, kw_only=True):
    # The key of the value that it changes.
    target: str
    # A multiplier in hundredths, and an addition.
    percent: Annotated[int, Meta(ge=0, le=100 * LARGEST_RANK)] = 100
    add: Annotated[int, Meta(ge=-LARGEST_AMOUNT, le=LARGEST_AMOUNT)] = 0
    on: bool = True
    # The id of the power or item that carries it.
    source: str = ""


class Energy(Listed, frozen=True, kw_only=True):
    maximum: Count = 0
    spent: Count = 0

    @property
    def left(self) -> int:
        return max(self.maximum - self.spent, 0)


class Power(Listed, frozen=True, kw_only=True):
    """A power, a bloodline or anything else from the shop that is no object."""

    notes: str = ""
    cost: Count = 0
    # The id of the energy pool that pays.
    energy: str = ""


class Item(Listed, frozen=True, kw_only=True):
    count: Count = 1
    # Of one, in reward points.
    price: int = 0
    notes: str = ""


class Weapon(Listed, frozen=True, kw_only=True):
    # A row of the ruleset's table of attacks.
    attack: str = ""
    damage: Rank = 0
    kind: Kind = "lethal"
    # The base range, in metres.
    range: Count = 0
    # The Strength that a bow needs.
    requirement: Rank = 0
    # The face from which its dice add another, if not the usual one.
    again: Annotated[int, Meta(ge=2, le=11)] | None = None


class LedgerLine(Listed, frozen=True, kw_only=True):
    """A gain, or with negative amounts, a purchase."""

    xp: int = 0
    points: int = 0
    # Side plots by their grade, which may be empty.
    plots: dict[str, int] = {}


class Build(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What creation points were spent on."""

    attributes: dict[str, Rank] = {}
    skills: dict[str, Rank] = {}
    categories: dict[str, Category] = {}
    specialties: tuple[Specialty, ...] = ()
    feats: tuple[Feat, ...] = ()
    languages: tuple[Feat, ...] = ()


class Reincarnator(Character, frozen=True, kw_only=True):
    # By the keys of `names.CONCEPT`.
    concept: dict[str, str] = {}
    # For the referee alone.
    secrets: str = ""
    # An attribute that is absent is 1, and a skill 0.
    attributes: dict[str, Rank] = {}
    # By id: "athletics", "craft:打铁" for a sub-skill, "custom:…" for the user's own.
    skills: dict[str, Rank] = {}
    # Of the user's own skills. One that was imported has none until it is given one.
    categories: dict[str, Category] = {}
    specialties: tuple[Specialty, ...] = ()
    feats: tuple[Feat, ...] = ()
    # The first is the mother tongue.
    languages: tuple[Feat, ...] = ()
    # The sheet as it was when creation was finished. Until then, None.
    founding: Build | None = None
    # The ids of the "virtue" and the "vice".
    motives: dict[str, str] = {}
    traits: tuple[Trait, ...] = ()
    # For each virtue, vice or trait, the film or scene in which it last gave willpower.
    shown: dict[str, str] = {}
    # Derived values that were typed in place of their formulas.
    stated: dict[str, int] = {}
    modifiers: tuple[Modifier, ...] = ()
    wounds: Wounds = Wounds()
    # Since the last wound.
    treated: bool = False
    willpower_spent: Count = 0
    energies: tuple[Energy, ...] = ()
    powers: tuple[Power, ...] = ()
    items: tuple[Item, ...] = ()
    weapons: tuple[Weapon, ...] = ()
    ledger: tuple[LedgerLine, ...] = ()

    def build(self) -> Build:
        """What the rules of creation judge."""
        return self.founding or Build(
            attributes=self.attributes,
            skills=self.skills,
            categories=self.categories,
            specialties=self.specialties,
            feats=self.feats,
            languages=self.languages,
        )
