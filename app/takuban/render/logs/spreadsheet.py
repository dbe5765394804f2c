"""The log as CSV, with a row for each roll."""

import csv
import io
from collections.abc import Iterable

from takuban.campaign.log import Logged
from takuban.common.messages import N_
from takuban.common.text import narrow
from takuban.dice.results import Roll
from takuban.render import cards
from takuban.render.logs.shared import Cover, Format, faces, marks, when
from takuban.render.words import say, tr

# Without it Excel reads the file in the system's own encoding.
_BYTE_ORDER_MARK = "\ufeff"
# Excel spills a cell of over 32,767 UTF-16 units into new cells.
_LONGEST_CELL = 16_000


def _opening(_cover: Cover) -> str:
    titles = (
        tr("Time", "of a log entry"),
        tr("Status", "of a log entry"),
        tr("Name"),
        tr("Entry", "of the log"),
        tr("Comment"),
        tr("Dice"),
        tr("Value", "of a roll"),
        tr("Target", "of a roll"),
        tr("Result"),
        tr("Notes"),
        tr("Reasons", "of a roll"),
    )
    return _BYTE_ORDER_MARK + _line(titles)


def _entry(cover: Cover, logged: Logged) -> str:
    entry = logged.entry
    head = (
        when(logged),
        " · ".join(marks(logged)),
        cover.speaker(entry),
        say(entry.title),
        cards.remark(entry),
    )
    rolls = entry.rolls or (Roll(),)
    lines = []
    for number, roll in enumerate(rolls, 1):
        notes = (*roll.notes, *(entry.notes if number == len(rolls) else ()))
        cells = (
            # In brackets, since a spreadsheet takes bare faces for a number or a date.
            f"[{' '.join(faces(roll))}]" if roll.dice else "",
            roll.value if isinstance(roll.value, int) else say(roll.value or ""),
            "" if roll.target is None else roll.target,
            *(
                " · ".join(say(one) for one in facts if one)
                for facts in ((roll.summary, roll.grade()), notes, roll.reasons)
            ),
        )
        lines.append(_line((*head, *cells)))
    return "".join(lines)


def _line(cells: Iterable[str | int]) -> str:
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC).writerow(
        cell if isinstance(cell, int) else _inert(cell) for cell in cells
    )
    return line.getvalue()


def _inert(text: str) -> str:
    """An apostrophe keeps text from being a formula. Excel in East Asia also runs full-width signs."""
    if len(text) > _LONGEST_CELL:
        text = f"{text[:_LONGEST_CELL]}…"
    starts_formula = narrow(text.lstrip()[:1]).startswith(("=", "+", "-", "@"))
    return f"'{text}" if starts_formula or text.startswith(("\t", "\r", "\n")) else text


CSV = Format(N_("Spreadsheet (CSV)"), ".csv", _opening, _entry)
