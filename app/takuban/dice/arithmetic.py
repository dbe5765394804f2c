"""Reading expressions: the part of the grammar that every command and every formula shares."""

import re

from takuban.common.messages import Refusal
from takuban.dice import limits
from takuban.dice.cursor import Cursor, Mismatch, Mistake, Term, Vocabulary, plain_text
from takuban.dice.expressions import (
    D66,
    Brackets,
    Chain,
    Condition,
    Expression,
    Handful,
    Negative,
    Number,
    Rounding,
    Step,
    Value,
    constant,
    nodes,
    sides_in,
)

_DIGITS = re.compile(r"[0-9]+")
_ADDITION = re.compile(r"\s*([-+])|(?=\{)")
_MULTIPLICATION = re.compile(r"\s*([*/])|(x)(?=[0-9({])")
_SIGN = re.compile(r"\s*([-+])")
_SIGNS = re.compile(r"[-+\s]*")
_ROUNDING = re.compile(r"[ucrf](?![a-z])")
_ROUNDINGS: dict[str, Rounding] = {"u": "up", "c": "up", "r": "nearest", "f": "down"}
_DIE = re.compile(r"d(?![a-z])|d(?=k|d[hl]|max|min)")
_D66_ORDER = re.compile(r"[asnd](?![a-z0-9])")
_KEEP = re.compile(r"(kh|kl|dh|dl|k)|max|min")
# After a space, <Listen> is a comment in angle brackets.
_COMPARISON = re.compile(r"(?!\s+<[^<>=]+>)\s*(<\s*=|=<|>\s*=|=>|<>|!=|==|[<>=≤≥≠])")
_OPERATORS = {"=<": "<=", "≤": "<=", "=>": ">=", "≥": ">=", "!=": "<>", "≠": "<>", "==": "="}


def parse_formula(text: str, vocabulary: Vocabulary | None = None, rounding: Rounding = "down") -> Expression:
    """A whole text as one expression, such as a ruleset's `EDU*20` or a weapon's `1D6+DB`."""
    check_length(text)
    cursor = Cursor(text, plain_text(text), vocabulary, rounding)
    expression = read_expression(cursor)
    cursor.skip_spaces()
    if not cursor.done():
        raise unexpected(cursor)
    check_dice(len(sides_in(expression)))
    return expression


def check_length(text: str) -> None:
    if len(text) > limits.CHARACTERS:
        raise Refusal("A command can be {limit:,} characters long at most.", limit=limits.CHARACTERS)


def check_dice(count: int) -> None:
    if count > limits.DICE:
        raise Refusal("One command can roll {limit:,} dice at most.", limit=limits.DICE)


def unexpected(cursor: Cursor) -> Mistake:
    rest = cursor.text[cursor.at : max(cursor.word_end(), cursor.at + 1)]
    return cursor.here(Mismatch("“{text}” does not fit here. A comment needs a space before it.", text=rest))


def read_expression(cursor: Cursor) -> Expression:
    first = read_product(cursor)
    steps = []
    # A palette's "1D3{DB}" counts on the bonus to bring its own sign.
    while sign := cursor.take(_ADDITION):
        if sign[1]:
            require_operand(cursor, sign)
        steps.append(Step(sign[1] or "+", read_product(cursor)))
    return Chain(first, tuple(steps)) if steps else first


def read_product(cursor: Cursor) -> Expression:
    first = _read_signed(cursor)
    steps = []
    while sign := cursor.take(_MULTIPLICATION):
        require_operand(cursor, sign)
        start = cursor.at
        operand = _read_signed(cursor)
        if sign[1] != "/":
            steps.append(Step("*", operand))
            continue
        if not has_dice(operand) and constant(operand) == 0:
            raise cursor.here(Mistake("This divides by zero."), start)
        mark = cursor.take(_ROUNDING)
        steps.append(Step("/", operand, _ROUNDINGS[mark[0]] if mark else cursor.rounding))
    return Chain(first, tuple(steps)) if steps else first


def read_fixed(cursor: Cursor) -> Expression:
    """An expression with no dice in it."""
    start = cursor.at
    return without_dice(cursor, read_expression(cursor), start)


def read_additions(cursor: Cursor) -> tuple[Step, ...]:
    """Fixed amounts that are added or taken away, such as `+2-1`."""
    steps = []
    while sign := cursor.take(_SIGN):
        require_operand(cursor, sign)
        steps.append(Step(sign[1], without_dice(cursor, read_product(cursor), sign.end())))
    return tuple(steps)


def read_operator(cursor: Cursor) -> str | None:
    match = cursor.take(_COMPARISON)
    if not match:
        return None
    require_operand(cursor, match)
    written = "".join(match[1].split())
    return _OPERATORS.get(written, written)


def read_condition(cursor: Cursor) -> Condition | None:
    operator = read_operator(cursor)
    return Condition(operator, constant(read_fixed(cursor))) if operator else None


