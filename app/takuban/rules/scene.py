"""A map with what stands on it, as plain data to draw."""

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.rules.draft import State
from takuban.rules.grid import Map, Token
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset


class Figure(Struct, frozen=True):
    token: Token
    name: str
    colour: int
    portrait: str | None
    # The current and the highest value of the character's first gauge.
    health: tuple[int, int | None] | None
    conditions: tuple[Fact, ...]


class Scene(Struct, frozen=True):
    map: Map
    figures: tuple[Figure, ...]


def tokens_on(state: State, map_id: str) -> list[Token]:
    """Those of characters who are in the roster, in its order."""
    characters = state.records(Character)
    placed = [token for token in state.records(Token).values() if token.map == map_id]
    present = [
        token
        for token in placed
        if token.character in characters and characters[token.character].shelf == "roster"
    ]
    return sorted(present, key=lambda token: (characters[token.character].order, token.id))


def scene_of(state: State, board: Map) -> Scene:
    rules, characters = state.rules, state.records(Character)
    figures = []
    for token in tokens_on(state, board.id):
        character = characters[token.character]
        health, conditions = rules.of_sheet(_state_of, character)
        figures.append(
            Figure(token, character.name, character.colour, character.portrait, health, conditions)
        )
    return Scene(board, tuple(figures))


def _state_of(rules: Ruleset, character: Character) -> tuple[tuple[int, int | None] | None, tuple[Fact, ...]]:
    gauge = rules.engine.gauges(rules, character)[0]
    health = None if gauge.value is None else (gauge.value, gauge.maximum)
    return health, rules.engine.conditions(rules, character)
