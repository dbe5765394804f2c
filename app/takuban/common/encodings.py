"""From a file's bytes to text, however it was saved."""

import codecs
from collections.abc import Callable, Iterable

from takuban.common.messages import Refusal

_MARKS = (
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LEGACY = ("cp932", "gb18030", "cp950", "big5hkscs", "euc_jis_2004")
_SAMPLE = 20_000

Telltales = Callable[[], Iterable[str]]


def decoded(data: bytes, telltales: Telltales) -> str:
    """`telltales` gives words that such a file is likely to hold."""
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
    return _legacy(data, telltales)


def _legacy(data: bytes, telltales: Telltales) -> str:
    """Most bytes are valid in several of these encodings, so the telltale words decide."""
    readings = {}
    for encoding in _LEGACY:
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        sample = text[:_SAMPLE]
        readings[text] = sum(word in sample for word in telltales())
    if not readings:
        raise _not_text()
    best = max(readings, key=readings.__getitem__)
    if not readings[best]:
        raise Refusal("The encoding of this file cannot be told for certain. Save it as UTF-8.")
    return best


def _not_text() -> Refusal:
    return Refusal("This file is not text, or is damaged.")
