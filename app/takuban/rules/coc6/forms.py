"""Reading the D100 commands, in BCDice's spelling and the Chinese bots'."""

import re
from operator import eq

from msgspec.structs import replace

from takuban.common.facts import Fact, joined, verbatim
from takuban.common.text import fold, narrow
from takuban.dice.arithmetic import has_dice, read_count, read_expression, read_fixed, read_operator, value_of
from takuban.dice.commands import Command, Sum
from takuban.dice.cursor import Cursor, Mismatch, Mistake, Term, Vocabulary
from takuban.dice.expressions import (
    Chain,
    Expression,
    Handful,
    Number,
    Step,
    Value,
    constant,
    nodes,
    values_in,
)
from takuban.dice.grammar import Form, read_repeats
from takuban.rules.bot_commands import answered
from takuban.rules.coc6.checks import Check, Resistance
from takuban.rules.coc6.combined import Combined
from takuban.rules.coc6.investigator import CHARACTERISTICS

_D100 = Handful(1, 100)
_NOT_CHECKED = ("db",)
_GIVEN_VALUE = re.compile(r"\s*(?=[0-9({])")
_DIFFICULTIES = {"困难": 2, "困難": 2, "极难": 5, "極難": 5}
_DIFFICULTY = re.compile(f"({'|'.join(_DIFFICULTIES)})\\s*")
_FREE_LABEL = re.compile(r"([^\s0-9+\-*/]+)\s*(?=[0-9])")
_QUOTED = re.compile(r"[【〈《「『\[<:](.+?)(?:[】〉》」』\]>]|$)")
_BETWEEN_NAMES = re.compile(r"[【】〈〉《》「」『』\[\]<>+&,、/・]|\band\b|(?<=[^\x00-\x7f])\s+")
_TIMES = re.compile(r"\s*[x×*]\s*[0-9]+$", re.IGNORECASE)


def read_named(cursor: Cursor, expression: Expression) -> Command | None:
    leader = values_in(expression)[0]
    if leader.key in _NOT_CHECKED:
        return None
    operator = read_operator(cursor)
    if operator:
        return Sum(expression, operator, read_fixed(cursor))
    return named_check(expression)


def named_check(expression: Expression) -> Check:
    leader = values_in(expression)[0]
    times = _multiplier(expression, leader) if leader.key in CHARACTERISTICS else None
    label = leader.label if times is None else joined((leader.label, f"×{times}"))
    # With a second value, as in STR+DEX, the typist has done the arithmetic they meant.
    open_ended = times is None and len(values_in(expression)) == 1 and not leader.braced
    return Check(chance=expression, checked=leader.key, label=label, by_name=open_ended)


def _multiplier(expression: Expression, value: Value) -> int | None:
    for node in nodes(expression):
        if isinstance(node, Chain) and node.steps[0].operator == "*":
            factors = [node.first, node.steps[0].operand]
            others = [factor for factor in factors if value not in nodes(factor)]
            if len(others) == 1 and not has_dice(others[0]):
                return constant(others[0])
    return None


def with_comment(command: Command, comment: str, vocabulary: Vocabulary) -> Command:
    """`CCB<=60 【目星】` and `1D100<=60 偵查` count as checks of the skill that they name."""
    if isinstance(command, Combined):
        return _with_two_names(command, comment, vocabulary)
    if (
        isinstance(command, Sum)
        and command.expression == _D100
        and command.operator == "<="
        and command.target
    ):
        check = Check(chance=command.target)
    elif isinstance(command, Check) and not command.by_name and (command.width or not command.label):
        check = command
    else:
        return command
    term, label = _named_in(comment, vocabulary)
    if term is None or term.key in _NOT_CHECKED:
        return command
    return replace(check, checked=term.key, label=label)


def _with_two_names(command: Combined, comment: str, vocabulary: Vocabulary) -> Combined:
    """`CBRB(70,30) キック+マーシャルアーツ`. In order, unless the sheet has them the other way round."""
    found = (_named_in(part, vocabulary)[0] for part in _BETWEEN_NAMES.split(narrow(comment)))
    terms = [term for term in found if term]
    if len(terms) != 2 or any(command.checked):
        return command
    given = [constant(chance) for chance in command.chances]
    known = [term.worth and constant(term.worth) for term in terms]
    if sum(map(eq, known, given[::-1])) > sum(map(eq, known, given)):
        terms.reverse()
    return replace(command, checked=(terms[0], terms[1]))


