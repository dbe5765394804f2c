"""Joining two sets of changes to one sheet, in any game."""

from collections import Counter
from collections.abc import Hashable, Sequence
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.json import encode
from msgspec.structs import fields, replace

from takuban.common.facts import Fact, Names
from takuban.rules.countdown import Countdown

S = TypeVar("S", bound=Struct)

# Their parts make no sense apart.
_WHOLE = (Fact, Names, Countdown)
# The fields by which the items of a list may be told apart.
_IDENTITIES = ("id", "key", "name")
# Texts whose lines are joined, as those of any text of several lines are.
_PROSE = ("notes", "secrets")
_ABSENT: Any = object()


def merged(base: S, other: S, winner: S) -> S:
    """`base` with both sets of changes. Where they clash `winner` stands, but what either added is kept."""
    result: S = _merged(base, other, winner)
    return result


def _merged(base: Any, other: Any, winner: Any, name: str = "") -> Any:
    if other in (base, winner):
        return winner
    if winner == base:
        return other
    if type(other) is not type(winner) or isinstance(winner, _WHOLE):
        return winner
    if type(base) is not type(winner):
        base = _blank(winner)
    if isinstance(winner, Struct) and base is not _ABSENT:
        changes = {
            field: _merged(getattr(base, field), getattr(other, field), getattr(winner, field), field)
            for field in winner.__struct_fields__
        }
        return replace(winner, **changes)
    if isinstance(winner, dict):
        return _by_key(base, other, winner)
    if isinstance(winner, tuple):
        return _items(base, other, winner)
    if isinstance(winner, str) and (name in _PROSE or "\n" in other + winner):
        return "\n".join(_items(*(text.split("\n") if text else [] for text in (base, other, winner))))
    return winner


def _blank(like: Any) -> Any:
    """What both sides started from, when each added the same thing."""
    needs_values = isinstance(like, Struct) and any(field.required for field in fields(like))
    return _ABSENT if needs_values else type(like)()


def _by_key(base: dict[Any, Any], other: dict[Any, Any], winner: dict[Any, Any]) -> dict[Any, Any]:
    values = {
        key: _merged(*(one.get(key, _ABSENT) for one in (base, other, winner))) for key in winner | other
    }
    return {key: value for key, value in values.items() if value is not _ABSENT}


def _items(*lists: Sequence[Any]) -> tuple[Any, ...]:
    for identity in _IDENTITIES:
        named = [{encode(getattr(one, identity, None)): one for one in items} for items in lists]
        if all(
            len(keyed) == len(items) and b"null" not in keyed
            for keyed, items in zip(named, lists, strict=True)
        ):
            return tuple(_by_key(*named).values())
    return tuple(_by_key(*map(_numbered, lists)).values())


def _numbered(items: Sequence[Any]) -> dict[Hashable, Any]:
    """Each item by its whole value, and by how many like it came before."""
    seen: Counter[bytes] = Counter()
    keyed: dict[Hashable, Any] = {}
    for item in items:
        value = encode(item, order="sorted")
        keyed[value, seen[value]] = item
        seen[value] += 1
    return keyed
