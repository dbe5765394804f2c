"""Reading `sc 1/1D6`, `.ti` and `.li`."""

import re

from takuban.common.messages import N_
from takuban.dice.arithmetic import read_expression, unexpected
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor, Mistake
from takuban.dice.expressions import Expression
from takuban.dice.grammar import Form, read_repeats
from takuban.rules.coc6.sanity.check import SanCheck, SymptomRoll
from takuban.rules.engine import Hint

_GIVEN_SAN = re.compile(r"\s+([0-9]{1,3})(?=\s|$)")


def _read_check(cursor: Cursor, keyword: re.Match[str]) -> Command:
    cursor.bot = keyword[0].startswith(".")
    cursor.skip_spaces()
    read_repeats(cursor)
    start = cursor.at
    slash = _first_slash(cursor)
    if slash is None or slash == start or not cursor.plain[slash + 1 :].strip():
        cursor.at = len(cursor.plain)
        mistake = Mistake("Give the loss on a success and on a failure, as in 1/1D6.")
        raise cursor.here(mistake, keyword.start())
    cursor.commit()
    on_success = _read_up_to(cursor, slash)
    cursor.at = slash + 1
    cursor.skip_spaces()
    cursor.commit()
    on_failure = read_expression(cursor)
    written = "".join(cursor.plain[start : cursor.at].upper().split())
    given = cursor.take(_GIVEN_SAN)
    return SanCheck(
        on_success=on_success, on_failure=on_failure, written=written, given=int(given[1]) if given else None
    )


def _first_slash(cursor: Cursor) -> int | None:
    """The one between the two losses. A slash inside brackets divides."""
    depth = 0
    for at, symbol in enumerate(cursor.plain[cursor.at :], cursor.at):
        depth += (symbol in "({") - (symbol in ")}")
        if symbol == "/" and depth == 0:
            return at
    return None


def _read_up_to(cursor: Cursor, end: int) -> Expression:
    part = Cursor(cursor.text[:end], cursor.plain[:end], cursor.vocabulary, cursor.rounding)
    part.at, part.bot = cursor.at, cursor.bot
    expression = read_expression(part)
    part.skip_spaces()
    if not part.done():
        raise unexpected(part)
    return expression


def _read_symptom(cursor: Cursor, keyword: re.Match[str]) -> Command:
    cursor.bot = True
    return SymptomRoll("temporary" if keyword[1] == "t" else "indefinite")


FORMS = (
    Form(re.compile(r"\.sc|(?:sanc|sc|sanチェック)(?![a-z]):?"), _read_check),
    Form(re.compile(r"\.([tl])i(?![a-z])"), _read_symptom),
)
HINTS = (
    Hint("sc ", N_("SAN check: sc 1/1D6")),
    Hint("SANC ", N_("SAN check: sc 1/1D6")),
    Hint(".sc ", N_("SAN check, with SAN given if need be: .sc 1/1D6 60")),
    Hint(".ti", N_("Roll a temporary insanity")),
    Hint(".li", N_("Roll an indefinite insanity")),
)

_LOSS = r"[0-9]{1,3}(?:d[0-9]{1,3})?(?:\+[0-9]{1,3})?"
_DICE_LOSS = r"[0-9]{1,3}d[0-9]{1,3}(?:\+[0-9]{1,3})?"
_SAN_WORD = r"(?<![a-z])(?:\.?sc|sanc?|sanity|正気度|理智)(?: check| loss| roll|[^\x00-\x7f]|-){0,8}[ :]{0,2}"
# "0/1" is a SAN check only after a word that says so; with dice after the slash it can be nothing else.
IDIOMS = (
    (re.compile(rf"{_SAN_WORD}(\()?({_LOSS}) ?/ ?({_LOSS})(?(1)\)?)(?![0-9a-z])"), r"sc \2/\3"),
    (re.compile(rf"(?<![0-9a-z/])({_LOSS})/({_DICE_LOSS})(?![0-9a-z])"), r"sc \1/\2"),
)
