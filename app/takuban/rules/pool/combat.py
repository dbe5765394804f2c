"""A fight: a standard, a move and a swift action for each, in order of initiative."""

from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.dice.results import Die, Roll
from takuban.dice.source import Dice
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.combat import Combat, Phase
from takuban.rules.fights.offers import Offer, Parameter
from takuban.rules.fights.state import Deed, Fighter
from takuban.rules.pool import deeds, health, striking, turns
from takuban.rules.pool.combat_settings import ACTIONS, INITIATIVE_DIE, TIE_BREAKERS
from takuban.rules.pool.names import label_of
from takuban.rules.pool.turns import sheet_of
from takuban.rules.pool.values import value_of

# After this many dice, a tie is left as it stands.
_MOST_TIE_DICE = 3


class PoolCombat(Combat):
    mode = "initiative"
    phases = (Phase(turns.PHASE, fact("pool.turns")),)

    def enter(self, arena: Arena, dice: Dice, ids: Sequence[str]) -> None:
        rules, label = arena.rules, label_of(arena.rules, "initiative")
        for one, die in zip(ids, _each_rolls(arena, dice.about("initiative", label), ids), strict=True):
            sheet = sheet_of(arena, one)
            bonus = value_of(rules, sheet, "initiative")
            ties = (value_of(rules, sheet, key) for key in rules[TIE_BREAKERS])
            arena.put(replace(arena.fighter(one), initiative=(die.face + bonus, *ties)))
            working = fact("working", working=f"1D{die.sides}[{die.face}] {bonus:+}", total=die.face + bonus)
            total = arena.private(one, verbatim(f"{bonus:+} = {die.face + bonus}"))
            roll = Roll(dice=(die,), summary=total, reasons=(arena.private(one, working),))
            arena.log(one, label, (roll,))
        for turn in range(_MOST_TIE_DICE):
            tied = _tied(arena.fighters)
            rolled = _each_rolls(arena, dice.about(f"tie{turn}", fact("pool.tie")), tied)
            for one, die in zip(tied, rolled, strict=True):
                fighter = arena.fighter(one)
                arena.put(replace(fighter, initiative=(*fighter.initiative, die.face)))
                arena.log(one, fact("pool.tie"), (Roll(dice=(die,), value=die.face),))

    def out_of_action(self, arena: Arena, fighter: Fighter) -> Fact | None:
        rules, sheet = arena.rules, sheet_of(arena, fighter.id)
        if rules.of_sheet(health.is_dead, sheet):
            return fact(health.DEAD)
        down = rules.of_sheet(health.is_unconscious, sheet) and not turns.is_wavering(arena, fighter)
        return fact(health.UNCONSCIOUS) if down else None

    def actions(self, arena: Arena, fighter: Fighter, *, declaring: bool) -> list[Deed]:
        if turns.is_wavering(arena, fighter):
            return [Deed("stay_down"), Deed("hold_on")]
        treat = ("treat",) if deeds.patients(arena, fighter) else ()
        return [Deed(action) for action in ("attack", "move", "other", "end_turn", *treat)]

    def likeliest(self, arena: Arena, fighter: Fighter, phase: Phase) -> Deed:
        """Attack, or close in to do so, or else end the turn."""
        if turns.is_wavering(arena, fighter):
            return Deed("stay_down")
        if striking.offer(arena, fighter, Deed("attack")).legal:
            return Deed("attack")
        closing_in = turns.left(arena, fighter, "standard") and turns.left(arena, fighter, "move")
        return Deed("move" if closing_in and deeds.offer(arena, fighter, Deed("move")).legal else "end_turn")

    def offer(self, arena: Arena, fighter: Fighter, deed: Deed, *, declaring: bool) -> Offer:
        return (striking.offer if deed.action == "attack" else deeds.offer)(arena, fighter, deed)

    def perform(self, arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
        turns.take(arena, fighter_id, offer)
        if offer.deed.action == "attack":
            striking.perform(arena, dice, fighter_id, offer)
        else:
            deeds.perform(arena, fighter_id, offer)
        if not any(turns.left(arena, arena.fighter(fighter_id), kind) for kind in ACTIONS):
            arena.finish(fighter_id, turns.PHASE)

    def initiative(self, arena: Arena, fighter: Fighter) -> Fact:
        return fact("pool.initiative", total=fighter.initiative[0] if fighter.initiative else "—")

    def points(self, arena: Arena, fighter: Fighter) -> tuple[int, int, int]:
        total = sum(arena.rules[setting] for setting in ACTIONS.values())
        return total - sum(turns.left(arena, fighter, kind) for kind in ACTIONS), 0, total

    def badges(self, arena: Arena, fighter: Fighter) -> list[Fact]:
        suffered = turns.attacks_suffered(fighter)
        return [fact("pool.suffered", count=suffered)] if suffered else []

    def adjustments(self, arena: Arena, fighter: Fighter) -> list[Parameter]:
        return striking.adjustments(arena, fighter)


def _each_rolls(arena: Arena, dice: Dice, ids: Sequence[str]) -> list[Die]:
    return dice.each(ids, lambda one, own: own.of(one).one(arena.rules[INITIATIVE_DIE]))


def _tied(fighters: Sequence[Fighter]) -> list[str]:
    """A latecomer can tie with one who has already rolled to settle a tie."""
    starts = Counter(one.initiative[:end] for one in fighters for end in range(len(one.initiative) + 1))
    return [one.id for one in fighters if starts[one.initiative] > 1]


POOL_COMBAT = PoolCombat()
