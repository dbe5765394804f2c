"""A fight as it is stored. Whose turn it is follows from this and the sheets, and is never stored."""

from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact, fact
from takuban.rules.draft import Draft, State
from takuban.rules.grid import Cell
from takuban.rules.records import Record

Side = Literal["allies", "enemies"]
Value = bool | int | str | Cell


class Deed(Struct, frozen=True, omit_defaults=True):
    """An action with its parameters' values. One that is missing or impossible takes its default."""

    action: str
    values: dict[str, Value] = {}


class Declared(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Something that a fighter means to do in this round, or has done."""

    deed: Deed
    # "Attack → Ghoul"
    summary: Fact
    points: int = 0
    # The key of the phase in which it comes due. Empty for a reaction, which waits to be needed.
    phase: str = ""
    progress: Literal["waiting", "done", "lost"] = "waiting"
    # The codes of the objections that the KP waived when it was declared.
    waived: tuple[str, ...] = ()


class Fighter(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # The character's.
    id: str
    side: Side
    # What was rolled for the turn order.
    initiative: tuple[int, ...] = ()
    # The game's own notes, which last for the fight.
    marks: dict[str, int | str] = {}
    last_round: tuple[Declared, ...] = ()
    # These three are cleared when a round begins. `finished` holds keys of phases.
    declared: tuple[Declared, ...] = ()
    finished: tuple[str, ...] = ()
    round_marks: dict[str, int | str] = {}

    def waiting(self, phase: str) -> Declared | None:
        return next((one for one in self.declared if one.phase == phase and one.progress == "waiting"), None)

    def due(self, action: str, phase: str) -> Declared | None:
        """The waiting declaration that playing this action would fulfil: that of this phase, or of any."""
        waiting = [one for one in self.declared if one.deed.action == action and one.progress == "waiting"]
        return min(waiting, key=lambda one: one.phase != phase, default=None)


class Fight(Record, frozen=True, kw_only=True):
    """A campaign has one at most."""

    kind = "fight"

    id: str = "fight"
    # Which of its game's ways to fight it began with. A change of the rules applies from the next fight.
    mode: str
    map: str | None = None
    round: int = 1
    fighters: tuple[Fighter, ...] = ()


def fight_of(state: State) -> Fight | None:
    return state.records(Fight).get("fight")


def end_any_fight(draft: Draft) -> None:
    if fight := fight_of(draft):
        draft.delete(fight)
        draft.note(fact("fight.ended"))
