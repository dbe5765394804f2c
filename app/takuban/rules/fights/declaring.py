"""The steps of a phase in which fighters say what they will do. Waivers work as in `steps`."""

from collections.abc import Sequence

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.draft import Draft, Procedure
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.choices import judged, opened
from takuban.rules.fights.combat import Combat
from takuban.rules.fights.state import Declared, Deed
from takuban.rules.fights.steps import declared_as, insist


class Declare(Procedure, frozen=True, kw_only=True, tag="fight.declare"):
    """Add one action to each of these fighters' declarations. One with no points left has finished."""

    fighters: tuple[str, ...]
    deed: Deed
    waiver: str | None = None

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        for fighter_id in self.fighters:
            _add(arena, combat, fighter_id, self.deed, self.waiver)
            if combat.has_declared_all(arena, arena.fighter(fighter_id)):
                _finish(arena, combat, fighter_id)
        return fact("fight.declare")


class Withdraw(Procedure, frozen=True, kw_only=True, tag="fight.withdraw"):
    """Take back a declared action that is still waiting. The fighter is up to declare again."""

    fighter: str
    # Its place in `Fighter.declared`.
    index: int

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        fighter = arena.fighter(self.fighter)
        kept = tuple(
            one for at, one in enumerate(fighter.declared) if at != self.index or one.progress != "waiting"
        )
        if kept == fighter.declared:
            raise Refusal("That action has been played. Undo takes it back.")
        finished = tuple(key for key in fighter.finished if key != _phase(combat))
        arena.put(replace(fighter, declared=(), finished=finished))
        for one in kept:
            # What came free with the withdrawn action has its own price again.
            price = one.points or judged(arena, combat, self.fighter, one.deed, declaring=True).points
            so_far = arena.fighter(self.fighter)
            arena.put(replace(so_far, declared=(*so_far.declared, replace(one, points=price))))
        return fact("fight.withdraw")


class FinishDeclaring(Procedure, frozen=True, kw_only=True, tag="fight.finish_declaring"):
    """These fighters leave the rest of their points unspent."""

    fighters: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        for fighter_id in self.fighters:
            _finish(arena, combat, fighter_id)
        return fact("fight.declare")


class Repeat(Procedure, frozen=True, kw_only=True, tag="fight.repeat"):
    """Each declares what they did in the last round, in place of anything declared so far.

    What is no longer legal is left out, and that fighter stays up to declare something else.
    """

    fighters: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        for fighter_id in self.fighters:
            _adopt(arena, combat, fighter_id, arena.fighter(fighter_id).last_round)
        return fact("fight.repeat")


class Share(Procedure, frozen=True, kw_only=True, tag="fight.share"):
    """Give the whole declaration of `source` to others, leaving out as `Repeat` does."""

    source: str
    fighters: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        arena, combat = opened(draft)
        if _phase(combat) not in arena.fighter(self.source).finished:
            _finish(arena, combat, self.source)
        for fighter_id in self.fighters:
            if fighter_id != self.source:
                _adopt(arena, combat, fighter_id, arena.fighter(self.source).declared)
        return fact("fight.declare")


def _phase(combat: Combat) -> str:
    key = next((phase.key for phase in combat.phases if phase.declaring), None)
    if key is None:
        raise Refusal("Nothing is declared in this kind of fight.")
    return key


def _add(arena: Arena, combat: Combat, fighter_id: str, deed: Deed, waiver: str | None) -> None:
    _phase(combat)
    offer = judged(arena, combat, fighter_id, deed, declaring=True)
    insist(arena.draft, offer.objections, waiver)
    fighter = arena.fighter(fighter_id)
    arena.put(replace(fighter, declared=(*fighter.declared, declared_as(offer))))


def _finish(arena: Arena, combat: Combat, fighter_id: str) -> None:
    declared = arena.fighter(fighter_id).declared
    arena.finish(fighter_id, _phase(combat))
    what = tuple(one.summary for one in declared) or fact("fight.nothing")
    naming = tuple(named for one in declared for named in arena.named_in(one.deed))
    arena.tell(fighter_id, fact("fight.declares", what=what), naming=naming)


def _adopt(arena: Arena, combat: Combat, fighter_id: str, model: Sequence[Declared]) -> None:
    fighter = arena.fighter(fighter_id)
    played = tuple(one for one in fighter.declared if one.progress != "waiting")
    finished = tuple(key for key in fighter.finished if key != _phase(combat))
    arena.put(replace(fighter, declared=played, finished=finished))
    whole = bool(model)
    for one in model:
        if judged(arena, combat, fighter_id, one.deed, declaring=True).legal:
            _add(arena, combat, fighter_id, one.deed, None)
        else:
            whole = False
    if whole:
        _finish(arena, combat, fighter_id)
