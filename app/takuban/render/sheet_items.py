"""Any game's sheet as labelled items in words, so that two can be laid side by side.

It goes by the names of the sheet's fields. What has no label here still counts, as "other details".
"""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import NODEFAULT, Struct
from msgspec.json import encode
from msgspec.structs import fields

from takuban.common.facts import Fact, Names
from takuban.render.sheet_labels import FIELDS, NAMES, PARTS, STAGES, UNSHOWN, WORDS
from takuban.render.words import say, tr
from takuban.rules.countdown import Countdown
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.settings import NAME, Table

# The first of these that an item of a list has names it.
_TITLES = ("name", "title", "topic", "label", "subject", "characteristic", "skill", "note")
# What these hold is the id of something, and never the user's own text.
_IDS = frozenset(("skill", "occupation_skills", "characteristic", "topic", "cause", "subject", "target"))
# These hold the id of a row in the ruleset's table of the like name, or else free text.
_ROWS = frozenset(("occupation", "virtue", "vice", "attack"))
_YES = "✓"

Key = tuple[str | int, ...]


class Item(Struct, frozen=True):
    label: str
    value: str = ""
    # Worth showing only where the sheets differ in them.
    parts: tuple[str, ...] = ()
    # What has no words. It can only be said to differ.
    rest: bytes = b""
    # One of a list, which is news just by being there.
    is_thing: bool = False


def items_of(rules: Ruleset, sheet: Character) -> dict[Key, Item]:
    return dict(_Describer(rules, sheet).items())


class _Describer:
    def __init__(self, rules: Ruleset, sheet: Character) -> None:
        self._rules, self._sheet = rules, sheet
        self._vocabulary = rules.engine.vocabulary(rules, sheet)
        self._plain_vocabulary = rules.engine.vocabulary(rules, None)
        self._summary = rules.engine.summary(rules, sheet)

    def items(self) -> Iterator[tuple[Key, Item]]:
        yield ("name",), Item(tr("Name"), self._sheet.name)
        yield from self._numbers()
        unworded = {}
        for name, value in _set_fields(self._sheet).items():
            if name in UNSHOWN or name in self._summary:
                continue
            if name in FIELDS:
                yield from self._field(name, tr(FIELDS[name]), value)
            else:
                unworded[name] = value
        yield ("other",), Item(tr("Other details"), rest=encode(unworded, order="sorted"))

    def _numbers(self) -> Iterator[tuple[Key, Item]]:
        """Totals as the game works them out, each with what the sheet stores for it."""
        gauges = self._rules.engine.gauges(self._rules, self._sheet)
        shown = {key for gauge in gauges for key in (gauge.key, f"max_{gauge.key}")}
        for gauge in gauges:
            if gauge.value is not None:
                value = str(gauge.value) if gauge.maximum is None else f"{gauge.value} / {gauge.maximum}"
                yield (gauge.key,), Item(say(gauge.label), value)
        for name, value in self._summary.items():
            if isinstance(value, dict):
                stored = getattr(self._sheet, name, None)
                for key, total in value.items():
                    own = stored.get(key) if isinstance(stored, dict) else None
                    parts, rest = self._parts(own) if isinstance(own, Struct) else ((), b"")
                    label = self._named(f"{name}.{key}") if f"{name}.{key}" in WORDS else self._term(key)
                    yield (name, key), Item(label, self._words(key, total), parts, rest)
            elif name not in shown and value is not None:
                label = tr(FIELDS[name]) if name in FIELDS else self._named(name)
                yield (name,), Item(label, self._words(name, value))

    def _field(self, name: str, label: str, value: Any) -> Iterator[tuple[Key, Item]]:
        if name == "portrait":
            yield (name,), Item(label, _YES, rest=value.encode())
        elif isinstance(value, dict):
            for key, one in value.items():
                whole = f"{label} · {self._named(key)}"
                yield (
                    (name, key),
                    Item(whole, _listed(one)) if name == "categories" else self._item(whole, key, one),
                )
        elif isinstance(value, tuple) and all(map(_has_parts, value)):
            seen: Counter[str] = Counter()
            for one in value:
                titled_by = next((field for field in _TITLES if getattr(one, field, "")), "")
                title = self._words(titled_by, getattr(one, titled_by)) if titled_by else ""
                seen[title] += 1
                whole = f"{label} · {title}" if title else label
                yield (name, title, seen[title]), Item(whole, "", *self._parts(one, titled_by), is_thing=True)
        else:
            yield (name,), self._item(label, name, value)

    def _item(self, label: str, name: str, value: Any) -> Item:
        if _has_parts(value):
            return Item(label, "", *self._parts(value))
        if isinstance(value, tuple) or (isinstance(value, str) and name not in _IDS | _ROWS):
            return Item(label, parts=self._lines(name, value))
        return Item(label, self._words(name, value))

    def _parts(self, whole: Struct, titled_by: str = "") -> tuple[tuple[str, ...], bytes]:
        parts: list[str] = []
        unworded = {}
        for name, value in _set_fields(whole).items():
            if name == titled_by:
                continue
            # A part's own parts may have no words, as the stage of an illness has none.
            if name not in PARTS or _has_parts(value) or isinstance(value, tuple):
                unworded[name] = value
            if name not in PARTS:
                continue
            if value is True:
                parts.append(tr(PARTS[name]))
                continue
            for one in value if isinstance(value, tuple) else (value,):
                label = STAGES.get(getattr(one, "stage", ""), PARTS[name])
                parts += [f"{tr(label)} {line}" if label else line for line in self._lines(name, one)]
        return tuple(parts), encode(unworded, order="sorted") if unworded else b""

    def _lines(self, name: str, value: Any) -> tuple[str, ...]:
        if isinstance(value, tuple):
            return tuple(self._words(name, one) for one in value)
        return tuple(filter(str.strip, self._words(name, value).split("\n")))

    def _words(self, name: str, value: Any) -> str:
        match value:
            case bool():
                return _YES if value else "✗"
            case int() if name in ("add", "amount"):
                return f"{value:+}"
            case Countdown():
                return say(value.fact())
            case str() if name in _IDS:
                return self._named(value) if name in ("topic", "cause") else self._term(value)
            case str() if name in _ROWS:
                return self._row_name(name, value)
            case Struct() if _has_parts(value):
                return " ".join(self._parts(value)[0])
            case dict():
                return say([f"{self._named(key)} {self._words(key, one)}" for key, one in value.items()])
        return say(value)

    def _named(self, key: str) -> str:
        return _listed(key) or self._term(key)

    def _term(self, key: str) -> str:
        # On a sheet, a skill's plain name may stand for its specialisation.
        term = self._plain_vocabulary.find(key) or self._vocabulary.find(key)
        return say(term.label) if term else _listed(key) or key

    def _row_name(self, name: str, key: str) -> str:
        for table in self._rules.engine.settings.values():
            if (
                isinstance(table, Table)
                and name in table.key
                and table.column(NAME)
                and key in self._rules[table]
            ):
                return say(self._rules[table][key].name)
        return key


def _listed(key: str) -> str:
    return tr(WORDS[key]) if key in WORDS else say(NAMES.get(key, ""))


def _has_parts(value: object) -> bool:
    return isinstance(value, Struct) and not isinstance(value, Fact | Names | Countdown)


def _set_fields(whole: Struct) -> dict[str, Any]:
    """Without the id, which means nothing to a reader."""
    defaults = {
        one.name: one.default if one.default_factory is NODEFAULT else one.default_factory()
        for one in fields(whole)
        if one.name != "id"
    }
    return {name: value for name, default in defaults.items() if (value := getattr(whole, name)) != default}
