"""One way to fight. A game gives its own through `Engine.combat`."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.offers import Objection, Offer, Parameter
from takuban.rules.fights.state import Deed, Fighter, Value
from takuban.rules.ruleset import Ruleset


class Phase(Struct, frozen=True):
    key: str
    label: Fact
    # In it fighters only say what they will do.
    declaring: bool = False


class Up(Struct, frozen=True):
    """Whose turn it is."""

    fighter: str
    phase: Phase


class Combat(ABC):
    """The rules of a round. It holds no state.

    A round walks through `phases`. In each, the first in `order` who `has_turn` is up. When nobody is,
    the KP begins the next round. So a fighter who joins, falls or is healed needs no bookkeeping.
    """

    # Stored with the fight.
    mode: str
    phases: tuple[Phase, ...]

    @abstractmethod
    def enter(self, arena: Arena, dice: Dice, ids: Sequence[str]) -> None:
        """These have just been put in the fight: roll their initiative and set their marks."""

    def start_objections(self, arena: Arena) -> list[Objection]:
        """What is wrong with where the fighters stand before the first round."""
        return []

    def order(self, arena: Arena, phase: Phase) -> list[Fighter]:
        return sorted(arena.fighters, key=lambda fighter: fighter.initiative, reverse=True)

    @abstractmethod
    def out_of_action(self, arena: Arena, fighter: Fighter) -> Fact | None:
        """Why the fighter gets no turn, such as "Unconscious"."""

    def has_turn(self, arena: Arena, fighter: Fighter, phase: Phase) -> bool:
        """Asked only of one who has not `finished` the phase and is not out of action."""
        return True

    @abstractmethod
    def actions(self, arena: Arena, fighter: Fighter, *, declaring: bool) -> list[Deed]:
        """All that is worth showing, legal or not."""

    def likeliest(self, arena: Arena, fighter: Fighter, phase: Phase) -> Deed | None:
        """What Enter takes on this fighter's turn, if it is legal. Otherwise Enter ends the turn."""
        return next(iter(self.actions(arena, fighter, declaring=phase.declaring)), None)

    @abstractmethod
    def offer(self, arena: Arena, fighter: Fighter, deed: Deed, *, declaring: bool) -> Offer:
        """It changes nothing. Acting out of turn, or when out of action, is objected to by the caller."""

    @abstractmethod
    def perform(self, arena: Arena, dice: Dice, fighter_id: str, offer: Offer) -> None:
        """Play it out and log it, whatever its objections. It is in `declared` by now, as done.

        Where a turn is not made of declared actions, call `arena.finish` when it is over.
        """

    def has_declared_all(self, arena: Arena, fighter: Fighter) -> bool:
        """Nothing is left to declare with, so that the next fighter is up without a further step."""
        return False

    def end_round(self, arena: Arena, dice: Dice) -> None:  # noqa: B027
        """Called before the clock moves and the round's marks are cleared."""

    @abstractmethod
    def initiative(self, arena: Arena, fighter: Fighter) -> Fact:
        """As the turn order shows it: "DEX 14"."""

    def points(self, arena: Arena, fighter: Fighter) -> tuple[int, int, int] | None:
        """Pips: how many are spent, how many more are promised to declared actions, and how many in all."""
        return None

    def badges(self, arena: Arena, fighter: Fighter) -> list[Fact]:
        """States that bear on the fighter's turn, such as "Held"."""
        return []

    def adjustments(self, arena: Arena, fighter: Fighter) -> list[Parameter]:
        """What the KP may set by hand, at no cost, such as which weapon is ready."""
        return []

    def adjust(self, arena: Arena, fighter_id: str, key: str, value: Value) -> None:
        """Set one of `adjustments`. By default it is the mark of that key."""
        assert not isinstance(value, tuple)
        arena.mark(fighter_id, key, value if isinstance(value, str) else int(value))

    def up(self, arena: Arena) -> Up | None:
        """None when the round is over."""
        return arena.derived(self._first_due)

    def _first_due(self, arena: Arena) -> Up | None:
        for phase in self.phases:
            for fighter in self.order(arena, phase):
                if self.is_due(arena, fighter, phase):
                    return Up(fighter.id, phase)
        return None

    def is_due(self, arena: Arena, fighter: Fighter, phase: Phase) -> bool:
        return (
            phase.key not in fighter.finished
            and self.has_turn(arena, fighter, phase)
            and self.out_of_action(arena, fighter) is None
        )


def combat_of(rules: Ruleset, mode: str | None = None) -> Combat:
    combat = rules.engine.combat(rules, mode)
    if combat is None:
        raise Refusal("This game has no rules for fights.")
    return combat
