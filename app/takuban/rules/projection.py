"""What players may see. Whatever is shown or exported to them is built from this, with the secrets gone."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, Part, fact
from takuban.dice.results import Roll
from takuban.rules.cast import named_in
from takuban.rules.draft import Draft, State
from takuban.rules.fights.arena import Arena, keeper_only
from takuban.rules.fights.state import fight_of
from takuban.rules.fights.view import FightView, Progress, Row, view_of
from takuban.rules.grid import LAYERS, Map, Token
from takuban.rules.records import Character, Entry
from takuban.rules.scene import Scene, scene_of

KEEPER_ONLY = "keeper_only"

# Lines without dice are the referee's bookkeeping, apart from these.
_OPEN_LINES = frozenset(
    {
        "act.asks",
        "act.answer",
        "fight.began",
        "fight.round",
        "fight.ended",
        "scenario.begun",
        "scenario.ended",
        "scenario.joined",
        "scenario.left",
        "growth.mark_added",
        "growth.mark_struck",
    }
)


class Place(Struct, frozen=True):
    """In the turn order."""

    character: str
    name: Fact
    ally: bool
    progress: Progress
    out: bool
    # What they have declared and not yet done.
    intends: tuple[Fact, ...]


class TurnOrder(Struct, frozen=True):
    round: int
    # None when the round is over.
    phase: Fact | None
    places: tuple[Place, ...]


class Projection:
    """`board` is the map that the players are looking at, if any."""

    def __init__(self, state: State, board: Map | None) -> None:
        self._state = state
        self._board = board
        self._characters = state.records(Character)
        self._boards = state.records(Map)
        # Worked out for each character as it comes up, since a roll names only a few.
        self._unseen: dict[str | None, bool] = {}

    def scene(self) -> Scene | None:
        if self._board is None:
            return None
        board = self._board
        fog = board.layer("fog")
        fallen = {row.id: (row.out,) for row in self._fight.rows if row.out} if self._fight else {}
        figures = tuple(
            figure
            if self._is_player(figure.token.character)
            else replace(figure, health=None, conditions=fallen.get(figure.token.character, ()))
            for figure in scene_of(self._state, board).figures
            if self._in_sight(figure.token, board)
        )
        if any(fog):
            for layer in (layer for layer in LAYERS if layer != "fog"):
                board = board.with_layer(
                    layer,
                    bytes(
                        0 if covered else value
                        for value, covered in zip(board.layer(layer), fog, strict=True)
                    ),
                )
        numbers = set(board.layer("zoning"))
        zones = tuple(
            zone if number in numbers else replace(zone, name="")
            for number, zone in enumerate(board.zones, 1)
        )
        captions = tuple(caption for caption in board.captions if not board.at("fog", caption.cell))
        return Scene(replace(board, name="", zones=zones, captions=captions), figures)

    def turn_order(self) -> TurnOrder | None:
        view = self._fight
        if view is None:
            return None
        places = tuple(
            Place(row.id, row.name, row.side == "allies", row.progress, bool(row.out), self._intended(row))
            for row in view.rows
        )
        return TurnOrder(view.round, view.up.phase.label if view.up else None, places)

    @cached_property
    def _fight(self) -> FightView | None:
        """As if the unseen were not in it. A turn or a phase with nobody up would give them away."""
        fight, draft = fight_of(self._state), Draft(self._state)
        if fight is None:
            return None
        arena = Arena(draft)
        known = tuple(
            one for one in arena.fighters if not self._is_unseen(one.id) and not arena.hidden(one.id)
        )
        draft.put(replace(fight, fighters=known))
        return view_of(draft)

    def _intended(self, row: Row) -> tuple[Fact, ...]:
        waiting = (one.summary for one in row.declared if one.progress == "waiting" and not row.out)
        shown = (_for_players(summary) for summary in waiting if not self._gives_away(summary))
        return tuple(one for one in shown if isinstance(one, Fact))

    def sealed(self, entry: Entry) -> Entry:
        """A new entry as it is logged. What is out of sight now must stay so when its token has gone."""
        if entry.secret:
            return entry
        if self._is_unseen(entry.actor) or self._gives_away(entry.title):
            return replace(entry, secret=True)

        def kept_back(notes: tuple[Fact, ...]) -> tuple[Fact, ...]:
            return tuple(keeper_only(note) if self._gives_away(note) else note for note in notes)

        rolls = (
            replace(one, notes=kept_back(one.notes), reasons=kept_back(one.reasons)) for one in entry.rolls
        )
        return replace(entry, rolls=tuple(rolls), notes=kept_back(entry.notes))

    def entry(self, entry: Entry, *, revealed: bool = False) -> Entry | None:
        """None if the players may not know of it at all."""
        if (entry.secret and not revealed) or self._is_unseen(entry.actor) or self._gives_away(entry.title):
            return None
        enemy = entry.actor is not None and not self._is_player(entry.actor)
        if not entry.rolls:
            return (
                replace(entry, notes=self._notes(entry.notes, enemy))
                if self._is_open_line(entry, enemy)
                else None
            )
        if enemy and any("change" in roll.extra for roll in entry.rolls):
            return None
        # A typed check, such as CCB<=45, has the chance in its title.
        typed = not any(
            isinstance(part, Fact) and part.code not in ("joined", "modified") for part in entry.title.walk()
        )
        judged = any(roll.success is not None for roll in entry.rolls)
        return replace(
            entry,
            title=fact("screen.check") if enemy and typed and judged else _without_keepers(entry.title),
            command="" if enemy else entry.command,
            modifier=0 if enemy else entry.modifier,
            secret=False,
            rolls=tuple(self._roll(roll, enemy) for roll in entry.rolls),
            notes=self._notes(entry.notes, enemy),
        )

    def _roll(self, roll: Roll, enemy: bool) -> Roll:
        summaries = (
            self._notes([roll.summary], enemy and roll.summary.code != "successes") if roll.summary else ()
        )
        shown = replace(
            roll,
            dice=tuple(die for die in roll.dice if not die.secret),
            summary=next(iter(summaries), None),
            notes=self._notes(roll.notes, enemy),
        )
        if enemy:
            return replace(shown, target=None, reasons=(), expected=None, extra={})
        return replace(shown, reasons=self._notes(roll.reasons, enemy))

    def _notes(self, notes: Iterable[Fact], enemy: bool) -> tuple[Fact, ...]:
        kept = []
        for note in notes:
            shown = _for_players(note)
            if not isinstance(shown, Fact) or self._gives_away(note):
                continue
            players = [self._is_player(named) for named in named_in(shown)]
            about_enemy = not all(players) if players else enemy
            changes = any(isinstance(part, Fact) and part.code == "changed" for part in shown.walk())
            # On an enemy's own card, any number that is not said of somebody is taken to be the enemy's.
            if not (about_enemy and (changes or (not players and _has_numbers(shown)))):
                kept.append(shown)
        return tuple(kept)

    def _is_open_line(self, entry: Entry, enemy: bool) -> bool:
        own_change = (
            entry.actor is not None
            and not enemy
            and entry.title.code == "about"
            and any(isinstance(part, Fact) and part.code == "changed" for part in entry.title.walk())
        )
        return own_change or entry.title.code in _OPEN_LINES

    def _gives_away(self, what: Fact) -> bool:
        return any(map(self._is_unseen, named_in(what)))

    def _is_unseen(self, character_id: str | None) -> bool:
        if character_id not in self._unseen:
            self._unseen[character_id] = self._is_out_of_sight(character_id)
        return self._unseen[character_id]

    def _is_out_of_sight(self, character_id: str | None) -> bool:
        """One who is hidden on any map is unknown to the players, unless in plain sight on this one."""
        own, board = self._tokens.get(character_id, ()), self._board
        if board and any(one.map == board.id and self._in_sight(one, board) for one in own):
            return False
        return not all(self._in_sight(one, self._boards[one.map]) for one in own)

    @cached_property
    def _tokens(self) -> dict[str | None, list[Token]]:
        """By character."""
        found: dict[str | None, list[Token]] = {}
        for token in self._state.records(Token).values():
            if token.map in self._boards:
                found.setdefault(token.character, []).append(token)
        return found

    def _is_player(self, character_id: str) -> bool:
        character = self._characters.get(character_id)
        return character is not None and character.role == "player"

    def _in_sight(self, token: Token, board: Map) -> bool:
        """The players' own characters show through fog: their players know where they are."""
        fogged = all(board.at("fog", cell) for cell in token.cells())
        return not token.hidden and (not fogged or self._is_player(token.character))


def _for_players(part: Part) -> Part | None:
    """What is for the referee alone may bring something to say `instead`."""
    if not isinstance(part, Fact):
        return part
    if part.code != KEEPER_ONLY:
        return _without_keepers(part)
    instead = part.args.get("instead")
    return _without_keepers(instead) if isinstance(instead, Fact) else None


def _without_keepers(whole: Fact) -> Fact:
    def kept(parts: tuple[Part, ...]) -> Iterator[Part]:
        return (shown for part in parts if (shown := _for_players(part)) is not None)

    args = {
        name: tuple(kept(arg)) if isinstance(arg, tuple) else next(kept((arg,)), "?")
        for name, arg in whole.args.items()
    }
    return Fact(whole.code, args)


def _has_numbers(whole: Fact) -> bool:
    return any(
        isinstance(part, int) or (isinstance(part, str) and any(map(str.isdigit, part)))
        for part in whole.walk()
    )
