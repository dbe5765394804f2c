"""The steps of a fight. Each is one procedure, and so one undo step.

A `waiver` is None unless the KP waives the step's objections, and is then their note, which may be empty.
Without one, an objection is a refusal that names it.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.dice.source import Dice
from takuban.rules.cast import roster_of
from takuban.rules.clock import elapsed_in, pass_time
from takuban.rules.draft import Draft, Procedure
from takuban.rules.engine import Gauge
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.choices import adjustments_of, judged, opened, start_objections
from takuban.rules.fights.combat import combat_of
from takuban.rules.fights.offers import Objection, Offer, Parameter
from takuban.rules.fights.state import Declared, Deed, Fight, Fighter, Side, Value, fight_of
from takuban.rules.waivers import LONGEST_NOTE

# Each step works out every fighter's row and targets. With more, the table would wait for it.
MOST_FIGHTERS = 200


def insist(draft: Draft, objections: Sequence[Objection], waiver: str | None) -> None:
    """Refuse, or log the waiver. The log keeps it from players, as its reasons hold enemies' numbers."""
    if not objections:
        return
    whys = tuple(one.why for one in objections)
    if firm := [one.why for one in objections if not one.waivable]:
        raise Refusal("This cannot be done: {why}", why=tuple(firm))
    if waiver is None:
        raise Refusal("This needs a waiver: {why}", why=whys)
    note = storable(waiver).strip()[:LONGEST_NOTE]
    draft.note(fact("fight.waived", what=fact("about", name=whys, what=note) if note else whys), secret=True)


def declared_as(offer: Offer) -> Declared:
    waived = tuple(one.why.code for one in offer.objections)
    return Declared(
        deed=offer.deed, summary=offer.summary, points=offer.points, phase=offer.phase, waived=waived
    )


class Begin(Procedure, frozen=True, kw_only=True, tag="fight.begin"):
    """`choices.likely_sides` suggests who fights."""

    map: str | None
    sides: dict[str, Side]
    waiver: str | None = None

    def run(self, draft: Draft, dice: Dice) -> Fact:
        if fight_of(draft):
            raise Refusal("A fight is going on. End it first.")
        if len(self.sides) > MOST_FIGHTERS:
            raise Refusal(
                "One fight holds up to {limit}, not {count}. On the map, select the tokens that fight.",
                limit=MOST_FIGHTERS,
                count=len(self.sides),
            )
        insist(draft, start_objections(draft, self.map, self.sides), self.waiver)
        combat = combat_of(draft.rules)
        fighters = tuple(Fighter(id=one, side=side) for one, side in self.sides.items())
        draft.put(Fight(mode=combat.mode, map=self.map, fighters=fighters))
        draft.note(fact("fight.began"))
        combat.enter(Arena(draft), dice, list(self.sides))
        draft.note(fact("fight.round", number=1))
        return fact("fight.begin")


class Join(Procedure, frozen=True, kw_only=True, tag="fight.join"):
    """Newcomers take their turns in this round, as soon as they are first in the order."""

    sides: dict[str, Side]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        present = {one.id for one in arena.fight.fighters}
        new = [Fighter(id=one, side=side) for one, side in self.sides.items() if one not in present]
        if (count := len(arena.fighters) + len(new)) > MOST_FIGHTERS:
            raise Refusal("One fight holds up to {limit}, not {count}.", limit=MOST_FIGHTERS, count=count)
        draft.put(replace(arena.fight, fighters=(*arena.fight.fighters, *new)))
        for fighter in new:
            arena.tell(fighter.id, fact("fight.joins"))
        combat.enter(arena, dice, [one.id for one in new])
        return fact("fight.join")


class Leave(Procedure, frozen=True, kw_only=True, tag="fight.leave"):
    fighters: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena = Arena(draft)
        for fighter_id in self.fighters:
            arena.remove(arena.fighter(fighter_id).id)
            arena.tell(fighter_id, fact("fight.leaves"))
        return fact("fight.leave")


class Act(Procedure, frozen=True, kw_only=True, tag="fight.act"):
    """Play an action through to its end. Its values may differ from those that were declared."""

    fighter: str
    deed: Deed
    waiver: str | None = None
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        offer = judged(arena, combat, self.fighter, self.deed, declaring=False)
        insist(draft, offer.objections, self.waiver)
        fighter = arena.fighter(self.fighter)
        declared, done = list(fighter.declared), replace(declared_as(offer), progress="done")
        due = fighter.due(self.deed.action, offer.phase)
        if due is None:
            declared.append(done)
        else:
            declared[declared.index(due)] = replace(done, points=due.points)
        arena.put(replace(fighter, declared=tuple(declared)))
        before, told = _players_health(arena), len(draft.entries)
        arena.secret = self.secret
        combat.perform(arena, dice.of(self.fighter), self.fighter, offer)
        arena.secret = False
        if all(entry.secret for entry in draft.entries[told:]):
            _tell_harm(arena, before)
        return fact("about", name=arena.name(self.fighter), what=offer.label)


