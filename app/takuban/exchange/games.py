"""What exchange knows of each game, by the id of its engine."""

from collections.abc import Callable

from msgspec import Struct

from takuban.exchange import investigators, reincarnators
from takuban.exchange.card import Card
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in


class Game(Struct, frozen=True):
    # The built-in ruleset that stands for the game.
    ruleset: str
    knows: Callable[[Ruleset, str], bool]
    traits: Callable[[Ruleset, Card], dict[str, int]]
    build: Callable[[Ruleset, Card], Character]


GAMES = {
    "coc6": Game("coc6", investigators.knows, investigators.traits, investigators.build),
    "pool": Game("infinite-horror", reincarnators.knows, reincarnators.traits, reincarnators.build),
}


def rules_of(engine_id: str, rules: Ruleset) -> Ruleset:
    """`rules` for their own game, since house rules may add names, and the built-in for any other."""
    return rules if rules.engine.id == engine_id else built_in(GAMES[engine_id].ruleset)


def game_of(card: Card, rules: Ruleset) -> str:
    """The games share some names, so the one with most of them wins, and `rules` win a near tie."""
    if card.game:
        return card.game
    counts = {key: len(game.traits(rules_of(key, rules), card)) for key, game in GAMES.items()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] > counts[rules.engine.id] + 1 else rules.engine.id


def known_label(rules: Ruleset, label: str) -> bool:
    games = sorted(GAMES, key=lambda key: key != rules.engine.id)
    return any(GAMES[key].knows(rules_of(key, rules), label) for key in games)
