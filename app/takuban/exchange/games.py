"""What exchange knows of each game, by the id of its engine."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct

from takuban.common.text import fold
from takuban.exchange import investigator_outline, investigators, reincarnators
from takuban.exchange.card import Card
from takuban.exchange.outline import Outline, Wording
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in


class Game(Struct, frozen=True):
    # The built-in ruleset that stands for the game.
    ruleset: str
    knows: Callable[[Ruleset, str], bool]
    build: Callable[[Ruleset, Card], Character]
    outline: Callable[[Ruleset, Any, Wording], Outline]
    shareable: Callable[[Any], Character]


GAMES = {
    "coc6": Game(
        "coc6",
        investigators.knows,
        investigators.build,
        investigator_outline.outline,
        investigator_outline.shareable,
    ),
    "pool": Game(
        "infinite-horror",
        reincarnators.knows,
        reincarnators.build,
        reincarnators.outline,
        reincarnators.shareable,
    ),
}


def rules_of(engine_id: str, rules: Ruleset) -> Ruleset:
    """`rules` for their own game, since house rules may add names, and the built-in for any other."""
    return rules if rules.engine.id == engine_id else built_in(GAMES[engine_id].ruleset)


def game_of(card: Card, rules: Ruleset) -> str:
    """The games share some names, so the one that knows most of the card's wins, and `rules` win a tie."""
    labels = {fold(score.label) for score in card.scores}

    def known(engine_id: str) -> int:
        return sum(GAMES[engine_id].knows(rules_of(engine_id, rules), label) for label in labels)

    if card.game:
        return card.game
    # A piece may be of neither game, and share a name or two by chance.
    to_beat = known(rules.engine.id) + (2 if card.piece else 0)
    best = rules.engine.id if to_beat >= len(labels) else max(GAMES, key=known)
    return best if known(best) > to_beat else rules.engine.id


def known_label(rules: Ruleset, label: str) -> bool:
    games = sorted(GAMES, key=lambda key: key != rules.engine.id)
    return any(GAMES[key].knows(rules_of(key, rules), label) for key in games)
