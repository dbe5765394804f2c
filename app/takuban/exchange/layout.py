"""Text that is laid out for the eye: sections, labelled fields and padded tables."""

import re
from collections.abc import Collection, Iterator, Sequence

from takuban.exchange.card import check_count

_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | {
    **dict.fromkeys(map(ord, "\u3000\u00a0\u202f\t"), ord(" ")),
    **dict.fromkeys(map(ord, "−‐‑‒–"), ord("-")),
}
_FIELD_BREAK = re.compile(r" / (?=[^/:]{1,12}:)")
_CELL = re.compile(r"\S+(?: \S+)*")
_MOST_COLUMNS = 20
_NAME_WIDTH = 20
_WORD = re.compile(r"\S+")


def plain(text: str) -> str:
    """Full-width forms as ASCII, one for one, so that a match in it can be cut from the original."""
    return text.translate(_PLAIN)


def width(text: str) -> int:
    return sum(1 if character.isascii() else 2 for character in text)


def sections(
    lines: Sequence[str], headings: Collection[str], last: str | None = None
) -> dict[str, list[str]]:
    """Lines by the heading above them. Whatever follows the heading `last` is free text."""
    found: dict[str, list[str]] = {"": []}
    current = found[""]
    for line in lines:
        if line.strip() in headings and last not in found:
            current = found.setdefault(line.strip(), [])
        else:
            current.append(line)
    return found


def split_at(text: str, first_line: re.Pattern[str]) -> list[str]:
    """Sheets that were pasted one after another."""
    starts = [match.start() for match in first_line.finditer(plain(text))][1:]
    check_count(len(starts) + 1)
    return [text[start:end] for start, end in zip([0, *starts], [*starts, None], strict=True)]


def fields(line: str) -> Iterator[tuple[str, str]]:
    """`年齢: 28 / 性別: 女` as labels and texts. A line with no label gives nothing."""
    breaks = list(_FIELD_BREAK.finditer(plain(line)))
    starts, ends = [0, *(one.end() for one in breaks)], [*(one.start() for one in breaks), len(line)]
    for start, end in zip(starts, ends, strict=True):
        if field := labelled(line[start:end]):
            yield field


def labelled(line: str) -> tuple[str, str] | None:
    colon = plain(line).find(":")
    return (line[:colon].strip(), line[colon + 1 :].strip()) if colon > 0 else None


def cells(header: str, row: str, *, right_aligned: bool, tail: bool = False) -> list[str]:
    """A row's cells, one for each word of the header, and with `tail` one for what starts past its end.

    Empty cells are only spaces, so each text goes to the column that it lines up with best.
    """
    columns = [end if right_aligned else start for _, start, end in _spans(_WORD, header)]
    found = _spans(_CELL, row)[: _MOST_COLUMNS + 1]
    result = [""] * len(columns)
    if not (0 < len(found) <= _MOST_COLUMNS and 0 < len(columns) <= _MOST_COLUMNS):
        return []
    column = shift = 0
    if found[0][1] < width(header.split()[0]):
        result[0], _, end = found.pop(0)
        column = 1
        # A long name is not cut, and pushes the rest of its row to the right.
        shift = max(0, end - _NAME_WIDTH) if right_aligned else 0
    after = []
    for text, start, end in found:
        edge = (end if right_aligned else start) - shift
        if tail and start - shift >= columns[-1]:
            after.append(text)
            continue
        if tail and edge > columns[-1] + 1 and " " in text:
            text, _, rest = text.partition(" ")
            edge = start - shift + width(text)
            after.append(rest)
        column = min(column, len(columns) - 1)
        column = min(range(column, len(columns)), key=lambda at: abs(columns[at] - edge))
        result[column] = f"{result[column]} {text}".strip()
        column += 1
    return [*result, " ".join(after)] if tail else result


def _spans(pattern: re.Pattern[str], line: str) -> list[tuple[str, int, int]]:
    spans = []
    done = reached = 0
    for match in pattern.finditer(line):
        start = reached + width(line[done : match.start()])
        done, reached = match.end(), start + width(match[0])
        spans.append((match[0], start, reached))
    return spans
