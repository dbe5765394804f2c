"""Reading BCDice's B, R and U rolls, whose dice are judged one by one."""

import re

from takuban.dice.arithmetic import (
    checked_handful,
    read_additions,
    read_condition,
    read_count,
    read_fixed,
    read_operator,
)
from takuban.dice.commands import Climbing, Command, Counted
from takuban.dice.cursor import Cursor, Mismatch, Mistake
from takuban.dice.expressions import Chain, Condition, Handful, Number, constant

_HANDFUL = re.compile(r"(?:[0-9]+|[({].*?[)}])([bru])[0-9({]")
_PLUS = re.compile(r"\s*\+\s*")


def read_counted(cursor: Cursor) -> Command | None:
    start = cursor.at
    looks_like = _HANDFUL.match(cursor.plain, start)
    first = looks_like and _read_handful(cursor, looks_like[1])
    if not looks_like or not first:
        return None
    letter = looks_like[1]
    handfuls = [first]
    while True:
        before = cursor.at
        more = cursor.take(_PLUS) and _read_handful(cursor, letter)
        if not more:
            cursor.at = before
            break
        handfuls.append(more)
    if letter == "b":
        return Counted(tuple(handfuls), read_condition(cursor))
    if letter == "r":
        return _read_rerolling(cursor, tuple(handfuls), start)
    return _read_climbing(cursor, tuple(handfuls), start)


def _read_handful(cursor: Cursor, letter: str) -> Handful | None:
    start = cursor.at
    if _HANDFUL.match(cursor.plain, start):
        count = read_count(cursor)
        if count is not None and cursor.peek() == letter:
            cursor.at += 1
            sides = read_count(cursor)
            if sides is not None:
                return checked_handful(cursor, count, sides, start)
    cursor.at = start
    return None


def _read_threshold(cursor: Cursor, opener: str) -> tuple[str | None, int] | None:
    if cursor.peek() != opener:
        return None
    cursor.at += 1
    threshold = read_operator(cursor), constant(read_fixed(cursor))
    if opener == "[":
        cursor.expect("]")
    return threshold


def _read_rerolling(cursor: Cursor, handfuls: tuple[Handful, ...], start: int) -> Command:
    threshold = _read_threshold(cursor, "[")
    success = read_condition(cursor)
    threshold = threshold or _read_threshold(cursor, "@")
    if threshold:
        again = Condition(threshold[0] or (success.operator if success else ">="), threshold[1])
    elif success:
        again = success
    else:
        raise cursor.here(Mismatch("Say which faces add a die, as in {example}.", example="2R6[6]>=4"), start)
    _require_an_end(cursor, handfuls, again, start)
    return Counted(handfuls, success, again)


def _read_climbing(cursor: Cursor, handfuls: tuple[Handful, ...], start: int) -> Command:
    threshold = _read_threshold(cursor, "[")
    bonus = constant(Chain(Number(0), read_additions(cursor)))
    success = read_condition(cursor)
    threshold = threshold or _read_threshold(cursor, "@")
    if threshold is None or threshold[0] not in (None, ">="):
        raise cursor.here(Mismatch("Say which faces add a die, as in {example}.", example="4U6[6]"), start)
    _require_an_end(cursor, handfuls, Condition(">=", threshold[1]), start)
    return Climbing(handfuls, threshold[1], bonus, success)


def _require_an_end(cursor: Cursor, handfuls: tuple[Handful, ...], again: Condition, start: int) -> None:
    for handful in handfuls:
        telling_faces = (1, handful.sides, min(max(again.target, 1), handful.sides))
        if all(map(again.holds, telling_faces)):
            raise cursor.here(
                Mistake("Every face would add another die, so this roll would never end."), start
            )
