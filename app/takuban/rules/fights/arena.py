"""A fight as a rule sees it: its fighters, their sheets, and where they stand."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Refusal
from takuban.dice.results import Roll
from takuban.rules.cast import name_of
from takuban.rules.draft import Draft
from takuban.rules.fights.state import Deed, Fight, Fighter
from takuban.rules.grid import Cell, Map, Token
from takuban.rules.paths import Ways, steps_apart, wall_between
from takuban.rules.records import Character, Entry
from takuban.rules.scene import tokens_on

T = TypeVar("T")


def keeper_only(what: Fact, instead: Fact | str = "") -> Fact:
    """The KP reads `what`. Players read `instead`, or nothing."""
    return fact("keeper_only", what=what, instead=instead)


class Arena:
    """It reads and writes a draft. To look without changing anything, drop the draft."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.rules = draft.rules
        # The referee plays this step in secret.
        self.secret = False
        self._derived: dict[object, tuple[int, Any]] = {}
        self._places: dict[str, int] = {}

    def derived(self, work: Callable[["Arena"], T]) -> T:
        """Kept until the draft changes. Each fighter's row and each offer asks about all the others."""
        known = self._derived.get(work)
        if known is None or known[0] != self.draft.version:
            known = self._derived[work] = self.draft.version, work(self)
        value: T = known[1]
        return value

    @property
    def fight(self) -> Fight:
        fight = self.draft.find(Fight, "fight")
        if fight is None:
            raise Refusal("No fight is going on.")
        return fight

    @property
    def fighters(self) -> list[Fighter]:
        """Those whose characters are still in the roster."""
        return self.derived(Arena._present)

    def _present(self) -> list[Fighter]:
        found = ((one, self.draft.find(Character, one.id)) for one in self.fight.fighters)
        return [one for one, character in found if character and character.shelf == "roster"]

    def fighter(self, fighter_id: str) -> Fighter:
        return self.fight.fighters[self._place_of(fighter_id)]

    def put(self, fighter: Fighter) -> None:
        fighters = list(self.fight.fighters)
        fighters[self._place_of(fighter.id)] = fighter
        self.draft.put(replace(self.fight, fighters=tuple(fighters)))

    def _place_of(self, fighter_id: str) -> int:
        fighters = self.fight.fighters
        place = self._places.get(fighter_id, len(fighters))
        if place >= len(fighters) or fighters[place].id != fighter_id:
            self._places = {one.id: place for place, one in enumerate(fighters)}
        if fighter_id not in self._places:
            raise Refusal("{name} is not in the fight.", name=self.name(fighter_id))
        return self._places[fighter_id]

    def remove(self, fighter_id: str) -> None:
        staying = tuple(one for one in self.fight.fighters if one.id != fighter_id)
        self.draft.put(replace(self.fight, fighters=staying))

    def mark(self, fighter_id: str, key: str, value: int | str) -> None:
        """Note something for the whole fight. 0 or empty text rubs it out."""
        fighter = self.fighter(fighter_id)
        self.put(replace(fighter, marks=_with(fighter.marks, key, value)))

    def mark_round(self, fighter_id: str, key: str, value: int | str) -> None:
        fighter = self.fighter(fighter_id)
        self.put(replace(fighter, round_marks=_with(fighter.round_marks, key, value)))

    def finish(self, fighter_id: str, *phases: str) -> None:
        """The fighter has had their turn in these phases."""
        fighter = self.fighter(fighter_id)
        self.put(replace(fighter, finished=tuple(dict.fromkeys((*fighter.finished, *phases)))))

    def name(self, character_id: str) -> Fact:
        return joined((name_of(self.draft.get(Character, character_id)),))

    def named_in(self, deed: Deed) -> tuple[str, ...]:
        return tuple(one.id for one in self.fighters if one.id in deed.values.values())

    @cached_property
    def board(self) -> Map | None:
        return self.draft.find(Map, self.fight.map)

    @cached_property
    def _token_ids(self) -> dict[str, str]:
        tokens = tokens_on(self.draft, self.board.id) if self.board else []
        return {token.character: token.id for token in tokens}

    def token(self, character_id: str) -> Token | None:
        return self.draft.find(Token, self._token_ids.get(character_id))

    def hidden(self, character_id: str) -> bool:
        """Players cannot see them: the token is hidden, or is an NPC's under fog."""
        token = self.token(character_id)
        if token is None or self.board is None:
            return False
        fogged = all(self.board.at("fog", cell) for cell in token.cells())
        return token.hidden or (fogged and self.draft.get(Character, character_id).role != "player")

    def in_secret(self, *character_ids: str) -> bool:
        """Whether what is done now by these, or to them, is kept from the players."""
        return self.secret or any(map(self.hidden, character_ids))

    def apart(self, one: str, other: str) -> int | None:
        """In cells. None if either has no token: they are then as near as the action needs."""
        mine, theirs = self.token(one), self.token(other)
        return steps_apart(self.rules, mine, theirs) if mine and theirs else None

    def walled(self, one: str, other: str) -> bool:
        mine, theirs = self.token(one), self.token(other)
        if not (mine and theirs and self.board):
            return False
        return all(wall_between(self.board, start, end) for start in mine.cells() for end in theirs.cells())

    def ways(self, character_id: str) -> Ways | None:
        token = self.token(character_id)
        return Ways(self.rules, self.board, token.cell, token.size) if token and self.board else None

    def move(self, character_id: str, cell: Cell) -> None:
        if (token := self.token(character_id)) and self.board:
            self.draft.put(replace(token, cell=self.board.nearest_cell(cell, token.size)))

    def private(self, character_id: str, what: Fact, instead: Fact | str = "") -> Fact:
        """A fact that holds this character's numbers. An NPC's are for the KP alone."""
        player = self.draft.get(Character, character_id).role == "player"
        return what if player else keeper_only(what, instead)

    def log(
        self,
        actor: str,
        title: Fact,
        rolls: tuple[Roll, ...] = (),
        notes: tuple[Fact, ...] = (),
        *,
        naming: tuple[str, ...] = (),
    ) -> None:
        """It is secret if the actor, or anyone whom it is `naming`, is hidden."""
        name = self.draft.get(Character, actor).name
        secret = self.in_secret(actor, *naming)
        self.draft.log(
            Entry(title=title, actor=actor, actor_name=name, secret=secret, rolls=rolls, notes=notes)
        )

    def tell(self, actor: str, what: Fact, *, naming: tuple[str, ...] = ()) -> None:
        """Log a line without dice: "Aoi: moves to B3"."""
        self.log(actor, fact("about", name=self.name(actor), what=what), naming=naming)


def _with(marks: dict[str, int | str], key: str, value: int | str) -> dict[str, int | str]:
    return {name: kept for name, kept in {**marks, key: value}.items() if kept}
