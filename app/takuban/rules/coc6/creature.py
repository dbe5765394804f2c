"""What an NPC's stat block holds besides an investigator's sheet. Its attacks are its weapons."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Harm = Literal["half", "minimum", "none"]

# The keys of `Creature.takes`.
HARMED_BY = ("unarmed", "melee", "thrown", "firearm", "impaling")
LARGEST_TRAIT = 999
MOST_ATTACKS = 20

_Points = Annotated[int, Meta(ge=0, le=LARGEST_TRAIT)]


class Creature(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """The defaults are an ordinary human's, so an investigator has one too."""

    human: bool = True
    armour: _Points = 0
    attacks_per_round: Annotated[int, Meta(ge=1, le=MOST_ATTACKS)] = 1
    # In place of full damage, by `Weapon.kind`, or by "impaling" for any weapon that can impale.
    takes: dict[str, Harm] = {}
    immune_to_impaling: bool = False
    # HP regained at the end of each round.
    regeneration: _Points = 0
    # Dice added by a hit to the head.
    head_damage: str = ""
    # Cells for a move; None is the ruleset's.
    move: _Points | None = None
    # What seeing it costs, such as "0/1D6".
    san_cost: str = ""
    # The dice that a fresh one's characteristics are rolled with.
    characteristic_dice: dict[str, str] = {}
