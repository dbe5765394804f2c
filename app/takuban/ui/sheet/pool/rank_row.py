"""One attribute or skill: its name to pick, its dots and its number."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from takuban.campaign import pool_sheets
from takuban.common.facts import fact
from takuban.models.sheet.pool.base import Pick
from takuban.render.words import say, tr
from takuban.rules.engine import Finding
from takuban.rules.pool.names import label_of
from takuban.rules.pool.settings import ATTRIBUTES, FAMILIES, GROUPS, SKILLS
from takuban.rules.pool.sheet import CUSTOM, LARGEST_RANK, Category, Modifier, Reincarnator, Specialty
from takuban.rules.pool.values import bonus_successes, figure_of, rank_of
from takuban.ui.desk import Desk
from takuban.ui.sheet.pool.asking import ask_name, ask_sub_skill
from takuban.ui.sheet.pool.part import PoolPart, pop_up
from takuban.ui.sheet.pool.tracks import Dots
from takuban.ui.widgets.basics import button, icon_button, literal, pill, plain_tip, row, styled
from takuban.ui.widgets.fields import NumberField

_HEIGHT = 23
_WITH_DOTS = 190
_AROUND_NAME = 16


class RankRow(PoolPart):
    picked = Signal(str)

    def __init__(self, desk: Desk, key: str) -> None:
        super().__init__(desk)
        self.key = key
        self._name = self._words = say(label_of(desk.rules, key))
        self._is_attribute = key in desk.rules[ATTRIBUTES]
        self.pick = button(self._name, lambda: self.picked.emit(key), "rank", name=f"pick:{key}")
        self.pick.setCheckable(True)
        self.pick.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._mark = pill("")
        self.dots = Dots()
        self.dots.setObjectName(f"dots:{key}")
        self.dots.picked.connect(self._fill)
        self.field = NumberField(desk, self._name, self._save, "bare", high=LARGEST_RANK)
        self.field.setObjectName(f"rank:{key}")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setFixedWidth(26)
        self.field.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self._add = icon_button("plus", tr("Add a sub-skill"), self._ask_sub_skill, name=f"add:{key}")
        styled(self._add, "rank")
        self.setLayout(row((self.pick, 1), self._mark, self._add, self.dots, self.field, gap=2))
        self.setFixedHeight(_HEIGHT)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._offer)

    def show_reviewed(self, sheet: Reincarnator, findings: Sequence[Finding]) -> None:
        rules = self.desk.rules
        rank, figure = rank_of(rules, sheet, self.key), figure_of(rules, sheet, self.key)
        self.dots.show_rank(rank)
        self.field.show_number(rank)
        # A family has no rank of its own, unless an imported sheet gave it one.
        family = self.key in rules[FAMILIES]
        self._add.setVisible(family)
        self.field.setHidden(family and not rank)
        own = [one.name for one in sheet.specialties if one.skill == self.key and one.name]
        self._words = " · ".join((self._name, *own))
        styled(self.pick, weight="strong" if self._is_attribute else "usual" if figure.value else "faint")
        tips = [self._words, *(say(one.message) for one in findings)]
        if figure.value != rank:
            tips.append(f"{say(figure.working)} = {figure.value}")
        if bonus := bonus_successes(rules, self.key, figure.value):
            tips.append(say(fact("pool.earned", count=bonus)))
        self.setToolTip(
            plain_tip("\n".join((*tips, tr("Click to add it to the pool. Right-click for more."))))
        )
        self._mark.setText("⚠" if findings else f"→ {figure.value}")
        styled(self._mark, tone="bad" if findings else "gold").setVisible(
            bool(findings) or figure.value != rank
        )
        self._elide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._elide()

    def _elide(self) -> None:
        """Short of room, the figure stands without its dots."""
        self.dots.setHidden(self.field.isHidden() or self.width() < _WITH_DOTS)
        if layout := self.layout():
            layout.activate()
        room = self.pick.width() - _AROUND_NAME
        self.pick.setText(
            literal(self.pick.fontMetrics().elidedText(self._words, Qt.TextElideMode.ElideRight, room))
        )

    def _fill(self, rank: int) -> None:
        with self.desk.guarded():
            self._save(max(rank, int(self._is_attribute)))

    def _save(self, rank: int | None) -> None:
        pool_sheets.set_rank(self.desk.campaign, self.sheet, self.key, rank or 0)

    def _offer(self, place: QPoint) -> None:
        picks = [Pick("add_modifier", tr("Add a modifier"), self._add_modifier)]
        if not self._is_attribute:
            picks.append(Pick("add_specialty", tr("Add a specialty"), self._ask_specialty))
        if not self._is_attribute and self.key not in self.desk.rules[SKILLS]:
            remove = partial(pool_sheets.remove_skill, self.desk.campaign, self.sheet, self.key)
            picks.append(Pick("remove_skill", tr("Remove"), remove))
        if self.key.startswith(f"{CUSTOM}:"):
            file = partial(pool_sheets.file_skill, self.desk.campaign, self.sheet, self.key)
            picks += [
                Pick(group, tr(GROUPS[group]), partial(file, group), tr("Category"))
                for group in get_args(Category)
                if group != self.sheet.categories.get(self.key)
            ]
        pop_up(self.desk, self, place, picks)

    def _add_modifier(self) -> None:
        modifiers = (*self.sheet.modifiers, Modifier(target=self.key))
        pool_sheets.update(
            self.desk.campaign, replace(self.sheet, modifiers=modifiers), fact("pool.modifiers")
        )
        self.field_wanted.emit(f"modifiers:{len(modifiers) - 1}")

    def _ask_specialty(self) -> None:
        def add(name: str) -> None:
            specialties = (*self.sheet.specialties, Specialty(name=name, skill=self.key))
            changed = replace(self.sheet, specialties=specialties)
            pool_sheets.update(self.desk.campaign, changed, name, fact("sheet.gained", what=name))

        ask_name(self, f"{tr('Add a specialty')} · {self._name}", add)

    def _ask_sub_skill(self) -> None:
        ask_sub_skill(self, f"{tr('Add a sub-skill')} · {self._name}", self.key)
