"""What every game's printed sheet is built of. Whatever text these are given stays text."""

import math
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal

from msgspec import Struct

from takuban.render.rich_text import Block, Inks, plain
from takuban.render.words import tr

PORTRAIT = "portrait"
PORTRAIT_SIZE = (112, 140)

_INKS = Inks()
_RULE = f"1px solid {_INKS.line}"
_GUTTER = 2.4
_FACTS_ACROSS = 5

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
    cells = [
        f'<td width="{100 / _FACTS_ACROSS}%" style="border-bottom:{_RULE}; padding:4px 8px 2px 0">'
        f"{_small(label)}<br>{plain(text) or '&nbsp;'}</td>"
        for label, text in facts
    ]
    rows = (cells[at : at + _FACTS_ACROSS] for at in range(0, len(cells), _FACTS_ACROSS))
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


def listing(
    title: str, columns: Sequence[Column], rows: Sequence[Row], *, across: int = 1, remark: str = ""
) -> list[Block]:
    """A table under its heading, or nothing if it has no rows. `across` folds it into side-by-side lanes."""
    if not rows:
        return []
    share = (100 - _GUTTER * (across - 1)) / across / sum(column.width for column in columns)

    def line(lanes: Iterable[Row | None], size: str = "") -> str:
        cells: list[str] = []
        for lane in lanes:
            cells += [f'<td width="{_GUTTER}%"></td>'] if cells else []
            cells += _cells(columns, share, lane, size)
        return _table(cells)

    titles = [Cell(column.title, "muted") for column in columns]
    titled = any(column.title for column in columns)
    heads = [Block(line([titles] * across, "font-size:9px"), leads=True)] if titled else []
    continued = "".join(block.html for block in (heading(_continued(title)), *heads))
    lines = list(zip_longest(*_lanes(rows, across)))
    # No page opens with lines that are only ruled.
    before_blank = [not any(below[0] or ()) for below in lines[1:]] + [False]
    body = (
        Block(line(one), leads=leads, continued=continued)
        for one, leads in zip(lines, before_blank, strict=True)
    )
    return [heading(title, remark), *heads, *body]


def prose(title: str, text: str, remark: str = "") -> list[Block]:
    if not text.strip():
        return []
    # Kept spaces keep the shape of what was lined up by hand.
    lines = (line or " " for line in text.strip("\n").rstrip().splitlines())
    body = "".join(f'<p style="margin:0; white-space:pre-wrap">{plain(line)}</p>' for line in lines)
    continued = heading(_continued(title), remark).html
    return [heading(title, remark), Block(body, 4, flows=True, continued=continued)]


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
