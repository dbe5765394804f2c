"""What the editor's pages share: the rules as edited so far, and what is wrong with them."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Signal

from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_edit import Place, RulesEdit


class Step(Struct, frozen=True):
    what: str
    place: Place | None
    # The rules on the far side of it.
    state: RulesEdit


class Session(QObject):
    changed = Signal()
    # Something went at one stroke. Carries the news of it.
    swept = Signal(str)

    def __init__(self, rules: Ruleset, parent: QObject, *, read_only: bool) -> None:
        super().__init__(parent)
        self.read_only = read_only
        self.edit = RulesEdit(rules)
        self._past: list[Step] = []
        self._future: list[Step] = []
        self._typing: tuple[str, Place | None] | None = None
        self.problems = self.edit.problems()

    @property
    def rules(self) -> Ruleset:
        return self.edit.rules

    @contextmanager
    def editing(
        self, what: str, place: Place | None = None, *, typing: bool = False, news: str = ""
    ) -> Iterator[RulesEdit]:
        """One undo step, which goes on while `typing` does in one field. A sweeping one has `news`."""
        before = self.edit.copy()
        yield self.edit
        if not (typing and self._typing == (what, place)):
            self._past.append(Step(what, place, before))
        self._typing = (what, place) if typing else None
        self._future.clear()
        self._announce()
        if news:
            self.swept.emit(news)

    def travel(self, *, back: bool) -> Step | None:
        """Undo or redo a step, if there is one."""
        source, target = (self._past, self._future) if back else (self._future, self._past)
        if not source:
            return None
        step = source.pop()
        target.append(replace(step, state=self.edit.copy()))
        self.edit.rules, self.edit.rejected = step.state.rules, step.state.rejected
        self._typing = None
        self._announce()
        return step

    def _announce(self) -> None:
        self.problems = self.edit.problems()
        self.changed.emit()
