"""Before a change of rules applies: what changes, and what it does to each sheet."""

from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from takuban.campaign import house_rules
from takuban.render.handout import as_html, section_blocks
from takuban.render.rich_text import Inks
from takuban.render.rule_changes import Line, Section, abridged, logged_notes, number_lines, sections
from takuban.render.words import say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import SheetEffect, effect_on
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.house_rules.fields import named
from takuban.ui.widgets.basics import column, label, row
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.stepwise import Stepper, Steps

_SIZE = (940, 560)
_MOST_FOR_A_SHEET = 40


def theme_inks() -> Inks:
    colours = theme.colours()
    return Inks(colours.muted, colours.accent, colours.line)


def rich_view(name: str, spoken: str, html: str) -> QTextBrowser:
    view = named(QTextBrowser(openLinks=False), name, spoken)
    view.document().setDocumentMargin(12)
    view.setHtml(html)
    return view


class Review(Dialog):
    def __init__(self, parent: QWidget, desk: Desk, rules: Ruleset, title: str, verb: str) -> None:
        self._desk, self._rules = desk, rules
        changes, checking = tr("What changes"), tr("Checking the sheets…")
        self._count, self._sheets = label(checking, "muted"), rich_view("sheets", checking, "")
        stepper = Stepper(self._check_sheets(), self._list_sheets, self.refuse)
        stepper.setAccessibleName(checking)
        panes = row(
            (
                column(
                    label(changes, "muted"), rich_view("changes", changes, _changes_html(desk.rules, rules))
                ),
                3,
            ),
            (column(self._count, stepper, self._sheets), 2),
            gap=12,
        )
        super().__init__(parent, title, (panes, 1), verb=verb, confirm=self._adopt)
        self.resize(*_SIZE)
        self.finished.connect(stepper.cancel)
        stepper.start()

    def _check_sheets(self) -> Steps[list[str]]:
        desk, found = self._desk, []
        before, sheets = desk.rules, roster_of(desk.campaign)
        waiving = desk.campaign.info.id if desk.is_keeper else None
        for done, sheet in enumerate(sheets):
            yield done / len(sheets)
            if effect := effect_on(sheet, before, self._rules, waiving):
                found.append(_effect_html(self._rules, effect))
        return found

    def _list_sheets(self, found: list[str]) -> None:
        self._count.setText(tr("Sheets affected: {count}", count=len(found)))
        self._sheets.setAccessibleName(self._count.text())
        quiet = tr("No sheet changes, and none breaks a new rule.")
        self._sheets.setHtml("".join(found) or _line(quiet, "muted"))

    def _adopt(self) -> None:
        desk = self._desk
        house_rules.adopt(desk.campaign, self._rules, logged_notes(desk.rules, self._rules))


def _changes_html(before: Ruleset, after: Ruleset) -> str:
    found = abridged(sections(before, after))
    if before.name != after.name:
        found.insert(0, Section(tr("House rules"), [Line(tr("Name"), say(after.name), say(before.name))]))
    listed = as_html(section_blocks(found, (tr("After"), tr("Before")), theme_inks()))
    return listed or _line(tr("No setting gets a new value."), "muted")


def _effect_html(rules: Ruleset, effect: SheetEffect) -> str:
    lines = [
        *(_line(f"⚠ {say(finding.message)}", "bad") for finding in effect.broken),
        *(_line("✓ " + tr("No longer: {finding}", finding=one.message), "good") for one in effect.mended),
        *(_line(text, "text") for text in number_lines(rules, effect)),
    ]
    if (left := len(lines) - _MOST_FOR_A_SHEET) > 0:
        lines[_MOST_FOR_A_SHEET:] = [_line(tr("and {count} more", count=left), "muted")]
    name = escape(say(name_of(effect.character)))
    return f'<p style="margin:12px 0 2px 0"><b>{name}</b></p>{"".join(lines)}'


def _line(text: str, tone: str) -> str:
    return f'<p style="margin:2px 0; color:{theme.colour(tone).name()}">{escape(text)}</p>'