def require_operand(cursor: Cursor, operator: re.Match[str]) -> None:
    """An operator that touches the command and has nothing after it is an error, never a comment."""
    if cursor.done() and not operator[0][:1].isspace():
        raise cursor.here(
            Mistake("A number is missing after “{symbol}”.", symbol=operator[0]), operator.start()
        )


def read_count(cursor: Cursor) -> int | None:
    """A number, a `{value}` or a sum in brackets, as dice take for their count and sides."""
    start = cursor.at
    primary = _read_primary(cursor)
    return None if primary is None else constant(without_dice(cursor, primary, start))


def has_dice(expression: Expression) -> bool:
    return not isinstance(expression, Number) and any(
        isinstance(node, Handful | D66) for node in nodes(expression)
    )


def without_dice(cursor: Cursor, expression: Expression, start: int) -> Expression:
    if has_dice(expression):
        raise cursor.here(Mistake("This must be a fixed number, without dice."), start)
    return expression


def checked_handful(cursor: Cursor, count: int, sides: int, start: int) -> Handful:
    if count > limits.DICE:
        raise cursor.here(Mistake("One command can roll {limit:,} dice at most.", limit=limits.DICE), start)
    if count < 0:
        raise cursor.here(Mistake("The number of dice cannot be negative."), start)
    if not 1 <= sides <= limits.SIDES:
        raise cursor.here(Mistake("A die has from 1 to {limit:,} sides.", limit=limits.SIDES), start)
    return Handful(count, sides)


def value_of(cursor: Cursor, term: Term, start: int, *, braced: bool = False) -> Value:
    if term.worth is None:
        raise cursor.here(
            Mistake("There is no {name} to use: no sheet with that value is chosen.", name=term.label), start
        )
    return Value(term.key, term.label, term.worth, braced)


def _read_signed(cursor: Cursor) -> Expression:
    signs = cursor.take(_SIGNS)
    term = _read_term(cursor)
    return Negative(term) if signs and signs[0].count("-") % 2 else term


def _read_term(cursor: Cursor) -> Expression:
    start = cursor.at
    if term := cursor.name():
        return value_of(cursor, term, start)
    primary = _read_primary(cursor)
    if cursor.take(_DIE):
        count = None if primary is None else constant(without_dice(cursor, primary, start))
        return _read_dice(cursor, count, start)
    if primary is not None:
        return primary
    if cursor.done():
        raise cursor.here(Mismatch("A number is missing at the end."))
    if cursor.peek() in "*/<>=),":
        raise cursor.here(Mismatch("A number is missing before “{symbol}”.", symbol=cursor.text[cursor.at]))
    raise cursor.unknown_word()


def _read_dice(cursor: Cursor, count: int | None, start: int) -> Expression:
    if cursor.peek() == "%":
        cursor.at += 1
        sides: int | None = 100
    else:
        sides = read_count(cursor)
    if sides is None:
        if count is None and not cursor.bot:
            cursor.at = start
            raise cursor.unknown_word()
        sides = 100 if cursor.bot else 6
    handful = checked_handful(cursor, 1 if count is None else count, sides, start)
    if keep := cursor.take(_KEEP):
        number = read_count(cursor) if keep[1] else None
        number = min(1 if number is None else max(number, 0), handful.count)
        kept = handful.count - number if keep[0] in ("dh", "dl") else number
        highest = keep[0] in ("kh", "k", "dl", "max")
        if sides == 66:
            return D66(handful.count, "rolled", kept, highest)
        return Handful(handful.count, sides, kept, highest)
    if sides == 66:
        mark = cursor.take(_D66_ORDER)
        order = mark[0] if mark else "n"
        return D66(handful.count, "rolled" if order == "n" else "descending" if order == "d" else "ascending")
    return handful


def _read_primary(cursor: Cursor) -> Expression | None:
    start = cursor.at
    if digits := cursor.take(_DIGITS):
        number = int(digits[0])
        if number > limits.NUMBER:
            raise cursor.here(Mistake("A number can be {limit:,} at most.", limit=limits.NUMBER), start)
        return Number(number)
    if cursor.peek() == "(":
        cursor.opened.append(start)
        cursor.at += 1
        if len(cursor.opened) > limits.BRACKETS:
            raise cursor.here(Mistake("Brackets can be {limit} deep at most.", limit=limits.BRACKETS), start)
        inner = read_expression(cursor)
        cursor.expect(")")
        cursor.opened.pop()
        return Brackets(inner)
    return _read_braced(cursor) if cursor.peek() == "{" else None


def _read_braced(cursor: Cursor) -> Value:
    start = cursor.at
    end = cursor.plain.find("}", start)
    if end < 0:
        raise cursor.here(Mismatch("“{symbol}” is missing here.", symbol="}"))
    label = cursor.text[start + 1 : end].strip()
    vocabulary = cursor.vocabulary
    term = vocabulary.find(label) if vocabulary else None
    if term is None:
        cursor.at = end
        mistake = cursor.here(Mistake("The sheet has no value called “{name}”.", name=label), start + 1)
        if vocabulary:
            mistake.suggest(label, vocabulary)
        raise mistake
    cursor.at = end + 1
    return value_of(cursor, term, start, braced=True)
