"""Asking for the name of a specialty, a sub-skill or a skill of the character's own."""

from collections.abc import Callable

from PySide6.QtWidgets import QComboBox, QLineEdit

from takuban.campaign import pool_sheets
from takuban.common.messages import Refusal
from takuban.common.text import narrow, storable
from takuban.render.words import tr
from takuban.rules.pool.settings import GROUPS
from takuban.rules.pool.sheet import CUSTOM
from takuban.rules.pool.vocabulary import PoolVocabulary
from takuban.rules.records import LONGEST_NAME
from takuban.ui.sheet.pool.part import PoolPart
from takuban.ui.widgets.basics import Item, label, row
from takuban.ui.widgets.dialogs import Dialog


def ask_name(part: PoolPart, title: str, add: Callable[[str], None], *more: Item) -> None:
    line = QLineEdit(maxLength=LONGEST_NAME, placeholderText=tr("Name"))
    line.setObjectName("new_name")
    line.setAccessibleName(tr("Name"))

    def confirm() -> None:
        if not (name := storable(line.text()).strip()):
            raise Refusal("Type a name first.")
        add(name)

    part.desk.flushing.emit()
    Dialog(part, title, line, *more, verb=tr("Add"), confirm=confirm).open()


def ask_sub_skill(part: PoolPart, title: str, family: str) -> None:
    def add(name: str) -> None:
        key = f"{family}:{narrow(name)}"
        _refuse_taken(part, key)
        pool_sheets.set_rank(part.desk.campaign, part.sheet, key, 1)

    ask_name(part, title, add)


def ask_own_skill(part: PoolPart, title: str) -> None:
    category = QComboBox()
    category.setObjectName("category")
    category.setAccessibleName(tr("Category"))
    for group, name in GROUPS.items():
        category.addItem(tr(name), group)

    def add(name: str) -> None:
        _refuse_taken(part, name)
        key = f"{CUSTOM}:{narrow(name)}"
        pool_sheets.file_skill(part.desk.campaign, part.sheet, key, category.currentData())

    ask_name(part, title, add, row(label(tr("Category"), "muted"), (category, 1)))


def _refuse_taken(part: PoolPart, typed: str) -> None:
    """The tray could not tell two of one name apart."""
    if taken := PoolVocabulary(part.desk.rules, part.sheet).find(typed):
        raise Refusal("{name} is on the sheet already.", name=taken.label)
