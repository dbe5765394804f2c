"""Finding the format of a text, wherever in a chat's message it starts."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.exchange import (
    ccfolia,
    hktrpg,
    hokanjo_json,
    hokanjo_text,
    iachara,
    own_file,
    palette,
    plain_text,
    st,
    udonarium,
)
from takuban.exchange.card import Card, check_count
from takuban.exchange.decoding import tidy
from takuban.exchange.imported import Imported
from takuban.exchange.layout import plain

Reader = Callable[[str], Sequence[Card | Imported]]

_JSON = re.compile(r'\{\s*"')
_FENCE = "```"
_FENCED = re.compile(r"```(?:[a-z]{0,12}[ \t]*\n)?(.*?)(?:```|\Z)", re.DOTALL)
_QUOTE = re.compile(r"^>(?:>>)?(?: |$)", re.MULTILINE)
_SURROGATE = re.compile(r"\\ud[89a-f]", re.IGNORECASE)
# A sheet starts within this many characters.
_OPENING = 50_000


def read(raw: str, knows: st.Knows) -> Sequence[Card | Imported]:
    """Empty if the text is in no format."""
    text = tidy(raw)
    if not text.strip():
        raise Refusal("This file is empty.")
    # A fence or a quote after the sheet has begun is part of a memo.
    if _FENCE in text and _reader(text.partition(_FENCE)[0], knows) is None:
        fenced = "\n".join(block.strip("\n") for block in _FENCED.findall(text))
        if reader := _reader(fenced, knows):
            return reader(fenced)
    if (quote := _QUOTE.search(text)) and _reader(text[: quote.start()], knows) is None:
        raw = text = _QUOTE.sub("", text)
    reader = _reader(text, knows)
    # JSON is read as it came: Takuban's own file must keep every character of its texts.
    return reader(storable(raw) if reader is _read_json else text) if reader else []


def is_signed(raw: str) -> bool:
    """It bears a format's own sign, unlike a story that merely has commands or numbers in it."""
    return _signed(raw.lstrip()[:_OPENING]) is not None


def _reader(text: str, knows: st.Knows) -> Reader | None:
    opening = text.lstrip()[:_OPENING]
    if reader := _signed(opening):
        return reader
    simple = plain(opening)
    if palette.recognises(simple):
        return palette.read
    return (lambda whole: st.read(whole, knows)) if st.recognises(simple, knows) else None


def _signed(opening: str) -> Reader | None:
    """A memo may quote another format, so the sign that comes first decides."""
    simple = plain(opening)
    signs: list[tuple[re.Match[str] | None, Reader]] = [
        (_JSON.search(opening), _read_json),
        (udonarium.SIGN.search(opening), udonarium.read),
        (iachara.SIGN.search(simple), iachara.read),
        (hokanjo_text.SIGN.search(simple), hokanjo_text.read),
        (hktrpg.SIGN.search(simple), hktrpg.read),
        (plain_text.SIGN.search(opening), plain_text.read),
    ]
    found = [(sign.start(), reader) for sign, reader in signs if sign]
    return min(found, key=lambda one: one[0])[1] if found else None


def _read_json(text: str) -> list[Card | Imported]:
    found: list[Card | Imported] = []
    for document in _objects(text):
        if own_file.recognises(document):
            found.append(own_file.read(document))
        elif ccfolia.recognises(document):
            found.append(ccfolia.read(document))
        elif hokanjo_json.recognises(document):
            found.append(hokanjo_json.read(document))
        check_count(len(found))
    return found


def _objects(text: str) -> Iterator[dict[str, Any]]:
    """Objects may stand in a list, or one after another."""
    # A chat turns the escaped line ends of a string into real ones.
    decoder = json.JSONDecoder(strict=False)
    end = 0
    while start := _JSON.search(text, end):
        try:
            document, end = decoder.raw_decode(text, start.start())
            if _SURROGATE.search(text, start.start(), end):
                document = json.loads(storable(json.dumps(document, ensure_ascii=False)))
        except (ValueError, RecursionError) as error:
            if not text.rstrip().endswith(("}", "]")) or "Unterminated" in str(error):
                raise Refusal(
                    "This {format} file is cut short. Save or copy it again, in full.", format="JSON"
                ) from error
            raise Refusal(
                "This {format} file is damaged: {reason}", format="JSON", reason=str(error)
            ) from error
        yield document
