"""Changing HP and its kin by hand, and any number of a sheet by `:HP-3` or `.st 侦查60`."""

import re
from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined
from takuban.common.messages import Refusal
from takuban.dice import expressions
from takuban.dice.arithmetic import read_expression, require_operand
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor, Mistake
from takuban.dice.expressions import Brackets, Expression, Negative, sides_in
from takuban.dice.grammar import Form
from takuban.dice.odds import Odds, odds_of
from takuban.dice.problems import Solver, Total
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.draft import Draft
from takuban.rules.engine import Dial, Gauge
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import GameCommand, Turn

LARGEST_VALUE = 99_999

_KEYWORD = re.compile(r":\s*|\.st\s*")
_OPERATOR = re.compile(r"\s*(?:([-+])(=)?|[=:]|(?=[0-9]))")
# What leads from one change to the next. Only the bots' form may leave out its keyword.
_NEXT = re.compile(r"\s+:\s*")
_NEXT_OF_BOT = re.compile(r"[\s,|]*(?:\.st\s*)?")
_PAIR = re.compile(r"[^\s0-9]{1,60}[0-9]{1,9}(?:$|\s|[^\s0-9]{1,60}[0-9])")


def gauge_of(rules: Ruleset, character: Character, key: str) -> Gauge | None:
    return next((gauge for gauge in rules.engine.gauges(rules, character) if gauge.key == key), None)


def set_gauge(draft: Draft, character: Character, key: str, value: int, *, moved: bool = False) -> Fact:
    """Set it, and say what changed. `moved` tells a gain or loss from a number typed over the old one."""
    rules = draft.rules
    change = rules.engine.with_gauge_moved if moved else rules.engine.with_gauge
    changed = change(rules, character, key, max(-LARGEST_VALUE, min(value, LARGEST_VALUE)))
    draft.put(changed)
    before, after = gauge_of(rules, character, key), gauge_of(rules, changed, key)
    assert before is not None
    assert after is not None
    return fact("changed", what=before.label, before=_shown(before.value), after=_shown(after.value))


def _set_dial(draft: Draft, dial: Dial[Character], label: Fact, value: int) -> Fact:
    if not dial.lowest <= value <= dial.highest:
        raise Refusal(
            "“{text}” is out of range: it must be from {low} to {high}.",
            text=joined((label, f" {value}")),
            low=dial.lowest,
            high=dial.highest,
        )
    draft.put(dial.turn(value))
    return fact("changed", what=label, before=_shown(dial.value), after=value)


def _shown(value: int | None) -> int | str:
    return "—" if value is None else value


class Change(GameCommand, frozen=True):
    key: str
    label: Fact
    # Whether `amount` is added, or is the new value.
    relative: bool
    amount: Expression

    def dice_count(self) -> int:
        return len(sides_in(self.amount))

    def odds(self, turn: Turn, solve: Solver) -> Odds | None:
        return odds_of(solve(Total(self.amount)), self.label) if self.dice_count() else None

    def play(self, turn: Turn, dice: Dice) -> Roll:
        character = turn.needs_character()
        rules = turn.rules
        number = gauge_of(rules, character, self.key) or rules.engine.dial(rules, character, self.key)
        if number is None:
            raise Refusal("A command cannot change {name}. Change it on the sheet.", name=self.label)
        if self.relative and number.value is None:
            raise Refusal("{name} has no value yet. Give it one on the sheet.", name=self.label)
        worked, before = expressions.roll(self.amount, dice), number.value or 0
        value = worked.total + (before if self.relative else 0)
        if isinstance(number, Gauge):
            if self.relative and worked.total > 0 and number.maximum is not None:
                value = min(value, max(number.maximum, before))
            change = set_gauge(turn.draft, character, self.key, value, moved=self.relative)
        else:
            change = _set_dial(turn.draft, number, self.label, value)
        after = change.args["after"]
        return Roll(
            dice=worked.dice,
            value=after if isinstance(after, int) else None,
            summary=change,
            reasons=(fact("working", working=worked.working, total=worked.total),) if worked.dice else (),
            extra={"change": worked.total if self.relative else value - before},
        )


class Changes(GameCommand, frozen=True):
    """Several on one line, as in `.st hp-3 mp-2`. The roll's value is that of the first."""

    parts: tuple[Change, ...]

    def dice_count(self) -> int:
        return sum(part.dice_count() for part in self.parts)

    def play(self, turn: Turn, dice: Dice) -> Roll:
        rolls = dice.each(self.parts, lambda part, own: part.play(turn, own))
        summaries = [piece for roll in rolls if roll.summary for piece in (" · ", roll.summary)]
        return replace(
            rolls[0],
            dice=tuple(die for roll in rolls for die in roll.dice),
            summary=joined(summaries[1:]),
            notes=tuple(note for roll in rolls for note in roll.notes),
            reasons=tuple(reason for roll in rolls for reason in roll.reasons),
        )


def change_form(read_one: Callable[[Cursor], Change]) -> Form:
    """A game can give its own way to read one change."""
    return Form(_KEYWORD, partial(_read_changes, read_one))


def _read_changes(read_one: Callable[[Cursor], Change], cursor: Cursor, keyword: re.Match[str]) -> Command:
    parts = [read_one(cursor)]
    while _reach_next(cursor, bot=keyword[0].startswith("."), listing=not parts[-1].relative):
        parts.append(read_one(cursor))
    return parts[0] if len(parts) == 1 else Changes(tuple(parts))


def _reach_next(cursor: Cursor, *, bot: bool, listing: bool) -> bool:
    """Move to the name of a further change, if one follows. Anything else is left for the comment."""
    end = cursor.at
    if cursor.take(_NEXT_OF_BOT if bot else _NEXT):
        start = cursor.at
        # In a list of values, a misspelt name must not pass as a comment.
        listed = bot and listing and _PAIR.match(cursor.plain, start)
        if listed or (cursor.name(before_digit=True) and cursor.take(_OPERATOR)):
            cursor.at = start
            return True
    cursor.at = end
    return False


def read_change(cursor: Cursor) -> Change:
    cursor.commit()
    term = cursor.name(before_digit=True)
    if term is None:
        raise cursor.here(_how_to_change()) if cursor.done() else cursor.unknown_word(before_digit=True)
    operator = cursor.take(_OPERATOR)
    if operator is None:
        raise cursor.here(_how_to_change())
    require_operand(cursor, operator)
    if operator[1] and not operator[2]:
        cursor.at = operator.start(1)
    amount = read_expression(cursor)
    if operator[1] == "-" and operator[2]:
        amount = Negative(Brackets(amount))
    return Change(term.key, term.label, bool(operator[1]), amount)


def _how_to_change() -> Mistake:
    return Mistake("Say what changes and by how much, as in :HP-3.")


CHANGE_FORMS = (change_form(read_change),)
