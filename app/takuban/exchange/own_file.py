"""Takuban's own character file: the whole sheet, its portrait and the rules it was made under."""

from hashlib import sha256
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from takuban.common.messages import Message, Refusal
from takuban.exchange.imported import Imported, Trip
from takuban.rules.engines import engine_named
from takuban.rules.records import LONGEST_NAME, Character
from takuban.rules.ruleset import Ruleset, StoredRules
from takuban.rules.ruleset_files import BUILT_IN, built_in

FORMAT = 1
_KIND = "character"
_LARGEST_NUMBER = 10**12


class _File(Struct, kw_only=True):
    takuban: str
    format: int
    character: Any
    portrait: bytes | None = None
    rules: StoredRules
    trip: Trip | None = None


def recognises(document: dict[str, Any]) -> bool:
    return document.get("takuban") == _KIND


def write(character: Character, rules: Ruleset, portrait: bytes | None, trip: Trip | None = None) -> bytes:
    file = _File(
        takuban=_KIND, format=FORMAT, character=character, portrait=portrait, rules=rules.stored, trip=trip
    )
    return msgspec.json.encode(file) + b"\n"


def read(document: dict[str, Any]) -> Imported:
    version = document.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise Refusal("This character was saved by a newer Takuban. Update Takuban to open it.")
    try:
        file = msgspec.convert(document, _File)
        sheet_type = engine_named(file.rules.engine).character_type
        character = msgspec.convert(file.character, sheet_type)
    except (msgspec.ValidationError, RecursionError) as error:
        raise damaged(str(error)) from error
    try:
        _check_rules(file.rules)
        check_sheet(built_in(file.rules.ancestor), file.character, character)
    except Refusal as refusal:
        raise damaged(refusal.message) from refusal
    unread = tuple(
        f"{key}: {value}" for key, value in file.character.items() if key not in sheet_type.__struct_fields__
    )
    character = replace(
        character,
        name=character.name[:LONGEST_NAME],
        portrait=sha256(file.portrait).hexdigest() if file.portrait else None,
        notes="\n".join(filter(None, (character.notes, *unread))),
    )
    return Imported(character, unread, file.portrait or None, made_under=file.rules, trip=file.trip)


def check_sheet(rules: Ruleset, written: object, character: Character) -> None:
    """Whatever the window will work out from the sheet must not fail there."""
    _check_numbers(written)
    rules.engine.summary(rules, character)
    rules.engine.rollables(rules, character)
    rules.engine.vocabulary(rules, character).find("DB")
    rules.engine.unplayed(rules, character)


def _check_numbers(sheet: object) -> None:
    waiting = [sheet]
    while waiting:
        value = waiting.pop()
        if isinstance(value, dict | list):
            waiting += value.values() if isinstance(value, dict) else value
        elif isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
            raise Refusal("A number can be {limit:,} at most.", limit=_LARGEST_NUMBER)


def _check_rules(stored: StoredRules) -> None:
    if stored.ancestor not in BUILT_IN or built_in(stored.ancestor).engine.id != stored.engine:
        raise Refusal(
            "“{name}” is neither a ruleset file nor one of {ids}.", name=stored.ancestor, ids=BUILT_IN
        )
    ancestor = built_in(stored.ancestor)
    for key, raw in (*stored.snapshot.items(), *stored.changes.items()):
        if key in ancestor.engine.settings and raw != ancestor.stored.snapshot[key]:
            ancestor.engine.settings[key].check(raw, key)


def damaged(reason: Message | str) -> Refusal:
    return Refusal("This {format} file is damaged: {reason}", format="Takuban", reason=reason)
