"""From a character file's bytes, or a chat's text, to plain text."""

import re
from functools import cache

from takuban.common.encodings import decoded
from takuban.common.text import storable
from takuban.rules.ruleset_files import BUILT_IN, built_in

_LINE_END = re.compile(r"\r+\n|[\r\x85\u2028\u2029]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_FENCED = re.compile(r"```(?:[a-z]*[ \t]*\n)?(.*?)```", re.DOTALL)


def decode(data: bytes) -> str:
    return decoded(data, _game_words)


def tidy(text: str) -> str:
    """Text with plain line ends and no invisible marks."""
    return _LINE_END.sub("\n", storable(text).translate(_INVISIBLE))


def unfenced(text: str) -> str:
    """What is inside a chat's code fences. A long sheet comes as several messages."""
    blocks = [block.strip("\n") for block in _FENCED.findall(text)]
    return "\n".join(blocks)


@cache
def _game_words() -> set[str]:
    words = {"能力値", "タイトル", "基本情報"}
    for rules in map(built_in, BUILT_IN):
        words.update(rules.engine.vocabulary(rules, None).labels())
    return {word for word in words if len(word) > 1 and not word.isascii()}
