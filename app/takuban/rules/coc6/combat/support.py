"""Treatment, spells, and skills that are used in a fight."""

from collections.abc import Sequence

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice.expressions import Number, Value, plus
from takuban.dice.source import Dice
from takuban.rules.coc6 import skills
from takuban.rules.coc6.aid import settings as aid
from takuban.rules.coc6.aid import wounds
from takuban.rules.coc6.aid.healing import Kit, treat_wound
from takuban.rules.coc6.aid.interference import interfere
from takuban.rules.coc6.aid.rolls import log_roll, roll_skill
from takuban.rules.coc6.combat import point_settings
from takuban.rules.coc6.combat.fighters import EARLY, MAIN, by_points, sheet_of
from takuban.rules.coc6.combat.plan import Action, Plan, announce
from takuban.rules.coc6.combat.point_settings import OTHER_COST
from takuban.rules.coc6.combat.reach import within_touch
from takuban.rules.coc6.derived import current_hp, current_mp, current_san
from takuban.rules.coc6.magic import UseMagic, cost_of
from takuban.rules.coc6.possessions import Magic
from takuban.rules.coc6.sanity import course
from takuban.rules.coc6.sanity.care import PSYCHOANALYSIS, Slap, psychoanalyse
from takuban.rules.coc6.sanity.settings import SLAP_CURES
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Choice, Offer
from takuban.rules.fights.state import Fighter
from takuban.rules.tray import Turn

_FIRST_AID = "first_aid"
_KITS: dict[Kit, Fact] = {
    "none": fact("combat.no_kit"),
    "chance": fact("combat.kit_for_chance"),
    "healing": fact("combat.kit_for_healing"),
}


def _skill(plan: Plan, ids: Sequence[str], *, optional: bool = False) -> Value | None:
    rules, sheet = plan.rules, plan.sheet
    values = {
        key: Value(key, skills.name_of(rules, sheet, key).fact(), Number(skills.total_of(rules, sheet, key)))
        for key in ids
    }
    choices = [
        Choice(key, values[key].label, verbatim(str(skills.total_of(rules, sheet, key)))) for key in values
    ]
    none = [Choice("", fact("combat.no_roll"))] if optional else []
    return values.get(plan.choice("skill", fact("combat.skill"), [*none, *choices]))


def _any_skill(plan: Plan) -> Value | None:
    return _skill(plan, [*plan.rules[point_settings.EARLY_SKILLS], *skills.skill_ids(plan.rules, plan.sheet)])


def _turn(arena: Arena, fighter_id: str, offer: Offer) -> Turn:
    secret = offer.deed.values.get("skill") == aid.PSYCHOLOGY and arena.rules[aid.SECRET_PSYCHOLOGY]
    return Turn(arena.draft, fighter_id, secret or arena.in_secret(fighter_id, *arena.named_in(offer.deed)))


def _near(plan: Plan, target: str) -> None:
    if target and not within_touch(plan.ahead, plan.fighter.id, target):
        plan.object_when_played(fact("combat.out_of_reach", name=plan.arena.name(target)))


def _friends_first(plan: Plan) -> list[str]:
    return [one.id for one in sorted(plan.arena.fighters, key=lambda one: one.side != plan.fighter.side)]


def _treat_offer(plan: Plan) -> Offer:
    arena, rules = plan.arena, plan.rules
    value = _skill(plan, [*rules[aid.HEALING_SKILLS], PSYCHOANALYSIS])
    assert value is not None
    of_mind, bonus = value.key == PSYCHOANALYSIS, 0

    def in_need(fighter_id: str) -> bool:
        sheet = sheet_of(arena, fighter_id)
        hurt = wounds.untreated_wounds(rules, sheet) or wounds.incapacity(rules, sheet)
        wants = course.is_suffering(sheet) if of_mind else bool(hurt)
        return (
            wants
            and not wounds.is_dead(rules, sheet)
            and within_touch(plan.ahead, plan.fighter.id, fighter_id)
        )

    target = plan.target(_friends_first(plan), in_need)
    patient, name = sheet_of(arena, target), arena.name(target)
    _near(plan, target)
    if wounds.is_dead(rules, patient):
        plan.object(fact("about", name=name, what=fact("wound.dead")), waivable=False)
    elif of_mind and not course.is_suffering(patient):
        plan.object(fact("combat.not_insane", name=name), waivable=False)
    elif not of_mind and current_hp(rules, patient) is None:
        plan.object(fact("combat.no_value", name=name, what="HP"), waivable=False)
    if rules[aid.KITS] and not of_mind:
        kit = plan.choice("kit", fact("combat.kit"), [Choice(*one) for one in _KITS.items()])
        bonus = rules[aid.KIT_BONUS] if kit == "chance" else 0
    cost = point_settings.FIRST_AID_COST if value.key == _FIRST_AID else point_settings.TREATMENT_COST
    return plan.offer(fact("combat.treat"), cost, summary=value.label, chance=plan.chance(plus(value, bonus)))


