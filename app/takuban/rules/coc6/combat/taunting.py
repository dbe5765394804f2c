"""Drawing an enemy's declared attack."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.expressions import Number, Value
from takuban.dice.source import Dice
from takuban.rules.coc6.combat import arms, fighters, point_settings
from takuban.rules.coc6.combat.aiming import attack_offer
from takuban.rules.coc6.combat.plan import Action, Plan
from takuban.rules.coc6.combat.reach import range_to
from takuban.rules.coc6.combat.story import combat_check
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Declared, Deed, Fighter


def _value(arena: Arena, fighter: Fighter) -> Value:
    chance = fighters.worked_out(arena, fighter, arena.rules[point_settings.TAUNT_CHANCE])
    return Value("", fact("combat.taunt"), Number(chance))


def _offer(plan: Plan) -> Offer:
    value = _value(plan.arena, plan.fighter)
    plan.target([foe.id for foe in fighters.foes_of(plan.arena, plan.fighter)], lambda _: True)
    return plan.offer(value.label, point_settings.OTHER_COST, phase=fighters.FIRST, chance=plan.chance(value))


def _taunt(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    target, value = arena.fighter(str(offer.target)), _value(arena, arena.fighter(fighter_id))
    roll = combat_check(arena, dice.about("taunt", offer.summary), fighter_id, value, None)
    notes = (_draw(arena, target, fighter_id),) if roll.success else ()
    arena.log(fighter_id, offer.summary, (roll,), notes, naming=(target.id,))


def _draw(arena: Arena, target: Fighter, taunter: str) -> Fact:
    waiting = [one for one in fighters.declared(target, "attack") if one.progress == "waiting"]
    drawn = [one for one in waiting if not _has_another_in_reach(arena, target, one, taunter)]
    if not drawn:
        return fact("combat.other_in_reach") if waiting else fact("combat.no_attack_declared")

    def turned(attack: Declared) -> Declared:
        deed = Deed("attack", {**attack.deed.values, "target": taunter})
        return replace(
            attack, deed=deed, summary=attack_offer(Plan(arena, target, deed, declaring=True)).summary
        )

    arena.put(
        replace(target, declared=tuple(turned(one) if one in drawn else one for one in target.declared))
    )
    return fact("combat.drawn", name=arena.name(taunter))


def _has_another_in_reach(arena: Arena, attacker: Fighter, attack: Declared, taunter: str) -> bool:
    own = arms.arms_of(arena.rules, fighters.sheet_of(arena, attacker.id))
    weapon = own.get(str(attack.deed.values.get("weapon")))
    return weapon is not None and any(
        foe.id != taunter
        and arena.apart(attacker.id, foe.id) is not None
        and range_to(arena, attacker, weapon, foe.id).in_reach
        and not arena.walled(attacker.id, foe.id)
        for foe in fighters.foes_of(arena, attacker)
    )


TAUNT = Action(_offer, _taunt)
