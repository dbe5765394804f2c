"""The kinds of setting. One declaration drives validation, the house-rule editor and the handout.

A *raw* value is what TOML and JSON can hold. `check` refuses a bad one, and `load` makes a good one
into the value that rules read.
"""

from collections.abc import Collection
from functools import lru_cache
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from takuban.common.facts import LANGUAGES, Names, verbatim
from takuban.common.messages import N_, Message, Refusal
from takuban.common.text import fold, nearest
from takuban.dice import limits
from takuban.dice.arithmetic import has_dice, parse_formula
from takuban.dice.cursor import Term
from takuban.dice.expressions import Expression, Number, bounds

T = TypeVar("T")
Row = TypeVar("Row")

# In a table's row: the parent's row of this id is taken out.
REMOVED = "removed"
# The column, in a table that has it, by which a row is shown. It may not be empty.
NAME = "name"

NO_LIMIT = N_("No limit")
NEVER = N_("Never")

MOST_ROWS = 2_000
MOST_WORDS = 500
LONGEST_WORD = 200
LONGEST_TEXT = 10_000


class Setting(Struct, Generic[T], frozen=True, kw_only=True):
    """`label` and `help` are English, marked with `N_`. `default` is raw, and is the base game's value."""

    key: str
    label: str
    help: str = ""
    default: Any

    def accepts(self, raw: Any) -> bool:
        raise NotImplementedError

    def expected(self) -> Message:
        raise NotImplementedError

    def check(self, raw: Any, key: str) -> None:
        if not self.accepts(raw):
            raise Refusal(
                "{key} is {value}, but must be {expected}.",
                key=key,
                value=_shown(raw),
                expected=self.expected(),
            )

    def load(self, raw: Any) -> T:
        value: T = raw
        return value

    def merged(self, inherited: Any, change: Any) -> Any:
        return change

    def change(self, inherited: Any, wanted: Any) -> Any:
        """What a child ruleset must list to get `wanted`, or None if nothing."""
        return None if self.same(inherited, wanted) else wanted

    def same(self, first: Any, second: Any) -> bool:
        """One value may be written in several ways, as 25 and "25" are."""
        if first == second:
            return type(first) is type(second)
        return self.accepts(first) and self.accepts(second) and self.load(first) == self.load(second)


class Switch(Setting[bool], frozen=True, kw_only=True):
    def accepts(self, raw: Any) -> bool:
        return isinstance(raw, bool)

    def expected(self) -> Message:
        return Message("true or false")


class Whole(Setting[int], frozen=True, kw_only=True):
    low: int = 0
    high: int = 999
    # Words for the numbers that are no amounts, as when 0 means no limit.
    meanings: dict[int, str] = {}

    def accepts(self, raw: Any) -> bool:
        return type(raw) is int and self.low <= raw <= self.high

    def expected(self) -> Message:
        return Message("a whole number from {low} to {high}", low=self.low, high=self.high)


class Option(Setting[str], frozen=True, kw_only=True):
    # Each value with its label.
    choices: dict[str, str]

    def accepts(self, raw: Any) -> bool:
        return isinstance(raw, str) and raw in self.choices

    def expected(self) -> Message:
        return Message("one of {choices}", choices=tuple(self.choices))


class Options(Setting[frozenset[str]], frozen=True, kw_only=True):
    choices: dict[str, str]

    def accepts(self, raw: Any) -> bool:
        return isinstance(raw, list) and all(isinstance(item, str) and item in self.choices for item in raw)

    def expected(self) -> Message:
        return Message("a list of any of {choices}", choices=tuple(self.choices))

    def load(self, raw: Any) -> frozenset[str]:
        return frozenset(raw)


