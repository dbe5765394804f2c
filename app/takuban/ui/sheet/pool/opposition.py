"""Who opposes a check, and with which pool."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame

from takuban.campaign.notices import Change
from takuban.render.words import language, say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.pool.names import GAUGE_NAMES, SPECIALTY, label_of, skill_ids, typed_name
from takuban.rules.pool.opposed import Contestant
from takuban.rules.pool.settings import ATTRIBUTES, SPECIALTY_DICE, WILLPOWER_DICE
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.pool.values import value_of, willpower_of
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset, StoredRules
from takuban.ui.desk import Desk
from takuban.ui.widgets.basics import button, label
from takuban.ui.widgets.flow import FlowLayout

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


class Extras:
    """A specialty and a willpower, which either side of a check can add to its pool."""

    def __init__(self, side: str, changed: Callable[[], object]) -> None:
        self.specialty = button("", changed, name=f"{side}specialty")
        tip = tr("The roll spends one willpower.")
        self.willpower = button("", changed, name=f"{side}spend_willpower", tip=tip)
        self.toggles = (self.specialty, self.willpower)
        for toggle in self.toggles:
            toggle.setCheckable(True)

    def show_sheet(self, rules: Ruleset, sheet: Reincarnator) -> None:
        self.specialty.setText(f"{say(SPECIALTY)} +{rules[SPECIALTY_DICE]}")
        self.willpower.setText(f"{say(GAUGE_NAMES['willpower'])} +{rules[WILLPOWER_DICE]}")
        self.willpower.setEnabled(willpower_of(rules, sheet) > 0)
        self.willpower.setChecked(self.willpower.isChecked() and self.willpower.isEnabled())

    def clear(self) -> None:
        for toggle in self.toggles:
            toggle.setChecked(False)

    def line(self, rules: Ruleset, keys: Iterable[str]) -> str:
        """The pool as it would be typed in the tray."""
        extras = zip(self.toggles, (SPECIALTY, GAUGE_NAMES["willpower"]), strict=True)
        names = [typed_name(rules, key, language()) for key in keys]
        return "+".join((*names, *(say(name) for toggle, name in extras if toggle.isChecked())))


class Opposition(QFrame):
    """The opponent's pool, shown while `who`, which is for the owner to lay out, names one."""

    changed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.who = _box("opponent", tr("Opponent"))
        self._first = _box("opposing_attribute", tr("Attribute"))
        self._second = _box("opposing_skill", tr("Skill"))
        self.extras = Extras("opposing_", self.changed.emit)
        # Until the opponent's pool is chosen, it is the same as that of the one who acts.
        self._mirrored: list[str] = []
        self._own_pool = False
        title = label(tr("Opponent"), "muted")
        self.setLayout(FlowLayout(title, self._first, self._second, *self.extras.toggles, gap=4))
        self.who.activated.connect(self._change_opponent)
        for box in (self._first, self._second):
            box.activated.connect(self._choose_pool)
        desk.chosen.connect(self._change_opponent)
        desk.changed.connect(self._follow)

    def contestant(self) -> Contestant | None:
        if not self.who.currentData():
            return None
        keys = dict.fromkeys(filter(None, (self._first.currentData(), self._second.currentData())))
        return Contestant(self.who.currentData(), self.extras.line(self._desk.rules, keys))

    def mirror(self, picks: list[str]) -> None:
        self._mirrored = list(picks)
        if not self._own_pool:
            first, second = (*picks, "", "")[:2]
            self._first.setCurrentIndex(max(self._first.findData(first), 0))
            self._second.setCurrentIndex(max(self._second.findData(second), 0))

    def refresh(self) -> None:
        desk, rules = self._desk, self._desk.rules
        others = (one for one in roster_of(desk.campaign) if one != desk.character)
        names = {one.id: tr("vs {name}", name=name_of(one)) for one in others}
        _fill(self.who, {"": tr("Unopposed")} | names)
        opponent = desk.campaign.find(Reincarnator, self.who.currentData())
        if opponent:
            worded = {
                key: f"{say(label_of(rules, key))} {value_of(rules, opponent, key)}"
                for key in (*skill_ids(rules, opponent), *rules[ATTRIBUTES])
            }
            _fill(self._first, {key: worded[key] for key in rules[ATTRIBUTES]})
            _fill(self._second, {"": "—"} | worded)
            self.extras.show_sheet(rules, opponent)
            self.mirror(self._mirrored)
        self.setVisible(opponent is not None)
        self.changed.emit()

    def _change_opponent(self) -> None:
        self._own_pool = False
        self.extras.clear()
        self.refresh()

    def _choose_pool(self) -> None:
        self._own_pool = True
        self.changed.emit()

    def _follow(self, change: Change) -> None:
        if change.touches(Character, StoredRules):
            self.refresh()
