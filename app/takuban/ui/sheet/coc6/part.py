"""What the parts of the investigator's sheet share."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from takuban.render.words import say
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary
from takuban.rules.draft import Procedure
from takuban.ui.desk import Desk


class SheetPart(QWidget):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk

    @property
    def sheet(self) -> Investigator:
        """The chosen investigator as they are now, with whatever was just typed."""
        character = self.desk.character
        assert isinstance(character, Investigator)
        return character

    def roll(self, key: str, suffix: str = "", *, secret: bool | None = None) -> None:
        """Roll a value by its name in the window's language, as it would be typed in the tray."""
        self.desk.flushing.emit()
        vocabulary = InvestigatorVocabulary(self.desk.rules, self.sheet)
        name = say(vocabulary.term(key).label)
        self.desk.roll((name if vocabulary.key_of(name) == key else key) + suffix, secret=secret)

    def play(self, procedure: Callable[..., Procedure], **details: object) -> None:
        """Play one of the sheet's procedures, in secret if the tray says so. The caller guards it."""
        self.desk.rolling.play(procedure(character=self.sheet.id, secret=self.desk.secret, **details))


class SheetSection(SheetPart):
    """One of the tabs under the characteristics."""

    def show_sheet(self, sheet: Investigator) -> None:
        raise NotImplementedError
