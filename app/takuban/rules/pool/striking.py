"""An attack in a fight: what can be chosen, and playing it through to the wound."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.source import Dice
from takuban.rules.fights.arena import Arena, keeper_only
from takuban.rules.fights.offers import Asking, Choice, Objection, Offer, Parameter
from takuban.rules.fights.state import Deed, Fighter
from takuban.rules.pool import attacks, health, turns, willpower
from takuban.rules.pool.attacks import Attack
from takuban.rules.pool.combat_settings import REACH
from takuban.rules.pool.names import SPECIALTY
from takuban.rules.pool.pools import successes_of
from takuban.rules.pool.sheet import LARGEST_AMOUNT, Weapon
from takuban.rules.pool.turns import sheet_of
from takuban.rules.pool.values import willpower_of
from takuban.rules.tray import Turn

_LARGEST_MODIFIER = 99


def adjustments(arena: Arena, fighter: Fighter) -> list[Parameter]:
    asking = Asking(Deed(""))
    _ask_weapon(arena, fighter, asking)
    return asking.parameters


def offer(arena: Arena, fighter: Fighter, deed: Deed) -> Offer:
    asking, label = Asking(deed), fact("pool.attack")
    attack, target = _ask(arena, fighter, asking)
    objections = turns.lacking(arena, fighter, "standard")
    made = Offer(
        deed=asking.deed,
        label=label,
        summary=label,
        points=1,
        cost=turns.cost_of("standard"),
        phase=turns.PHASE,
        parameters=tuple(asking.parameters),
        common=True,
    )
    if target is None:
        return replace(made, objections=(Objection(fact("pool.no_target"), waivable=False),))
    objections += _obstacles(arena, fighter, target, attack.weapon)
    if "target" not in deed.values and not turns.is_standing_foe(arena, fighter, target):
        objections.append(Objection(fact("pool.no_foe")))
    for spender, spends in ((fighter.id, attack.willpower), (target.id, asking.deed.values["braced"])):
        if spends and not willpower_of(arena.rules, sheet_of(arena, spender)):
            objections.append(Objection(fact("pool.no_willpower", name=arena.name(spender)), waivable=False))
    sheet = sheet_of(arena, fighter.id)
    pool = attack.pool(arena.rules, sheet).dice_pool(Turn(arena.draft, fighter.id))
    foes = (one for one in arena.fighters if turns.is_standing_foe(arena, fighter, one))
    return replace(
        made,
        summary=fact("pool.aimed", what=label, target=arena.name(target.id)),
        objections=tuple(objections),
        chance=fact("pool.dice", count=pool.value) if pool.value > 0 else fact("chance_die"),
        reasons=(fact("pool_size", working=pool.working, total=pool.value), _cap(arena, fighter.id, attack)),
        targets=tuple(one.id for one in foes if not _obstacles(arena, fighter, one, attack.weapon)),
        target=target.id,
    )


def perform(arena: Arena, dice: Dice, fighter_id: str, made: Offer) -> None:
    rules, draft = arena.rules, arena.draft
    attack, target = _ask(arena, arena.fighter(fighter_id), Asking(made.deed))
    assert target is not None
    sheet, notes = sheet_of(arena, fighter_id), []
    if made.deed.values["braced"]:
        draft.put(willpower.spend(rules, sheet_of(arena, target.id)))
        notes.append(fact("pool.braced", name=arena.name(target.id)))
    title = fact("pool.aimed", what=attacks.weapon_name(rules, attack.weapon), target=arena.name(target.id))
    roll = attack.pool(rules, sheet).play(Turn(draft, fighter_id), dice.about("attack", title))
    cap = attacks.cap_of(rules, sheet, attack.weapon).value
    damage = health.only(attack.weapon.kind, min(successes_of(roll), cap))
    before = sheet_of(arena, target.id)
    after = health.hurt(rules, before, damage)
    draft.put(after)
    if successes_of(roll) > cap:
        notes.append(arena.private(fighter_id, fact("pool.capped", cap=cap)))
    if damage.total:
        notes.append(fact("about", name=arena.name(target.id), what=health.worded(damage)))
        boxes = fact("about", name=arena.name(target.id), what=health.boxes_now(rules, after))
        notes.append(arena.private(target.id, boxes))
    notes += [
        fact("about", name=arena.name(target.id), what=one) for one in health.new_states(rules, before, after)
    ]
    reasons = (*roll.reasons, _cap(arena, fighter_id, attack))
    if "npc" in (sheet.role, before.role):
        reasons = tuple(map(keeper_only, reasons))
    hit = bool(damage.total)
    verdict = roll.verdict or fact("pool.hit" if hit else "pool.miss")
    judged = replace(roll, success=hit, verdict=verdict, reasons=reasons)
    arena.log(fighter_id, title, (judged,), tuple(notes), naming=(target.id,))
    arena.mark(fighter_id, turns.WEAPON, attack.weapon.id)
    arena.mark_round(target.id, turns.SUFFERED, turns.attacks_suffered(target) + 1)
    if not health.is_unconscious(rules, before):
        arena.mark(target.id, turns.DOWN, 0)


def _ask(arena: Arena, fighter: Fighter, asking: Asking) -> tuple[Attack, Fighter | None]:
    weapon = _ask_weapon(arena, fighter, asking)
    others = turns.others_by_threat(arena, fighter)
    choices = [_as_target(arena, fighter, one, weapon) for one in others]
    target_id = asking.choice("target", fact("pool.target"), choices, kind="target")
    if not target_id:
        return Attack(weapon=weapon), None
    rules, sheet, target = arena.rules, sheet_of(arena, fighter.id), arena.fighter(target_id)
    sort, metres = attacks.sort_of(rules, weapon), turns.metres_apart(arena, fighter.id, target_id)
    if metres is None and sort.ranged:
        metres = asking.number("metres", fact("pool.distance_in_metres"), 0, LARGEST_AMOUNT, 0)
    own = [one.name for one in sheet.specialties if one.skill == sort.skill]
    named_for_it = any(name and name in weapon.name for name in own)
    specialty = asking.switch("specialty", SPECIALTY.fact(), named_for_it, rare=not own)
    spends = asking.switch("willpower", fact("pool.willpower_for_dice"))
    braced = asking.switch("braced", fact("pool.willpower_for_defence"))
    modifier = asking.number("modifier", fact("pool.modifier"), -_LARGEST_MODIFIER, _LARGEST_MODIFIER, 0)
    defence = attacks.defence_of(
        rules, sheet_of(arena, target_id), turns.attacks_suffered(target), willpower=braced
    )
    attack = Attack(
        weapon=weapon,
        defence=defence,
        metres=metres or 0,
        specialty=specialty,
        willpower=spends,
        modifier=modifier,
    )
    return attack, target


def _ask_weapon(arena: Arena, fighter: Fighter, asking: Asking) -> Weapon:
    weapons = {one.id: one for one in attacks.weapons_of(arena.rules, sheet_of(arena, fighter.id))}
    choices = [
        Choice(
            one.id,
            attacks.weapon_name(arena.rules, one),
            attacks.damage_of(one),
        )
        for one in weapons.values()
    ]
    return weapons[
        asking.choice(turns.WEAPON, fact("pool.weapon"), choices, str(fighter.marks.get(turns.WEAPON)))
    ]


def _as_target(arena: Arena, fighter: Fighter, other: Fighter, weapon: Weapon) -> Choice:
    metres = turns.metres_apart(arena, fighter.id, other.id)
    fitting = turns.is_standing_foe(arena, fighter, other) and not _obstacles(arena, fighter, other, weapon)
    return Choice(
        other.id, arena.name(other.id), None if metres is None else turns.in_metres(metres), fitting
    )


def _obstacles(arena: Arena, fighter: Fighter, target: Fighter, weapon: Weapon) -> list[Objection]:
    found, name = [], arena.name(target.id)
    cells, metres = (
        arena.apart(fighter.id, target.id) or 0,
        turns.metres_apart(arena, fighter.id, target.id) or 0,
    )
    reached = cells <= arena.rules[REACH] or metres <= attacks.range_of(sheet_of(arena, fighter.id), weapon)
    if not (reached or attacks.sort_of(arena.rules, weapon).ranged):
        found.append(Objection(fact("pool.out_of_reach", name=name, distance=turns.in_metres(metres))))
    if arena.walled(fighter.id, target.id):
        found.append(Objection(fact("pool.walled", name=name)))
    return found


def _cap(arena: Arena, fighter_id: str, attack: Attack) -> Fact:
    cap = attacks.cap_of(arena.rules, sheet_of(arena, fighter_id), attack.weapon)
    return fact("pool.cap", working=cap.working, total=cap.value)
