"""What a `.st` in the tray is meant for: a new character, or values for one who is here."""

from functools import partial

from takuban.common.text import fold
from takuban.exchange import games, st
from takuban.exchange.card import Card, Score
from takuban.rules.cast import roster_of
from takuban.rules.ruleset import Ruleset
from takuban.ui.desk import Desk

_ATTRIBUTES_OF_A_SHEET = 4
_VALUES_OF_A_SHEET = 3


def as_change(desk: Desk, line: str) -> tuple[str, str | None] | None:
    """The command and whose sheet it changes, or None for a character to import."""
    name, body, labels = st.parts_of(line, partial(games.known_label, desk.rules))
    if _is_a_sheet(desk.rules, labels):
        return None
    if name:
        namesakes = (one for one in roster_of(desk.campaign) if fold(one.name) == fold(name))
        # Spaces stand in for the name, so that a mistake is still pointed at in its place.
        command = ".st".ljust(line.rindex(body)) + body
        return next(((command, one.id) for one in namesakes), None)
    if desk.character is None and len(labels) >= _VALUES_OF_A_SHEET:
        return None
    return line, desk.roller.id if desk.roller else None


def _is_a_sheet(rules: Ruleset, labels: list[str]) -> bool:
    engine = rules.engine
    terms = filter(None, map(engine.vocabulary(rules, None).find, labels))
    if len({term.key for term in terms}.intersection(engine.attributes)) >= _ATTRIBUTES_OF_A_SHEET:
        return True
    card = Card(scores=[Score(label, 0) for label in labels])
    return len(labels) > _VALUES_OF_A_SHEET and games.game_of(card, rules) != engine.id
