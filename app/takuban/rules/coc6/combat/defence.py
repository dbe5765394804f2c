"""Dodging, parrying and covering: who may, and what they do unless the KP says otherwise."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.dice.expressions import Number, Value, constant
from takuban.dice.source import Dice
from takuban.rules.coc6 import skills, weapons
from takuban.rules.coc6.combat import arms, fighters, point_settings, settings
from takuban.rules.coc6.combat.aiming import Attack, weapon_value
from takuban.rules.coc6.combat.fighters import EARLY, MAIN, by_points, declared, marked_number, sheet_of
from takuban.rules.coc6.combat.focus import focus_chance
from takuban.rules.coc6.combat.plan import Action, Plan, announce
from takuban.rules.coc6.combat.story import Story, combat_check
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Declared, Deed, Fighter

DODGE = "dodge"


class Reaction(Struct, frozen=True, kw_only=True):
    label: Fact
    chance: Value
    # What parries. None for a dodge, and for bare hands.
    weapon: Weapon | None = None
    parries: bool = False
    # It is taken unasked: it costs the defender nothing that they might want for something else.
    usual: bool


def dodge_value(arena: Arena, fighter_id: str) -> Value:
    rules, sheet = arena.rules, sheet_of(arena, fighter_id)
    name = skills.name_of(rules, sheet, DODGE).fact()
    return Value(DODGE, name, Number(skills.total_of(rules, sheet, DODGE)))


def focus_value(arena: Arena, fighter: Fighter) -> Value:
    dodge, lifted = constant(dodge_value(arena, fighter.id)), fighters.FOCUS_LIFTED in fighter.marks
    chance = focus_chance(arena.rules, fighters.lamed(arena, fighter), dodge, lifted=lifted)
    return Value(DODGE, fact("combat.focus"), Number(chance))


def likes_to_dodge(arena: Arena, fighter_id: str) -> bool:
    """An NPC dodges of its own accord only if its sheet gives it Dodge."""
    sheet = sheet_of(arena, fighter_id)
    return sheet.role == "player" or DODGE in sheet.skills


def has_acted(fighter: Fighter) -> bool:
    return any(one.deed.action not in ("wait", "focus") for one in fighter.declared)


def react(arena: Arena, dice: Dice, story: Story, attack: Attack) -> Reaction | None:
    """The target's dodge or parry, if they make one and it succeeds."""
    target = attack.target
    if not fighters.is_standing(arena, target):
        return None
    possible = _reactions(arena, arena.fighter(target), attack)
    if not possible:
        return None
    options = {key: joined((one.label, f" {constant(one.chance)}")) for key, one in possible.items()}
    usual = [key for key, one in possible.items() if one.usual]
    default = max(usual, key=lambda key: constant(possible[key].chance), default="none")
    options["none"] = fact("combat.no_reaction")
    key = dice.of(target).ask("reaction", fact("combat.reaction"), options, default)
    if key == "none":
        return None
    reaction = possible[key]
    _spend(arena, target, key, reaction)
    roll = combat_check(
        arena, dice.about(key, options[key]), target, reaction.chance, reaction.chance.key or None
    )
    story.side_roll(target, reaction.label, roll)
    return reaction if roll.success else None


def _reactions(arena: Arena, fighter: Fighter, attack: Attack) -> dict[str, Reaction]:
    rules, kind = arena.rules, attack.weapon.kind
    found = _declared_reactions(arena, fighter) if by_points(arena) else _open_reactions(arena, fighter, kind)
    stopped = kind != "firearm" and (kind != "thrown" or rules[settings.PARRY] == "durability")
    return {key: one for key, one in found.items() if stopped or not one.parries}


def _declared_reactions(arena: Arena, fighter: Fighter) -> dict[str, Reaction]:
    again, found = arena.rules[point_settings.ANSWERS_EVERY_ATTACK], {}
    if declared(fighter, "dodge") and (again or not marked_number(fighter, fighters.DODGED)):
        value = dodge_value(arena, fighter.id)
        found["dodge"] = Reaction(label=value.label, chance=value, usual=True)
    with_attack = [one for one in declared(fighter, "attack") if one.deed.values.get("parry")]
    wanted = [one.deed.values.get("weapon") for one in (*declared(fighter, "parry"), *with_attack)]
    if again or not marked_number(fighter, fighters.PARRIED):
        for weapon in parrying_weapons(arena, fighter):
            if weapon.id in wanted:
                found["parry"] = _parry(arena, fighter, weapon, usual=True)
    return found