def _players_health(arena: Arena) -> dict[str, Gauge]:
    players = (one for one in roster_of(arena.draft) if one.role == "player")
    return {one.id: arena.rules.engine.gauges(arena.rules, one)[0] for one in players}


def _tell_harm(arena: Arena, before: dict[str, Gauge]) -> None:
    """Players learn what happened to their own characters, even when they may not know who did it."""
    for player, gauge in _players_health(arena).items():
        was = before[player].value
        if was is not None and gauge.value is not None and gauge.value != was:
            arena.tell(player, fact("changed", what=gauge.label, before=was, after=gauge.value))


class Skip(Procedure, frozen=True, kw_only=True, tag="fight.skip"):
    """Pass over the fighter's next declared action, whose points are lost, or else their next turn."""

    fighter: str
    rest_of_round: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        fighter = arena.fighter(self.fighter)
        phases = [phase.key for phase in combat.phases if combat.is_due(arena, fighter, phase)]
        if not phases:
            raise Refusal("{name} has no turn left in this round.", name=arena.name(self.fighter))
        due = None if self.rest_of_round else fighter.waiting(phases[0])
        if due:
            declared = list(fighter.declared)
            declared[declared.index(due)] = replace(due, progress="lost")
            arena.put(replace(fighter, declared=tuple(declared)))
            lost = fact("fight.lost", what=due.summary)
            arena.tell(self.fighter, lost, naming=arena.named_in(due.deed))
        else:
            declared = [
                replace(one, progress="lost") if one.phase and one.progress == "waiting" else one
                for one in fighter.declared
            ]
            if self.rest_of_round:
                arena.put(replace(fighter, declared=tuple(declared)))
                arena.finish(self.fighter, *(phase.key for phase in combat.phases))
            arena.finish(self.fighter, phases[0])
            arena.tell(self.fighter, fact("fight.passes"))
        return fact("fight.skip")


class Adjust(Procedure, frozen=True, kw_only=True, tag="fight.adjust"):
    """Set one of `choices.adjustments_of`."""

    fighter: str
    key: str
    value: Value

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        parameter = next((one for one in adjustments_of(draft, self.fighter) if one.key == self.key), None)
        shown = _worded(parameter, self.value) if parameter else None
        if parameter is None or shown is None:
            raise Refusal("That cannot be set for {name}.", name=arena.name(self.fighter))
        if self.key == "side":
            side: Side = "allies" if self.value == "allies" else "enemies"
            arena.put(replace(arena.fighter(self.fighter), side=side))
        else:
            combat.adjust(arena, self.fighter, self.key, self.value)
        change = fact("fight.set", name=arena.name(self.fighter), what=parameter.label, value=shown)
        draft.note(change, secret=True)
        return fact("undo.edit", what=parameter.label)


def _worded(parameter: Parameter, value: Value) -> Fact | None:
    """None for a value that the parameter cannot take."""
    if parameter.kind == "switch" and isinstance(value, bool):
        return fact("fight.on") if value else fact("fight.off")
    if parameter.kind == "number" and isinstance(value, int) and parameter.low <= value <= parameter.high:
        return verbatim(str(value))
    return next((one.label for one in parameter.choices if one.value == value), None)


class NextRound(Procedure, frozen=True, kw_only=True, tag="fight.next_round"):
    """End this round, even with turns left in it. The clock moves, and conditions count down."""

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        combat.end_round(arena, dice)
        pass_time(draft, elapsed_in(draft.rules, 1, "rounds"))
        fighters = tuple(
            replace(one, last_round=one.declared, declared=(), finished=(), round_marks={})
            for one in arena.fight.fighters
        )
        draft.put(replace(arena.fight, round=arena.fight.round + 1, fighters=fighters))
        title = fact("fight.round", number=arena.fight.round)
        draft.note(title)
        return title


class End(Procedure, frozen=True, kw_only=True, tag="fight.end"):
    """Only the KP ends a fight. The clock does not move, so that the dying can still be treated."""

    def run(self, draft: Draft, dice: Dice) -> Fact:
        draft.delete(Arena(draft).fight)
        draft.note(fact("fight.ended"))
        return fact("fight.end")
