"""Readying, sheathing, reloading and clearing a weapon."""

from collections.abc import Sequence

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.expressions import Value, constant
from takuban.dice.source import Dice
from takuban.rules.coc6 import weapons
from takuban.rules.coc6.combat import arms, point_settings, settings
from takuban.rules.coc6.combat.aiming import weapon_value
from takuban.rules.coc6.combat.fighters import MAIN, by_points, declared, marked_number, sheet_of
from takuban.rules.coc6.combat.plan import Action, Plan
from takuban.rules.coc6.combat.story import combat_check
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Fighter

_REPAIR = "mechanical_repair"


def _pick(plan: Plan, among: Sequence[Weapon], fitting: Sequence[Weapon]) -> Weapon | None:
    choices = [arms.as_choice(weapon, legal=weapon in fitting) for weapon in among]
    key = plan.choice("weapon", fact("combat.weapon"), choices)
    if not key:
        plan.object(fact("combat.no_weapon"), waivable=False)
    return next((weapon for weapon in among if weapon.id == key), None)


def _picked(arena: Arena, fighter_id: str, offer: Offer) -> Weapon:
    return arms.arms_of(arena.rules, sheet_of(arena, fighter_id))[str(offer.deed.values["weapon"])]


def _with(label: Fact, weapon: Weapon | None) -> Fact:
    return fact("combat.detailed", what=label, detail=weapon.name.fact()) if weapon else label


def _stowed(arena: Arena, fighter: Fighter) -> list[Weapon]:
    held = fighter.marks.get(arms.IN_HAND)
    return [one for one in arms.carried(arena, fighter.id) if one.id != held and not one.broken]


def _ready_offer(plan: Plan) -> Offer:
    label, stowed = fact("combat.ready"), _stowed(plan.arena, plan.fighter)
    return plan.offer(label, point_settings.READY_COST, summary=_with(label, _pick(plan, stowed, stowed)))