def _open_reactions(arena: Arena, fighter: Fighter, kind: str) -> dict[str, Reaction]:
    rules, sheet, found = arena.rules, sheet_of(arena, fighter.id), {}
    attacked, focused = bool(declared(fighter, "attack")), bool(declared(fighter, "focus"))
    over = MAIN in fighter.finished
    if marked_number(fighter, fighters.DODGED) < rules[settings.DODGES]:
        willing, bars = focused or likes_to_dodge(arena, fighter.id), rules[settings.DODGE_BARS_ATTACK]
        if rules[settings.FOCUS] and not has_acted(fighter):
            value = focus_value(arena, fighter)
            found["focus"] = Reaction(label=value.label, chance=value, usual=willing and over)
        if not focused and not (bars and attacked):
            value = dodge_value(arena, fighter.id)
            found["dodge"] = Reaction(label=value.label, chance=value, usual=willing and (over or not bars))
    if focused or marked_number(fighter, fighters.PARRIED) >= rules[settings.PARRIES]:
        return found
    held = arms.in_hand(arena, fighter)
    if held in parrying_weapons(arena, fighter) and held and (held.sword or not attacked):
        found["parry"] = _parry(arena, fighter, held, usual=held.sword or over)
    if rules[settings.MARTIAL_PARRY] and (arts := fighters.martial_skills(rules, sheet)):
        value = weapon_value(arena, fighter.id, Weapon(), arts[0])
        label = fact("combat.detailed", what=fact("combat.parry"), detail=value.label)
        found["art"] = Reaction(label=label, chance=value, parries=True, usual=kind == "unarmed")
    return found


def parrying_weapons(arena: Arena, fighter: Fighter, *, in_hand: bool = True) -> list[Weapon]:
    rules, sheet = arena.rules, sheet_of(arena, fighter.id)
    return [
        weapon
        for weapon in arms.arms_of(rules, sheet).values()
        if weapon.kind in ("melee", "unarmed")
        and not weapon.broken
        and (weapon.durability or rules[settings.PARRY] == "all")
        and weapons.chance_of(rules, sheet, weapon) is not None
        and (
            not in_hand
            or not arms.needs_readying(sheet, weapon)
            or fighter.marks.get(arms.IN_HAND) == weapon.id
        )
    ]


def _parry(arena: Arena, fighter: Fighter, weapon: Weapon, *, usual: bool) -> Reaction:
    skill_id = weapons.skill_for(arena.rules, sheet_of(arena, fighter.id), weapon)
    chance = weapon_value(arena, fighter.id, weapon, skill_id)
    return Reaction(label=fact("combat.parry"), chance=chance, weapon=weapon, parries=True, usual=usual)


def _spend(arena: Arena, fighter_id: str, key: str, reaction: Reaction) -> None:
    counter = fighters.PARRIED if reaction.parries else fighters.DODGED
    arena.mark_round(fighter_id, counter, marked_number(arena.fighter(fighter_id), counter) + 1)
    if reaction.weapon and not reaction.weapon.sword:
        arena.mark_round(fighter_id, fighters.PARRIED_INSTEAD, 1)
    fighter = arena.fighter(fighter_id)
    if key == "focus" and not declared(fighter, key):
        chip = Declared(deed=Deed(key), summary=reaction.label, progress="done")
        arena.put(replace(fighter, declared=(*fighter.declared, chip)))
        arena.finish(fighter_id, EARLY, MAIN)
    elif not arena.rules[point_settings.ANSWERS_EVERY_ATTACK]:
        _use_up(arena, fighter, key)


def _use_up(arena: Arena, fighter: Fighter, action: str) -> None:
    used = (replace(one, progress="done") if one.deed.action == action else one for one in fighter.declared)
    arena.put(replace(fighter, declared=tuple(used)))


