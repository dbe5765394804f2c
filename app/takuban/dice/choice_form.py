"""Reading `choice[a,b]`, `choice2(a,b,c)`, `choice a b c` and `choice[A-F]`."""

import re

from takuban.dice import limits
from takuban.dice.commands import Choice
from takuban.dice.cursor import Cursor, Mistake, plain_text

KEYWORD = re.compile(r"choice([0-9]{0,9})(\[|\(|\s+|$)")
_CLOSERS = {"[": "]", "(": ")"}
_COMMA = re.compile("[,，]")
_JAPANESE_COMMA = re.compile("[、､]")
_RANGE = re.compile(r"([0-9]{1,9})-([0-9]{1,9})|([a-z])-([a-z])")


def read_choice(cursor: Cursor, keyword: re.Match[str]) -> Choice:
    start = cursor.at
    closer = _CLOSERS.get(keyword[2])
    if closer:
        options = _read_listed(cursor, closer)
    else:
        options = cursor.text[start:].split()
        cursor.at = len(cursor.text)
    if len(options) == 1:
        options = _spread(options[0])
    picks = int(keyword[1] or 1)
    if len(options) < 2:
        raise cursor.here(Mistake("Give at least two things to choose from, as in choice[a,b]."), start)
    if len(options) > limits.CHOICES:
        raise cursor.here(Mistake("A choice can have {limit:,} things at most.", limit=limits.CHOICES), start)
    if not 1 <= picks <= len(options):
        raise cursor.here(Mistake("Choose from 1 to {count} of these.", count=len(options)), keyword.start())
    return Choice(tuple(options), picks)


def _read_listed(cursor: Cursor, closer: str) -> list[str]:
    end = _end_of_list(cursor, closer)
    if end < 0:
        cursor.at = len(cursor.plain)
        raise cursor.here(Mistake("“{symbol}” is missing here.", symbol=closer))
    listed = cursor.text[cursor.at : end]
    cursor.at = end + 1
    # Where there are real commas, 、 is punctuation within a thing.
    pieces = _COMMA.split(listed) if _COMMA.search(listed) else _JAPANESE_COMMA.split(listed)
    return [piece.strip() for piece in pieces if piece.strip()]


def _end_of_list(cursor: Cursor, closer: str) -> int:
    """The things may hold brackets of their own, even unpaired ones."""
    opener = cursor.plain[cursor.at - 1]
    depth = 0
    for at in range(cursor.at, len(cursor.plain)):
        depth += (cursor.plain[at] == opener) - (cursor.plain[at] == closer)
        if depth < 0 and cursor.plain[at] == closer and not cursor.plain[at + 1 : at + 2].strip():
            return at
    return cursor.plain.rfind(closer, cursor.at)


def _spread(option: str) -> list[str]:
    span = _RANGE.fullmatch(plain_text(option))
    if not span:
        return [option]
    if span[1]:
        first, last = int(span[1]), int(span[2])
        return [str(number) for number in range(first, min(last, first + limits.CHOICES) + 1)]
    if option[0].isupper() != option[2].isupper():
        return [option]
    letters = [chr(code) for code in range(ord(span[3]), ord(span[4]) + 1)]
    return [letter.upper() for letter in letters] if option[0].isupper() else letters
