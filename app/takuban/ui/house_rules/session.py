"""What the editor's pages share: the rules as edited so far, and what is wrong with them."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QObject, Signal

from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_edit import RulesEdit


class Session(QObject):
    changed = Signal()
    # Something went at one stroke. Carries its description, and the `RulesEdit` to go back to.
    swept = Signal(str, object)

    def __init__(self, rules: Ruleset, parent: QObject, *, read_only: bool) -> None:
        super().__init__(parent)
        self.read_only = read_only
        self.edit = RulesEdit(rules)
        self.problems = self.edit.problems()

    @property
    def rules(self) -> Ruleset:
        return self.edit.rules

    @contextmanager
    def editing(self, sweeping: str = "") -> Iterator[RulesEdit]:
        """`sweeping` describes an edit that could not simply be typed back."""
        before = RulesEdit(self.rules)
        before.rejected = dict(self.edit.rejected)
        yield self.edit
        self.problems = self.edit.problems()
        self.changed.emit()
        if sweeping:
            self.swept.emit(sweeping, before)
