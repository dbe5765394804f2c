"""What every game's printed sheet is built of. Whatever text these are given stays text."""

import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal

from msgspec import Struct

from takuban.render.rich_text import Block, Inks, plain
from takuban.render.words import tr
from takuban.rules.records import Character

PORTRAIT = "portrait"
PORTRAIT_SIZE = (112, 140)

_INKS = Inks()
_RULE = f"1px solid {_INKS.line}"
_GUTTER = 2.4
_FEWEST_FACTS_ACROSS, _MOST_FACTS_ACROSS = 4, 6
_LEAST_ROWS = 3
# A table of no more lines is not split between pages.
_MOST_KEPT_TOGETHER = 6
# A block is set in one step, which must be short.
_LINES_A_BLOCK = 200

Look = Literal["plain", "muted", "strong", "group"]
_LOOKS: dict[Look, str] = {
    "plain": "",
    "muted": f"color:{_INKS.muted}",
    "strong": "font-weight:bold",
    "group": f"font-weight:bold; color:{_INKS.accent}",
}


class Column(Struct, frozen=True):
    title: str
    # In proportion to the other columns'.
    width: float
    align: Literal["left", "center", "right"] = "left"


class Cell(Struct, frozen=True):
    """One that is a `group` heading takes its whole row."""

    text: str
    look: Look = "plain"


Row = Sequence[Cell | str]
# A name and what is said of it.
PAIR = (Column("", 1), Column("", 3))


class Tile(Struct, frozen=True):
    """A number in a box. With no value it is left for a pencil."""

    label: str
    value: int | str | None
    remark: str = ""


def masthead(caption: str, name: str, facts: Sequence[tuple[str, str]], *, portrait: bool) -> Block:
    width, height = PORTRAIT_SIZE
    across = max(
        _FEWEST_FACTS_ACROSS, len(facts) if len(facts) <= _MOST_FACTS_ACROSS else math.ceil(len(facts) / 2)
    )
    cells = [
        f'<td width="{100 / across:.2f}%" style="border-bottom:{_RULE}; padding:4px 8px 2px 0">'
        f"{_small(label)}<br>{plain(text) or '&nbsp;'}</td>"
        for label, text in facts
    ]
    rows = (cells[at : at + across] for at in range(0, len(cells), across))
    words = (
        f'<p style="margin:0; color:{_INKS.accent}; font-weight:bold">{plain(caption)}</p>'
        f'<p style="margin:0; font-size:{26 if len(name) < 24 else 18}px; font-weight:bold">'
        f"{plain(name) or '&nbsp;'}</p>{_table(*rows) if cells else ''}"
    )
    picture = f'<img src="{PORTRAIT}" width="{width}" height="{height}">'
    beside = [f'<td width="{width + 16}" align="right">{picture}</td>'] if portrait else []
    return Block(_table([f"<td>{words}</td>", *beside]))


def heading(title: str, remark: str = "") -> Block:
    rule = f"border-bottom:2px solid {_INKS.accent}; padding-bottom:1px"
    cells = [f'<td style="{rule}; font-size:13px; {_LOOKS["group"]}">{plain(title)}</td>']
    if remark:
        cells.append(f'<td align="right" valign="bottom" style="{rule}">{_small(remark)}</td>')
    return Block(_table(cells), 11, leads=True)


def tiles(row: Sequence[Tile]) -> Block:
    box = f'width="{100 / len(row):.2f}%" align="center" style="border:{_RULE}; padding:1px 2px'
    labels = [f'<td {box}; font-size:10px" bgcolor="{_INKS.tint}">{plain(one.label)}</td>' for one in row]
    values = [
        f'<td {box}" valign="middle"><b style="font-size:19px">'
        f"{'&nbsp;' if one.value is None else plain(str(one.value))}</b>"
        f"{' ' + _small(one.remark) if one.remark else ''}</td>"
        for one in row
    ]
    return Block(_table(labels, values), 6)


def boxes(label: str, marks: str, remark: str) -> Block:
    """A track with a box for each of `marks`, in which a space is an empty one."""
    box = f'<td width="16" align="center" style="border:1px solid {_INKS.muted}">'
    track = (f"{box}{plain(mark.strip()) or '&nbsp;'}</td>" for mark in marks)
    return Block(
        _table([f'<td width="48">{plain(label)}</td>', *track, f'<td align="right">{_small(remark)}</td>']), 8
    )


