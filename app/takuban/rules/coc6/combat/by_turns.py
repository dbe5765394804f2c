"""Ordinary rounds: readied firearms first, then one action each by DEX."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.source import Dice
from takuban.rules.coc6.combat import arms, fighters, settings
from takuban.rules.coc6.combat.aiming import has_attacks_left
from takuban.rules.coc6.combat.attacking import ATTACK
from takuban.rules.coc6.combat.common import Coc6Combat
from takuban.rules.coc6.combat.defence import OPEN_DEFENCES
from takuban.rules.coc6.combat.fighters import EARLY, MAIN, declared, marked_number
from takuban.rules.coc6.combat.grappling import GRAPPLING
from takuban.rules.coc6.combat.handling import HANDLING
from takuban.rules.coc6.combat.movement import MOVE, STAND
from takuban.rules.coc6.combat.support import SUPPORT
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.combat import Phase
from takuban.rules.fights.offers import Objection, Offer
from takuban.rules.fights.state import Deed, Fighter

_ACTIONS = {
    "attack": ATTACK,
    "move": MOVE,
    "stand": STAND,
    **GRAPPLING,
    **OPEN_DEFENCES,
    **HANDLING,
    **SUPPORT,
}
# These give up the round, so there is no need to wait for one's turn by DEX.
_PASSIVE = ("wait", "focus")


class ByTurns(Coc6Combat):
    mode = settings.BY_TURNS
    phases = (Phase(EARLY, fact("combat.guns_phase")), Phase(MAIN, fact("combat.dex_phase")))
    table = _ACTIONS

    def has_turn(self, arena: Arena, fighter: Fighter, phase: Phase) -> bool:
        if phase.key == MAIN:
            return True
        gun = arms.in_hand(arena, fighter) if fighters.has_foes(arena, fighter) else None
        loaded = gun is not None and gun.kind == "firearm" and arms.fault_of(gun) is None
        return loaded and MAIN not in fighter.finished and _bar_on_attack(arena, fighter) is None

    def actions(self, arena: Arena, fighter: Fighter, *, declaring: bool) -> list[Deed]:
        return self.listed(arena, fighter)

    def likeliest(self, arena: Arena, fighter: Fighter, phase: Phase) -> Deed | None:
        first = self.to_get_at_a_foe(arena, fighter, declaring=False) if phase.key == MAIN else None
        if first and self.offer(arena, fighter, first, declaring=False).legal:
            return first
        if not fighters.has_foes(arena, fighter):
            return None
        held = arms.in_hand(arena, fighter)
        return Deed("attack", {"weapon": held.id} if held and phase.key == EARLY else {})

    def offer(self, arena: Arena, fighter: Fighter, deed: Deed, *, declaring: bool) -> Offer:
        offer = self.plain_offer(arena, fighter, deed, declaring=False)
        whys = [_bar_on_attack(arena, fighter) if deed.action == "attack" else None]
        if declared(fighter, "attack") and deed.action not in ("attack", "move", "wait", "focus"):
            whys.append(fact("combat.has_acted"))
        if (
            offer.phase == MAIN
            and deed.action not in _PASSIVE
            and self.is_due(arena, fighter, self.phases[0])
        ):
            whys.append(fact("combat.guns_only"))
        objections = (*offer.objections, *(Objection(why) for why in whys if why))
        return replace(offer, points=0, objections=objections)

    def perform(self, arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
        action = offer.deed.action
        self.table[action].perform(arena, dice, fighter_id, offer)
        goes_on = (
            action == "release"
            or (action in ("move", "stand") and not arena.rules[settings.MOVE_IS_ACTION])
            or (action == "attack" and has_attacks_left(arena, arena.fighter(fighter_id)))
        )
        if not goes_on:
            arena.finish(fighter_id, EARLY, MAIN)


def _bar_on_attack(arena: Arena, fighter: Fighter) -> Fact | None:
    if arena.rules[settings.DODGE_BARS_ATTACK] and marked_number(fighter, fighters.DODGED):
        return fact("combat.dodge_or_attack")
    return fact("combat.attack_or_parry") if marked_number(fighter, fighters.PARRIED_INSTEAD) else None
