"""From a hit to the loss of hit points."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Brackets, Chain, Expression, Number, Step, Value, values_in
from takuban.dice.source import Dice
from takuban.rules.coc6 import weapons
from takuban.rules.coc6.aid import wounds
from takuban.rules.coc6.checks import Resistance
from takuban.rules.coc6.combat import arms, settings
from takuban.rules.coc6.combat.aiming import Attack
from takuban.rules.coc6.combat.fighters import sheet_of
from takuban.rules.coc6.combat.story import Story
from takuban.rules.coc6.creature import Creature, Harm
from takuban.rules.coc6.derived import current_hp
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.conditions import with_condition
from takuban.rules.fights.arena import Arena
from takuban.rules.tray import Turn

_HEAD_DICE = ("0", "1", "2", "1D3", "1D4", "1D6", "1D8", "1D10", "2D6")
_LESSENED = {
    "none": fact("combat.takes_none"),
    "minimum": fact("combat.takes_minimum"),
    "half": fact("combat.takes_half"),
}


class Hit(Struct, frozen=True, kw_only=True):
    attack: Attack
    # The target, or whoever covered them.
    victim: str
    impaling: bool = False
    martial: bool = False
    # The weapon that parried, and takes the blow first.
    guard: Weapon | None = None


def wound(arena: Arena, dice: Dice, story: Story, hit: Hit) -> None:
    victim, creature = hit.victim, sheet_of(arena, hit.victim).creature
    impaling = hit.impaling and not creature.immune_to_impaling
    if impaling:
        story.notes.append(fact("weapon.impales"))
    formula = _formula(arena, hit, impaling=impaling)
    if hit.attack.part == "head":
        extra = Value("", fact("combat.head"), _head_damage(arena, dice, victim))
        formula = Chain(formula, (Step("+", extra),))
    title = fact("weapon.damage", weapon=hit.attack.weapon.name.fact())
    worked = expressions.roll(formula, dice.about("damage", title))
    story.dice += worked.dice
    story.reasons.append(fact("working", working=worked.working, total=worked.total))
    damage = rolled = max(worked.total, 0)
    if hit.guard:
        damage = max(damage - hit.guard.durability, 0)
        if not damage:
            story.verdict = fact("combat.parried")
            return
        story.say(victim, arms.shatter(arena, victim, hit.guard))
    if harm := _lessened(creature, hit.attack.weapon):
        least = max(expressions.bounds(formula)[0], 0)
        damage = {"none": 0, "minimum": min(damage, least), "half": damage // 2}[harm]
        story.confide(victim, _LESSENED[harm])
    if creature.armour:
        damage = max(damage - creature.armour, 0)
        story.confide(victim, fact("combat.armour", points=creature.armour))
    if hit.attack.knock_out and damage:
        damage = _knock_out(arena, dice, story, hit, damage)
    hurt(arena, dice, story, victim, damage, rolled)


def hurt(arena: Arena, dice: Dice, story: Story, victim: str, damage: int, rolled: int) -> None:
    """Something with no hit points on its sheet only has the damage noted."""
    before = current_hp(arena.rules, sheet_of(arena, victim))
    if before is not None:
        injury = wounds.hurt(arena.draft, victim, damage, dice)
        story.dice += injury.dice
        for note in injury.notes:
            story.confide(victim, note)
        if state := wounds.incapacity(arena.rules, sheet_of(arena, victim)):
            story.say(victim, state)
    story.harm(victim, rolled, before, current_hp(arena.rules, sheet_of(arena, victim)))


def _formula(arena: Arena, hit: Hit, *, impaling: bool) -> Expression:
    rules, weapon, dice = arena.rules, hit.attack.weapon, hit.attack.range.damage or "0"
    sheet = sheet_of(arena, hit.attack.attacker)
    doubled = hit.martial and rules[settings.MARTIAL_DAMAGE] == "doubled"
    whole = weapons.damage_of(rules, sheet, weapon, dice, impaling=impaling or (hit.martial and not doubled))
    if not doubled:
        return whole
    own = weapons.damage_of(rules, sheet, replace(weapon, bonus="none"), dice)
    twice = Chain(Brackets(expressions.substituted(own, "db", Number(0))), (Step("*", Number(2)),))
    return Chain(twice, tuple(Step("+", value) for value in values_in(whole) if value.key == "db"))


def _head_damage(arena: Arena, dice: Dice, victim: str) -> Expression:
    usual = sheet_of(arena, victim).creature.head_damage
    try:
        parse_formula(usual)
    except Refusal:
        usual = arena.rules[settings.HEAD_DAMAGE]
    options = {text: verbatim(f"+{text}") for text in (*_HEAD_DICE, usual)}
    return Brackets(parse_formula(dice.of(victim).ask("head", fact("combat.head_damage"), options, usual)))


def _lessened(creature: Creature, weapon: Weapon) -> Harm | None:
    """Where two apply, the one that spares the creature more."""
    found = (creature.takes.get(weapon.kind), creature.takes.get("impaling") if weapon.impales else None)
    by_mercy: tuple[Harm, ...] = ("none", "minimum", "half")
    return next((harm for harm in by_mercy if harm in found), None)


def _knock_out(arena: Arena, dice: Dice, story: Story, hit: Hit, damage: int) -> int:
    rules, sheet, label = arena.rules, sheet_of(arena, hit.victim), fact("combat.knock_out")
    hp = current_hp(rules, sheet)
    if hp is None or (rules[settings.KNOCK_OUT_HUMANS_ONLY] and not sheet.creature.human):
        story.say(hit.victim, fact("combat.cannot_be_stunned"))
        return damage
    resistance = Resistance(difference=Chain(Number(damage), (Step("-", Number(hp)),)))
    roll = resistance.play(Turn(arena.draft, hit.attack.attacker), dice.about("knock_out", label))
    story.side_roll(hit.victim, label, roll)
    if not roll.success:
        return damage
    arena.draft.put(with_condition(sheet, wounds.KNOCKED_OUT))
    return damage // rules[settings.KNOCK_OUT_DIVISOR]
