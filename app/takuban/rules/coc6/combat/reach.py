"""How far a weapon reaches, and what the distance does to it."""

from msgspec import Struct

from takuban.common.facts import Fact, fact
from takuban.rules.coc6.combat import settings
from takuban.rules.coc6.combat.fighters import worked_out
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.weapons import damage_bands
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.state import Fighter
from takuban.rules.grid import LARGEST_SIDE, WALL, Cell, block
from takuban.rules.paths import steps_between

_WHOLE_MAP = 2 * LARGEST_SIDE
_METRES_A_FOOT = 0.3048


class Range(Struct, frozen=True, kw_only=True):
    in_reach: bool
    point_blank: bool = False
    # How many times long range halves the chance.
    halvings: int = 0
    # The weapon's dice at this distance.
    damage: str


def metres_per_cell(arena: Arena) -> float:
    return arena.board.metres_per_cell if arena.board else 1.0


def whole_cells(arena: Arena, metres: float) -> int:
    # Rounded first, since 0.3 / 0.1 is a hair under 3.
    return int(round(metres / metres_per_cell(arena), 6))


def _in_cells(arena: Arena) -> bool:
    return arena.rules[settings.REACH] == "cells"


def _cells_for(arena: Arena, metres: int) -> int:
    if not _in_cells(arena):
        return max(whole_cells(arena, metres), arena.rules[settings.MELEE_CELLS])
    bands = sorted((band.metres, band.cells) for band in arena.rules[settings.REACH_BANDS].values())
    return next((cells for up_to, cells in bands if metres <= up_to), _WHOLE_MAP)


def base_reach(arena: Arena, weapon: Weapon) -> int:
    """In cells, at the full chance."""
    rules, furthest = arena.rules, damage_bands(weapon)[-1][0]
    if weapon.kind == "firearm":
        return _cells_for(arena, furthest) if furthest else _WHOLE_MAP
    if weapon.kind == "thrown" and _in_cells(arena):
        return rules[settings.THROWN_CELLS]
    if weapon.kind == "thrown":
        return _cells_for(arena, furthest or rules[settings.THROWN_METRES])
    return max(rules[settings.MELEE_CELLS], _cells_for(arena, furthest))


def range_to(arena: Arena, fighter: Fighter, weapon: Weapon, target_id: str) -> Range:
    steps = arena.apart(fighter.id, target_id)
    if steps is None:
        return Range(in_reach=True, damage=weapon.damage)
    rules, bands = arena.rules, damage_bands(weapon)
    damage = next((dice for metres, dice in bands if steps <= _cells_for(arena, metres)), bands[-1][1])
    gun = weapon.kind == "firearm"
    if steps <= base_reach(arena, weapon):
        feet = 0 if _in_cells(arena) else worked_out(arena, fighter, rules[settings.POINT_BLANK_FEET])
        close = steps <= whole_cells(arena, feet * _METRES_A_FOOT)
        return Range(in_reach=True, point_blank=gun and close, damage=damage)
    # Shot loses damage with distance instead of chance.
    if gun and not _in_cells(arena) and len(bands) == 1:
        for times in range(2, rules[settings.LONG_RANGES] + 1):
            if steps <= whole_cells(arena, weapon.range * times):
                return Range(in_reach=True, halvings=times - 1, damage=damage)
    return Range(in_reach=False, damage=damage)


def within_touch(arena: Arena, one: str, other: str) -> bool:
    return (arena.apart(one, other) or 0) <= arena.rules[settings.MELEE_CELLS]


def cells_within(arena: Arena, fighter_id: str, steps: int) -> frozenset[Cell]:
    token, board = arena.token(fighter_id), arena.board
    if token is None or board is None:
        return frozenset()
    (left, top), (right, bottom) = token.cells()[0], token.cells()[-1]
    around = block(
        board.nearest_cell((left - steps, top - steps)), board.nearest_cell((right + steps, bottom + steps))
    )
    ground, rules = board.layer("ground"), arena.rules
    return frozenset(
        (column, row)
        for column, row in around
        if ground[row * board.columns + column] != WALL
        and steps_between(rules, (column, row), (min(max(column, left), right), min(max(row, top), bottom)))
        <= steps
    )


def distance_fact(arena: Arena, steps: int | None) -> Fact | None:
    if steps is None:
        return None
    if not _in_cells(arena):
        return fact("combat.metres", metres=f"{steps * metres_per_cell(arena):g}")
    if steps == 0:
        return fact("combat.same_cell")
    return fact("combat.one_cell") if steps == 1 else fact("combat.cells", count=steps)
