"""Reading characters from any format, which is told from the content."""

import json
import re
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from takuban.common.messages import Refusal
from takuban.exchange import ccfolia, hokanjo_text, palette, seventh, st
from takuban.exchange.card import Card
from takuban.exchange.decoding import decode, tidy
from takuban.exchange.games import GAMES, game_of, known_label, rules_of
from takuban.exchange.imported import Imported
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import BUILT_IN, built_in

LARGEST_FILE = 20 << 20

_JSON_START = re.compile(r'\{\s*"')


def read_file(path: Path, rules: Ruleset) -> list[Imported]:
    """Every character in the file, and never none: a `Refusal` says why instead."""
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal("The file cannot be read: {reason}", reason=error.strerror) from error
    return read_bytes(data, rules)


def read_bytes(data: bytes, rules: Ruleset) -> list[Imported]:
    _check_size(len(data))
    return read_text(decode(data), rules)


def read_text(text: str, rules: Ruleset) -> list[Imported]:
    _check_size(len(text))
    return [_imported(card, rules) for card in _cards(tidy(text), rules)]


def suggested_ruleset(data: bytes) -> str:
    """The id of the built-in ruleset to read this under, when no campaign is open."""
    rules = built_in(BUILT_IN[0])
    try:
        _check_size(len(data))
        return GAMES[game_of(_cards(tidy(decode(data)), rules)[0], rules)].ruleset
    except Refusal:
        # Reading it will say what is wrong.
        return BUILT_IN[0]


def _check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refusal("This file is larger than the limit of {limit} MB.", limit=LARGEST_FILE >> 20)


def _cards(text: str, rules: Ruleset) -> list[Card]:
    if not text.strip():
        raise Refusal("This file is empty.")
    knows = partial(known_label, rules)
    if hokanjo_text.recognises(text):
        return hokanjo_text.read(text)
    if start := _JSON_START.search(text):
        document = _json(text, start.start())
        if ccfolia.recognises(document):
            return [ccfolia.read(document)]
    elif st.recognises(text, knows):
        return st.read(text, knows)
    elif palette.recognises(text):
        return palette.read(text)
    raise Refusal(
        "No character was found in this. Takuban reads its own files, いあきゃら, キャラクター保管所, "
        "CCFOLIA, Udonarium, HKTRPG, chat palettes and .st strings."
    )


def _json(text: str, start: int) -> Any:
    try:
        return json.JSONDecoder(strict=False).raw_decode(text, start)[0]
    except (ValueError, RecursionError) as error:
        raise Refusal("This {format} file is damaged: {reason}", format="JSON", reason=str(error)) from error


def _imported(card: Card, rules: Ruleset) -> Imported:
    game = game_of(card, rules)
    if game == "coc6" and seventh.is_seventh(rules, card):
        raise seventh.refusal()
    if game != rules.engine.id:
        raise Refusal(
            "This character is for {game}, but the rules in use are {rules}.",
            game=rules_of(game, rules).name,
            rules=rules.name,
        )
    character = GAMES[game].build(rules, card)
    unread = tuple(dict.fromkeys(card.unread))
    card.note("\n".join(unread))
    character = replace(
        character,
        name=card.name[:LONGEST_NAME],
        notes="\n\n".join(card.notes),
        pinned_rolls=tuple(card.rolls),
    )
    return Imported(character, unread, card.portrait, tuple(card.notices))
