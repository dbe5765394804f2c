"""An attack from its roll to its end, in either way to fight."""

from msgspec.structs import replace

from takuban.common.facts import fact
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import skills, weapons
from takuban.rules.coc6.combat import arms, defence, fighters, settings
from takuban.rules.coc6.combat.aiming import PARTS, Attack, aim, attack_offer, chance_of, skill_of
from takuban.rules.coc6.combat.effects import follow_through
from takuban.rules.coc6.combat.fighters import sheet_of
from takuban.rules.coc6.combat.grappling import grapple
from takuban.rules.coc6.combat.harm import Hit, wound
from takuban.rules.coc6.combat.plan import Action, Plan
from takuban.rules.coc6.combat.story import Story, combat_check
from takuban.rules.coc6.growth.marks import marked
from takuban.rules.coc6.judging import bands_of, judged
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Offer


def _attack(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    plan = Plan(arena, arena.fighter(fighter_id), offer.deed, declaring=False)
    attack = aim(plan)
    assert attack is not None
    weapon, name = attack.weapon, attack.weapon.name.fact()
    if arms.needs_readying(plan.sheet, weapon):
        arms.take_in_hand(arena, fighter_id, weapon.id)
    arena.mark(fighter_id, fighters.LAST_WEAPON, weapon.id)
    arena.mark(fighter_id, fighters.LAST_TARGET, attack.target)
    if detail := PARTS.get(attack.part) or (fact("combat.iai") if attack.iai else None):
        name = fact("combat.detailed", what=name, detail=detail)
    title = plan.aimed(name, attack.target)
    rolls, named, fired = [], set(), 0
    for number in range(1 if attack.burst else attack.shots):
        own, story = dice.about(f"shot{number}", title), Story(arena, attack.target)
        chance, skill_id = chance_of(arena, attack), skill_of(arena, attack)
        roll = combat_check(arena, own, fighter_id, chance, skill_id, weapon.malfunction)
        failed = bool(roll.extra.get("malfunction"))
        if failed and weapon.jams:
            weapon = replace(weapon, jammed=True)
            _jam(arena, own, story, attack)
        elif roll.success:
            own.tell(fact("about", name=title, what=fact("combat.hit")))
            _land(arena, own, story, attack, roll, first=number == 0)
        elif not roll.fumble:
            story.verdict = fact("combat.miss")
        rolls.append(story.told(roll))
        named |= story.named
        if failed:
            break
        fired += attack.shots if attack.burst else 1
    notes = []
    if weapon.capacity:
        weapon = replace(weapon, loaded=max(weapon.cartridges - fired, 0))
        notes.append(arena.private(fighter_id, fact("weapon.cartridges_left", count=weapon.cartridges)))
    if weapon != attack.weapon:
        arms.store(arena, fighter_id, weapon)
    arena.log(fighter_id, title, tuple(rolls), tuple(notes), naming=tuple(named))


def _jam(arena: Arena, dice: Dice, story: Story, attack: Attack) -> None:
    jammed = fact("combat.jammed", weapon=attack.weapon.name.fact())
    worked = expressions.roll(parse_formula(arena.rules[settings.JAM_ROUNDS]), dice.about("jam", jammed))
    rounds = max(worked.total, 1)
    arena.mark(attack.attacker, f"jam:{attack.weapon.id}", rounds)
    story.dice += worked.dice
    story.notes += [jammed, fact("combat.rounds_to_clear", count=rounds)]


def _land(arena: Arena, dice: Dice, story: Story, attack: Attack, roll: Roll, *, first: bool) -> None:
    """A successful roll: one hit, or a burst's several. Only an attack's first bullet can be dodged."""
    hits = 1
    if attack.burst:
        die = dice.about("hits", fact("combat.burst_hits")).one(attack.shots)
        hits = die.face
        story.dice.append(die)
        story.notes.append(fact("combat.hits", count=hits, shots=attack.shots))
    if not (roll.critical or roll.special):
        story.verdict = fact("combat.hit")
    martial = _is_martial(arena, dice, story, attack, roll)
    for number in range(hits):
        own = dice.about(f"hit{number}", fact("combat.hit"))
        opening = first and number == 0 and not attack.iai
        reaction = defence.react(arena, own, story, attack) if opening else None
        absorbing = reaction and arena.rules[settings.PARRY] == "durability"
        guard = reaction.weapon if reaction and absorbing else None
        if reaction and (guard is None or attack.hold):
            if hits == 1:
                story.verdict = fact("combat.parried") if reaction.parries else fact("combat.dodged")
            continue
        hit = Hit(
            attack=attack,
            victim=attack.target if attack.iai or guard else defence.cover(arena, own, story, attack),
            impaling=number == 0 and weapons.impales(arena.rules, attack.weapon, roll),
            martial=martial,
            guard=guard,
        )
        if attack.hold:
            grapple(arena, story, hit)
        if attack.hold in ("", "injure"):
            wound(arena, own, story, hit)
        if number == 0 and guard is None:
            follow_through(arena, own, story, hit)


def _is_martial(arena: Arena, dice: Dice, story: Story, attack: Attack, roll: Roll) -> bool:
    """The attack's own D100 is judged against the art too."""
    if not attack.art:
        return False
    rules, sheet = arena.rules, sheet_of(arena, attack.attacker)
    chance = skills.total_of(rules, sheet, attack.art)
    art = judged(roll.dice[-1], chance, bands_of(rules, "combat"), checked=attack.art)
    if art.success:
        name = skills.name_of(rules, sheet, attack.art).fact()
        art = marked(arena.draft, sheet.id, art, dice.about("art", name), secret=arena.in_secret(sheet.id))
        story.notes += [fact("about", name=name, what=what) for what in (fact("grade.success"), *art.notes)]
    return bool(art.success)


ATTACK = Action(attack_offer, _attack)
