"""Looking at a sheet from a file before it is accepted: its audit, its rolls, and what has changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QRadioButton, QWidget

from takuban.campaign import auditing
from takuban.campaign.campaign import Campaign
from takuban.campaign.handing import Arrival, Choice, has_namesake
from takuban.common.messages import N_
from takuban.render.rule_changes import sections
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.ruleset import Ruleset
from takuban.rules.waivers import Review, covering
from takuban.ui.exchange.changes import contents, creation_rolls, side_by_side
from takuban.ui.exchange.pane import heading, pane, paragraph
from takuban.ui.exchange.report import unread_list
from takuban.ui.sheet.audit import verdict
from takuban.ui.widgets.basics import STRETCH, Item, column, label, literal, pill, row, styled
from takuban.ui.widgets.dialogs import Dialog

_SIZE = (1160, 640)
_MOST_RULES = 6
_LONGEST_RULE = 200
_CHOICES: dict[Choice, tuple[str, str]] = {
    "both": (
        N_("Both, in one sheet"),
        N_("Each side's changes are kept. Where they clash, the {referee}'s stands."),
    ),
    "mine": (N_("Mine", "two sheets"), N_("The sheet here stays as it is.")),
    "theirs": (N_("Theirs", "two sheets"), N_("The file's sheet replaces the one here.")),
    "apart": (
        N_("Both, as two characters"),
        N_("The sheet here stays as it is, and the file's becomes a second character."),
    ),
}


class SheetReview(Dialog):
    """`place` is this sheet's number among those that came together, and their count."""

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        arrival: Arrival,
        place: tuple[int, int],
        accept: Callable[[Choice], object],
    ) -> None:
        self._campaign, self._arrival = campaign, arrival
        self._choice = arrival.choices[0]
        self._verdict = pill("")
        self._verdict.setObjectName("verdict")
        self._meaning = label(look="muted", wrap=True)
        self._audit = pane("standing", tr("Audit under {rules}", rules=campaign.rules.name))
        self._changes = pane("changes", tr("What changes"))
        self._rules_html = self._other_rules()
        pills = [self._verdict, *([pill("⚠ " + tr("Other rules"), "gold")] if self._rules_html else [])]
        panes = row((self._changes, 9), (self._audit, 7), gap=12)
        if not campaign.info.library and (rolls := creation_rolls(arrival.theirs)):
            panes.addWidget(pane("rolls", tr("Creation rolls"), rolls), 4)
        items: list[Item] = [
            row((label(self._situation(), "muted", wrap=True), 1), *pills),
            (panes, 1),
        ]
        if len(arrival.choices) > 1:
            choices = row(
                label(tr("Keep", "two sheets"), "strong"),
                *map(self._option, arrival.choices),
                STRETCH,
                gap=18,
            )
            items.append(column(choices, self._meaning, gap=4))
        title = say(name_of(arrival.theirs)) + (f"  ({place[0]}/{place[1]})" if place[1] > 1 else "")
        super().__init__(
            parent,
            title,
            *items,
            verb=tr("Accept"),
            dismiss=tr("Decline"),
            confirm=lambda: accept(self._choice),
        )
        self._show(self._choice)
        room = self.screen().availableSize()
        self.resize(min(_SIZE[0], room.width() - 40), min(_SIZE[1], room.height() - 60))

    def _option(self, choice: Choice) -> QRadioButton:
        option = QRadioButton(literal(tr(_CHOICES[choice][0])))
        option.setObjectName(f"keep_{choice}")
        option.setChecked(choice == self._choice)
        option.clicked.connect(partial(self._show, choice))
        return option

    def _situation(self) -> str:
        arrival = self._arrival
        if arrival.mine is None and has_namesake(self._campaign, arrival.theirs):
            return tr("Another character here has this name. Accepting adds a second one.")
        if arrival.mine is None:
            return tr("This character is new here.")
        if arrival.outdated:
            return tr("This file is older than the sheet here.")
        if arrival.ancestor is None:
            return tr("This character is already here. The file does not say which of the two is newer.")
        if arrival.mine == arrival.ancestor:
            return tr("This is what has changed since last time.")
        return tr("Both the sheet here and the file's have changed since last time.")

    def _show(self, choice: Choice, _checked: bool = False) -> None:
        self._choice = choice
        rules, sheet = self._campaign.rules, self._arrival.outcome(choice)
        review = auditing.review(self._campaign, sheet)
        text, tone = verdict(review)
        self._verdict.setText(text)
        styled(self._verdict, tone=tone)
        self._meaning.setText(tr(_CHOICES[choice][1], referee=tr(rules.engine.referee)))
        scrolled = self._changes.verticalScrollBar().value()
        self._changes.setHtml(self._changes_html())
        self._changes.verticalScrollBar().setValue(scrolled)
        self._audit.setHtml(self._findings(review) + self._rules_html + self._remarks(review))

    def _changes_html(self) -> str:
        rules, arrival = self._campaign.rules, self._arrival
        if arrival.mine is None:
            return contents(rules, arrival.theirs)
        if len(arrival.choices) == 1:
            return side_by_side(
                rules,
                [(tr("Last time", "two sheets"), arrival.mine), (tr("Now", "two sheets"), arrival.theirs)],
            )
        columns = [(tr("Mine", "two sheets"), arrival.mine), (tr("Theirs", "two sheets"), arrival.theirs)]
        if arrival.ancestor:
            columns.insert(0, (tr("Last time", "two sheets"), arrival.ancestor))
        if self._choice == "both":
            columns.append((tr("Together", "two sheets"), arrival.outcome("both")))
        return side_by_side(rules, columns)

    def _findings(self, review: Review) -> str:
        sheet = self._arrival.outcome(self._choice)
        lines = [heading(tr("Audit under {rules}", rules=self._campaign.rules.name))]
        for finding in review.open:
            lines.append(paragraph(f"⚠ {say(finding.message)}", "bad"))
            lines += [
                paragraph(tr("Waived at another table: {note}", note=one.note), "muted", indent=16)
                for one in covering(sheet, finding)
            ]
        if not review.open:
            lines.append(paragraph("✓ " + tr("Nothing on this sheet is found to break the rules."), "good"))
        for finding, waiver in review.waived:
            lines.append(
                paragraph("✓ " + tr("{name}: {what}", name=tr("Waived"), what=finding.message), "gold")
            )
            lines.append(paragraph(waiver.note, "muted", indent=16))
        if count := len(self._arrival.disowned):
            text = tr(
                "Waivers in the file that this campaign has not given do not count: {count}", count=count
            )
            lines.append(paragraph(f"⚠ {text}", "gold"))
        return "".join(lines)

    def _other_rules(self) -> str:
        """Empty when no value differs, whatever the two rulesets are called."""
        stored, rules = self._arrival.imported.made_under, self._campaign.rules
        theirs = Ruleset(stored) if stored else rules
        lines = [" ".join(str(line).split()) for part in sections(rules, theirs) for line in part.lines]
        if not lines:
            return ""
        shown = [
            one if len(one) <= _LONGEST_RULE else f"{one[:_LONGEST_RULE]}…" for one in lines[:_MOST_RULES]
        ]
        if len(lines) > _MOST_RULES:
            shown.append(tr("and {count} more", count=len(lines) - _MOST_RULES))
        return "".join(
            (
                heading(tr("Made under other rules: {name}", name=theirs.name)),
                paragraph(tr("The rules here → the file's"), "muted"),
                *(paragraph(f"• {line}") for line in shown),
            )
        )

    def _remarks(self, review: Review) -> str:
        imported = self._arrival.imported
        notices = "".join(paragraph(say(notice), "gold") for notice in imported.notices)
        unchecked = "".join(paragraph(say(one.message), "muted") for one in review.unchecked)
        if unchecked:
            unchecked = heading(tr("Could not be checked")) + unchecked
        return unchecked + notices + (unread_list(imported.unread) if imported.unread else "")
