"""What can be done in a fight besides attacking."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Asking, Choice, Objection, Offer
from takuban.rules.fights.state import Deed, Fighter
from takuban.rules.grid import Cell
from takuban.rules.paths import steps_apart
from takuban.rules.pool import health, turns
from takuban.rules.pool.combat_settings import ACTIONS, REACH, STANDARD_AS_MOVE
from takuban.rules.pool.turns import sheet_of
from takuban.rules.pool.values import value_of


def patients(arena: Arena, fighter: Fighter) -> list[Fighter]:
    bleeding = (
        one for one in arena.fighters if arena.rules.of_sheet(health.is_bleeding, sheet_of(arena, one.id))
    )
    return sorted(bleeding, key=lambda one: (one.side != fighter.side, arena.apart(fighter.id, one.id) or 0))


def offer(arena: Arena, fighter: Fighter, deed: Deed) -> Offer:
    asking = Asking(deed)
    if deed.action == "move":
        made = _move(arena, fighter, asking)
    elif deed.action == "treat":
        made = _treat(arena, fighter, asking)
    elif deed.action == "other":
        kinds = [
            Choice(kind, turns.cost_of(kind), legal=bool(turns.left(arena, fighter, kind)))
            for kind in ACTIONS
        ]
        kind = asking.choice("kind", fact("pool.action"), kinds)
        made = replace(_costing(arena, fighter, fact("pool.other"), kind), summary=turns.cost_of(kind))
    else:
        label = fact(f"pool.{deed.action}")
        cost = fact("pool.one_willpower") if deed.action == "hold_on" else None
        made = Offer(deed=deed, label=label, summary=label, cost=cost, common=True)
    return replace(made, deed=asking.deed, phase=turns.PHASE, parameters=tuple(asking.parameters))


def perform(arena: Arena, fighter_id: str, made: Offer) -> None:
    action = made.deed.action
    if action == "hold_on":
        arena.tell(fighter_id, health.hold_on(arena.draft, sheet_of(arena, fighter_id)))
    elif action == "end_turn":
        arena.finish(fighter_id, turns.PHASE)
    else:
        if action == "stay_down":
            arena.mark(fighter_id, turns.DOWN, 1)
        if made.destination:
            arena.move(fighter_id, made.destination)
        if made.target:
            arena.draft.put(replace(sheet_of(arena, made.target), treated=True))
        arena.tell(fighter_id, made.summary, naming=(made.target,) if made.target else ())


def _costing(arena: Arena, fighter: Fighter, label: Fact, kind: str) -> Offer:
    lacking = tuple(turns.lacking(arena, fighter, kind))
    return Offer(
        deed=Deed(""), label=label, summary=label, points=1, cost=turns.cost_of(kind), objections=lacking
    )


def _move(arena: Arena, fighter: Fighter, asking: Asking) -> Offer:
    rules, board, token, ways = arena.rules, arena.board, arena.token(fighter.id), arena.ways(fighter.id)
    doubling = rules[STANDARD_AS_MOVE] and not turns.left(arena, fighter, "move")
    kind = "standard" if doubling and turns.left(arena, fighter, "standard") else "move"
    speed = value_of(rules, sheet_of(arena, fighter.id), "speed")
    made = _costing(arena, fighter, fact("pool.move"), kind)
    made = replace(made, reasons=(fact("pool.speed", distance=turns.in_metres(speed)),), common=True)
    if board is None or token is None or ways is None:
        return made
    reached = ways.within(int(round(speed / board.metres_per_cell, 6)))
    end = asking.cell("to", fact("pool.destination"), _toward_a_foe(arena, fighter, reached) or token.cell)
    way = ways.to(end)
    objections = list(made.objections)
    if end == token.cell:
        objections.append(Objection(fact("pool.pick_a_cell"), waivable=False))
    elif way is None:
        objections.append(Objection(fact("pool.no_way")))
    elif end not in reached:
        needed = turns.in_metres(way.cost * board.metres_per_cell)
        objections.append(Objection(fact("pool.too_far", distance=needed, speed=turns.in_metres(speed))))
    if way and way.cost:
        made = replace(
            made, summary=fact("pool.moves", distance=turns.in_metres(way.cost * board.metres_per_cell))
        )
    return replace(made, objections=tuple(objections), cells=frozenset(reached), destination=end)


def _toward_a_foe(arena: Arena, fighter: Fighter, reached: dict[Cell, int]) -> Cell | None:
    """The free cell that is nearest to the nearest foe, by the shortest way."""
    token, others = arena.token(fighter.id), turns.others_by_threat(arena, fighter)
    placed = [(one, theirs) for one in others if (theirs := arena.token(one.id))]
    if token is None or not placed or not turns.is_standing_foe(arena, fighter, placed[0][0]):
        return None
    taken = {cell for _, theirs in placed for cell in theirs.cells()}
    places = [replace(token, cell=cell) for cell in reached]
    free = [place for place in places if taken.isdisjoint(place.cells())]
    best = min(
        free,
        key=lambda place: (steps_apart(arena.rules, place, placed[0][1]), reached[place.cell]),
        default=token,
    )
    return best.cell


def _treat(arena: Arena, fighter: Fighter, asking: Asking) -> Offer:
    def near(other: str) -> bool:
        return (arena.apart(fighter.id, other) or 0) <= arena.rules[REACH]

    made = replace(_costing(arena, fighter, fact("pool.treat"), "standard"), common=True)
    choices = [Choice(one.id, arena.name(one.id), legal=near(one.id)) for one in patients(arena, fighter)]
    target = asking.choice("target", fact("pool.target"), choices, kind="target")
    if not target:
        return replace(made, objections=(Objection(fact("pool.no_target"), waivable=False),))
    name, distance = arena.name(target), turns.in_metres(turns.metres_apart(arena, fighter.id, target) or 0)
    far = () if near(target) else (Objection(fact("pool.out_of_reach", name=name, distance=distance)),)
    return replace(
        made,
        summary=fact("pool.aimed", what=made.label, target=name),
        objections=(*made.objections, *far),
        targets=tuple(one.value for one in choices if one.legal),
        target=target,
    )
