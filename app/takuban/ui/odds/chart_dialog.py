"""The odds of one command, as figures and a chart."""

from PySide6.QtWidgets import QWidget

from takuban.dice.odds import Odds
from takuban.render.bars import bars_of_odds
from takuban.render.odds import figures, number
from takuban.render.words import say, tr
from takuban.ui.odds.chart import BarChart
from takuban.ui.widgets.basics import STRETCH, column, frame, label, row
from takuban.ui.widgets.dialogs import Dialog

_LONGEST_TITLE = 60


class OddsDialog(Dialog):
    def __init__(self, parent: QWidget, command: str, odds: Odds) -> None:
        tiles = [
            frame(
                column(label(name, "caption"), label(figure, "heading"), gap=2, margin=(12, 8, 16, 8)), "card"
            )
            for name, figure in figures(odds)
        ]
        for tile in tiles:
            tile.setMinimumWidth(96)
        chart = BarChart(lambda chance: f"{number(100 * chance, 3)}%")
        chart.show_bars(bars_of_odds(odds), say(odds.measure or ""))
        short = command if len(command) <= _LONGEST_TITLE else f"{command[:_LONGEST_TITLE]}…"
        shown = (chart, 1) if chart.bars else label(tr("No dice are rolled."), "muted")
        super().__init__(parent, tr("Odds of {command}", command=short), row(*tiles, STRETCH), shown)
        if chart.bars:
            self.setMinimumWidth(560)
            self.resize(700, 460)
            chart.setFocus()