def listing(
    title: str, columns: Sequence[Column], rows: Sequence[Row], *, across: int = 1, remark: str = ""
) -> list[Block]:
    """A table under its heading, or nothing if it has no rows. `across` folds it into side-by-side lanes."""
    return side_by_side(title, columns, _lanes(rows, across), remark) if rows else []


def side_by_side(
    title: str, columns: Sequence[Column], lanes: Sequence[Sequence[Row]], remark: str = ""
) -> list[Block]:
    across = len(lanes)
    share = (100 - _GUTTER * (across - 1)) / across / sum(column.width for column in columns)

    def line(rows: Iterable[Row | None], size: str = "") -> str:
        cells: list[str] = []
        for row in rows:
            cells += [f'<td width="{_GUTTER}%"></td>'] if cells else []
            cells += _cells(columns, share, row, size)
        return _table(cells)

    titles = [Cell(column.title, "muted") for column in columns]
    titled = any(column.title for column in columns)
    heads = [Block(line([titles] * across, "font-size:9px"), leads=True)] if titled else []
    continued = "".join(block.html for block in (heading(_continued(title)), *heads))
    lines = list(zip_longest(*lanes))
    short = len(lines) <= _MOST_KEPT_TOGETHER
    body = (
        Block(line(one), leads=_leads(one, below) or (short and bool(below)), continued=continued)
        for one, below in zip_longest(lines, lines[1:], fillvalue=())
    )
    return [heading(title, remark), *heads, *body]


def prose(title: str, text: str, remark: str = "") -> list[Block]:
    if not text.strip():
        return []
    # Kept spaces keep the shape of what was lined up by hand.
    lines = (line or " " for line in text.strip("\n").rstrip().splitlines())
    body = [f'<p style="margin:0; white-space:pre-wrap">{plain(line)}</p>' for line in lines]
    continued = heading(_continued(title), remark).html
    blocks = (
        Block(
            "".join(body[start : start + _LINES_A_BLOCK]), 0 if start else 4, flows=True, continued=continued
        )
        for start in range(0, len(body), _LINES_A_BLOCK)
    )
    return [heading(title, remark), *blocks]


def ruled(character: Character, columns: Sequence[Column], rows: list[Row]) -> list[Row]:
    """A player's sheet has spare lines for what is picked up in play."""
    spare = _LEAST_ROWS - len(rows) if character.role == "player" else 0
    return [*rows, *[[""] * len(columns)] * spare]


def _continued(title: str) -> str:
    return tr("{heading} (continued)", heading=title)


def _lanes(rows: Sequence[Row], across: int) -> list[Sequence[Row]]:
    """Down and then across, with no lane ending on a group's heading."""
    lanes = []
    for left in range(across, 0, -1):
        length = math.ceil(len(rows) / left)
        if length and _is_group(rows[length - 1]):
            length += 1
        lanes.append(rows[:length])
        rows = rows[length:]
    return lanes


def _leads(line: Sequence[Row | None], below: Sequence[Row | None]) -> bool:
    """No page ends on a group's heading, or opens with lines that are only ruled."""
    blank_below = bool(below) and not any(any(row) for row in below if row)
    return blank_below or (bool(below) and any(_is_group(row) for row in line if row))


def _is_group(row: Row) -> bool:
    return isinstance(row[0], Cell) and row[0].look == "group"


def _cells(columns: Sequence[Column], share: float, row: Row | None, size: str) -> list[str]:
    whole = sum(column.width for column in columns)
    if row is None:
        return [f'<td width="{whole * share:.2f}%"></td>']
    tint = f' bgcolor="{_INKS.tint}"' if _is_group(row) else ""
    cells = []
    for column, given in zip([Column("", whole)] if tint else columns, row, strict=True):
        cell = Cell(given) if isinstance(given, str) else given
        cells.append(
            f'<td width="{column.width * share:.2f}%" align="{column.align}"{tint} '
            f'style="border-bottom:{_RULE}; padding:0 2px; {size}; {_LOOKS[cell.look]}">'
            f"{plain(cell.text) or '&nbsp;'}</td>"
        )
    return cells


def _table(*rows: Sequence[str]) -> str:
    body = "".join(f"<tr>{''.join(cells)}</tr>" for cells in rows)
    return f'<table width="100%" cellspacing="0" style="border-collapse:collapse">{body}</table>'


def _small(text: str) -> str:
    return f'<span style="font-size:9px; color:{_INKS.muted}">{plain(text)}</span>'
