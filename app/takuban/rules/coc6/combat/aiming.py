"""An attack before it is rolled: its weapon, its target, its options and its chance."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Refusal
from takuban.dice.expressions import Brackets, Chain, Expression, Number, Step, Value, constant
from takuban.rules.coc6 import skills, weapons
from takuban.rules.coc6.aid.wounds import incapacity
from takuban.rules.coc6.combat import arms, fighters, settings
from takuban.rules.coc6.combat.fighters import EARLY, MAIN, by_points, declared, sheet_of
from takuban.rules.coc6.combat.plan import Plan
from takuban.rules.coc6.combat.point_settings import ATTACK_COST
from takuban.rules.coc6.combat.reach import Range, base_reach, cells_within, distance_fact, range_to
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Choice, Offer
from takuban.rules.fights.state import Fighter

PARTS = {"head": fact("combat.head"), "arm": fact("combat.arm"), "leg": fact("combat.leg")}
HOLDS = {
    "hold": fact("combat.hold"),
    "knock_down": fact("combat.knock_down"),
    "disarm": fact("combat.disarm"),
    "injure": fact("combat.injure"),
    "strangle": fact("combat.strangle"),
}
_LARGEST_MODIFIER = 100
# For a burst from a gun whose cartridges are not counted.
_LONGEST_BURST = 100


class Attack(Struct, frozen=True, kw_only=True):
    attacker: str
    target: str
    weapon: Weapon
    range: Range
    early: bool = False
    iai: bool = False
    shots: int = 1
    burst: bool = False
    # A key of `PARTS`, and of `HOLDS` for a grapple.
    part: str = ""
    hold: str = ""
    knock_out: bool = False
    # The id of the martial art that it is made with.
    art: str = ""
    modifier: int = 0


def attack_offer(plan: Plan) -> Offer:
    label, attack = fact("combat.attack"), aim(plan)
    if attack is None:
        return plan.offer(label, ATTACK_COST, common=True)
    weapon, arena = attack.weapon, plan.arena if attack.early else plan.ahead
    parries = by_points(arena) and weapon.sword and plan.switch("parry", fact("combat.and_parry"))
    summary = fact("combat.attack_and_parry") if parries else label
    if manner := manner_of(attack):
        summary = fact("combat.detailed", what=summary, detail=manner)
    if distance := distance_fact(arena, arena.apart(attack.attacker, attack.target)):
        plan.reasons.append(distance)
    if attack.art:
        name = skills.name_of(plan.rules, plan.sheet, attack.art).fact()
        plan.reasons.append(joined((name, f" {skills.total_of(plan.rules, plan.sheet, attack.art)}")))
    if attack.range.damage and attack.hold in ("", "injure"):
        here = replace(weapon, damage=attack.range.damage, middle_damage="", far_damage="")
        plan.reasons.append(fact("wound.damage", amount=weapons.damage_text(here)))
    if weapon.impales:
        plan.reasons.append(fact("combat.can_impale"))
    return plan.offer(
        label,
        ATTACK_COST,
        phase=EARLY if attack.early else MAIN,
        summary=summary,
        chance=plan.chance(chance_of(arena, attack)),
        cells=cells_within(arena, attack.attacker, base_reach(arena, weapon)),
        common=True,
    )


def manner_of(attack: Attack) -> tuple[Fact, ...]:
    """What sets it apart from a plain attack, and so is declared with it."""
    switches = (
        (attack.iai, fact("combat.iai")),
        (attack.burst, fact("combat.burst")),
        (attack.knock_out, fact("combat.knock_out")),
    )
    aims = (PARTS.get(attack.part), HOLDS.get(attack.hold))
    return (*(words for chosen, words in switches if chosen), *filter(None, aims))


def aim(plan: Plan) -> Attack | None:
    """Ask for every parameter of an attack. None if there is nobody to attack."""
    fighter, weapon = plan.fighter, _weapon(plan)
    drawn = fighter.marks.get(arms.IN_HAND) == weapon.id
    iai = arms.allows_iai(plan.rules, weapon) and _iai(plan, weapon, drawn=drawn)
    if not iai and not drawn and arms.needs_readying(plan.sheet, weapon):
        _check_readying(plan, weapon)
    early = iai or (drawn and weapon.kind == "firearm")
    arena = plan.arena if early else plan.ahead
    target = _target(plan, arena, weapon)
    if not target:
        return None
    reach = range_to(arena, fighter, weapon, target)
    if not reach.in_reach:
        plan.object_when_played(fact("combat.out_of_reach", name=arena.name(target)))
    elif arena.walled(fighter.id, target):
        plan.object_when_played(fact("combat.wall_between"))
    attack = Attack(attacker=fighter.id, target=target, weapon=weapon, range=reach, early=early, iai=iai)
    attack = _with_shots(plan, attack) if weapon.kind == "firearm" else _with_manner(plan, attack)
    if plan.rules[settings.CALLED_SHOTS] and not attack.hold:
        parts = [Choice("", fact("combat.no_part")), *(Choice(*part) for part in PARTS.items())]
        attack = replace(attack, part=plan.choice("part", fact("combat.called_shot"), parts))
    most = _LARGEST_MODIFIER
    _check_usable(plan, attack)
    return replace(
        attack, modifier=plan.number("modifier", fact("combat.modifier"), -most, most, 0, rare=True)
    )


def attacks_allowed(arena: Arena, fighter: Fighter, weapon_id: object) -> int:
    """A creature may have several, by its stat block or by this natural weapon."""
    sheet = sheet_of(arena, fighter.id)
    weapon = arms.arms_of(arena.rules, sheet).get(str(weapon_id))
    return max(sheet.creature.attacks_per_round, weapon.shots if weapon and weapon.kind != "firearm" else 1)


def has_attacks_left(arena: Arena, fighter: Fighter) -> bool:
    made = declared(fighter, "attack")
    return not made or len(made) < attacks_allowed(arena, fighter, made[0].deed.values.get("weapon"))


def skill_of(arena: Arena, attack: Attack) -> str | None:
    sheet = sheet_of(arena, attack.attacker)
    return arms.IAI if attack.iai else weapons.skill_for(arena.rules, sheet, attack.weapon)


def weapon_value(arena: Arena, fighter_id: str, weapon: Weapon, skill_id: str | None) -> Value:
    if skill_id is None:
        return Value("", weapon.name.fact(), Number(weapon.chance or 0))
    rules, sheet = arena.rules, sheet_of(arena, fighter_id)
    name = skills.name_of(rules, sheet, skill_id).fact()
    return Value(skill_id, name, Number(skills.total_of(rules, sheet, skill_id)))


def chance_of(arena: Arena, attack: Attack) -> Expression:
    """Bonuses, then doubling, then long range, then penalties."""
    rules, close = arena.rules, attack.range.point_blank
    chance: Expression = weapon_value(arena, attack.attacker, attack.weapon, skill_of(arena, attack))
    skill = constant(chance)
    times = rules[settings.POINT_BLANK_TIMES] if close else 1
    if attack.burst:
        room = skill * rules[settings.BURST_CAP] // (times if rules[settings.SHARED_CAP] else 1) - skill
        bonus = max(min(attack.shots * rules[settings.BURST_BONUS], room), 0)
        chance = _then(chance, "+", fact("combat.burst"), bonus)
    if close:
        chance = _then(chance, "*", fact("combat.point_blank"), times)
    if attack.weapon.skill == arms.HEAD_BUTT and _in_a_grapple(arena, attack.attacker):
        chance = _then(chance, "*", fact("combat.in_a_grapple"), rules[settings.HEAD_BUTT_TIMES])
    chance = _then(chance, "/", fact("combat.long_range"), 2**attack.range.halvings)
    if attack.part:
        doubling = rules[settings.POINT_BLANK_PENALTY_TIMES] if close else 1
        chance = _then(chance, "-", PARTS[attack.part], rules[settings.PENALTIES[attack.part]] * doubling)
    return _then(chance, "+" if attack.modifier > 0 else "-", fact("combat.modifier"), abs(attack.modifier))


def _then(chance: Expression, operator: str, label: Fact, amount: int) -> Expression:
    scaling = operator in "*/"
    if amount == int(scaling):
        return chance
    if scaling and isinstance(chance, Chain) and chance.steps[-1].operator in "+-":
        chance = Brackets(chance)
    return Chain(chance, (Step(operator, Value("", label, Number(amount))),))


def _in_a_grapple(arena: Arena, fighter_id: str) -> bool:
    return bool(fighters.holder_of(arena, arena.fighter(fighter_id)) or fighters.held_by(arena, fighter_id))


def _weapon(plan: Plan) -> Weapon:
    """By default the one that is being readied, the last one used, or the one in hand."""
    own, marks = arms.arms_of(plan.rules, plan.sheet), plan.fighter.marks
    usable = {
        key
        for key, weapon in own.items()
        if not arms.fault_of(weapon) and not arms.is_dropped(plan.fighter, weapon)
    }
    last = own.get(str(marks.get(fighters.LAST_WEAPON)))
    preferred = (
        *(one.deed.values.get("weapon") for one in declared(plan.fighter, "ready")),
        last.id if last and not arms.needs_readying(plan.sheet, last) else None,
        marks.get(arms.IN_HAND),
    )
    default = next((key for key in preferred if isinstance(key, str) and key in own), None)
    choices = [arms.as_choice(weapon, legal=key in usable) for key, weapon in own.items()]
    return own[plan.choice("weapon", fact("combat.weapon"), choices, default)]


def _iai(plan: Plan, weapon: Weapon, *, drawn: bool) -> bool:
    sheathed = not drawn and not arms.is_dropped(plan.fighter, weapon)
    trained = fighters.is_trained(plan.rules, plan.sheet, arms.IAI)
    iai = plan.switch("iai", fact("combat.iai"), sheathed and trained, rare=not (sheathed and trained))
    if iai and not sheathed:
        plan.object(fact("combat.not_sheathed"))
    return iai


def _check_readying(plan: Plan, weapon: Weapon) -> None:
    """With one action each, drawing a weapon is part of the attack."""
    coming = [one.deed.values.get("weapon") for one in declared(plan.fighter, "ready") if plan.declaring]
    if weapon.id not in coming and (by_points(plan.arena) or arms.is_dropped(plan.fighter, weapon)):
        plan.object(fact("combat.not_ready", weapon=weapon.name.fact()))


def _check_usable(plan: Plan, attack: Attack) -> None:
    weapon, name = attack.weapon, attack.weapon.name.fact()
    reloading = plan.declaring and not attack.early and declared(plan.fighter, "reload")
    if (fault := arms.fault_of(weapon)) and not reloading:
        plan.object(fault)
    if weapons.chance_of(plan.rules, plan.sheet, weapon) is None:
        plan.object(fact("combat.no_chance", weapon=name), waivable=False)
    try:
        weapons.damage_of(plan.rules, plan.sheet, weapon, attack.range.damage or "0")
    except Refusal:
        plan.object(fact("combat.bad_damage", weapon=name, damage=attack.range.damage), waivable=False)


def _target(plan: Plan, arena: Arena, weapon: Weapon) -> str:
    fighter = plan.fighter
    foes = [foe.id for foe in fighters.foes_of(arena, fighter)]
    fallen_foes_first = sorted(arena.fighters, key=lambda one: one.side == fighter.side)
    listed = {fighter.id, *foes}
    rest = [one.id for one in fallen_foes_first if one.id not in listed]
    reached = {
        foe
        for foe in foes
        if range_to(arena, fighter, weapon, foe).in_reach and not arena.walled(fighter.id, foe)
    }
    last = str(fighter.marks.get(fighters.LAST_TARGET))
    target = plan.target([*foes, *rest], reached.__contains__, last if last in reached else None, arena)
    if target and (state := incapacity(plan.rules, sheet_of(arena, target))):
        plan.object(fact("about", name=arena.name(target), what=state))
    elif target and target not in foes:
        plan.object(fact("combat.same_side", name=arena.name(target)))
    return target


def _with_shots(plan: Plan, attack: Attack) -> Attack:
    weapon = attack.weapon
    loaded = weapon.cartridges if weapon.capacity else _LONGEST_BURST
    burst = weapon.burst and loaded > 1 and plan.switch("burst", fact("combat.burst"))
    fewest, most = (2, loaded) if burst else (1, min(weapon.shots, loaded))
    shots = plan.number("shots", fact("combat.shots"), fewest, most, fewest) if most > 1 else 1
    if plan.arena.apart(attack.attacker, attack.target) is None:
        close = plan.switch("point_blank", fact("combat.point_blank"), rare=True)
        attack = replace(attack, range=replace(attack.range, point_blank=close))
    return replace(attack, shots=shots, burst=burst)


def _with_manner(plan: Plan, attack: Attack) -> Attack:
    weapon, rules, sheet = attack.weapon, plan.rules, plan.sheet
    hold = art = ""
    if weapon.skill == arms.GRAPPLE:
        hold = plan.choice("hold", fact("combat.grapple_to"), [Choice(*one) for one in HOLDS.items()])
    if hold not in ("", "injure"):
        return replace(attack, hold=hold)
    if weapon.kind == "unarmed" and (arts := fighters.martial_skills(rules, sheet)):
        choices = [Choice(key, skills.name_of(rules, sheet, key).fact()) for key in arts]
        none = Choice("", fact("combat.no_art"))
        art = plan.choice("art", fact("combat.art"), [*choices, none], rare=True)
    knock_out = (weapon.kind == "unarmed" or weapon.blunt) and plan.switch(
        "knock_out", fact("combat.knock_out")
    )
    return replace(attack, hold=hold, art=art, knock_out=knock_out)