class Words(Setting[tuple[str, ...]], frozen=True, kw_only=True):
    # The key of the table whose ids these are, if they are ids.
    ids_of: str | None = None

    def accepts(self, raw: Any) -> bool:
        return isinstance(raw, list) and all(isinstance(item, str) for item in raw)

    def expected(self) -> Message:
        return Message("a list of texts")

    def check(self, raw: Any, key: str) -> None:
        super().check(raw, key)
        _check_count(raw, MOST_WORDS, key)
        _check_lengths(raw, LONGEST_WORD, key)

    def load(self, raw: Any) -> tuple[str, ...]:
        return tuple(raw)


class RowId(Setting[str], frozen=True, kw_only=True):
    """The id of one row of the table whose key is `ids_of`. Empty means none."""

    ids_of: str

    def accepts(self, raw: Any) -> bool:
        return isinstance(raw, str)

    def expected(self) -> Message:
        return Message("an id from the table {table}", table=self.ids_of)


class Wording(Setting[Names], frozen=True, kw_only=True):
    """One text for all languages, or a text for each."""

    # Whether it runs to sentences and lines, where a name is a few words.
    prose: bool = False

    def accepts(self, raw: Any) -> bool:
        if isinstance(raw, dict):
            return all(code in LANGUAGES and isinstance(text, str) for code, text in raw.items())
        return isinstance(raw, str)

    def expected(self) -> Message:
        return Message("a text, or a text for each of {languages}", languages=LANGUAGES)

    def check(self, raw: Any, key: str) -> None:
        super().check(raw, key)
        is_name = self.key == NAME and not self.prose
        _check_lengths(self.load(raw).spellings(), LONGEST_WORD if is_name else LONGEST_TEXT, key)

    def load(self, raw: Any) -> Names:
        return Names(**raw) if isinstance(raw, dict) else Names(en=raw)


class Variables:
    """The vocabulary of a formula: a few names and their numbers."""

    digit_led = False

    def __init__(self, numbers: dict[str, int]) -> None:
        self._numbers = {fold(name): (name, number) for name, number in numbers.items()}

    def find(self, label: str) -> Term | None:
        found = self._numbers.get(fold(label))
        return Term(found[0], verbatim(found[0]), Number(found[1])) if found else None

    def labels(self) -> list[str]:
        return [name for name, _ in self._numbers.values()]


class Formula(Setting[str], frozen=True, kw_only=True):
    """An expression of the dice grammar over `variables`."""

    variables: tuple[str, ...] = ()
    dice: bool = False
    optional: bool = False

    def accepts(self, raw: Any) -> bool:
        if self.optional and raw == "":
            return True
        if not isinstance(raw, str) and not (type(raw) is int and abs(raw) <= limits.NUMBER):
            return False
        return _is_sound(str(raw), self.variables, self.dice)

    def check(self, raw: Any, key: str) -> None:
        try:
            super().check(raw, key)
        except Refusal:
            tried = _tried(raw, self.variables) if isinstance(raw, str) else None
            if isinstance(tried, Refusal) and tried.message.template == "This divides by zero.":
                raise Refusal(
                    "{key} is {value}, which divides by zero.", key=key, value=_shown(raw)
                ) from None
            raise

    def expected(self) -> Message:
        if not self.variables:
            return Message("dice or a number, such as 2D6+6") if self.dice else Message("a number")
        if self.dice:
            return Message("a formula of dice, numbers and {names}", names=self.variables)
        return Message("a formula of numbers and {names}, without dice", names=self.variables)

    def load(self, raw: Any) -> str:
        return str(raw)


@lru_cache(maxsize=2 * MOST_ROWS)
def _is_sound(formula: str, variables: tuple[str, ...], dice: bool) -> bool:
    """Kept, since every edit of a table checks and compares each of its cells."""
    tried = _tried(formula, variables)
    return not isinstance(tried, Refusal) and (dice or not has_dice(tried))


def _tried(formula: str, variables: tuple[str, ...]) -> Expression | Refusal:
    # Unequal, so that a sound formula such as 10/(STR-CON) is not taken to divide by zero.
    samples = {name: 7 + index * (index + 3) for index, name in enumerate(variables)}
    try:
        expression = parse_formula(formula, Variables(samples))
        bounds(expression)
    except Refusal as refusal:
        return refusal
    return expression


