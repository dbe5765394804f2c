"""What the panels of the steps share."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from takuban.campaign import sheets
from takuban.common.facts import Fact
from takuban.render.words import say
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.waivers import Review
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import clear, pill, plain_tip, row


class StepPanel(QWidget):
    # Carries a field of the sheet that should be brought up.
    field_wanted = Signal(str)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        raise NotImplementedError

    def focus_field(self, field: str) -> None:
        """Put the keyboard where a finding about `field` is mended."""

    def edit(self, what: Fact, change: Callable[[Investigator], Investigator]) -> None:
        with self.desk.guarded():
            self.save(what, change)

    def save(self, what: Fact, change: Callable[[Investigator], Investigator]) -> None:
        """For a field, which guards its own saving."""
        if isinstance(investigator := self.desk.character, Investigator):
            changed = change(investigator)
            sheets.update(self.desk.campaign, changed, what, self.news(investigator, changed))

    def news(self, before: Investigator, after: Investigator) -> Fact | None:
        """What the log tells of an edit to a finished sheet."""
        return None


class Badges(QWidget):
    """What is wrong with one field, to stand beside it."""

    def __init__(self, field: str) -> None:
        super().__init__()
        self.setObjectName(f"badges:{field}")
        self._field = field
        self._row = row(gap=4)
        self.setLayout(self._row)

    def show_review(self, review: Review) -> None:
        pills = []
        for finding in review.at(self._field):
            pills.append(pill(f"⚠ {say(finding.badge)}", "bad"))
            pills[-1].setToolTip(plain_tip(say(finding.message)))
        refill(self._row, *pills)
        self.setVisible(bool(pills))


def refill(layout: QLayout, *widgets: QWidget) -> None:
    clear(layout)
    for widget in widgets:
        layout.addWidget(widget)
        # Qt would show it only after the next paint, and the panel would flicker.
        widget.show()
