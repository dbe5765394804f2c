"""What a fighter has left of a turn, and how they stand to the others."""

from takuban.common.facts import Fact, fact
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Objection, Offer
from takuban.rules.fights.state import Fighter
from takuban.rules.pool import health
from takuban.rules.pool.combat_settings import ACTIONS
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import willpower_of

PHASE = "turns"
# Marks: they let themselves fall, the weapon that they last used, and the attacks on them in this round.
DOWN, WEAPON, SUFFERED = "down", "weapon", "suffered"


def sheet_of(arena: Arena, fighter_id: str) -> Reincarnator:
    return arena.draft.get(Reincarnator, fighter_id)


def cost_of(kind: str) -> Fact:
    return fact(f"pool.{kind}_action")


def left(arena: Arena, fighter: Fighter, kind: str) -> int:
    return max(arena.rules[ACTIONS[kind]] - int(fighter.round_marks.get(kind, 0)), 0)


def lacking(arena: Arena, fighter: Fighter, kind: str) -> list[Objection]:
    """What stands in the way of taking an action of this kind."""
    if is_wavering(arena, fighter):
        return [Objection(fact("about", name=arena.name(fighter.id), what=fact(health.UNCONSCIOUS)))]
    return [] if left(arena, fighter, kind) else [Objection(fact("pool.used_up", action=cost_of(kind)))]


def take(arena: Arena, fighter_id: str, offer: Offer) -> None:
    for kind in ACTIONS:
        if offer.cost == cost_of(kind):
            arena.mark_round(fighter_id, kind, int(arena.fighter(fighter_id).round_marks.get(kind, 0)) + 1)


def attacks_suffered(fighter: Fighter) -> int:
    return int(fighter.round_marks.get(SUFFERED, 0))


def is_wavering(arena: Arena, fighter: Fighter) -> bool:
    """A player's character who has fallen, but could hold on, is asked on their turn until they decline."""
    rules, sheet = arena.rules, sheet_of(arena, fighter.id)
    able = sheet.role == "player" and willpower_of(rules, sheet) > 0 and not health.is_dead(rules, sheet)
    return able and health.is_unconscious(rules, sheet) and DOWN not in fighter.marks


def metres_apart(arena: Arena, one: str, other: str) -> float | None:
    cells = arena.apart(one, other)
    return None if cells is None or arena.board is None else cells * arena.board.metres_per_cell


def in_metres(metres: float) -> Fact:
    return fact("pool.metres", count=f"{metres:g}")


def others_by_threat(arena: Arena, fighter: Fighter) -> list[Fighter]:
    """Foes who still stand come first, and the nearest of them before the rest."""
    others = [one for one in arena.fighters if one.id != fighter.id]
    return sorted(
        others,
        key=lambda one: (not is_standing_foe(arena, fighter, one), arena.apart(fighter.id, one.id) or 0),
    )


def is_standing_foe(arena: Arena, fighter: Fighter, other: Fighter) -> bool:
    sheet = sheet_of(arena, other.id)
    return other.side != fighter.side and not arena.rules.of_sheet(health.is_unconscious, sheet)
