"""Reading pools: `.ww7a9+2` as the bots write them, `敏捷+枪械>=3`, and the game's other commands."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from takuban.dice.arithmetic import (
    read_additions,
    read_condition,
    read_count,
    read_fixed,
)
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor, Mismatch, Mistake
from takuban.dice.expressions import Chain, Expression, Number, Step, Value, constant, values_in
from takuban.dice.grammar import Form, read_repeats
from takuban.rules.bot_commands import answered
from takuban.rules.gauges import Change, change_form, read_change
from takuban.rules.pool.commands import Initiative, Wounding
from takuban.rules.pool.health import KIND_WORD, with_kinds
from takuban.rules.pool.pools import Pool
from takuban.rules.pool.vocabulary import SPECIALTY_KEY

_KEYWORD = re.compile(r"\.ww?(h(?![a-z]))?")
_SUFFIX = re.compile(r"\s*([akm])\s*([0-9]{1,3})(?![0-9])")
_NEGATIVE = re.compile(r"-([0-9]{1,9})")
_DIGITS = re.compile(r"[0-9]+")
_GIVEN_INITIATIVE = re.compile(r"\s*([0-9]+)(?!\S)")
_WOUND = re.compile(rf"([0-9]{{1,4}})({KIND_WORD})(?![a-z])")
_DAMAGE = re.compile(rf"\s*-(?:[\s+]*{_WOUND.pattern})+")
_LOWEST_AGAIN = 2


def read_named(cursor: Cursor, expression: Expression) -> Command:
    first, steps = (expression.first, expression.steps) if isinstance(expression, Chain) else (expression, ())
    adds = all(step.operator in "+-" for step in steps)
    if isinstance(first, Value) and first.key == "initiative" and not first.braced and adds:
        return Initiative(steps)
    if not steps:
        _check_nothing_is_loose(cursor)
    pool = _with_suffixes(cursor, Pool(size=expression, named=True))
    if added := read_additions(cursor):
        pool = replace(pool, size=Chain(pool.size, added))
    # Added to other names, willpower is spent. First, or in braces, it is a number like any other.
    spent = any(value.key == "willpower" and not value.braced for value in values_in(pool.size)[1:])
    _check_extras(cursor, values_in(pool.size), (*steps, *added), spent)
    return _with_difficulty(cursor, replace(pool, willpower=spent))


def _check_nothing_is_loose(cursor: Cursor) -> None:
    """In `敏捷 枪械` and `枪械 5` the second word would pass for a comment, and the card for that pool."""
    end = cursor.at
    cursor.skip_spaces()
    start = cursor.at
    if start > end and (cursor.name() or cursor.take(_DIGITS)) and cursor.done():
        mistake = Mistake("Join the parts of a pool with +, and put >= before a DC.")
        raise cursor.here(mistake, start)
    cursor.at = end


def _check_extras(cursor: Cursor, values: Sequence[Value], steps: Sequence[Step], spent: bool) -> None:
    """One willpower must not buy its dice twice, nor two specialties count."""
    keys = [value.key for value in values]
    added = [step.operand.key for step in steps if step.operator == "+" and isinstance(step.operand, Value)]
    if keys.count(SPECIALTY_KEY) > 1 or (spent and (keys.count("willpower") > 1 or "willpower" not in added)):
        raise cursor.here(Mistake("A pool takes one specialty and one willpower at most, each after a +."), 0)


def _read_bot_pool(cursor: Cursor, keyword: re.Match[str]) -> Command:
    _begin_bot_pool(cursor, keyword)
    return _read_counted_pool(cursor)


def _read_bot_pool_or_names(cursor: Cursor, keyword: re.Match[str]) -> Command:
    _begin_bot_pool(cursor, keyword)
    start = cursor.at
    if cursor.name() is None:
        return _read_counted_pool(cursor)
    cursor.at = start
    return read_named(cursor, read_fixed(cursor))


def _begin_bot_pool(cursor: Cursor, keyword: re.Match[str]) -> None:
    cursor.bot = True
    cursor.secret |= bool(keyword[1])
    cursor.skip_spaces()
    read_repeats(cursor)
    cursor.commit()


def _read_counted_pool(cursor: Cursor) -> Command:
    negative = cursor.take(_NEGATIVE)
    size = -int(negative[1]) if negative else read_count(cursor)
    if size is None:
        raise (
            cursor.here(Mistake("Say how many dice, as in .ww7 or .ww7a9."))
            if cursor.done()
            else cursor.unknown_word()
        )
    pool = _with_suffixes(cursor, Pool(size=Number(size)))
    pool = replace(pool, bonus=constant(Chain(Number(0), read_additions(cursor))))
    return _with_difficulty(cursor, _with_suffixes(cursor, pool))


def _with_suffixes(cursor: Cursor, pool: Pool) -> Pool:
    while suffix := cursor.take(_SUFFIX):
        number = int(suffix[2])
        lowest = _LOWEST_AGAIN if suffix[1] != "k" else 1
        if number < lowest:
            mistake = Mistake(
                "The number after “{letter}” must be at least {lowest}.", letter=suffix[1], lowest=lowest
            )
            raise cursor.here(mistake, suffix.start(1))
        pool = replace(pool, **{{"a": "again_min", "k": "success_min", "m": "sides"}[suffix[1]]: number})
    return pool


def _with_difficulty(cursor: Cursor, pool: Pool) -> Pool:
    start = cursor.at
    condition = read_condition(cursor)
    if condition is None:
        return pool
    if condition.operator not in (">=", ">"):
        raise cursor.here(Mismatch("A difficulty is written with >=, as in .ww7>=3."), start)
    return replace(pool, difficulty=condition.target + (condition.operator == ">"))


def _read_initiative(cursor: Cursor, _keyword: re.Match[str]) -> Command:
    if given := cursor.take(_GIVEN_INITIATIVE):
        mistake = Mistake("Initiative is rolled from the sheet. Add to it with a sign, as in .ri+2.")
        raise cursor.here(mistake, given.start(1))
    return Initiative(tuple(read_additions(cursor)))


def _read_wounding_or_change(cursor: Cursor) -> Change:
    start, term = cursor.at, cursor.name()
    if term and term.key == "hp" and (damage := cursor.take(_DAMAGE)):
        return Wounding(term.key, term.label, True, Number(0), with_kinds(_WOUND.findall(damage[0])))
    cursor.at = start
    return read_change(cursor)


OWN_FORMS = (
    answered(
        "r[ac]v",
        lambda: Mistake("For an opposed check, pick a pool on the sheet and an opponent beneath it."),
    ),
    Form(_KEYWORD, _read_bot_pool_or_names),
    Form(re.compile(r"\.r[ac](h(?![a-z]))?(?=[^0-9]*$|\s*(?:[^\s0-9]|[0-9]+#))"), _read_bot_pool_or_names),
    Form(re.compile(r"\.ri(?![a-z])"), _read_initiative),
    change_form(_read_wounding_or_change),
)
OPEN_FORMS = (Form(_KEYWORD, _read_bot_pool),)
