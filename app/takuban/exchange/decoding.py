"""From a character file's bytes, or a chat's text, to plain text."""

import re
from functools import cache

from takuban.common import decoding
from takuban.common.text import storable
from takuban.rules.ruleset_files import BUILT_IN, built_in

_LINE_END = re.compile(r"\r{1,2}\n|[\r\x85\u2028\u2029]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\x1a]")


def decode(data: bytes) -> str:
    return decoding.decode(data, _game_words)


def tidy(text: str) -> str:
    """Text with plain line ends and no invisible marks."""
    return _LINE_END.sub("\n", _INVISIBLE.sub("", storable(text)))


@cache
def _game_words() -> set[str]:
    words = {"能力値", "タイトル", "基本情報"}
    for rules in map(built_in, BUILT_IN):
        words.update(rules.engine.vocabulary(rules, None).labels())
    return {word for word in words if len(word) > 1 and not word.isascii()}
