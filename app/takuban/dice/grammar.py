"""Reading a line of the dice tray: its prefixes, one command, and a comment.

The reader descends by hand because a token depends on the sheet (a name may hold spaces, digits and
brackets), and because the comment starts wherever the longest whole command ends.
"""

import re
from collections.abc import Callable

from msgspec import Struct

from takuban.common.text import storable
from takuban.dice import choice_form, limits
from takuban.dice.arithmetic import (
    check_dice,
    check_length,
    has_dice,
    read_expression,
    read_fixed,
    read_operator,
    unexpected,
)
from takuban.dice.commands import Calculation, Command, Sum
from takuban.dice.counted_forms import read_counted
from takuban.dice.cursor import Cursor, Mismatch, Mistake, Vocabulary, plain_text
from takuban.dice.expressions import D66, Expression, Handful, Rounding, Value, nodes


class Form(Struct, frozen=True):
    """A command that starts with a keyword. `read` goes on from the end of the keyword."""

    keyword: re.Pattern[str]
    read: Callable[[Cursor, re.Match[str]], Command]


class Grammar(Struct, frozen=True):
    """What a game and a sheet add to the common commands."""

    forms: tuple[Form, ...] = ()
    vocabulary: Vocabulary | None = None
    # Makes a check of an expression that is led by a name; None leaves it a plain sum.
    read_named: Callable[[Cursor, Expression], Command | None] | None = None
    rounding: Rounding = "down"


class Line(Struct, frozen=True):
    command: Command
    # The command as typed, without its comment.
    written: str
    comment: str = ""
    secret: bool = False
    repeats: int = 1


_REPEAT = re.compile(r"(?:x|rep|repeat)([0-9]{1,9})(?:\s+|$)|([0-9]{1,9})#\s*")
# "sc" is a SAN check, never a secret calculation.
_SECRET = re.compile(r"s(?!c(?![a-z]))(?=\S)")
_BOT_EXPRESSION = re.compile(r"[0-9({+\-]|d(?![a-z])")
_LAST_GAP = re.compile(r"\s+\S*$")
_KEYWORDS = ("CC", "CCB", "RES", "RESB", "CBR", "CBRB", "choice")


def parse(text: str, grammar: Grammar) -> Line:
    check_length(text)
    text = storable(text).rstrip()
    if not text:
        raise Mistake("Type a command, such as 2D6+3.")
    plain = plain_text(text)
    end = len(text)
    first_mismatch = None
    while True:
        cursor = Cursor(text[:end], plain[:end], grammar.vocabulary, grammar.rounding)
        try:
            command = _read_whole(cursor, grammar)
        except Mismatch as mismatch:
            first_mismatch = first_mismatch or mismatch
            stop = min([mismatch.start, *cursor.opened])
            gap = _LAST_GAP.search(plain, 0, min(stop + 1, end))
            if gap is None or gap.start() <= cursor.committed:
                raise _with_suggestion(first_mismatch, text, grammar) from None
            end = gap.start()
        except Mistake:
            # Cutting a word off can leave an operator dangling; that word is what was wrong.
            if first_mismatch:
                raise _with_suggestion(first_mismatch, text, grammar) from None
            raise
        else:
            check_dice(command.dice_count() * cursor.repeats)
            return Line(
                command, text[: cursor.at].strip(), text[cursor.at :].strip(), cursor.secret, cursor.repeats
            )


def read_repeats(cursor: Cursor) -> bool:
    repeat = cursor.take(_REPEAT) if cursor.repeats == 1 else None
    if repeat:
        cursor.repeats = int(repeat[1] or repeat[2])
        if not 1 <= cursor.repeats <= limits.REPEATS:
            mistake = Mistake("A command can be repeated 1 to {limit} times.", limit=limits.REPEATS)
            raise cursor.here(mistake, repeat.start())
    return repeat is not None


def _read_whole(cursor: Cursor, grammar: Grammar) -> Command:
    cursor.skip_spaces()
    command = _read_command(cursor, grammar)
    if cursor.done() or cursor.peek().isspace() or (cursor.bot and not cursor.peek().isascii()):
        return command
    raise unexpected(cursor)


def _read_command(cursor: Cursor, grammar: Grammar) -> Command:
    start = cursor.at
    if cursor.name():
        cursor.at = start
        return _read_sum(cursor, grammar)
    for forms in (grammar.forms, _COMMON_FORMS):
        for form in forms:
            if keyword := cursor.take(form.keyword):
                return form.read(cursor, keyword)
    if read_repeats(cursor):
        return _read_command(cursor, grammar)
    if not cursor.secret and cursor.take(_SECRET):
        cursor.secret = True
        try:
            return _read_command(cursor, grammar)
        except Mismatch as mismatch:
            if not (
                mismatch.wants_name and mismatch.start == start + 1 and cursor.plain[start + 1].isascii()
            ):
                raise
        # No command follows the S, so it was the first letter of a misspelt name.
        cursor.at = start
        raise cursor.unknown_word()
    return read_counted(cursor) or _read_sum(cursor, grammar)


def _read_sum(cursor: Cursor, grammar: Grammar) -> Command:
    start = cursor.at
    expression = read_expression(cursor)
    leader = next((node for node in nodes(expression) if isinstance(node, Value | Handful | D66)), None)
    if leader is None:
        if cursor.peek().isalpha() or cursor.peek() == ".":
            raise unexpected(cursor)
        raise cursor.here(Mismatch("There are no dice in this. To calculate, write C(1+2)."), start)
    named = isinstance(leader, Value) and not (leader.braced and has_dice(expression))
    if named and grammar.read_named and (command := grammar.read_named(cursor, expression)):
        return command
    return _with_target(cursor, expression)


def _with_target(cursor: Cursor, expression: Expression) -> Sum:
    operator = read_operator(cursor)
    # BCDice's "2D6>=?": only the referee knows the target.
    if operator and cursor.accept("?"):
        return Sum(expression)
    return Sum(expression, operator, read_fixed(cursor) if operator else None)


def _read_calculation(cursor: Cursor, _keyword: re.Match[str]) -> Command:
    return Calculation(read_fixed(cursor))


def _read_bot_roll(cursor: Cursor, keyword: re.Match[str]) -> Command:
    cursor.bot = True
    cursor.secret |= bool(keyword[1])
    after_keyword = cursor.at
    cursor.skip_spaces()
    read_repeats(cursor)
    if not _BOT_EXPRESSION.match(cursor.plain, cursor.at):
        cursor.at = cursor.at if cursor.repeats > 1 else after_keyword
        return Sum(Handful(1, 100))
    cursor.commit()
    return _with_target(cursor, read_expression(cursor))


def _with_suggestion(mismatch: Mismatch, text: str, grammar: Grammar) -> Mistake:
    if mismatch.wants_name and grammar.vocabulary:
        # An English name may be two words long.
        two_words = re.compile(r"\s[A-Za-z]+").match(text, mismatch.end)
        for end in (two_words.end(), mismatch.end) if two_words else (mismatch.end,):
            mismatch.suggest(text[mismatch.start : end], grammar.vocabulary, _KEYWORDS)
            if mismatch.suggestion:
                mismatch.end = end
                break
    return mismatch


_COMMON_FORMS = (
    Form(choice_form.KEYWORD, choice_form.read_choice),
    Form(re.compile(r"c(?=[-+0-9({])"), _read_calculation),
    Form(re.compile(r"\.r(h?)(?=d|[^a-z]|$)"), _read_bot_roll),
)
