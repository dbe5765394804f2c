"""All that the fight panel shows, as plain data."""

from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact, fact
from takuban.rules.draft import Draft, Procedure, State
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.choices import judged, opened
from takuban.rules.fights.combat import Combat, Phase, Up
from takuban.rules.fights.declaring import Declare, FinishDeclaring
from takuban.rules.fights.offers import Offer
from takuban.rules.fights.state import Declared, Fighter, Side, fight_of
from takuban.rules.fights.steps import Act, NextRound, Skip

Progress = Literal["done", "current", "waiting"]


class Row(Struct, frozen=True, kw_only=True):
    id: str
    name: Fact
    side: Side
    # "DEX 14"
    initiative: Fact
    # Spent, promised to declared actions, and in all. None in a game without points.
    points: tuple[int, int, int] | None
    # Declared and played actions. `current` is the place among them of the one that is due now.
    declared: tuple[Declared, ...]
    current: int | None
    progress: Progress
    # Why they get no turn.
    out: Fact | None
    badges: tuple[Fact, ...]
    can_repeat: bool
    hidden: bool


class Next(Struct, frozen=True):
    """The obvious next step, for Enter."""

    label: Fact
    procedure: Procedure


class FightView(Struct, frozen=True, kw_only=True):
    round: int
    map: str | None
    phases: tuple[tuple[Phase, Progress], ...]
    # In the order of the round's last phase.
    rows: tuple[Row, ...]
    # None when the round is over.
    up: Up | None
    # The declared action that is due, or the likeliest one to take or to declare.
    offer: Offer | None
    next: Next
    # Worth telling the KP, such as that one side has nobody left standing.
    remark: Fact | None


def view_of(state: State) -> FightView | None:
    if fight_of(state) is None:
        return None
    arena, combat = opened(Draft(state))
    up = combat.up(arena)
    now = combat.phases.index(up.phase) if up else len(combat.phases)
    rows = tuple(_row(arena, combat, fighter, up) for fighter in combat.order(arena, combat.phases[-1]))
    offer = _likeliest(arena, combat, up) if up else None
    standing = {row.side for row in rows if row.out is None}
    return FightView(
        round=arena.fight.round,
        map=arena.board.id if arena.board else None,
        phases=tuple(
            (phase, "done" if at < now else "current" if at == now else "waiting")
            for at, phase in enumerate(combat.phases)
        ),
        rows=rows,
        up=up,
        offer=offer,
        next=_next(arena, up, offer),
        remark=fact("fight.one_side_left") if len(standing) < 2 else None,
    )


def taking(fighter_id: str, offer: Offer, *, declaring: bool, waiver: str | None = None) -> Next:
    """The step that takes an offer, once the KP has picked or changed one."""
    if declaring:
        return Next(fact("fight.declare"), Declare(fighters=(fighter_id,), deed=offer.deed, waiver=waiver))
    label = fact("fight.roll") if offer.chance else fact("fight.do")
    return Next(label, Act(fighter=fighter_id, deed=offer.deed, waiver=waiver))


def _likeliest(arena: Arena, combat: Combat, up: Up) -> Offer | None:
    deed = combat.likeliest(arena, arena.fighter(up.fighter), up.phase)
    return judged(arena, combat, up.fighter, deed, declaring=up.phase.declaring) if deed else None


def _next(arena: Arena, up: Up | None, offer: Offer | None) -> Next:
    if up is None:
        return Next(fact("fight.next_round"), NextRound())
    fighter, declaring = arena.fighter(up.fighter), up.phase.declaring
    if offer and offer.legal:
        return taking(fighter.id, offer, declaring=declaring)
    if declaring:
        return Next(fact("fight.finish_declaring"), FinishDeclaring(fighters=(fighter.id,)))
    return Next(fact("fight.skip"), Skip(fighter=fighter.id))


def _row(arena: Arena, combat: Combat, fighter: Fighter, up: Up | None) -> Row:
    is_up = up is not None and up.fighter == fighter.id
    due = fighter.waiting(up.phase.key) if up and is_up else None
    waiting = any(combat.is_due(arena, fighter, phase) for phase in combat.phases)
    return Row(
        id=fighter.id,
        name=arena.name(fighter.id),
        side=fighter.side,
        initiative=combat.initiative(arena, fighter),
        points=combat.points(arena, fighter),
        declared=fighter.declared,
        current=fighter.declared.index(due) if due else None,
        progress="current" if is_up else "waiting" if waiting else "done",
        out=combat.out_of_action(arena, fighter),
        badges=tuple(combat.badges(arena, fighter)),
        can_repeat=bool(fighter.last_round) and any(phase.declaring for phase in combat.phases),
        hidden=arena.hidden(fighter.id),
    )