class Table(Setting[dict[str, Row]], frozen=True, kw_only=True):
    """Rows by id. Each column is a setting whose key is a field of `row`. A child lists what differs."""

    row: type[Row]
    columns: tuple[Setting[Any], ...]

    def accepts(self, raw: Any) -> bool:
        return isinstance(raw, dict) and all(isinstance(cells, dict) for cells in raw.values())

    def expected(self) -> Message:
        return Message("a table with one section for each row")

    def column(self, key: str) -> Setting[Any] | None:
        return next((column for column in self.columns if column.key == key), None)

    def check(self, raw: Any, key: str) -> None:
        super().check(raw, key)
        _check_count(raw, MOST_ROWS, key)
        _check_lengths(raw, LONGEST_WORD, key)
        if not all(map(str.strip, raw)):
            raise Refusal("{key} has a row with an empty id.", key=key)
        columns = {column.key: column for column in self.columns}
        columns[REMOVED] = Switch(key=REMOVED, label="", default=False)
        for row_id, cells in raw.items():
            for name, cell in cells.items():
                if name not in columns:
                    raise unknown_key(
                        f"{key}.{row_id}.{name}", [f"{key}.{row_id}.{known}" for known in columns]
                    )
                columns[name].check(cell, f"{key}.{row_id}.{name}")

    def load(self, raw: Any) -> dict[str, Row]:
        return {
            row_id: self.row(
                **{column.key: column.load(cells.get(column.key, column.default)) for column in self.columns}
            )
            for row_id, cells in raw.items()
        }

    def merged(self, inherited: Any, change: Any) -> Any:
        rows = dict(inherited)
        for row_id, cells in change.items():
            if cells.get(REMOVED):
                rows.pop(row_id, None)
            else:
                rows[row_id] = rows.get(row_id, {}) | {
                    name: cell for name, cell in cells.items() if name != REMOVED
                }
        return rows

    def change(self, inherited: Any, wanted: Any) -> Any:
        changes: dict[str, Any] = {row_id: {REMOVED: True} for row_id in inherited if row_id not in wanted}
        for row_id, cells in wanted.items():
            before = inherited.get(row_id, {})
            if row_id in inherited and cells is before:
                continue
            differing = {
                column.key: cells.get(column.key, column.default)
                for column in self.columns
                if not column.same(
                    before.get(column.key, column.default), cells.get(column.key, column.default)
                )
            }
            if differing or row_id not in inherited:
                changes[row_id] = differing
        return changes or None


class Group(Struct, frozen=True):
    """Settings that are shown together."""

    label: str
    settings: tuple[Setting[Any], ...]


def unknown_key(key: str, known: list[str]) -> Refusal:
    key = key[:LONGEST_WORD]
    # A right name under the wrong heading, or under none, is as common a slip as a misspelling.
    misplaced = [one for one in known if one.rpartition(".")[2] == key.rpartition(".")[2]]
    if (
        close := misplaced[0]
        if len(misplaced) == 1 or (misplaced and "." not in key)
        else nearest(key, known)
    ):
        return Refusal("There is no setting {key}. Did you mean {close}?", key=key, close=close)
    return Refusal("There is no setting {key}.", key=key)


def _shown(raw: Any) -> str:
    try:
        text = repr(raw) if isinstance(raw, float) else msgspec.json.encode(raw).decode()
    except ValueError:
        # A hexadecimal number can be longer than Python will write out.
        return "…"
    return text if len(text) <= 80 else f"{text[:80]}…"


def _check_count(items: Collection[str], most: int, key: str) -> None:
    if len(items) > most:
        raise Refusal("{key} can hold {limit:,} entries at most.", key=key, limit=most)


def _check_lengths(texts: Collection[str], longest: int, key: str) -> None:
    if any(len(text) > longest for text in texts):
        raise Refusal("A text in {key} can be {limit:,} characters long at most.", key=key, limit=longest)
