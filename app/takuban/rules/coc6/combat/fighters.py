"""What the rules of a fight need to know of a fighter."""

from msgspec.structs import replace

from takuban.rules.coc6 import skills
from takuban.rules.coc6.aid.wounds import incapacity
from takuban.rules.coc6.combat import settings
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.skill_names import family_of
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.state import Declared, Fighter, Side
from takuban.rules.ruleset import Ruleset

# Keys of phases. A reaction has none.
DECLARE, FIRST, EARLY, MAIN, REACTION = "declare", "first", "early", "main", ""

# Marks for the whole fight.
DEX_LOST, MOVE_LOST, FOCUS_LIFTED = "dex_lost", "move_lost", "focus_lifted"
HELD_BY, STRANGLED, PRONE = "held_by", "strangled", "prone"
LAST_WEAPON, LAST_TARGET = "last_weapon", "last_target"
# Marks for one round.
DODGED, PARRIED, PARRIED_INSTEAD, MOVED = "dodged", "parried", "parried_instead", "moved"


def sheet_of(arena: Arena, fighter_id: str) -> Investigator:
    return arena.draft.get(Investigator, fighter_id)


def by_points(arena: Arena) -> bool:
    return arena.fight.mode == settings.BY_POINTS


def marked_number(fighter: Fighter, key: str) -> int:
    value = fighter.round_marks.get(key) or fighter.marks.get(key)
    return value if isinstance(value, int) else 0


def dex_of(arena: Arena, fighter: Fighter) -> int:
    """Less what a leg wound has taken."""
    own = sheet_of(arena, fighter.id).characteristics.get("DEX", 0)
    return max(own - marked_number(fighter, DEX_LOST), 0)


def worked_out(arena: Arena, fighter: Fighter, formula: str) -> int:
    """A ruleset's formula for this fighter. It is 0 if a characteristic that it needs is absent."""
    return evaluate(formula, lamed(arena, fighter)) or 0


def lamed(arena: Arena, fighter: Fighter) -> Investigator:
    """The sheet with the DEX that leg wounds have left."""
    sheet = sheet_of(arena, fighter.id)
    return replace(sheet, characteristics=sheet.characteristics | {"DEX": dex_of(arena, fighter)})


def is_standing(arena: Arena, fighter_id: str) -> bool:
    return arena.rules.of_sheet(incapacity, sheet_of(arena, fighter_id)) is None


def foes_of(arena: Arena, fighter: Fighter) -> list[Fighter]:
    """Those of the other side who are still standing, the nearest first and the hidden last."""
    foes = _standing_against(arena, fighter)
    return sorted(foes, key=lambda foe: (arena.hidden(foe.id), arena.apart(fighter.id, foe.id) or 0))


def has_foes(arena: Arena, fighter: Fighter) -> bool:
    return bool(_standing_against(arena, fighter))


def _standing_against(arena: Arena, fighter: Fighter) -> list[Fighter]:
    return arena.derived(_standing)["enemies" if fighter.side == "allies" else "allies"]


def _standing(arena: Arena) -> dict[Side, list[Fighter]]:
    sides: dict[Side, list[Fighter]] = {"allies": [], "enemies": []}
    for one in arena.fighters:
        if is_standing(arena, one.id):
            sides[one.side].append(one)
    return sides


def declared(fighter: Fighter, *actions: str) -> list[Declared]:
    """This round's, whether waiting, played or lost."""
    return [one for one in fighter.declared if one.deed.action in actions]


def by_dex(arena: Arena) -> list[Fighter]:
    """Of equal DEX, the lower D100 goes first."""
    return arena.derived(_sorted_by_dex)


def _sorted_by_dex(arena: Arena) -> list[Fighter]:
    return sorted(arena.fighters, key=lambda one: (-dex_of(arena, one), one.initiative))


def foreseen(arena: Arena, fighter: Fighter) -> Arena:
    """The map after the moves that are declared to come first: the fighter's own, and quicker ones'."""
    ahead = Arena(arena.draft.branch())
    for mover in by_dex(arena):
        for move in declared(mover, "move", "full_move"):
            if move.progress == "waiting" and isinstance(cell := move.deed.values.get("cell"), tuple):
                ahead.move(mover.id, cell)
        if mover.id == fighter.id:
            break
    return ahead


def holder_of(arena: Arena, fighter: Fighter) -> str | None:
    """A hold ends when the holder falls or leaves."""
    holder = fighter.marks.get(HELD_BY)
    if holder is None:
        return None
    return next((one.id for one in arena.fighters if one.id == holder and is_standing(arena, one.id)), None)


def held_by(arena: Arena, holder_id: str) -> list[Fighter]:
    return [one for one in arena.fighters if one.marks.get(HELD_BY) == holder_id]


def let_go(arena: Arena, held_id: str) -> None:
    arena.mark(held_id, HELD_BY, "")
    arena.mark(held_id, STRANGLED, 0)


def part_from_all(arena: Arena, fighter_id: str) -> None:
    """One who leaves their cell neither holds nor is held."""
    for held_id in (fighter_id, *(one.id for one in held_by(arena, fighter_id))):
        let_go(arena, held_id)


def is_trained(rules: Ruleset, sheet: Investigator, skill_id: str) -> bool:
    return skills.total_of(rules, sheet, skill_id) > skills.listed_base(rules, sheet, skill_id)


def martial_skills(rules: Ruleset, sheet: Investigator) -> list[str]:
    """Those that the fighter has learnt, the best first."""
    arts = rules[settings.MARTIAL_SKILLS]
    own = [key for key in sheet.skills if family_of(key) in arts and is_trained(rules, sheet, key)]
    return sorted(own, key=lambda key: -skills.total_of(rules, sheet, key))
