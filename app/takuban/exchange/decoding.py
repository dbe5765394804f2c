"""From a file's bytes to text, however it was saved."""

import codecs
import re
from functools import cache

from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.rules.ruleset_files import BUILT_IN, built_in

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp932", "gb18030", "cp950", "big5hkscs", "euc_jis_2004")
_SAMPLE = 20_000
_LINE_END = re.compile(r"\r+\n|[\r\x85\u2028\u2029]")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u2060\x1a"))
_FENCED = re.compile(r"```(?:[a-z]*[ \t]*\n)?(.*?)```", re.DOTALL)


def decode(data: bytes) -> str:
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if marked is None and b"\0" in data[:_SAMPLE]:
        high_first = data[:_SAMPLE:2].count(0) > data[1:_SAMPLE:2].count(0)
        text = data.decode("utf-16-be" if high_first else "utf-16-le", "replace")
        if "\ufffd" in text or "\0" in text:
            raise _not_text()
        return text
    try:
        return data.decode(marked or "utf-8")
    except UnicodeDecodeError as error:
        if error.end == len(data) and (marked or not data[: error.start].isascii()):
            raise Refusal("This file is cut short in the middle of a character. Save it again.") from error
        if marked:
            raise _not_text() from error
    return _legacy(data)


def tidy(text: str) -> str:
    """Text with plain line ends and no invisible marks."""
    return _LINE_END.sub("\n", storable(text).translate(_INVISIBLE))


def unfenced(text: str) -> str:
    """What is inside a chat's code fences. A long sheet comes as several messages."""
    blocks = [block.strip("\n") for block in _FENCED.findall(text)]
    return "\n".join(blocks)


def _legacy(data: bytes) -> str:
    """Most bytes are valid in several of these encodings, so the game's own words decide."""
    readings = {}
    for encoding in _LEGACY:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        sample = text[:_SAMPLE]
        readings[text] = sum(word in sample for word in _game_words())
    if not readings:
        raise _not_text()
    best = max(readings, key=readings.__getitem__)
    if not readings[best]:
        raise Refusal("The encoding of this file cannot be told for certain. Save it as UTF-8.")
    return best


@cache
def _game_words() -> set[str]:
    words = {"能力値", "タイトル", "基本情報"}
    for rules in map(built_in, BUILT_IN):
        words.update(rules.engine.vocabulary(rules, None).labels())
    return {word for word in words if len(word) > 1 and not word.isascii()}


def _not_text() -> Refusal:
    return Refusal("This file is not text, or is damaged, so no character can be read from it.")
