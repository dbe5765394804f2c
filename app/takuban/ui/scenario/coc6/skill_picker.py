"""Choosing a few of an investigator's skills."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QAbstractItemView, QListView, QListWidget, QListWidgetItem, QWidget

from takuban.common.text import fold
from takuban.render.words import say, tr
from takuban.rules.coc6 import skills
from takuban.rules.coc6.growth.gains import why_not_growing
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.skill_names import skill_names
from takuban.rules.ruleset import Ruleset
from takuban.ui.widgets.basics import ElidedLabel, column, plain_tip, row
from takuban.ui.widgets.typing import EnterLine

_ID = Qt.ItemDataRole.UserRole
_SPELLINGS = Qt.ItemDataRole.UserRole + 1
_CELL = QSize(192, 26)


class SkillPicker(QWidget):
    """A click picks or drops a skill; so does Enter, for the first that the search finds.

    One pick too many takes the place of the oldest. Skills with points come first.
    """

    changed = Signal()

    def __init__(
        self,
        rules: Ruleset,
        investigator: Investigator,
        most: int,
        chosen: Sequence[str] = (),
        *,
        any_skill: bool = False,
    ) -> None:
        super().__init__()
        self._most = most
        self._names: dict[str, str] = {}
        self.search = EnterLine()
        self.search.setObjectName("skill_search")
        self.search.setPlaceholderText(tr("Search skills"))
        self.search.setAccessibleName(tr("Search skills"))
        self.search.setFixedWidth(_CELL.width())
        self.search.textChanged.connect(self._filter)
        self.search.entered.connect(self._pick_first)
        self._summary = ElidedLabel(look="muted")
        self.list = QListWidget()
        self.list.setObjectName("skill_list")
        self.list.setAccessibleName(tr("Skills"))
        self.list.setFlow(QListView.Flow.LeftToRight)
        self.list.setWrapping(True)
        self.list.setResizeMode(QListView.ResizeMode.Adjust)
        self.list.setSelectionMode(QAbstractItemView.SelectionMode.MultiSelection)
        self.list.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        for skill_id in sorted(
            skills.skill_ids(rules, investigator), key=lambda one: one not in investigator.skills
        ):
            self._add(rules, investigator, skill_id, any_skill=any_skill)
        self.chosen = [one for one in chosen if one in self._names]
        self._show_choice()
        self.list.itemSelectionChanged.connect(self._follow_selection)
        self.setLayout(column(row(self.search, (self._summary, 1), gap=12), (self.list, 1)))

    def _add(self, rules: Ruleset, investigator: Investigator, skill_id: str, *, any_skill: bool) -> None:
        names = skills.name_of(rules, investigator, skill_id)
        item = QListWidgetItem(f"{say(names)} {skills.total_of(rules, investigator, skill_id)}", self.list)
        item.setSizeHint(_CELL)
        item.setData(_ID, skill_id)
        item.setData(
            _SPELLINGS, [fold(one) for one in (*names.spellings(), *skill_names(rules).aliases(skill_id))]
        )
        reason = why_not_growing(rules, investigator, skill_id)
        item.setToolTip(plain_tip(say(reason or names)))
        if reason and not any_skill:
            item.setFlags(Qt.ItemFlag.NoItemFlags)
        else:
            self._names[skill_id] = say(names)

    def _items(self) -> list[QListWidgetItem]:
        return [self.list.item(place) for place in range(self.list.count())]

    def _filter(self, text: str) -> None:
        wanted = fold(text)
        for item in self._items():
            item.setHidden(not any(wanted in spelling for spelling in item.data(_SPELLINGS)))

    def _pick_first(self) -> None:
        wanted = fold(self.search.text())
        found = [item for item in self._items() if not item.isHidden() and item.data(_ID) in self._names]
        if wanted and found:
            best = min(found, key=lambda item: wanted not in item.data(_SPELLINGS))
            best.setSelected(not best.isSelected())
            self.search.clear()

    def _follow_selection(self) -> None:
        selected = [item.data(_ID) for item in self.list.selectedItems()]
        kept = [one for one in self.chosen if one in selected]
        picks = list(dict.fromkeys((*kept, *selected)))
        self.chosen = picks[max(len(picks) - self._most, 0) :]
        self._show_choice()
        self.changed.emit()

    def _show_choice(self) -> None:
        self.list.blockSignals(True)
        for item in self._items():
            item.setSelected(item.data(_ID) in self.chosen)
        self.list.blockSignals(False)
        names = [self._names[one] for one in self.chosen]
        self._summary.show_text(f"{len(names)} / {self._most}  {say(names)}")
