"""From a file's bytes to text, however it was saved."""

import codecs
from collections.abc import Callable, Collection

from takuban.common.messages import Refusal

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp932", "gb18030", "cp950", "big5hkscs", "euc_jis_2004", "cp1252")
_SAMPLE = 20_000
_STRAY_NULS = 2


def decode(data: bytes, expected_words: Callable[[], Collection[str]] = tuple, *, guess: bool = True) -> str:
    """Most bytes are valid in several old encodings, so the reading with most of the expected words wins.

    With none of them found it takes a `guess`, which is often wrong about a text of a few characters.
    """
    marked = next((encoding for mark, encoding in _MARKS if data.startswith(mark)), None)
    if marked is None and data[:_SAMPLE].rstrip(b"\0").count(0) > _STRAY_NULS:
        marked = "utf-16-be" if data[:_SAMPLE:2].count(0) > data[1:_SAMPLE:2].count(0) else "utf-16-le"
    try:
        text = data.decode(marked or "utf-8").removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        if error.end == len(data) and (marked or not data[: error.start].isascii()):
            raise _cut_short() from error
        if marked or _mostly_utf8(data):
            raise _not_text() from error
        text = _legacy(data, expected_words(), guess=guess)
    if text.rstrip("\0").count("\0") > _STRAY_NULS:
        raise _not_text()
    return text


def _mostly_utf8(data: bytes) -> bool:
    text = data[:_SAMPLE].decode("utf-8", "replace")
    return text.count("\ufffd") * 4 < sum(character >= "\u0800" for character in text)


def _legacy(data: bytes, words: Collection[str], *, guess: bool) -> str:
    samples = {encoding: data[:_SAMPLE].decode(encoding, "replace") for encoding in _LEGACY}
    hits = {encoding: sum(word in sample for word in words) for encoding, sample in samples.items()}
    most = max(hits.values())
    if not most and not guess:
        raise Refusal("The encoding of this file cannot be told for certain. Save it as UTF-8.")
    likely = [encoding for encoding in _LEGACY if hits[encoding] == most] if most else _guessed(data)
    cut = False
    for encoding in likely:
        try:
            return data.decode(encoding)
        except UnicodeDecodeError as error:
            cut |= error.end == len(data)
    raise _cut_short() if cut else _not_text()


def _guessed(data: bytes) -> list[str]:
    from charset_normalizer import from_bytes

    return [match.encoding for match in from_bytes(data, cp_isolation=list(_LEGACY))]


def _cut_short() -> Refusal:
    return Refusal("This file is cut short in the middle of a character. Save it again.")


def _not_text() -> Refusal:
    return Refusal("This file is not text, or is damaged. Save it again as UTF-8.")
