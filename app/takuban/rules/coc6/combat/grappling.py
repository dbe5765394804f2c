"""Holds: taking one, breaking one, and being strangled."""

from takuban.common.facts import Fact, fact, joined
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Chain, Number, Step
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.aid.wounds import is_down
from takuban.rules.coc6.checks import Resistance
from takuban.rules.coc6.combat import fighters, settings
from takuban.rules.coc6.combat.effects import disarm
from takuban.rules.coc6.combat.fighters import STRANGLED, holder_of, marked_number, sheet_of
from takuban.rules.coc6.combat.harm import Hit, hurt
from takuban.rules.coc6.combat.plan import Action, Plan, percent
from takuban.rules.coc6.combat.point_settings import OTHER_COST
from takuban.rules.coc6.combat.story import Story
from takuban.rules.coc6.judging import Bands, judged, resistance_chance
from takuban.rules.fights.arena import Arena, keeper_only
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Fighter
from takuban.rules.tray import Turn


def grapple(arena: Arena, story: Story, hit: Hit) -> None:
    """A grapple that injures goes on to its damage."""
    victim, hold = hit.victim, hit.attack.hold
    if hold == "knock_down":
        arena.mark(victim, fighters.PRONE, 1)
        story.say(victim, fact("combat.prone"))
    elif hold == "disarm":
        disarm(arena, story, victim)
    else:
        arena.mark(victim, fighters.HELD_BY, hit.attack.attacker)
        if hold == "strangle":
            arena.mark(victim, STRANGLED, marked_number(arena.fighter(victim), STRANGLED) or 1)
        story.say(victim, fact("combat.strangled") if hold == "strangle" else fact("combat.held"))


def choke(arena: Arena, dice: Dice, fighter: Fighter) -> None:
    """As a round ends, the strangled hold their breath or take damage."""
    rounds, sheet, rules = marked_number(fighter, STRANGLED), sheet_of(arena, fighter.id), arena.rules
    if not rounds or holder_of(arena, fighter) is None or is_down(rules, sheet):
        return
    times, title = max(rules[settings.STRANGLE_MULTIPLIER] + 1 - rounds, 1), fact("combat.strangled")
    dice = dice.of(fighter.id).about("strangled", title)
    chance = sheet.characteristics.get("CON", 0) * times
    roll, story = judged(dice.one(100), chance, Bands(), joined((f"CON×{times}",))), Story(arena, fighter.id)
    if not roll.success:
        worked = expressions.roll(parse_formula(rules[settings.STRANGLE_DAMAGE]), dice)
        story.dice += worked.dice
        hurt(arena, dice, story, fighter.id, worked.total, worked.total)
    arena.mark(fighter.id, STRANGLED, rounds + 1)
    arena.log(fighter.id, title, (story.told(roll),))


def contest(arena: Arena, dice: Dice, fighter_id: str, title: Fact, own: int, against: int) -> Roll:
    """A roll on the resistance table. Its chance would give an enemy's number away, so players get none."""
    resistance = Resistance(difference=Chain(Number(own), (Step("-", Number(against)),)))
    roll = resistance.play(Turn(arena.draft, fighter_id), dice.about("contest", title))
    return Roll(
        dice=roll.dice,
        value=roll.value,
        success=roll.success,
        critical=roll.critical,
        fumble=roll.fumble,
        verdict=roll.verdict,
        notes=(keeper_only(roll.reasons[0]),),
    )


def contest_chance(plan: Plan, characteristic: str, own: int, against: int) -> Fact:
    plan.reasons.append(fact("combat.against", what=characteristic, own=own, other=against))
    return percent(resistance_chance(plan.rules, own - against))


def _strengths(arena: Arena, fighter: Fighter) -> tuple[int, int]:
    own, other = (sheet_of(arena, one) for one in (fighter.id, holder_of(arena, fighter) or fighter.id))
    return own.characteristics.get("STR", 0), other.characteristics.get("STR", 0)


def _escape_offer(plan: Plan) -> Offer:
    chance = None
    if holder_of(plan.arena, plan.fighter):
        chance = contest_chance(plan, "STR", *_strengths(plan.arena, plan.fighter))
    else:
        plan.object(fact("combat.not_held"), waivable=False)
    return plan.offer(fact("combat.escape"), OTHER_COST, chance=chance, common=True)


def _escape(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    roll = contest(arena, dice, fighter_id, offer.label, *_strengths(arena, arena.fighter(fighter_id)))
    if roll.success:
        fighters.let_go(arena, fighter_id)
    arena.log(fighter_id, offer.label, (roll,))


def _release_offer(plan: Plan) -> Offer:
    return plan.offer(fact("combat.release"), 0)


def _release(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    for held in fighters.held_by(arena, fighter_id):
        fighters.let_go(arena, held.id)
    arena.tell(fighter_id, offer.label)


GRAPPLING = {
    "escape": Action(_escape_offer, _escape, lambda arena, fighter: bool(holder_of(arena, fighter))),
    "release": Action(_release_offer, _release, lambda arena, one: bool(fighters.held_by(arena, one.id))),
}