def cover(arena: Arena, dice: Dice, story: Story, attack: Attack) -> str:
    """Who takes the hit."""
    for fighter in arena.fighters:
        waiting = fighter.due("cover", fighters.REACTION)
        willing = waiting and waiting.deed.values.get("target") == attack.target
        if not willing or fighter.id == attack.attacker or not fighters.is_standing(arena, fighter.id):
            continue
        label, own = fact("combat.cover"), dice.of(fighter.id)
        options = {"yes": fact("combat.covers"), "no": fact("combat.no_cover")}
        if own.ask("cover", label, options, "yes") == "no":
            continue
        _use_up(arena, fighter, "cover")
        token = arena.token(attack.target)
        if token and arena.apart(fighter.id, attack.target):
            chance = _cover_value(arena, fighter)
            roll = combat_check(arena, own.about("cover", label), fighter.id, chance, None)
            story.side_roll(fighter.id, label, roll)
            if not roll.success:
                continue
            fighters.part_from_all(arena, fighter.id)
            arena.move(fighter.id, token.cell)
        story.say(fighter.id, options["yes"])
        return fighter.id
    return attack.target


def _cover_value(arena: Arena, fighter: Fighter) -> Value:
    chance = fighters.worked_out(arena, fighter, arena.rules[point_settings.COVER_CHANCE])
    return Value("", fact("combat.cover"), Number(chance))


def _dodge_offer(plan: Plan) -> Offer:
    value = dodge_value(plan.arena, plan.fighter.id)
    return plan.offer(
        value.label,
        point_settings.DODGE_COST,
        phase=fighters.REACTION,
        chance=plan.chance(value),
        common=True,
    )


def _parry_offer(plan: Plan) -> Offer:
    arena, fighter, chance = plan.arena, plan.fighter, None
    own = {weapon.id: weapon for weapon in parrying_weapons(arena, fighter, in_hand=False)}
    at_hand = [weapon.id for weapon in parrying_weapons(arena, fighter)]
    at_hand += [str(one.deed.values.get("weapon")) for one in declared(fighter, "ready", "attack")]
    choices = [arms.as_choice(weapon, legal=key in at_hand) for key, weapon in own.items()]
    if weapon := own.get(plan.choice("weapon", fact("combat.weapon"), choices)):
        chance = plan.chance(_parry(arena, fighter, weapon, usual=True).chance)
        if weapon.id not in at_hand:
            plan.object(fact("combat.not_ready", weapon=weapon.name.fact()))
    else:
        plan.object(fact("combat.nothing_to_parry_with"), waivable=False)
    return plan.offer(
        fact("combat.parry"), point_settings.ATTACK_COST, phase=fighters.REACTION, chance=chance, common=True
    )


def _cover_offer(plan: Plan) -> Offer:
    arena, fighter, chance = plan.ahead, plan.fighter, None
    allies = [one.id for one in arena.fighters if one.side == fighter.side and one.id != fighter.id]
    ally = plan.target(sorted(allies, key=lambda one: arena.apart(fighter.id, one) or 0), lambda _: True)
    if ally and arena.apart(fighter.id, ally):
        chance = plan.chance(_cover_value(arena, fighter))
    plan.reasons.append(fact("combat.cover_how"))
    return plan.offer(
        fact("combat.cover"), point_settings.OTHER_COST, phase=fighters.REACTION, chance=chance, common=True
    )


def _focus_offer(plan: Plan) -> Offer:
    if has_acted(plan.fighter):
        plan.object(fact("combat.has_acted"))
    value = focus_value(plan.arena, plan.fighter)
    plan.reasons += [joined((value.label, f" {constant(value)}")), fact("combat.uses_the_round")]
    return plan.offer(value.label, 0, common=True)


DECLARED_DEFENCES = {
    "dodge": Action(_dodge_offer, announce),
    "parry": Action(_parry_offer, announce),
    "cover": Action(_cover_offer, announce),
}
OPEN_DEFENCES = {
    "focus": Action(_focus_offer, announce, lambda arena, _: bool(arena.rules[settings.FOCUS])),
    "wait": Action(lambda plan: plan.offer(fact("combat.wait"), 0, common=True), announce),
}
