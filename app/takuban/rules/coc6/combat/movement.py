"""Moving, getting up, and fleeing."""

from takuban.common.facts import Fact, fact
from takuban.dice.source import Dice
from takuban.rules.coc6.combat import fighters, point_settings, settings
from takuban.rules.coc6.combat.fighters import MOVED, PRONE, by_points, dex_of, foes_of, marked_number
from takuban.rules.coc6.combat.grappling import contest, contest_chance
from takuban.rules.coc6.combat.plan import Action, Plan
from takuban.rules.coc6.combat.reach import distance_fact, whole_cells
from takuban.rules.fights.arena import Arena, keeper_only
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Fighter
from takuban.rules.grid import Cell
from takuban.rules.paths import steps_between, wall_between
from takuban.rules.settings import Whole


def steps_left(arena: Arena, fighter: Fighter, *, full: bool = False) -> int:
    rules = arena.rules
    if by_points(arena):
        steps = rules[point_settings.FULL_MOVE_CELLS if full else point_settings.MOVE_CELLS]
    else:
        own = fighters.sheet_of(arena, fighter.id).creature.move
        steps = max(whole_cells(arena, rules[settings.MOVE_METRES]), 1) if own is None else own
        steps -= marked_number(fighter, MOVED)
    return max(steps - marked_number(fighter, fighters.MOVE_LOST), 0)


def approach(arena: Arena, fighter: Fighter, steps: int) -> Cell | None:
    """Where these steps towards the nearest foe end. None if they lead no nearer."""
    ways, goal = (
        arena.ways(fighter.id),
        next(filter(None, (arena.token(one.id) for one in foes_of(arena, fighter))), None),
    )
    way = ways.to(goal.cell) if ways and goal and steps else None
    if ways is None or way is None or goal is None:
        return None
    reached = ways.within(steps)
    outside = [cell for cell in way.cells if cell not in goal.cells()]
    touch = arena.rules[settings.MELEE_CELLS]
    wanted = outside[: max(len(outside) + 1 - touch, 0)] if touch else way.cells
    end = next((cell for cell in reversed(wanted[1:]) if cell in reached), None)
    taken = {cell for one in arena.fighters if (token := arena.token(one.id)) for cell in token.cells()}
    if not touch or end not in taken or end is None or arena.board is None:
        return end
    # Where a neighbouring cell is near enough, nobody need stand on another.
    board = arena.board

    def gap(cell: Cell) -> int:
        return min(steps_between(arena.rules, cell, own) for own in goal.cells())

    free = (cell for cell in reached if cell not in taken and gap(cell) <= gap(end))
    short = next((cell for cell in reversed(wanted[1:]) if cell in reached and cell not in taken), None)
    beside = (cell for cell in free if not wall_between(board, cell, end))
    return min(beside, key=reached.__getitem__, default=short)


def _check_free(plan: Plan) -> None:
    if holder := fighters.holder_of(plan.arena, plan.fighter):
        why = fact("combat.held_by", name=plan.arena.name(holder))
        (plan.object_when_played if fighters.declared(plan.fighter, "escape") else plan.object)(why)
    if PRONE in plan.fighter.marks and not (plan.declaring and fighters.declared(plan.fighter, "stand")):
        plan.object(fact("combat.prone"))


def _going(plan: Plan, label: Fact, cost: Whole, *, full: bool) -> Offer:
    arena, fighter = plan.arena, plan.fighter
    _check_free(plan)
    steps = steps_left(arena, fighter, full=full)
    ways, token, board = arena.ways(fighter.id), arena.token(fighter.id), arena.board
    if not (ways and token and board):
        return plan.offer(label, cost, common=not full)
    reached = {cell: spent for cell, spent in ways.within(steps).items() if cell != token.cell}
    default = token.cell
    if "cell" not in plan.wanted:
        nearest = min(reached, key=reached.__getitem__, default=default)
        onward = approach(plan.ahead, fighter, steps)
        default = onward if onward and onward in reached else nearest
    cell = board.nearest_cell(plan.cell("cell", fact("combat.where"), default), token.size)
    if not reached:
        plan.object(fact("combat.cannot_move"))
    elif cell == token.cell:
        plan.object(fact("combat.already_there"))
    elif cell not in reached:
        plan.object(fact("combat.too_far", place=board.place_name(cell), count=steps))
    elif distance := distance_fact(arena, reached[cell]):
        plan.reasons.append(distance)
    summary = fact("combat.aimed", what=label, target=board.place_name(cell))
    if board.at("fog", cell):
        summary = keeper_only(summary, label)
    return plan.offer(
        label, cost, summary=summary, cells=frozenset(reached), destination=cell, common=not full
    )


def _move_offer(plan: Plan) -> Offer:
    return _going(plan, fact("combat.move"), point_settings.MOVE_COST, full=False)


def _full_move_offer(plan: Plan) -> Offer:
    if any(one.deed.action == "full_move" and one.progress == "done" for one in plan.fighter.last_round):
        plan.object(fact("combat.full_move_again"))
    return _going(plan, fact("combat.full_move"), point_settings.FULL_MOVE_COST, full=True)


def _move(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    fighter, ways = arena.fighter(fighter_id), arena.ways(fighter_id)
    way = ways.to(offer.destination) if ways and offer.destination else None
    spent = way.cost if way else steps_left(arena, fighter)
    arena.mark_round(fighter_id, MOVED, marked_number(fighter, MOVED) + spent)
    arena.mark(fighter_id, PRONE, 0)
    fighters.part_from_all(arena, fighter_id)
    if offer.destination:
        arena.move(fighter_id, offer.destination)
    arena.tell(fighter_id, offer.summary)


def _stand(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    fighter = arena.fighter(fighter_id)
    arena.mark_round(fighter_id, MOVED, marked_number(fighter, MOVED) + steps_left(arena, fighter))
    arena.mark(fighter_id, PRONE, 0)
    arena.tell(fighter_id, offer.label)


def _speeds(arena: Arena, fighter: Fighter) -> tuple[int, int]:
    return dex_of(arena, fighter), max((dex_of(arena, foe) for foe in foes_of(arena, fighter)), default=0)


def _flee_offer(plan: Plan) -> Offer:
    _check_free(plan)
    chance = contest_chance(plan, "DEX", *_speeds(plan.arena, plan.fighter))
    return plan.offer(fact("combat.flee"), point_settings.FLEE_COST, phase=fighters.FIRST, chance=chance)


def _flee(arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
    roll = contest(arena, dice, fighter_id, offer.label, *_speeds(arena, arena.fighter(fighter_id)))
    arena.log(fighter_id, offer.label, (roll,), (fact("fight.leaves"),) if roll.success else ())
    if roll.success:
        arena.remove(fighter_id)
        if token := arena.token(fighter_id):
            arena.draft.delete(token)


MOVE = Action(_move_offer, _move)
FULL_MOVE = Action(_full_move_offer, _move)
FLEE = Action(_flee_offer, _flee)
STAND = Action(
    lambda plan: plan.offer(fact("combat.stand"), point_settings.MOVE_COST, common=True),
    _stand,
    lambda _, fighter: PRONE in fighter.marks,
)
