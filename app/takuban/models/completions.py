"""What the tray offers to finish a half-typed name or command with."""

import re
from functools import lru_cache

from msgspec import Struct
from PySide6.QtCore import QAbstractListModel, QObject, Qt

from takuban.common.messages import N_
from takuban.common.text import fold
from takuban.dice.cursor import plain_text
from takuban.models.base import ROOT, Index
from takuban.render.words import say, tr
from takuban.rules.engine import Hint, Rollable

MOST_OFFERED = 7
COMMON_HINTS = (
    Hint("choice[", N_("Pick one: choice[a,b,c]")),
    Hint("C(", N_("Calculate: C(7/2U)")),
    Hint("x3 ", N_("Repeat a command")),
    Hint(".r ", N_("Roll dice")),
    Hint(".rh ", N_("Roll in secret")),
    Hint(".st ", N_("Change a value: .st hp-3")),
)

# A name may start the line, or follow a space, an operator, a bracket, a bot's keyword or a secret roll's S.
_NAME_START = re.compile(r"^\.(?:r[ach]*|en|st|ww)\s*|^s(?=[^\x00-\x7f])|[\s+\-*/<>=({\[,:]|^")
# Each key is compared with every spelling of every name on the sheet.
_folded_label = lru_cache(maxsize=4096)(fold)


class Completion(Struct, frozen=True):
    # It replaces the text from `start` to the cursor.
    start: int
    text: str
    remark: str


def completions(typed: str, rollables: list[Rollable], hints: tuple[Hint, ...]) -> list[Completion]:
    if not typed.strip():
        return []
    plain = plain_text(typed)
    commands = [
        Completion(0, hint.text, tr(hint.help))
        for hint in (*hints, *COMMON_HINTS)
        if hint.text.lower().startswith(plain) and hint.text.lower() != plain
    ]
    for start in (match.end() for match in _NAME_START.finditer(plain)):
        names = _names(typed, start, rollables)
        if names is None:
            break
        if names:
            return (commands + names)[:MOST_OFFERED]
    return commands[:MOST_OFFERED]


def _names(typed: str, start: int, rollables: list[Rollable]) -> list[Completion] | None:
    """None when the name is already whole, and no longer one starts with it."""
    part = fold(typed[start:])
    if not part or part.isdigit() or typed[start].isspace() or typed[-1].isspace():
        return []
    ranked = []
    whole = False
    closer = "}" if plain_text(typed[:start]).endswith("{") else ""
    for rollable in rollables:
        own = say(rollable.names)
        spellings = [_folded_label(label) for label in (own, *rollable.names.spellings(), *rollable.aliases)]
        if part in spellings and not closer:
            whole = True
        elif (rank := _rank(part, spellings)) is not None:
            remark = "" if rollable.value is None else str(rollable.value)
            ranked.append((rank, -(rollable.value or 0), Completion(start, own + closer, remark)))
    ranked.sort(key=lambda entry: entry[:2])
    return [completion for *_, completion in ranked] or (None if whole else [])


def _rank(part: str, spellings: list[str]) -> int | None:
    if spellings[0].startswith(part):
        return 0
    if any(spelling.startswith(part) for spelling in spellings):
        return 1
    telling = len(part) > 2 or not part.isascii()
    return 2 if telling and any(part in spelling for spelling in spellings) else None


class CompletionModel(QAbstractListModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.offered: list[Completion] = []

    def offer(self, offered: list[Completion]) -> None:
        self.beginResetModel()
        self.offered = offered
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.offered)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if index.isValid() and role == Qt.ItemDataRole.DisplayRole:
            return self.offered[index.row()].text
        if index.isValid() and role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return self.offered[index.row()].remark
        return None
