"""Asking which rules, for a new campaign or a player's new character."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLineEdit, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from takuban.campaign import house_rules
from takuban.campaign.folder import DataFolder, table_stem
from takuban.common.messages import N_
from takuban.common.text import storable
from takuban.models.base import Index
from takuban.render.words import say, tr
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import BUILT_IN, built_in
from takuban.ui import theme
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_SHOWN = 7
_ABOUT = {
    "coc6": N_("The base game, with no house rules"),
    "shenmao": N_("Call of Cthulhu with 5% criticals, skill caps and three rerolls"),
    "tiantang": N_("The Shenmao rules, with this table's own additions"),
    "action-points": N_("Call of Cthulhu with action-point combat on a line of five cells"),
    "infinite-horror": N_("Pools of D10s"),
}


class _NameAndAbout(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        name, _, about = index.data().rpartition("\n")
        rect = QRectF(option.rect)
        line = QRectF(rect.x() + 8, rect.y() + 3, rect.width() - 16, rect.height() / 2 - 3)
        with painting.smooth(painter):
            if option.state & QStyle.StateFlag.State_Selected:
                painting.draw_box(painter, rect, "selected", radius=6)
            painting.draw_text(painter, line, name, theme.font(bold=True))
            painting.draw_text(painter, line.translated(0, line.height()), about, theme.font(), "muted")


class RulesList(QListWidget):
    """The tables whose files the user has opened or exported, then the built-in rulesets."""

    def __init__(self, folder: DataFolder, suggested: Ruleset | None = None) -> None:
        super().__init__()
        self.setAccessibleName(tr("Rules"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        offered = [*house_rules.remembered(folder), *map(built_in, BUILT_IN), *filter(None, [suggested])]
        by_stem = {table_stem(rules): rules for rules in offered}
        self._rulesets = list(by_stem.values())
        for stem, rules in by_stem.items():
            parent = built_in(rules.stored.ancestor).name
            about = tr(_ABOUT[stem]) if stem in _ABOUT else tr("House rules on top of {name}", name=parent)
            self.addItem(f"{say(rules.name)}\n{about}")
        self.setCurrentRow(self._rulesets.index(suggested) if suggested else 0)
        self.setItemDelegate(_NameAndAbout(self))
        self.setSpacing(2)
        self.setMinimumSize(460, min(self.count(), _SHOWN) * (self.sizeHintForRow(0) + 10))

    def rules(self) -> Ruleset:
        return self._rulesets[self.currentRow()]


def ask_rules(parent: "MainWindow", chosen: Callable[[Ruleset], object]) -> None:
    choices = RulesList(parent.folder)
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


def ask_campaign(
    parent: "MainWindow", chosen: Callable[[Ruleset, str], object], suggested: Ruleset | None
) -> None:
    title, choices = (
        QLineEdit(placeholderText=tr("Untitled campaign"), maxLength=LONGEST_NAME),
        RulesList(parent.folder, suggested or _game_of(parent)),
    )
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


def _game_of(window: "MainWindow") -> Ruleset | None:
    """Whoever has a campaign open most likely starts another of its kind."""
    return built_in(window.campaign.rules.stored.ancestor) if window.campaign else None
