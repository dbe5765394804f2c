"""From a character file's bytes, or a chat's text, to plain text."""

import re
import unicodedata
from functools import cache

from takuban.common import decoding
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.rules.ruleset_files import BUILT_IN, built_in

MOST_LINES = 200_000

_LINE_END = re.compile(r"\r{1,2}\n|[\n\r\x85\u2028\u2029]")
# Terminal colours, control characters and marks of no width.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1f\x7f\ufeff\u200b\u2060]")
# Only these are composed: normalising all of a text would also change some kanji in people's names.
_DECOMPOSED = re.compile(".[\u0300-\u036f\u3099\u309a]{1,3}")
# No other thread runs during a search, and one through 20 MB would stop the window. No match spans a cut.
_PIECE = re.compile(r".{1,10000}[^ ]*", re.DOTALL)


def decode(data: bytes) -> str:
    return decoding.decode(data, _game_words)


def tidy(text: str) -> str:
    """Text with plain line ends and spaces, and nothing invisible."""
    if max(text.count("\n"), text.count("\r")) > MOST_LINES:
        raise Refusal("This text is longer than the limit of {limit:,} lines.", limit=MOST_LINES)
    composed = "".join(map(_composed, _PIECE.findall(text)))
    return "\n".join(line.rstrip(" \t") for line in composed.split("\n"))


def _composed(piece: str) -> str:
    visible = _INVISIBLE.sub("", storable(piece)).replace("\u00a0", " ")
    composed = _DECOMPOSED.sub(lambda letter: unicodedata.normalize("NFC", letter[0]), visible)
    return _LINE_END.sub("\n", composed)


@cache
def _game_words() -> set[str]:
    words = {"能力値", "タイトル", "基本情報"}
    for rules in map(built_in, BUILT_IN):
        words.update(rules.engine.vocabulary(rules, None).labels())
    return {word for word in words if len(word) > 1 and not word.isascii()}
