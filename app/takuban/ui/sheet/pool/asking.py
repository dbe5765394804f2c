"""Asking for the name of a specialty, a sub-skill or a skill of the character's own."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from takuban.campaign import pool_sheets
from takuban.common.messages import Refusal
from takuban.common.text import narrow, storable
from takuban.render.words import tr
from takuban.rules.pool.sheet import CUSTOM
from takuban.rules.pool.vocabulary import PoolVocabulary
from takuban.rules.records import LONGEST_NAME
from takuban.ui.sheet.pool.part import PoolPart
from takuban.ui.widgets.dialogs import Dialog


def ask_name(part: PoolPart, title: str, add: Callable[[str], None]) -> None:
    line = QLineEdit(maxLength=LONGEST_NAME)
    line.setObjectName("new_name")
    line.setAccessibleName(tr("Name"))

    def confirm() -> None:
        if not (name := storable(line.text()).strip()):
            raise Refusal("Type a name first.")
        add(name)

    part.desk.flushing.emit()
    Dialog(part, title, line, verb=tr("Add"), confirm=confirm).open()


def ask_skill(part: PoolPart, title: str, family: str = CUSTOM) -> None:
    def add(name: str) -> None:
        key = f"{family}:{narrow(name)}"
        # The tray could not tell two of one name apart.
        if taken := PoolVocabulary(part.desk.rules, part.sheet).find(name if family == CUSTOM else key):
            raise Refusal("{name} is on the sheet already.", name=taken.label)
        pool_sheets.set_rank(part.desk.campaign, part.sheet, key, 1)

    ask_name(part, title, add)
