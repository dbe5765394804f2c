"""Comparing what people type, whatever their keyboard or input method made of it."""

import re
import unicodedata
from collections.abc import Iterable

from takuban.common.messages import Refusal

_HIRAGANA_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_DASHES = dict.fromkeys(map(ord, "−‐‑‒–—―"), "-")
_FOLDED: dict[int, int | str] = {**_HIRAGANA_TO_KATAKANA, **_DASHES}
_THOUSANDS = re.compile(r"(?<=[0-9]),(?=[0-9]{3}(?![0-9]))")
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")


def narrow(text: str) -> str:
    """Full-width letters, digits and spaces as ASCII, and every kind of dash as a minus."""
    return unicodedata.normalize("NFKC", text).translate(_DASHES)


def fold(text: str) -> str:
    """A key under which two spellings of a name are equal: no case, width, kana script or spaces."""
    if text.isascii():
        return "".join(text.lower().split())
    return "".join(unicodedata.normalize("NFKC", text).casefold().translate(_FOLDED).split())


def whole_number(text: str) -> int | None:
    plain = fold(text).replace("ー", "-")
    return int(plain) if _WHOLE_NUMBER.fullmatch(plain) else None


def grouped_number(text: str) -> int | None:
    """A whole number, also as it is shown: 1,500."""
    return whole_number(_THOUSANDS.sub("", fold(text)))


def read_number(text: str, name: str, low: int, high: int) -> int:
    number = grouped_number(text)
    if number is None or not low <= number <= high:
        raise Refusal(
            "{name} takes a whole number from {low} to {high}, not “{text}”.",
            name=name,
            low=low,
            high=high,
            text=text,
        )
    return number


def storable(text: str) -> str:
    """Text without the lone surrogates that a console or clipboard can hand over and UTF-8 cannot hold."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate that `word` is most likely a slip for."""
    from difflib import get_close_matches

    by_key: dict[str, str] = {}
    for candidate in candidates:
        by_key.setdefault(fold(candidate), candidate)
    # One right character of two is a near miss in Chinese and Japanese, and noise in English.
    close = get_close_matches(fold(word), by_key, n=1, cutoff=0.7 if word.isascii() else 0.5)
    return by_key[close[0]] if close else None
