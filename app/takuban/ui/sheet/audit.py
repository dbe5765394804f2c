"""The badge that counts what a sheet breaks, in any game. It opens the audit's list."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPushButton

from takuban.campaign import auditing
from takuban.campaign.notices import Change
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules
from takuban.rules.waivers import Review
from takuban.ui.desk import Desk
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import plain_tip, styled

if TYPE_CHECKING:
    from takuban.ui.sheet.audit_list import AuditList


def verdict(review: Review) -> tuple[str, str]:
    """A few words for the whole audit, and their tone."""
    if review.open:
        return "⚠ " + tr("{count} against the rules", count=len(review.open)), "bad"
    parts = [tr("No problems found") if review.unchecked else tr("Meets the rules")]
    if review.waived:
        parts.append(tr("{count} waived", count=len(review.waived)))
    if review.unchecked:
        parts.append(tr("{count} not checked", count=len(review.unchecked)))
    return "✓ " + " · ".join(parts), "plain" if review.unchecked else "good"


class AuditBadge(QPushButton):
    """It follows the desk by itself. Its list floats over `page`, and leads to the page's fields."""

    def __init__(self, desk: Desk, page: SheetPage) -> None:
        super().__init__(page)
        styled(self, "pill")
        self.setObjectName("audit")
        self.setToolTip(plain_tip(tr("Show how this sheet stands with the rules")))
        self._desk, self._page = desk, page
        self._list: AuditList | None = None
        self._review = Review()
        self.clicked.connect(self._toggle)
        desk.chosen.connect(self._start_over)
        desk.changed.connect(self._follow)
        self._refresh()

    def open_list(self) -> None:
        from takuban.ui.sheet.audit_list import AuditList

        if self._list is None:
            self._list = AuditList(self._desk, self._page, self)
        self._list.open(self._review)

    def _toggle(self) -> None:
        self._desk.flushing.emit()
        if self._list and self._list.isVisible():
            self._list.hide()
        else:
            self.open_list()

    def _start_over(self) -> None:
        if self._list:
            self._list.hide()
        self._refresh()

    def _follow(self, change: Change) -> None:
        character = self._desk.character
        if change.touches(StoredRules) or (character and character.id in change.ids(Character)):
            self._refresh()

    def _refresh(self) -> None:
        character = self._desk.character
        self._review = auditing.review(self._desk.campaign, character) if character else Review()
        text, tone = verdict(self._review)
        if character and self._review == Review() and self._desk.rules.engine.is_being_made(character):
            text, tone = tr("No problems so far"), "plain"
        self.setText(text)
        styled(self, tone=tone)
        self.setVisible(character is not None and character.role == "player")
        if self._list and self._list.isVisible():
            self._list.show_review(self._review)
