"""How versions of one sheet differ, in words: a row for each thing that is not the same on all of them."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from operator import and_

from msgspec import Struct

from takuban.render.sheet_items import Item, items_of
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset

NOTHING = "—"

_LONGEST_PART = 400
_MOST_PARTS = 30


class Row(Struct, frozen=True):
    label: str
    # One for each sheet.
    cells: tuple[str, ...]


def differences(rules: Ruleset, sheets: Sequence[Character]) -> list[Row]:
    described = [items_of(rules, sheet) for sheet in sheets]
    rows = []
    for key in dict.fromkeys(key for items in reversed(described) for key in items):
        versions = [items.get(key) for items in described]
        if any(one != versions[0] for one in versions):
            label = next(one.label for one in reversed(versions) if one)
            rows.append((key == ("other",), Row(label, _cells(versions))))
    if not rows and any(sheet != sheets[0] for sheet in sheets):
        # Such as the order of a list.
        changed = (NOTHING if sheet == sheets[0] else tr("changed", "two sheets") for sheet in sheets)
        return [Row(tr("Other details"), tuple(changed))]
    return [row for _is_last, row in sorted(rows, key=lambda pair: pair[0])]


def _cells(versions: Sequence[Item | None]) -> tuple[str, ...]:
    shared = reduce(and_, (Counter(one.parts if one else ()) for one in versions))
    texts = [_text(one, shared) for one in versions]
    first = versions[0]
    for place, one in enumerate(versions):
        if one != first and texts[place] == texts[0]:
            texts[place] = f"{texts[place]} ({tr('changed', 'two sheets')})".removeprefix(f"{NOTHING} ")
    return tuple(texts)


def _text(item: Item | None, shared: Counter[str]) -> str:
    if item is None:
        return NOTHING
    own = list((Counter(item.parts) - shared).elements())
    parts = [part if len(part) <= _LONGEST_PART else f"{part[:_LONGEST_PART]}…" for part in own[:_MOST_PARTS]]
    if len(own) > _MOST_PARTS:
        parts.append(tr("and {count} more", count=len(own) - _MOST_PARTS))
    details = " · ".join(parts)
    if item.value and details:
        return f"{item.value} ({details})"
    return item.value or details or ("…" if shared else "✓" if item.is_thing else NOTHING)
