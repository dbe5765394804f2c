"""What can be done with a card of the log."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from takuban.campaign import roster
from takuban.campaign.log import Logged, Reveal
from takuban.campaign.notices import Change
from takuban.common.facts import fact
from takuban.render.cards import as_text
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.ui.desk import Desk


class CardActions(QObject):
    amend_wanted = Signal()
    # The offers on the latest cards have changed.
    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._amendable = desk.rolling.amendable()
        desk.changed.connect(self._follow)

    def offered(self, logged: Logged, *, hidden: bool, opened: bool) -> tuple[tuple[str, str], ...]:
        """A closed card offers only what is likely to be wanted at once."""
        entry = logged.entry
        offers = []
        if hidden and not logged.struck:
            offers.append(("reveal", tr("Reveal")))
        if self._amendable and logged.id in self._amendable[0]:
            entries, seen = self._amendable
            if opened or (seen.questions and logged.id == entries[-1]):
                answers = [question.options[question.answer] for question in seen.questions]
                only = len(answers) == 1 and not opened
                offers.append(("amend", tr("Change: {answer}", answer=answers[0]) if only else tr("Change…")))
        if opened:
            if entry.command:
                offers.append(("again", tr("Roll again")))
            offers.append(("copy", tr("Copy")))
            if entry.command and self._desk.campaign.find(Character, entry.actor):
                offers.append(("pin", tr("Pin")))
        return tuple(offers)

    def do(self, key: str, logged: Logged) -> None:
        desk, entry = self._desk, logged.entry
        if key == "copy":
            QGuiApplication.clipboard().setText(as_text(entry))
            desk.tell(tr("Copied"))
        elif key == "amend":
            self.amend_wanted.emit()
        elif key == "again":
            desk.roll_again(entry)
        elif key == "reveal":
            with desk.guarded(), desk.campaign.edit(fact("undo.reveal")) as draft:
                draft.put(Reveal(id=str(logged.id)))
        elif character := desk.campaign.find(Character, entry.actor):
            with desk.guarded():
                roster.pin(desk.campaign, character, entry.command)

    def _follow(self, _change: Change) -> None:
        self._amendable = self._desk.rolling.amendable()
        self.changed.emit()
