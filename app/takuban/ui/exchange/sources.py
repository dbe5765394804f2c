"""Reading one file or pasted text as far as it can be read. It touches no widget and no campaign."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.messages import Message, Refusal
from takuban.exchange.imported import Imported
from takuban.exchange.reading import OtherGame, content_of, read_bytes, read_text
from takuban.render import pictures
from takuban.rules.ruleset import Ruleset
from takuban.ui.sheet.portrait import LONGEST_SIDE


class Found(Struct, frozen=True):
    """A character, ready for a campaign of the game that `rules` are for."""

    imported: Imported
    rules: Ruleset


class Reading(Struct, frozen=True):
    # None for pasted text.
    path: Path | None
    found: tuple[Found, ...] = ()
    failure: Refusal | None = None
    # Shrunk for a portrait. One that cannot be stays whole, and is refused if it is wanted.
    picture: bytes | None = None


def read_source(source: Path | str, rules: Ruleset) -> Reading:
    path = source if isinstance(source, Path) else None
    try:
        content = content_of(source) if isinstance(source, Path) else source
        if isinstance(content, bytes) and pictures.is_picture(content):
            with suppress(Refusal):
                content = pictures.shrunk(content, LONGEST_SIDE)
            return Reading(path, picture=content)
        try:
            return Reading(path, _characters(content, rules))
        except OtherGame as other:
            return Reading(path, _characters(content, other.rules))
    except Refusal as refusal:
        return Reading(path, failure=refusal)


def with_portrait(imported: Imported, picture: bytes | None) -> Imported:
    """A picture that cannot be used is left out with a notice, and the character comes all the same."""
    try:
        data = pictures.shrunk(picture, LONGEST_SIDE) if picture else None
    except Refusal as refusal:
        notice = Message("The portrait was left out. {reason}", reason=refusal.message)
        data, imported = None, replace(imported, notices=(*imported.notices, notice))
    character = replace(imported.character, portrait=sha256(data).hexdigest() if data else None)
    return replace(imported, character=character, portrait=data)


def _characters(content: bytes | str, rules: Ruleset) -> tuple[Found, ...]:
    """A 7th-edition sheet is converted, so that the user can see what that changes before agreeing to it."""
    found = (
        read_text(content, rules, from_7th=True)
        if isinstance(content, str)
        else read_bytes(content, rules, from_7th=True)
    )
    return tuple(Found(with_portrait(one, one.portrait), rules) for one in found)
