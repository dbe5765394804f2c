"""Secret Psychology: the player's question, and a line for each answer that the KP still owes."""

from PySide6.QtWidgets import QFrame, QWidget

from takuban.campaign.notices import Change
from takuban.common.text import storable
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.coc6.aid.psychology import AnswerReading, Reading, ReadSomeone
from takuban.rules.records import Character
from takuban.ui.party.game import PartyGame
from takuban.ui.party.parts import CharacterBox, name_label, rebuild, wrapping
from takuban.ui.widgets.basics import ElidedLabel, button, column, frame, label, pill, row, styled
from takuban.ui.widgets.fields import KEPT, keep_chosen, keep_typed
from takuban.ui.widgets.pager import Pager
from takuban.ui.widgets.typing import EnterLine

_LONGEST_TEXT = 1_000
_ANSWERS = "psychology.answers"


class PsychologyPanel(QFrame):
    def __init__(self, game: PartyGame) -> None:
        super().__init__()
        styled(self, "card")
        self._game, self._desk = game, game.desk
        self._who = CharacterBox(game, "asker", tr("Those ticked"))
        self._question = _line("question", tr("Whose words, which, and what do they want to know?"))
        self._question.entered.connect(self._ask)
        self._rows = column(gap=4)
        self._pager = Pager(self._desk, "readings", self._refresh)
        self._answers: dict[str, EnterLine] = {}
        advice = ElidedLabel(tr("Players see the question and your answer, never the die."), "caption")
        self.setLayout(
            column(
                row(label(tr("Psychology"), "strong"), (advice, 1)),
                row(self._who, (self._question, 1), button(tr("Roll in secret"), self._ask, name="ask")),
                self._rows,
                margin=(12, 10, 12, 12),
            )
        )
        game.desk.changed.connect(self._follow)
        game.desk.chosen.connect(self._follow_choice)
        keep_typed(self._desk, "psychology.question", self._question)
        keep_chosen(self._desk, "psychology.asker", self._who)
        if not self._question.text():
            self._follow_choice()
        self._refresh()

    def _follow_choice(self) -> None:
        if self._desk.character:
            self._who.setCurrentIndex(max(self._who.findData(self._desk.character.id), 0))

    def _ask(self) -> None:
        with self._desk.guarded():
            chosen = self._who.currentData()
            askers = (chosen,) if chosen else self._game.ticked_ids()
            self._desk.rolling.play(ReadSomeone(askers=askers, question=self._question.text()))
            self._question.clear()

    def _follow(self, change: Change) -> None:
        if change.touches(Reading):
            askers = [asker.id for asker, _ in self._asked()]
            first = next((one for one in askers if one in change.ids(Reading)), None)
            if first:
                self._pager.include(askers.index(first))
            self._refresh()
            # Just rolled, at once or after the prompt for real dice: what is typed next is the answer.
            if first and change.added_entries and self.isVisible():
                self._answers[first].setFocus()

    def _asked(self) -> list[tuple[Character, Reading]]:
        campaign = self._desk.campaign
        found = ((campaign.find(Character, one.id), one) for one in campaign.records(Reading).values())
        return sorted(((asker, one) for asker, one in found if asker), key=lambda pair: pair[0].order)

    def _refresh(self) -> None:
        campaign = self._desk.campaign
        typed = {asker: text for asker, text in self._typed().items() if campaign.find(Reading, asker)}
        self._desk.keep(_ANSWERS, typed)
        self._answers = {}
        asked = [(asker, reading, typed.get(asker.id, "")) for asker, reading in self._asked()]
        rebuild(self._rows, self._pager.rows(asked, lambda one: self._row(*one)))

    def _typed(self) -> dict[str, str]:
        """Answers that are not given yet, by asker, also on other pages."""
        return self._desk.recall(_ANSWERS, {})

    def _row(self, asker: Character, reading: Reading, typed: str) -> QWidget:
        line = self._answers[asker.id] = _line("answer", tr("Your answer, for all to see"))
        line.setText(typed)
        line.setProperty(KEPT, True)
        line.textEdited.connect(
            lambda text: self._desk.keep(_ANSWERS, self._typed() | {asker.id: storable(text)})
        )

        def answer() -> None:
            place = list(self._answers).index(asker.id)
            self._desk.play(AnswerReading(asker=asker.id, answer=line.text()))
            # The row that has moved up, which is where the KP is looking.
            lines = [*self._answers.values()] or [self._question]
            lines[min(place, len(lines) - 1)].setFocus()

        line.entered.connect(answer)
        tip = tr("With no text, the question is put away as answered aloud.")
        return frame(
            row(
                name_label(say(name_of(asker))),
                pill(say(reading.grade), "good" if reading.success else "bad"),
                (wrapping(reading.question), 2),
                (line, 3),
                button(tr("Answer", "verb"), answer, tip=tip),
                gap=6,
            )
        )


def _line(name: str, prompt: str) -> EnterLine:
    line = EnterLine()
    line.setObjectName(name)
    line.setAccessibleName(prompt)
    line.setPlaceholderText(prompt)
    line.setMaxLength(_LONGEST_TEXT)
    return line
