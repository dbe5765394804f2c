"""Reading characters from any format, which is told from the content."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from takuban.common.files import reason_of
from takuban.common.messages import Message, Refusal
from takuban.exchange import archive, recognising, seventh, udonarium
from takuban.exchange.card import MOST_VALUES, Card, check_count, too_many_values
from takuban.exchange.decoding import decode
from takuban.exchange.games import GAMES, game_of, known_label, rules_of
from takuban.exchange.imported import Imported
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import BUILT_IN, built_in

LARGEST_FILE = 20 << 20


class OtherGame(Refusal):
    """Reading again under `rules` works."""

    rules: Ruleset


def read_file(path: Path, rules: Ruleset, *, from_7th: bool = False) -> list[Imported]:
    """Every character in the file, and never none: a `Refusal` says why instead."""
    return read_bytes(content_of(path), rules, from_7th=from_7th)


def read_bytes(data: bytes, rules: Ruleset, *, from_7th: bool = False) -> list[Imported]:
    return [_imported(one, rules, from_7th) for one in _found(data, rules)]


def read_text(text: str, rules: Ruleset, *, from_7th: bool = False) -> list[Imported]:
    return [_imported(one, rules, from_7th) for one in _found(text, rules)]


def content_of(path: Path) -> bytes:
    """The file, or enough of it to show that it is too large."""
    try:
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("The file cannot be read: {reason}", reason=reason_of(error)) from error


def suggested_ruleset(data: bytes) -> str:
    """The id of the built-in ruleset to read a whole file under, when no campaign is open."""
    rules = built_in(BUILT_IN[0])
    try:
        first = _found(data, rules)[0]
    except Refusal:
        # Reading it will say what is wrong.
        return BUILT_IN[0]
    if isinstance(first, Card):
        return GAMES[game_of(first, rules)].ruleset
    return first.made_under.ancestor if first.made_under else BUILT_IN[0]


def _found(content: bytes | str, rules: Ruleset) -> Sequence[Card | Imported]:
    if len(content) > LARGEST_FILE:
        raise Refusal("This file is larger than the limit of {limit} MB.", limit=LARGEST_FILE >> 20)
    found: Sequence[Card | Imported]
    if isinstance(content, bytes) and content.startswith(archive.SIGNATURE):
        found = udonarium.read_archive(content)
    else:
        text = decode(content) if isinstance(content, bytes) else content
        found = recognising.read(text, partial(known_label, rules))
    if not found:
        raise Refusal(
            "No character was found in this. Takuban reads its own files, いあきゃら, キャラクター保管所, "
            "CCFOLIA, Udonarium, HKTRPG, chat palettes and .st strings."
        )
    check_count(len(found))
    if any(
        isinstance(one, Card) and len(one.scores + one.weapons + one.items) > MOST_VALUES for one in found
    ):
        raise too_many_values()
    return found


def _imported(card: Card | Imported, rules: Ruleset, from_7th: bool) -> Imported:
    if isinstance(card, Imported):
        _check_game(card.made_under.engine if card.made_under else rules.engine.id, rules)
        return card
    game = game_of(card, rules)
    _check_game(game, rules)
    changes: list[Message] = []
    if game == "coc6" and seventh.is_seventh(card):
        changes = seventh.convert(rules, card)
        if not from_7th:
            raise seventh.refusal(changes)
        changes = changes or [Message("No value changes.")]
    character = GAMES[game].build(rules, card)
    if len(card.name) > LONGEST_NAME:
        card.unread.append(card.name)
    unread = tuple(dict.fromkeys(card.unread))
    card.note("\n".join(unread))
    character = replace(
        character,
        name=re.sub(r"[\n\t]", " ", card.name[:LONGEST_NAME]),
        notes="\n\n".join(card.notes),
        pinned_rolls=tuple(card.rolls),
    )
    return Imported(character, unread, card.portrait, tuple(card.notices), conversion=tuple(changes))


def _check_game(game: str, rules: Ruleset) -> None:
    if game != rules.engine.id:
        own = rules_of(game, rules)
        refusal = OtherGame(
            "This character is for {game}, but the rules in use are {rules}.", game=own.name, rules=rules.name
        )
        refusal.rules = own
        raise refusal
