"""Who opposes a check, and with which pool."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QComboBox

from takuban.campaign.notices import Change
from takuban.render.words import language, say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.pool.names import label_of, skill_ids, typed_name
from takuban.rules.pool.opposed import Contestant
from takuban.rules.pool.settings import ATTRIBUTES
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import value_of
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules
from takuban.ui.desk import Desk

_WIDTH = 118


def _box(name: str, accessible: str) -> QComboBox:
    box = QComboBox()
    box.setObjectName(name)
    box.setAccessibleName(accessible)
    box.setFixedWidth(_WIDTH)
    box.setMaxVisibleItems(20)
    box.view().setMinimumWidth(_WIDTH + 50)
    box.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return box


def _fill(box: QComboBox, choices: dict[str, str]) -> None:
    chosen = box.currentData()
    box.clear()
    for key, text in choices.items():
        box.addItem(text, key)
    box.setCurrentIndex(max(box.findData(chosen), 0))


class Opposition(QObject):
    """Its `boxes` are for the owner to lay out."""

    changed = Signal()

    def __init__(self, desk: Desk, parent: QObject) -> None:
        super().__init__(parent)
        self._desk = desk
        self._who = _box("opponent", tr("Opponent"))
        self._first = _box("opposing_attribute", tr("Attribute"))
        self._second = _box("opposing_skill", tr("Skill"))
        self.boxes = (self._who, self._first, self._second)
        for box in self.boxes:
            box.activated.connect(self.refresh)
        desk.chosen.connect(self.refresh)
        desk.changed.connect(self._follow)

    def contestant(self) -> Contestant | None:
        if not self._who.currentData():
            return None
        keys = dict.fromkeys(filter(None, (self._first.currentData(), self._second.currentData())))
        names = (typed_name(self._desk.rules, key, language()) for key in keys)
        return Contestant(self._who.currentData(), "+".join(names))

    def refresh(self) -> None:
        desk, rules = self._desk, self._desk.rules
        others = (one for one in roster_of(desk.campaign) if one != desk.character)
        names = {one.id: tr("vs {name}", name=name_of(one)) for one in others}
        _fill(self._who, {"": tr("Unopposed")} | names)
        opponent = desk.campaign.find(Reincarnator, self._who.currentData())
        if opponent:
            worded = {
                key: f"{say(label_of(rules, key))} {value_of(rules, opponent, key)}"
                for key in (*skill_ids(rules, opponent), *rules[ATTRIBUTES])
            }
            _fill(self._first, {key: worded[key] for key in rules[ATTRIBUTES]})
            _fill(self._second, {"": "—"} | worded)
        for box in (self._first, self._second):
            box.setVisible(opponent is not None)
        self.changed.emit()

    def _follow(self, change: Change) -> None:
        if change.touches(Character, StoredRules):
            self.refresh()
