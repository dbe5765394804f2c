"""A fighter's weapons, and which of them is in hand."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.rules.coc6 import skills
from takuban.rules.coc6.combat import settings
from takuban.rules.coc6.combat.fighters import is_trained, sheet_of
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.coc6.weapons import with_weapon
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Choice
from takuban.rules.fights.state import Fighter
from takuban.rules.ruleset import Ruleset

GRAPPLE, HEAD_BUTT, IAI = "grapple", "head_butt", "iai"
# The mark that holds the id of the weapon in hand.
IN_HAND = "in_hand"


def arms_of(rules: Ruleset, sheet: Investigator) -> dict[str, Weapon]:
    """The sheet's weapons by id, then the unarmed attacks that anyone has without writing them down."""
    arms = {weapon.id or str(at): weapon for at, weapon in enumerate(sheet.weapons)}
    if sheet.creature.human or not arms:
        hold = Weapon(
            name=skills.name_of(rules, sheet, GRAPPLE),
            kind="unarmed",
            skill=GRAPPLE,
            damage=rules[settings.GRAPPLE_DAMAGE],
        )
        written = {weapon.skill for weapon in sheet.weapons}
        for key, weapon in {**rules[WEAPONS], GRAPPLE: hold}.items():
            if weapon.kind == "unarmed" and weapon.skill not in written:
                arms[key] = weapon
    return {key: replace(weapon, id=key) for key, weapon in arms.items()}


def needs_readying(sheet: Investigator, weapon: Weapon) -> bool:
    """Fists, claws and things to throw are always at hand."""
    if weapon.kind != "melee":
        return weapon.kind == "firearm"
    return bool(weapon.durability) or weapon.sword or (sheet.creature.human and weapon.chance is None)


def carried(arena: Arena, fighter_id: str) -> list[Weapon]:
    """The weapons that can be readied."""
    sheet = sheet_of(arena, fighter_id)
    return [one for one in arms_of(arena.rules, sheet).values() if needs_readying(sheet, one)]


def in_hand(arena: Arena, fighter: Fighter) -> Weapon | None:
    key = fighter.marks.get(IN_HAND)
    return next((one for one in carried(arena, fighter.id) if one.id == key), None) if key else None


def allows_iai(rules: Ruleset, weapon: Weapon) -> bool:
    return rules[settings.IAI] and weapon.sword and IAI in (weapon.skill, *weapon.other_skills)


def first_in_hand(arena: Arena, fighter_id: str) -> str:
    """The sheet's first weapon, except that one who knows Iai starts with the sword sheathed."""
    rules, sheet = arena.rules, sheet_of(arena, fighter_id)
    first = next((one for one in carried(arena, fighter_id) if not one.broken), None)
    return "" if first is None or (allows_iai(rules, first) and is_trained(rules, sheet, IAI)) else first.id


def is_dropped(fighter: Fighter, weapon: Weapon) -> bool:
    return f"dropped:{weapon.id}" in fighter.marks


def drop(arena: Arena, fighter_id: str, weapon: Weapon) -> None:
    arena.mark(fighter_id, IN_HAND, "")
    arena.mark(fighter_id, f"dropped:{weapon.id}", 1)


def take_in_hand(arena: Arena, fighter_id: str, weapon_id: str) -> None:
    arena.mark(fighter_id, IN_HAND, weapon_id)
    arena.mark(fighter_id, f"dropped:{weapon_id}", 0)


def shatter(arena: Arena, fighter_id: str, weapon: Weapon) -> Fact:
    store(arena, fighter_id, replace(weapon, broken=True))
    arena.mark(fighter_id, IN_HAND, "")
    return fact("combat.broken", weapon=weapon.name.fact())


def store(arena: Arena, fighter_id: str, weapon: Weapon) -> None:
    """Write a change of one of `arms_of` to the sheet."""
    sheet = sheet_of(arena, fighter_id)
    keyed = tuple(replace(own, id=own.id or str(at)) for at, own in enumerate(sheet.weapons))
    arena.draft.put(with_weapon(replace(sheet, weapons=keyed), weapon))


def fault_of(weapon: Weapon) -> Fact | None:
    """Why it cannot be used as it is."""
    name = weapon.name.fact()
    if weapon.broken:
        return fact("combat.broken", weapon=name)
    if weapon.jammed:
        return fact("combat.jammed", weapon=name)
    return fact("combat.empty", weapon=name) if weapon.capacity and weapon.cartridges <= 0 else None


def as_choice(weapon: Weapon, *, legal: bool = True) -> Choice:
    left = fact("weapon.cartridges_left", count=weapon.cartridges) if weapon.capacity else None
    return Choice(weapon.id, weapon.name.fact(), left, legal)
