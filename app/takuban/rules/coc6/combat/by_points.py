"""Rounds with action points: everyone declares, and then the actions come due phase by phase."""

from collections.abc import Iterator

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.source import Dice
from takuban.rules.coc6.combat import arms, settings
from takuban.rules.coc6.combat.aiming import has_attacks_left
from takuban.rules.coc6.combat.attacking import ATTACK
from takuban.rules.coc6.combat.common import Coc6Combat
from takuban.rules.coc6.combat.defence import DECLARED_DEFENCES, likes_to_dodge
from takuban.rules.coc6.combat.fighters import DECLARE, EARLY, FIRST, MAIN, declared, has_foes, sheet_of
from takuban.rules.coc6.combat.grappling import GRAPPLING
from takuban.rules.coc6.combat.handling import HANDLING
from takuban.rules.coc6.combat.movement import FLEE, FULL_MOVE, MOVE, STAND
from takuban.rules.coc6.combat.point_settings import CARE_BARS_MOVING, POINTS
from takuban.rules.coc6.combat.support import NEGOTIATE, SUPPORT
from takuban.rules.coc6.combat.taunting import TAUNT
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.combat import Phase
from takuban.rules.fights.offers import Objection, Offer
from takuban.rules.fights.state import Deed, Fighter

_ACTIONS = {
    "attack": ATTACK,
    "move": MOVE,
    **DECLARED_DEFENCES,
    "stand": STAND,
    **GRAPPLING,
    "full_move": FULL_MOVE,
    "flee": FLEE,
    "taunt": TAUNT,
    "negotiate": NEGOTIATE,
    **HANDLING,
    **SUPPORT,
}
_CARE, _FOOTWORK = ("treat", "cast"), ("dodge", "move", "full_move")


