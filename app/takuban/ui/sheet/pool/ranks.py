"""The first tab: attributes and skills by category, the points left, and the bar that rolls them."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QFrame, QLabel, QPushButton, QSizePolicy, QWidget

from takuban.campaign import auditing, pool_sheets
from takuban.models.sheet.pool.base import title_of
from takuban.models.sheet.pool.effects import ModifierTable
from takuban.models.sheet.pool.gear import WeaponTable
from takuban.render.words import tr
from takuban.rules.pool import creation
from takuban.rules.pool.creation import Allotment, Budget
from takuban.rules.pool.names import group_of, skill_ids
from takuban.rules.pool.settings import ATTRIBUTES, GROUPS
from takuban.rules.pool.sheet import Reincarnator
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.pool.asking import ask_own_skill
from takuban.ui.sheet.pool.check_bar import CheckBar
from takuban.ui.sheet.pool.part import PoolPart, is_being_made, tone_of
from takuban.ui.sheet.pool.rank_row import RankRow
from takuban.ui.sheet.pool.sections import Section
from takuban.ui.sheet.prose import scrolled
from takuban.ui.widgets.basics import STRETCH, button, clear, column, frame, label, plain_tip, row, styled
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.focus import ARROWS, ENTRANCE, step_among
from takuban.ui.widgets.split_row import SplitRow

# The shortest card has room for the button, and for imported skills that have no category yet.
_HOLDS_OWN_SKILLS = "social"


def _worded(what: str, points: Allotment) -> str:
    if not points.legal:
        return tr("{what}: free points overspent by {count}", what=what, count=-points.free.left)
    if points.free.left:
        return tr("{what} {left} (free {free})", what=what, left=points.left, free=points.free.left)
    return f"{what} {points.left}"


class _PointsLeft(PoolPart):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._pills = {
            key: button("", partial(self.field_wanted.emit, key), "pill", name=f"left:{key}")
            for key in ("attributes", "skills", "specialties", "feats", "languages")
        }
        tip = tr("From then on, what is gained is not counted against the points of creation.")
        finish = button(tr("Finish creation"), self._finish, name="finish_creation", tip=tip)
        pills = frame(FlowLayout(*self._pills.values(), gap=4))
        self.setLayout(
            row(label(tr("Points left"), "muted"), (column(STRETCH, pills, STRETCH, gap=0), 1), finish)
        )

    def show_sheet(self, sheet: Reincarnator) -> None:
        rules, build = self.desk.rules, sheet.build()
        left = {
            "specialties": creation.specialty_points(rules, build).left,
            "feats": creation.feat_points(rules, build).left,
            "languages": creation.language_points(rules, build).left,
        }
        shared = {
            "attributes": creation.attribute_points(rules, build),
            "skills": creation.skill_points(rules, build),
        }
        for key, count in left.items():
            styled(self._pills[key], tone=tone_of(count)).setText(f"{title_of(key)} {count}")
        for key, points in shared.items():
            tone = tone_of(points.left) if points.legal else "bad"
            styled(self._pills[key], tone=tone).setText(_worded(title_of(key), points))

    def _finish(self) -> None:
        with self.desk.guarded():
            pool_sheets.set_founded(self.desk.campaign, self.sheet, True)


class _GroupCard(QFrame):
    def __init__(self, title: str, *last: QPushButton) -> None:
        super().__init__()
        styled(self, "card")
        self.attributes, self.skills = column(gap=0), column(gap=0)
        self.shares = label(look="caption"), label(look="caption")
        for share in self.shares:
            share.setToolTip(plain_tip(tr("Spent, and this category's share. Free points pay for the rest.")))
        rule = styled(QFrame(), "rule")
        rule.setFixedHeight(1)
        heading = row(SplitRow(label(title, "caption"), frame(row(*self.shares)), gap=0), margin=(7, 0, 4, 0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setLayout(
            column(heading, self.attributes, rule, self.skills, STRETCH, *last, gap=3, margin=(5, 5, 5, 3))
        )


def _show_share(share: QLabel, kind: str, budget: Budget, shown: bool) -> None:
    share.setText(f"{title_of(kind)} {budget.spent}/{budget.total}")
    share.setVisible(shown)


class RanksSection(Section):
    """A `short` one lists trained skills only, and has the weapons and modifiers beneath."""

    def __init__(self, desk: Desk, *, short: bool = False) -> None:
        super().__init__(desk, *((WeaponTable(desk), ModifierTable(desk)) if short else ()))
        self._short = short
        self.rows: dict[str, RankRow] = {}
        self._laid_out: object = None
        self._points = _PointsLeft(desk)
        self._points.field_wanted.connect(self.field_wanted)
        title = tr("A skill of your own")
        self._add = button(title, partial(ask_own_skill, self, title), "flat", name="add_skill")
        self._add.setIcon(theme.icon("plus"))
        self._cards = {
            group: _GroupCard(tr(name), *([self._add] if group == _HOLDS_OWN_SKILLS else []))
            for group, name in GROUPS.items()
        }
        self._untrained = QCheckBox(tr("Show untrained skills"))
        self._untrained.setObjectName("untrained")
        self._untrained.clicked.connect(lambda: self.show_sheet(self.sheet))
        self.bar = CheckBar(desk)
        self.bar.picks_changed.connect(self._mark_picks)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            rolling = QShortcut(QKeySequence(keys), self, self.bar.press_roll, autoRepeat=False)
            rolling.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        cards = row(*((card, 1) for card in self._cards.values()), gap=6)
        self.area = scrolled(self._points, cards, row(self._untrained, STRETCH), *self.panels.values())
        # It scrolls by itself, and must not push the bar off the page.
        self.area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.setLayout(column((self.area, 1), self.bar, gap=6))

    def show_sheet(self, sheet: Reincarnator) -> None:
        super().show_sheet(sheet)
        rules, making = self.desk.rules, is_being_made(sheet)
        everything = not self._short or self._untrained.isChecked()
        keys = [*rules[ATTRIBUTES], *skill_ids(rules, sheet)]
        if self._laid_out != (rules, keys, sheet.categories):
            self._laid_out = (rules, keys, sheet.categories)
            self._lay_out(sheet, keys)
        review = auditing.review(self.desk.campaign, sheet)
        for key, rank_row in self.rows.items():
            wanted = everything or key in rules[ATTRIBUTES] or sheet.skills.get(key)
            rank_row.setVisible(bool(wanted))
            rank_row.show_reviewed(sheet, review.at(f"rank:{key}"))
        self._untrained.setVisible(self._short)
        self._add.setVisible(everything)
        self._points.setVisible(making)
        self._points.show_sheet(sheet)
        attributes, skills = (
            creation.attribute_points(rules, sheet.build()),
            creation.skill_points(rules, sheet.build()),
        )
        for group, card in self._cards.items():
            _show_share(card.shares[0], "attributes", attributes.groups[group], making)
            _show_share(card.shares[1], "skills", skills.groups[group], making)
        self.bar.show_sheet(sheet)

    def show_field(self, kind: str, key: str) -> None:
        if kind in self.panels:
            super().show_field(kind, key)
            return
        attributes = self.desk.rules[ATTRIBUTES]
        first = next((own for own in self.rows if (own in attributes) == (kind == "attributes")), "")
        if rank_row := self.rows.get(key or first):
            self.area.ensureWidgetVisible(rank_row)
            rank_row.field.setFocus()

    def _lay_out(self, sheet: Reincarnator, keys: list[str]) -> None:
        rules = self.desk.rules
        for card in self._cards.values():
            clear(card.attributes)
            clear(card.skills)
        self.rows = {key: RankRow(self.desk, key) for key in keys}
        for key, rank_row in self.rows.items():
            card = self._cards[group_of(rules, sheet, key) or _HOLDS_OWN_SKILLS]
            (card.attributes if key in rules[ATTRIBUTES] else card.skills).addWidget(rank_row)
            rank_row.pick.setProperty(ENTRANCE, key == keys[0])
            rank_row.pick.installEventFilter(self)
            rank_row.picked.connect(self.bar.pick)
            rank_row.field_wanted.connect(self.field_wanted)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows go from name to name, past the figures that Tab would stop at."""
        pressed = event.type() == QEvent.Type.KeyPress
        if (
            pressed
            and isinstance(event, QKeyEvent)
            and isinstance(watched, QWidget)
            and event.key() in ARROWS
        ):
            step_among([one.pick for one in self.rows.values()], watched, ARROWS[event.key()])
            return True
        return False

    def _mark_picks(self) -> None:
        for key, rank_row in self.rows.items():
            rank_row.pick.setChecked(key in self.bar.picks)