def _leading_term(chance: Expression) -> Term | None:
    return next((Term(value.key, value.label, None) for value in values_in(chance)), None)


def _named_in(comment: str, vocabulary: Vocabulary) -> tuple[Term | None, Fact | None]:
    text = narrow(comment).strip()
    quoted = _QUOTED.match(text)
    words = (quoted[1] if quoted else text).split()[:6]
    for count in range(len(words), 0, -1):
        candidate = " ".join(words[:count])
        if term := vocabulary.find(candidate):
            return term, term.label
        times = _TIMES.search(candidate)
        if times and (term := vocabulary.find(candidate[: times.start()])):
            return term, joined((term.label, f"×{fold(times[0])[1:]}"))
    return None, None


def _width(keyword: re.Match[str]) -> int:
    return 5 if keyword[1] else 1


def _read_percentile(cursor: Cursor, keyword: re.Match[str]) -> Command:
    malfunction = (read_count(cursor) if cursor.peek() == "(" else None) or 0
    start = cursor.at
    operator = read_operator(cursor)
    if operator is None:
        return Sum(_D100)
    if operator != "<=":
        raise cursor.here(Mismatch("This check is written with <=, as in CCB<=60."), start)
    cursor.commit()
    chance = read_fixed(cursor)
    check = named_check(chance) if values_in(chance) else Check(chance=chance)
    return replace(
        check, by_name=False, width=_width(keyword), malfunction=malfunction if malfunction > 0 else None
    )


def _read_resistance(cursor: Cursor, keyword: re.Match[str]) -> Command:
    cursor.expect("(")
    difference = read_fixed(cursor)
    cursor.expect(")")
    return Resistance(difference=difference, width=_width(keyword))


def _read_combined(cursor: Cursor, keyword: re.Match[str]) -> Command:
    cursor.expect("(")
    first = read_fixed(cursor)
    cursor.expect(",")
    second = read_fixed(cursor)
    cursor.expect(")")
    return Combined(
        chances=(first, second), checked=(_leading_term(first), _leading_term(second)), width=_width(keyword)
    )


def _read_bot_check(cursor: Cursor, keyword: re.Match[str]) -> Command:
    cursor.bot = True
    cursor.secret |= "h" in keyword[0]
    cursor.skip_spaces()
    read_repeats(cursor)
    cursor.commit()
    difficulty = cursor.take(_DIFFICULTY)
    check = _read_bot_subject(cursor)
    if difficulty is None:
        return check
    return replace(check, chance=Chain(check.chance, (Step("/", Number(_DIFFICULTIES[difficulty[1]])),)))


def _read_bot_subject(cursor: Cursor) -> Check:
    start = cursor.at
    if cursor.done():
        raise cursor.here(Mistake("Say what to check, as in .ra 侦查 or .ra 侦查 60."))
    term = cursor.name(before_digit=True)
    if term and cursor.take(_GIVEN_VALUE):
        return Check(chance=read_fixed(cursor), checked=term.key, label=term.label)
    if term:
        value_of(cursor, term, start)
        cursor.at = start
    elif label := cursor.take(_FREE_LABEL):
        return Check(chance=read_fixed(cursor), label=verbatim(cursor.text[start : label.end(1)]))
    chance = read_expression(cursor)
    return named_check(chance) if values_in(chance) else Check(chance=chance)


OPEN_FORMS = (
    Form(re.compile(r"cc(b?)(?![a-z])"), _read_percentile),
    Form(re.compile(r"res(b?)(?![a-z])"), _read_resistance),
    Form(re.compile(r"cbr(b?)(?![a-z])"), _read_combined),
)
OWN_FORMS = (
    answered("r[ac]v", lambda: Mistake("A contest is a resistance roll here, as in RES(12-10).")),
    Form(re.compile(r"\.r(?:h[ac]|[ac]h(?![a-z])|[ac])"), _read_bot_check),
)