class ByPoints(Coc6Combat):
    mode = settings.BY_POINTS
    phases = (
        Phase(DECLARE, fact("combat.declare_phase"), declaring=True),
        Phase(FIRST, fact("combat.first_phase")),
        Phase(EARLY, fact("combat.early_phase")),
        Phase(MAIN, fact("combat.main_phase")),
    )
    table = _ACTIONS

    def order(self, arena: Arena, phase: Phase) -> list[Fighter]:
        by_dex = super().order(arena, phase)
        return sorted(by_dex, key=lambda one: one.side != "enemies") if phase.declaring else by_dex

    def has_turn(self, arena: Arena, fighter: Fighter, phase: Phase) -> bool:
        return phase.declaring or fighter.waiting(phase.key) is not None

    def actions(self, arena: Arena, fighter: Fighter, *, declaring: bool) -> list[Deed]:
        if declaring:
            return self.listed(arena, fighter)
        due = (fighter.waiting(phase.key) for phase in self.phases)
        return [one.deed for one in due if one][:1]

    def likeliest(self, arena: Arena, fighter: Fighter, phase: Phase) -> Deed | None:
        if not phase.declaring:
            return super().likeliest(arena, fighter, phase)
        if not has_foes(arena, fighter):
            return None
        first = None if fighter.declared else self.to_get_at_a_foe(arena, fighter, declaring=True)
        for deed in (first, Deed("attack"), Deed("dodge") if likes_to_dodge(arena, fighter.id) else None):
            offer = self.offer(arena, fighter, deed, declaring=True) if deed else None
            if offer and offer.legal and (offer.targets or not offer.target):
                return deed
        return None

    def offer(self, arena: Arena, fighter: Fighter, deed: Deed, *, declaring: bool) -> Offer:
        offer = self.plain_offer(arena, fighter, deed, declaring=declaring)
        due = None if declaring else fighter.due(deed.action, offer.phase)
        waived = due.waived if due else ()
        if due:
            offer = replace(offer, points=offer.points if due.points else 0)
            whys = [] if due.phase in (offer.phase, MAIN) else [fact("combat.not_this_phase")]
        elif declaring:
            offer = replace(offer, points=0) if _comes_free(arena, fighter, offer) else offer
            whys = list(_against_declaring(arena, fighter, offer))
        else:
            whys = [fact("combat.not_declared")]
        every = (*offer.objections, *map(Objection, whys))
        objections = tuple(one for one in every if not (one.waivable and one.why.code in waived))
        return replace(offer, cost=fact("combat.points", count=offer.points), objections=objections)

    def perform(self, arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
        self.table[offer.deed.action].perform(arena, dice, fighter_id, offer)

    def has_declared_all(self, arena: Arena, fighter: Fighter) -> bool:
        more_attacks = bool(declared(fighter, "attack")) and has_attacks_left(arena, fighter)
        return _promised(fighter) >= arena.rules[POINTS] and not more_attacks

    def points(self, arena: Arena, fighter: Fighter) -> tuple[int, int, int]:
        """What a waiver allows beyond the round's points is on the house."""
        most = arena.rules[POINTS]
        spent = min(sum(one.points for one in fighter.declared if one.progress != "waiting"), most)
        return spent, min(_promised(fighter), most) - spent, most


def _promised(fighter: Fighter) -> int:
    return sum(one.points for one in fighter.declared)


def _opposite(fighter: Fighter, deed: Deed) -> list[Deed]:
    """For an attack, the declared parry. For a parry, the declared attack."""
    other = {"attack": "parry", "parry": "attack"}.get(deed.action, "")
    return [one.deed for one in declared(fighter, other)]


def _with_one_sword(arena: Arena, fighter: Fighter, deed: Deed) -> bool:
    key = deed.values.get("weapon")
    weapon = arms.arms_of(arena.rules, sheet_of(arena, fighter.id)).get(str(key))
    same = any(other.values.get("weapon") == key for other in _opposite(fighter, deed))
    return same and weapon is not None and weapon.sword


def _comes_free(arena: Arena, fighter: Fighter, offer: Offer) -> bool:
    """A sword's parry comes with its attack, and a creature's further attacks with its first."""
    further = (
        offer.deed.action == "attack" and declared(fighter, "attack") and has_attacks_left(arena, fighter)
    )
    return bool(further) or _with_one_sword(arena, fighter, offer.deed)


def _is_repeat(arena: Arena, fighter: Fighter, deed: Deed) -> bool:
    if deed.action == "attack":
        return not has_attacks_left(arena, fighter)
    if deed.action == "parry" and any(one.deed.values.get("parry") for one in declared(fighter, "attack")):
        return True
    earlier = declared(fighter, deed.action)
    if deed.action in ("skill", "treat"):
        return any(one.deed.values.get("skill") == deed.values.get("skill") for one in earlier)
    return bool(earlier) and deed.action != "other"


def _against_declaring(arena: Arena, fighter: Fighter, offer: Offer) -> Iterator[Fact]:
    rules, deed = arena.rules, offer.deed
    if offer.points and (total := _promised(fighter) + offer.points) > rules[POINTS]:
        yield fact("combat.over_points", total=total, most=rules[POINTS])
    if _is_repeat(arena, fighter, deed):
        yield fact("combat.twice")
    if _opposite(fighter, deed) and not _with_one_sword(arena, fighter, deed):
        yield fact("combat.attack_or_parry")
    clashes = (
        (rules[CARE_BARS_MOVING], _CARE, _FOOTWORK, fact("combat.care_or_footwork")),
        (rules[settings.DODGE_BARS_ATTACK], ("attack",), ("dodge",), fact("combat.dodge_or_attack")),
    )
    for applies, some, others, why in clashes:
        rivals = others if deed.action in some else some if deed.action in others else ()
        if applies and declared(fighter, *rivals):
            yield why
    begun = any(one.progress != "waiting" for other in arena.fighters for one in other.declared)
    if begun and DECLARE in fighter.finished:
        yield fact("combat.too_late")
