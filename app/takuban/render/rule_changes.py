"""The difference between two rulesets in words: for the handout, the log, and the review of a change."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import LANGUAGES, Fact, Names, fact
from takuban.render.setting_words import faces, row_title, value_words
from takuban.render.words import say, speaking, tr
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import SheetEffect, differing
from takuban.rules.settings import NAME, REMOVED, Formula, Setting, Table, Whole, Wording
from takuban.rules.shared_settings import WRITTEN_RULES

SHOWN_LINES = 200
_LOGGED_LINES = 12
_LOGGED_LENGTH = 80


class Line(Struct, frozen=True):
    label: str
    value: str
    # Empty for what is new or gone.
    was: str = ""
    help: str = ""

    def __str__(self) -> str:
        value = f"{self.was} → {self.value}" if self.was else self.value
        return tr("{name}: {what}", name=self.label, what=value) if value else self.label


class Section(Struct, frozen=True):
    title: str
    lines: list[Line]
    # Its lines are headings with paragraphs under them.
    prose: bool = False
    help: str = ""


def sections(before: Ruleset, after: Ruleset) -> list[Section]:
    """Each group's plain settings, then each of its tables."""
    return _sections(before, after, differing(before, after), None)


def abridged(whole: list[Section]) -> list[Section]:
    """For a pane, where a table of thousands of rows would take seconds to lay out."""
    return [
        replace(one, lines=[*one.lines[:SHOWN_LINES], Line(tr("and {count} more", count=left), "")])
        if (left := len(one.lines) - SHOWN_LINES) > 0
        else one
        for one in whole
    ]


def _sections(
    before: Ruleset, after: Ruleset, changed: list[Setting[Any]], most: int | None
) -> list[Section]:
    """With no more than `most` lines of a table."""
    found = []
    for group in after.engine.all_groups:
        members = [setting for setting in group.settings if setting in changed]
        lines = [
            Line(
                tr(setting.label),
                value_words(after, setting, after.raw(setting)),
                value_words(before, setting, before.raw(setting)),
                tr(setting.help),
            )
            for setting in members
            if not isinstance(setting, Table)
        ]
        found.append(Section(tr(group.label), lines))
        found += [_table_section(before, after, table, most) for table in members if isinstance(table, Table)]
    return [section for section in found if section.lines]


def _table_section(before: Ruleset, after: Ruleset, table: Table[Any], most: int | None) -> Section:
    lines = list(islice(_row_lines(before, after, table), most))
    if table is WRITTEN_RULES:
        return Section(tr(table.label), lines, prose=True)
    # A table that was empty is news to the reader, and needs explaining.
    return Section(tr(table.label), lines, help="" if before.raw(table) else tr(table.help))


def _row_lines(before: Ruleset, after: Ruleset, table: Table[Any]) -> Iterator[Line]:
    old, new = before.raw(table), after.raw(table)
    numbers = faces(table, old) | faces(table, new)
    for row_id in old | new:
        change = table.change(*({row_id: rows[row_id]} if row_id in rows else {} for rows in (old, new)))
        if change is None:
            continue
        title = numbers.get(row_id, "") + row_title(
            after, table, row_id, new.get(row_id) or old.get(row_id, {})
        )
        if change[row_id].get(REMOVED):
            yield Line(title, tr("Removed"))
            continue
        columns = [column for column in table.columns if column.key in change[row_id]]
        if row_id not in old:
            titled_by = table.column(NAME) or table.columns[0]
            cells = _cells(after, [column for column in columns if column is not titled_by], new[row_id])
            yield Line(tr("{name} (new)", name=title) if old and table is not WRITTEN_RULES else title, cells)
        elif (value := _cells(after, columns, new[row_id])) != (was := _cells(before, columns, old[row_id])):
            yield Line(title, value, was)


def _cells(rules: Ruleset, columns: list[Setting[Any]], cells: dict[str, Any]) -> str:
    lines = []
    for column in columns:
        words = value_words(rules, column, cells.get(column.key, column.default))
        if isinstance(column, Whole | Formula):
            words = f"{tr(column.label)} {words}"
        elif not isinstance(column, Wording) or column.key == NAME:
            words = tr("{name}: {what}", name=tr(column.label), what=words)
        lines.append(words)
    return "\n".join(lines)


def logged_notes(before: Ruleset, after: Ruleset) -> tuple[Fact, ...]:
    """The changes for the log, copied in every language, so that no later wording alters the entry."""
    changed, worded, total = differing(before, after), {}, 0
    for code in LANGUAGES:
        with speaking(code):
            # Once one language has counted them all, the others need only those that are kept.
            found = _sections(before, after, changed, _LOGGED_LINES if total else None)
            lines = [line for section in found for line in section.lines]
            worded[code] = [_shortened(" · ".join(str(one).splitlines())) for one in lines[:_LOGGED_LINES]]
            total = max(total, len(lines))
    notes = [
        Names(**{code: lines[index] for code, lines in worded.items() if index < len(lines)}).fact()
        for index in range(min(total, _LOGGED_LINES))
    ]
    return (*notes, fact("rules.more", count=total - len(notes))) if total > len(notes) else tuple(notes)


def _shortened(line: str) -> str:
    return line if len(line) <= _LOGGED_LENGTH else f"{line[:_LOGGED_LENGTH]}…"


def number_lines(rules: Ruleset, effect: SheetEffect) -> list[str]:
    """The numbers of one sheet that change, as in "Maximum HP 12 → 24"."""
    engine, character = rules.engine, effect.character
    vocabulary = engine.vocabulary(rules, character)
    labels = {key.rpartition(".")[2]: tr(setting.label) for key, setting in engine.settings.items()}
    labels |= {
        f"max_{one.key}": tr("Maximum {what}", what=one.label) for one in engine.gauges(rules, character)
    }
    lines = []
    for change in effect.values:
        term = vocabulary.find(change.key)
        label = say(term.label) if term else labels.get(change.key, change.key)
        before, after = ("—" if value is None else value for value in (change.before, change.after))
        lines.append(f"{label} {before} → {after}")
    return lines
