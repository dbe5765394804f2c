"""Asking which rules, for a new campaign or a player's new character."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QListWidget, QWidget

from takuban.common.messages import N_
from takuban.common.text import storable
from takuban.render.words import say, tr
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import BUILT_IN, built_in
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog

_ABOUT = {
    "coc6": N_("The base game, with no house rules"),
    "shenmao": N_("Call of Cthulhu with 5% criticals, skill caps and three rerolls"),
    "tiantang": N_("The Shenmao rules, with this table's own additions"),
    "action-points": N_("Call of Cthulhu with action-point combat on a line of five cells"),
    "infinite-horror": N_("Pools of D10s"),
}


class RulesList(QListWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rules"))
        self._rulesets = [built_in(ruleset_id) for ruleset_id in BUILT_IN]
        for rules in self._rulesets:
            self.addItem(f"{say(rules.name)}\n{tr(_ABOUT[rules.stored.ancestor])}")
        self.setCurrentRow(0)
        self.setSpacing(2)
        self.setMinimumSize(460, 5 * (self.sizeHintForRow(0) + 10))

    def rules(self) -> Ruleset:
        return self._rulesets[self.currentRow()]


def ask_rules(parent: QWidget, chosen: Callable[[Ruleset], object]) -> None:
    choices = RulesList()
    prompt = label(tr("Which rules does your table play by?"), "muted")
    dialog = Dialog(
        parent,
        tr("New character"),
        prompt,
        choices,
        verb=tr("Create"),
        confirm=lambda: chosen(choices.rules()),
    )
    choices.itemDoubleClicked.connect(dialog.accept)
    dialog.open()


def ask_campaign(parent: QWidget, chosen: Callable[[Ruleset, str], object]) -> None:
    title, choices = QLineEdit(placeholderText=tr("Untitled campaign"), maxLength=LONGEST_NAME), RulesList()
    title.setAccessibleName(tr("Name"))
    dialog = Dialog(
        parent,
        tr("New campaign"),
        *(label(tr("Name"), "muted"), title, label(tr("Rules"), "muted"), choices),
        verb=tr("Create"),
        confirm=lambda: chosen(choices.rules(), storable(title.text()).strip() or title.placeholderText()),
    )
    choices.itemDoubleClicked.connect(dialog.accept)
    dialog.open()