def _treat(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    turn, patient, skill_id = (
        _turn(arena, fighter_id, offer),
        str(offer.target),
        str(offer.deed.values["skill"]),
    )
    if skill_id == PSYCHOANALYSIS:
        roll = psychoanalyse(turn, patient, dice, "combat")
    else:
        kit = next((key for key in _KITS if key == offer.deed.values.get("kit")), None)
        roll = treat_wound(turn, patient, skill_id, kit or "none", dice, "combat")
        roll = replace(roll, summary=roll.summary and arena.private(patient, roll.summary))
    log_roll(turn, offer.summary, roll)


def _in_a_bout(arena: Arena, fighter: Fighter) -> list[str]:
    if not arena.rules[SLAP_CURES]:
        return []
    return [one.id for one in arena.fighters if one.id != fighter.id and sheet_of(arena, one.id).sanity.bout]


def _slap_offer(plan: Plan) -> Offer:
    arena, own = plan.arena, plan.fighter.id
    _near(plan, plan.target(_in_a_bout(arena, plan.fighter), lambda one: within_touch(arena, own, one)))
    return plan.offer(fact("combat.slap"), OTHER_COST)


def _slap(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    announce(arena, dice, fighter_id, offer)
    Slap(patient=str(offer.target)).run(arena.draft, dice)


def _spells(arena: Arena, fighter: Fighter) -> dict[str, Magic]:
    return {one.id: one for one in sheet_of(arena, fighter.id).magic if one.kind == "spell"}


def _cast_offer(plan: Plan) -> Offer:
    label, spells = fact("combat.cast"), _spells(plan.arena, plan.fighter)
    names = {key: verbatim(one.name) if one.name else fact("unnamed") for key, one in spells.items()}
    spell = spells.get(plan.choice("spell", fact("combat.spell"), [Choice(*one) for one in names.items()]))
    if spell is None:
        plan.object(fact("combat.no_spell"), waivable=False)
        return plan.offer(label, OTHER_COST)
    for what, cost, current in (("MP", spell.mp, current_mp), ("SAN", spell.san, current_san)):
        if cost.strip():
            _check_cost(plan, what, cost, current(plan.rules, plan.sheet))
    early = by_points(plan.arena) and plan.switch("readied", fact("combat.spell_readied"))
    detailed = fact("combat.detailed", what=label, detail=names[spell.id])
    summary = plan.arena.private(plan.fighter.id, detailed, label)
    return plan.offer(label, OTHER_COST, phase=EARLY if early else MAIN, summary=summary)


def _check_cost(plan: Plan, what: str, cost: str, held: int | None) -> None:
    plan.reasons.append(verbatim(f"{what} {cost}"))
    if held is None:
        plan.object(fact("combat.no_value", name=plan.arena.name(plan.fighter.id), what=what), waivable=False)
    try:
        cost_of(plan.rules, plan.sheet, cost)
    except Refusal:
        plan.object(fact("combat.bad_cost", cost=cost), waivable=False)


def _cast(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    """Players see that an NPC casts, but not what, or what it pays."""
    npc = sheet_of(arena, fighter_id).role != "player"
    if npc:
        arena.tell(fighter_id, offer.label)
    spell, secret = str(offer.deed.values["spell"]), npc or arena.in_secret(fighter_id)
    UseMagic(character=fighter_id, magic=spell, secret=secret).run(arena.draft, dice)


def _skill_offer(plan: Plan) -> Offer:
    label, value = fact("combat.use_skill"), _any_skill(plan)
    if value is None:
        return plan.offer(label, OTHER_COST)
    either = by_points(plan.arena) and value.key in plan.rules[point_settings.EARLY_SKILLS]
    early = either and plan.switch("early", fact("combat.early_phase"))
    return plan.offer(
        label,
        OTHER_COST,
        phase=EARLY if early else MAIN,
        summary=value.label,
        chance=plan.chance(value),
        common=True,
    )


def _negotiate_offer(plan: Plan) -> Offer:
    label = fact("combat.negotiate")
    value = _skill(plan, plan.rules[point_settings.SOCIAL_SKILLS], optional=True)
    plan.reasons.append(fact("combat.words_are_free"))
    if value is None:
        return plan.offer(label, OTHER_COST)
    summary = fact("combat.detailed", what=label, detail=value.label)
    return plan.offer(label, OTHER_COST, summary=summary, chance=plan.chance(value))


def _use_skill(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    turn = _turn(arena, fighter_id, offer)
    if skill_id := offer.deed.values.get("skill"):
        log_roll(turn, offer.summary, roll_skill(turn, str(skill_id), dice, situation="combat"))
    else:
        announce(arena, dice, fighter_id, offer)


def _interfere_offer(plan: Plan) -> Offer:
    arena, label, value = plan.arena, fact("combat.interfere"), _any_skill(plan)
    target = plan.target([one for one in _friends_first(plan) if one != plan.fighter.id], lambda _: True)
    foe = bool(target) and arena.fighter(target).side != plan.fighter.side
    hinder = plan.switch("hinder", fact("act.hindrance"), foe)
    if value is None:
        plan.object(fact("combat.no_target"), waivable=False)
        return plan.offer(label, OTHER_COST)
    summary = fact(
        "combat.detailed", what=fact("act.hindrance") if hinder else fact("act.help"), detail=value.label
    )
    return plan.offer(label, OTHER_COST, summary=summary, chance=plan.chance(value))


def _interfere(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    turn, target, values = _turn(arena, fighter_id, offer), str(offer.target), offer.deed.values
    hinder = bool(values["hinder"])
    log_roll(turn, offer.summary, interfere(turn, target, str(values["skill"]), dice, hinder=hinder))


SUPPORT = {
    "skill": Action(_skill_offer, _use_skill),
    "treat": Action(_treat_offer, _treat),
    "slap": Action(_slap_offer, _slap, lambda arena, fighter: bool(_in_a_bout(arena, fighter))),
    "cast": Action(_cast_offer, _cast, lambda arena, fighter: bool(_spells(arena, fighter))),
    "interfere": Action(_interfere_offer, _interfere, lambda arena, _: arena.rules[aid.INTERFERENCE]),
    "other": Action(lambda plan: plan.offer(fact("combat.other"), OTHER_COST), announce),
}
NEGOTIATE = Action(_negotiate_offer, _use_skill)
