"""The odds at the end of the command line."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QPushButton, QWidget

from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.dice.distributions import TooLarge
from takuban.dice.odds import Odds
from takuban.models.reckoner import Reckoner, Unsolved
from takuban.render.mistakes import explain
from takuban.render.odds import brief
from takuban.render.words import say, tr
from takuban.rules.draft import Draft
from takuban.rules.tray import Turn, odds_for, read_line
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import plain_tip, styled


class OddsLabel(QPushButton):
    def __init__(self, desk: Desk, line: QLineEdit, parent: QWidget) -> None:
        super().__init__(parent)
        styled(self, "odds")
        self.setObjectName("odds")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._desk = desk
        self._line = line
        self._odds: Odds | None = None
        # The command as the chart names it, and why there are no odds.
        self._title = ""
        self._excuse = ""
        self._reckoner = Reckoner(self)
        for signal in (line.textChanged, desk.chosen, desk.switched, desk.changed, self._reckoner.solved):
            signal.connect(self._refresh)
        self.clicked.connect(self.open_chart)
        self._refresh()

    def open_chart(self) -> None:
        if self._odds is None:
            self._desk.tell(self._excuse)
            return
        from takuban.ui.odds.chart_dialog import OddsDialog

        OddsDialog(self, self._title, self._odds).show()

    def _refresh(self) -> None:
        self._odds, self._excuse = None, tr("Type a roll first, to see its odds.")
        try:
            self._odds = self._reckon() if self._line.text().strip() else None
        except Unsolved:
            self._excuse = tr("Working out the odds…")
            self._show("…", self._excuse)
            return
        except Refusal as refusal:
            self._excuse = explain(refusal)
            self._show(tr("Too large") if isinstance(refusal, TooLarge) else "", self._excuse)
        else:
            self._show(brief(self._odds) if self._odds else "", tr("Show the odds as a chart"))
        self._reckoner.abandon()

    def _reckon(self) -> Odds | None:
        desk, roller = self._desk, self._desk.roller
        turn = Turn(Draft(desk.campaign), roller.id if roller else None)
        line = read_line(self._line.text(), turn, desk.modifier)
        modified = desk.modifier and line.command.modified(desk.modifier)
        self._title = say(
            fact("modified", command=line.written, modifier=f"{desk.modifier:+}")
            if modified
            else line.written
        )
        self._excuse = tr("This command has no odds to give.")
        return odds_for(line.command, turn, self._reckoner.solve)

    def _show(self, text: str, tip: str) -> None:
        self.setText(text)
        self.setToolTip(plain_tip(tip))
        self.setAccessibleName(f"{tr('Odds')}: {text}")
        self.setVisible(bool(text))
