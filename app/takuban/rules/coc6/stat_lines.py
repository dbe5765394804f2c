"""An NPC in a few lines, as a scenario would print it."""

from collections.abc import Iterator

from takuban.common.facts import Fact, Part, fact, joined
from takuban.rules.coc6 import derived, skills, weapons
from takuban.rules.coc6.creature import HARMED_BY, Creature
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.ruleset import Ruleset


def traits_of(creature: Creature) -> Iterator[Fact]:
    """Each way in which it differs from an ordinary human."""
    if not creature.human:
        yield fact("npc.not_human")
    if creature.attacks_per_round != 1:
        yield fact("npc.attacks_per_round", count=creature.attacks_per_round)
    for kind in HARMED_BY:
        if harm := creature.takes.get(kind):
            yield fact("about", name=fact(f"npc.by.{kind}"), what=fact(f"npc.takes.{harm}"))
    if creature.immune_to_impaling:
        yield fact("npc.immune_to_impaling")
    if creature.regeneration:
        yield fact("npc.regenerates", count=creature.regeneration)
    if creature.head_damage:
        yield fact("npc.head_damage", dice=creature.head_damage)


def stat_lines(rules: Ruleset, npc: Investigator) -> list[tuple[Fact, tuple[Part, ...]]]:
    creature = npc.creature
    given = npc.characteristics | creature.characteristic_dice
    bonus = derived.damage_bonus(rules, npc)
    figures = {
        "HP": derived.derived(rules, npc, "max_hp"),
        "MP": derived.derived(rules, npc, "max_mp"),
        "DB": None if bonus == derived.NO_BONUS else bonus,
    }
    lines: dict[str, list[Part]] = {
        "characteristics": [f"{name}\u00a0{given[name]}" for name in CHARACTERISTICS if name in given],
        "npc.typical": [f"{name}\u00a0{value}" for name, value in figures.items() if value is not None],
        "npc.armour": [creature.armour] if creature.armour else [],
        "npc.move": [] if creature.move is None else [creature.move],
        "npc.attacks": [_attack(rules, npc, weapon) for weapon in npc.weapons],
        "npc.skills": [
            joined((skills.name_of(rules, npc, key).fact(), f"\u00a0{skills.total_of(rules, npc, key)}"))
            for key in npc.skills
        ],
        "npc.traits": [*traits_of(creature)],
        "npc.san_cost": [creature.san_cost] if creature.san_cost else [],
    }
    return [(fact(code), tuple(parts)) for code, parts in lines.items() if parts]


def _attack(rules: Ruleset, npc: Investigator, weapon: Weapon) -> Fact:
    chance = weapons.chance_of(rules, npc, weapon)
    return joined(
        (weapon.name.fact(), "" if chance is None else f" {chance}%", " ", weapons.damage_text(weapon))
    )
