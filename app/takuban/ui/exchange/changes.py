"""Versions of a sheet side by side, and its creation rolls, for a pane."""

from collections.abc import Sequence
from itertools import takewhile

from takuban.common.facts import fact
from takuban.render.cards import face_text
from takuban.render.sheet_changes import differences
from takuban.render.words import say, tr
from takuban.rules.coc6.investigator import CreationRoll, Investigator
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.ui.exchange.pane import grid, heading, inked, paragraph

_LABEL_SHARE = 28
_MOST_ROWS = 400
_LONGEST_FIGURE = 7
_ACROSS = 3


def side_by_side(rules: Ruleset, columns: Sequence[tuple[str, Character]]) -> str:
    """What differs from the first column stands out."""
    rows = differences(rules, [sheet for _title, sheet in columns])
    if not rows:
        return paragraph(tr("Nothing differs."), "muted")
    lines = [["", *(inked(title, "muted") for title, _sheet in columns)]]
    for row in rows[:_MOST_ROWS]:
        cells = (inked(cell, "muted" if cell == row.cells[0] else "link") for cell in row.cells)
        lines.append([inked(row.label), *cells])
    share = (100 - _LABEL_SHARE) // len(columns)
    return grid(lines, [_LABEL_SHARE, *[share] * len(columns)]) + _more(len(rows))


def contents(rules: Ruleset, sheet: Character) -> str:
    """All that a blank sheet lacks. The creation rolls have a table of their own."""
    blank = rules.engine.character_type(id=sheet.id)
    rolls = tr("Creation rolls")
    rows = [row for row in differences(rules, [blank, sheet]) if not row.label.startswith(rolls)]
    rows = [row for row in rows if row.label != tr("Other details")]
    pairs = [(row.label, row.cells[1]) for row in rows[:_MOST_ROWS] if row.label != tr("Name")]
    # The figures at the head of a sheet go side by side.
    figures = list(takewhile(lambda pair: len(pair[1]) <= _LONGEST_FIGURE and "·" not in pair[0], pairs))
    brief = {tr("Damage bonus"): "DB"}
    cells = [inked(f"{brief.get(label, label)} ", "muted") + inked(value) for label, value in figures]
    cells += [""] * (-len(cells) % _ACROSS)
    head = [cells[start : start + _ACROSS] for start in range(0, len(cells), _ACROSS)]
    lines = [[inked(label, "muted"), inked(value)] for label, value in pairs[len(figures) :]]
    return grid(head, [100 // _ACROSS] * _ACROSS) + grid(lines, [33, 67]) + _more(len(rows))


def creation_rolls(sheet: Character) -> str:
    """Oldest first. Empty in a game where nothing is rolled for a new character."""
    if not isinstance(sheet, Investigator):
        return ""
    by_subject: dict[str, list[str]] = {}
    for roll in sheet.creation_rolls[:_MOST_ROWS]:
        by_subject.setdefault(roll.subject, []).append(_roll(roll))
    rows = [
        [inked(say(fact("wealth")) if subject == "wealth" else subject, "muted"), "<br>".join(rolls)]
        for subject, rolls in by_subject.items()
    ]
    none = paragraph(tr("None is recorded: the characteristics were typed in, bought or imported."), "muted")
    return heading(tr("Creation rolls")) + (grid(rows, [34, 66]) if rows else none)


def _roll(roll: CreationRoll) -> str:
    faces = ",".join(face_text(die) if die.counts else f"({face_text(die)})" for die in roll.dice)
    text = f"{f'⇄ {roll.swapped_with}' if roll.swapped_with else faces} → {roll.total}"
    by_hand = any(die.origin != "app" for die in roll.dice)
    remarks = [*([tr("Undone")] if roll.undone else []), *([tr("Entered by hand")] if by_hand else [])]
    struck = "text-decoration:line-through" if roll.undone else ""
    return inked(text, style=struck) + "".join(f"<br>{inked(one, 'gold')}" for one in remarks)


def _more(count: int) -> str:
    return paragraph(tr("and {count} more", count=count - _MOST_ROWS), "muted") if count > _MOST_ROWS else ""
