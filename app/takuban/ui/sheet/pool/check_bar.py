"""The bar that makes a pool of the picked attribute and skill, shows its odds and rolls it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QPushButton, QSpinBox

from takuban.campaign import roster
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.dice.odds import Odds
from takuban.models.reckoner import Reckoner, Unsolved
from takuban.render.mistakes import explain
from takuban.render.odds import brief
from takuban.render.words import say, tr
from takuban.rules.draft import Draft
from takuban.rules.pool.opposed import Contestant, Opposed, read_pool
from takuban.rules.pool.settings import ATTRIBUTES
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.vocabulary import PoolVocabulary
from takuban.rules.tray import Turn
from takuban.ui.desk import Desk
from takuban.ui.sheet.pool.opposition import Extras, Opposition
from takuban.ui.sheet.pool.part import PoolPart
from takuban.ui.widgets.basics import (
    ElidedLabel,
    button,
    column,
    frame,
    icon_button,
    label,
    row,
)
from takuban.ui.widgets.flow import FlowLayout

_HARDEST = 99


class CheckBar(PoolPart):
    picks_changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        # An attribute, then a skill or a second attribute.
        self.picks: list[str] = []
        self._rolled = False
        self._character = ""
        self._reckoner = Reckoner(self)
        self.working = ElidedLabel(look="muted")
        self.size_label, self.odds = label(look="strong"), label(look="odds")
        self._extras = Extras("", self._refresh)
        self._agains = {
            9: self._toggle("nine_again", tr("9-again")),
            8: self._toggle("eight_again", tr("8-again")),
        }
        for face, again in self._agains.items():
            again.clicked.connect(partial(self._keep_only, face))
        self._difficulty = QSpinBox(prefix="DC ", maximum=_HARDEST)
        self._difficulty.setSpecialValueText("DC —")
        self._difficulty.setObjectName("difficulty")
        self._difficulty.setAccessibleName("DC")
        self._difficulty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._steps = frame(
            row(
                icon_button("minus", "DC −1", partial(self._step, -1), name="easier"),
                self._difficulty,
                icon_button("plus", "DC +1", partial(self._step, 1), name="harder"),
                gap=0,
            )
        )
        self.opposition = Opposition(desk)
        self._save = icon_button("pin", tr("Save this pool"), self._pin, name="save_pool")
        self._roll = button(tr("Roll", "fight"), self._play, "primary", name="roll_pool", tip="Ctrl+Enter")
        self._roll.setMinimumWidth(72)
        toggles = (*self._extras.toggles, *self._agains.values())
        inside = column(
            row(self.size_label, (self.working, 1), self.odds, self._save, self._roll),
            FlowLayout(*toggles, self.opposition.who, self._steps, gap=4),
            self.opposition,
            gap=4,
            margin=(10, 6, 8, 7),
        )
        self.setLayout(column(frame(inside, "card")))
        self.opposition.changed.connect(self._refresh)
        self.opposition.refresh()
        for signal in (self._difficulty.valueChanged, self._reckoner.solved, desk.switched, desk.changed):
            signal.connect(self._refresh)

    def show_sheet(self, sheet: Reincarnator) -> None:
        rules = self.desk.rules
        if sheet.id != self._character:
            self._character = sheet.id
            self._start_over()
        vocabulary = PoolVocabulary(rules, sheet)
        self.picks = [key for key in self.picks if vocabulary.find(key)]
        self._extras.show_sheet(rules, sheet)
        self.picks_changed.emit()
        self._refresh()

    def pick(self, key: str) -> None:
        """After a roll, the next click begins a new pool."""
        self.desk.flushing.emit()
        if self._rolled:
            self._start_over()
        attributes = self.desk.rules[ATTRIBUTES]
        own, skills = (
            [one for one in self.picks if one in attributes],
            [one for one in self.picks if one not in attributes],
        )
        if key in self.picks:
            self.picks.remove(key)
        elif key not in attributes:
            self.picks = [*own[:1], key]
        else:
            self.picks = [key, *skills] if skills else [*own[-1:], key]
        self.picks_changed.emit()
        self._refresh()

    def press_roll(self) -> None:
        self._roll.click()

    def _start_over(self) -> None:
        self.picks, self._rolled = [], False
        self._extras.clear()
        for toggle in self._agains.values():
            toggle.setChecked(False)

    def _toggle(self, name: str, text: str) -> QPushButton:
        made = button(text, self._refresh, name=name)
        made.setCheckable(True)
        return made

    def _step(self, change: int) -> None:
        self._difficulty.setValue(self._difficulty.value() + change)

    def _keep_only(self, face: int, *_: object) -> None:
        for other, again in self._agains.items():
            again.setChecked(other == face and again.isChecked())
        self._refresh()

    def _line(self) -> str:
        """The pool as it would be typed in the tray, without its DC."""
        agains = (f"a{face}" for face, one in self._agains.items() if one.isChecked())
        return self._extras.line(self.desk.rules, self.picks) + "".join(agains)

    def _check(self) -> str:
        difficulty = self._difficulty.value()
        return self._line() + (f">={difficulty}" if difficulty else "")

    def _opposed(self) -> Opposed | None:
        opponent = self.opposition.contestant()
        actor = Contestant(self._character, self._line(), self.desk.modifier)
        return Opposed(actor=actor, opponent=opponent, secret=self.desk.secret) if opponent else None

    def _refresh(self) -> None:
        chosen = self.desk.character
        ready = bool(self.picks) and chosen is not None and chosen.id == self._character
        self.opposition.mirror(self.picks)
        self._steps.setHidden(self.opposition.contestant() is not None)
        for part in (self._roll, self._save):
            part.setEnabled(ready)
        self.size_label.setVisible(ready)
        self.odds.setText("")
        if not ready:
            self.working.show_text(tr("Click an attribute, then a skill or a second attribute."))
            return
        try:
            self._show_pool()
        except Unsolved:
            self.odds.setText("…")
        except Refusal as refusal:
            self.working.show_text(explain(refusal))

    def _show_pool(self) -> None:
        draft = Draft(self.desk.campaign)
        turn = Turn(draft, self._character)
        pool = read_pool(self._check(), turn, self.desk.modifier)
        size, terms = pool.dice_pool(turn), pool.terms(turn)
        self.size_label.setText(
            say(fact("chance_die") if terms.chance_die else fact("pool.dice", count=size.value))
        )
        remarks = [size.working]
        if terms.untrained:
            code = "untrained_fails" if terms.hopeless else "untrained_loses"
            remarks.append(fact(code, skill=terms.untrained, count=terms.penalty))
        if terms.earned:
            remarks.append(fact("pool.earned", count=terms.earned))
        self.working.show_text(" · ".join(map(say, remarks)))
        opposed, solve = self._opposed(), self._reckoner.solve
        self.odds.setText(
            brief(Odds(success=opposed.chance(draft, solve)) if opposed else pool.odds(turn, solve))
        )

    def _play(self) -> None:
        with self.desk.guarded():
            if opposed := self._opposed():
                self.desk.rolling.play(opposed)
                self.desk.switch(modifier=0)
            else:
                self.desk.roll_or_refuse(self._check(), [self._character])
            self._rolled = True
            for side in (self._extras, self.opposition.extras):
                side.willpower.setChecked(False)
            self._refresh()

    def _pin(self) -> None:
        with self.desk.guarded():
            roster.pin(self.desk.campaign, self.sheet, self._line())
