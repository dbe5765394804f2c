"""The file that carries NPC templates, with their portraits, to another campaign."""

import re
from collections.abc import Callable, Sequence
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from takuban.common.decoding import decode
from takuban.common.messages import Refusal
from takuban.exchange import own_file
from takuban.exchange.games import GAMES
from takuban.exchange.reading import LARGEST_FILE
from takuban.rules.engines import engine_named
from takuban.rules.npcs import as_template
from takuban.rules.records import LONGEST_NAME, Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in

FORMAT = 1
SUFFIX = ".json"
MOST_TEMPLATES = 500

_KIND = "npc-templates"
_MARK = re.compile(rb'"takuban"\s*:\s*"%b"' % _KIND.encode())


class _Version(Struct):
    format: int


class _Entry(Struct, omit_defaults=True):
    sheet: dict[str, Any]
    portrait: bytes | None = None


class _File(Struct):
    takuban: str
    format: int
    game: str
    templates: list[_Entry]


class Templates(Struct, frozen=True):
    # The built-in rules of their game.
    rules: Ruleset
    # Each with its portrait, which is in no campaign yet.
    found: list[tuple[Character, bytes | None]]


def recognises(data: bytes) -> bool:
    return _MARK.search(data) is not None


def write(rules: Ruleset, templates: Sequence[Character], picture: Callable[[str], bytes | None]) -> bytes:
    entries = [
        _Entry(
            msgspec.to_builtins(replace(as_template(rules, one), portrait=None)),
            picture(one.portrait) if one.portrait else None,
        )
        for one in templates
    ]
    data = msgspec.json.format(msgspec.json.encode(_File(_KIND, FORMAT, rules.engine.id, entries))) + b"\n"
    _check_size(data)
    _check_count(len(entries))
    return data


def read(data: bytes) -> Templates:
    _check_size(data)
    text = decode(data)
    try:
        if msgspec.json.decode(text, type=_Version).format > FORMAT:
            raise Refusal("These templates were saved by a newer Takuban. Update Takuban to open them.")
        file = msgspec.json.decode(text, type=_File)
    except (msgspec.DecodeError, RecursionError) as error:
        raise own_file.damaged(str(error)) from error
    if not file.templates:
        raise Refusal("This file holds no templates.")
    _check_count(len(file.templates))
    rules = built_in(GAMES[engine_named(file.game).id].ruleset)
    return Templates(rules, [(_template(rules, entry.sheet), entry.portrait) for entry in file.templates])


def _template(rules: Ruleset, sheet: dict[str, Any]) -> Character:
    try:
        character = msgspec.convert(sheet, rules.engine.character_type)
        own_file.check_sheet(rules, sheet, character)
        return as_template(rules, replace(character, name=character.name[:LONGEST_NAME], portrait=None))
    except (msgspec.ValidationError, RecursionError, Refusal) as error:
        raise Refusal(
            "The template “{name}” is damaged: {reason}",
            name=str(sheet.get("name", ""))[:LONGEST_NAME],
            reason=error.message if isinstance(error, Refusal) else str(error),
        ) from error


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        raise Refusal("This file is larger than the limit of {limit} MB.", limit=LARGEST_FILE >> 20)


def _check_count(count: int) -> None:
    if count > MOST_TEMPLATES:
        raise Refusal("A file can hold {limit} templates, not {count}.", limit=MOST_TEMPLATES, count=count)
