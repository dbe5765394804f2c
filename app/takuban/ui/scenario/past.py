"""The scenarios that have ended."""

from PySide6.QtWidgets import QWidget

from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.records import Character
from takuban.rules.scenarios import Scenario, scenarios_of
from takuban.ui.printing.feature import export_log
from takuban.ui.scenario.pages import Page, scrolling
from takuban.ui.widgets.basics import ElidedLabel, Item, button, column, empty_view, frame, label, row


class PastPage(Page):
    def items(self) -> list[Item]:
        ended = [one for one in reversed(scenarios_of(self.desk.campaign)) if one.stage == "ended"]
        if not ended:
            return [empty_view(tr("No scenario has ended yet"), tr("Each one that you end is listed here."))]
        return [scrolling(*map(self._card, ended))]

    def _card(self, scenario: Scenario) -> QWidget:
        characters = self.desk.campaign.records(Character)
        cast = [name_of(characters[one]) for one in scenario.cast if one in characters]
        days = " – ".join(dict.fromkeys((scenario.begun_on, scenario.ended_on)))
        export = button(
            tr("Export the log…"),
            lambda: export_log(self, self.desk, scenario),
            name=f"export_log.{scenario.number}",
        )
        heading = row((ElidedLabel(say(scenario.name()), "strong"), 1), label(days, "caption"), export)
        return frame(
            column(heading, label(say(cast), "muted", wrap=True), gap=2, margin=(14, 10, 14, 10)), "card"
        )