def _ready(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    arms.take_in_hand(arena, fighter_id, _picked(arena, fighter_id, offer).id)
    arena.tell(fighter_id, offer.summary)


def _knows_a_sheath(arena: Arena, fighter: Fighter) -> bool:
    return any(arms.allows_iai(arena.rules, weapon) for weapon in arms.carried(arena, fighter.id))


def _sheathe_offer(plan: Plan) -> Offer:
    held = arms.in_hand(plan.arena, plan.fighter)
    drawing = plan.declaring and any(one.deed.values.get("iai") for one in declared(plan.fighter, "attack"))
    if not (drawing or (held and held.sword)):
        plan.object(fact("combat.no_sword_drawn"))
    return plan.offer(fact("combat.sheathe"), point_settings.READY_COST)


def _sheathe(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    arena.mark(fighter_id, arms.IN_HAND, "")
    arena.tell(fighter_id, offer.summary)


def _guns(arena: Arena, fighter: Fighter) -> list[Weapon]:
    return [weapon for weapon in _own(arena, fighter) if weapon.capacity]


def _own(arena: Arena, fighter: Fighter) -> list[Weapon]:
    """The one in hand first."""
    own = arms.arms_of(arena.rules, sheet_of(arena, fighter.id)).values()
    return sorted(own, key=lambda weapon: weapon.id != fighter.marks.get(arms.IN_HAND))


def _load(arena: Arena, weapon: Weapon) -> tuple[int, int]:
    """One step of reloading with action points: its cost, and the cartridges that it puts in."""
    if weapon.magazine == "detachable":
        return arena.rules[point_settings.MAGAZINE_COST], weapon.capacity
    return arena.rules[point_settings.CARTRIDGE_COST], 1


def _reload_offer(plan: Plan) -> Offer:
    arena, fighter, label, points = plan.arena, plan.fighter, fact("combat.reload"), 1
    guns = _guns(arena, fighter)
    gun = _pick(plan, guns, [one for one in guns if one.cartridges < one.capacity])
    if gun and gun.cartridges >= gun.capacity and not (plan.declaring and declared(fighter, "attack")):
        plan.object(fact("combat.full", weapon=gun.name.fact()))
    if gun and by_points(arena):
        cost, count = _load(arena, gun)
        paid = marked_number(fighter, f"reload:{gun.id}")
        needed = cost * -(-(gun.capacity - gun.cartridges) // count) - paid
        most = plan.rules[point_settings.POINTS]
        left = most - sum(one.points for one in fighter.declared)
        if not plan.declaring and (due := fighter.due("reload", MAIN)):
            most = left = due.points
        points = plan.number("points", fact("combat.points_spent"), 1, most, min(left, needed))
        plan.reasons.append(
            fact("combat.magazine_cost", paid=paid, cost=cost)
            if count > 1
            else fact("combat.cartridge_cost", cost=cost)
        )
    return plan.offer(label, points, summary=_with(label, gun), common=bool(gun and gun.cartridges <= 0))


def _reload(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    gun, paid = _picked(arena, fighter_id, offer), 0
    added = gun.capacity if gun.magazine == "detachable" else arena.rules[settings.RELOAD_CARTRIDGES]
    cost, count = _load(arena, gun)
    if by_points(arena):
        loads, paid = divmod(
            marked_number(arena.fighter(fighter_id), f"reload:{gun.id}") + offer.points, cost
        )
        added = loads * count
    gun = replace(gun, loaded=max(min(gun.cartridges + added, gun.capacity), gun.cartridges))
    paid = paid if gun.cartridges < gun.capacity else 0
    arms.store(arena, fighter_id, gun)
    arena.mark(fighter_id, f"reload:{gun.id}", paid)
    state = (
        fact("combat.magazine_cost", paid=paid, cost=cost)
        if paid and count > 1
        else fact("weapon.cartridges_left", count=gun.cartridges)
    )
    told = fact("listed", items=(offer.summary, state))
    arena.tell(fighter_id, arena.private(fighter_id, told, offer.summary))


def _jammed(arena: Arena, fighter: Fighter) -> list[Weapon]:
    return [weapon for weapon in _own(arena, fighter) if weapon.jammed]


def _repair_value(arena: Arena, fighter_id: str, gun: Weapon) -> Value:
    own = weapons.skill_for(arena.rules, sheet_of(arena, fighter_id), gun)
    return max((weapon_value(arena, fighter_id, gun, key) for key in (own, _REPAIR)), key=constant)


def _clear_offer(plan: Plan) -> Offer:
    label, jammed, chance = fact("combat.clear"), _jammed(plan.arena, plan.fighter), None
    if gun := _pick(plan, jammed, jammed):
        rounds = marked_number(plan.fighter, f"jam:{gun.id}")
        if rounds > 1:
            plan.reasons.append(fact("combat.rounds_to_clear", count=rounds))
        else:
            chance = plan.chance(_repair_value(plan.arena, plan.fighter.id, gun))
    return plan.offer(label, point_settings.OTHER_COST, summary=_with(label, gun), chance=chance, common=True)


def _clear(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    gun = _picked(arena, fighter_id, offer)
    rounds = max(marked_number(arena.fighter(fighter_id), f"jam:{gun.id}") - 1, 0)
    arena.mark(fighter_id, f"jam:{gun.id}", rounds)
    if rounds:
        arena.tell(
            fighter_id, fact("listed", items=(offer.summary, fact("combat.rounds_to_clear", count=rounds)))
        )
        return
    value = _repair_value(arena, fighter_id, gun)
    roll = combat_check(arena, dice.about("repair", offer.summary), fighter_id, value, value.key or None)
    if roll.success:
        arms.store(arena, fighter_id, replace(gun, jammed=False))
    arena.log(fighter_id, offer.summary, (roll,))


HANDLING = {
    "ready": Action(_ready_offer, _ready, lambda arena, fighter: bool(_stowed(arena, fighter))),
    "sheathe": Action(_sheathe_offer, _sheathe, _knows_a_sheath),
    "reload": Action(_reload_offer, _reload, lambda arena, fighter: bool(_guns(arena, fighter))),
    "clear": Action(_clear_offer, _clear, lambda arena, fighter: bool(_jammed(arena, fighter))),
}
