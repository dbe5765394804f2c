"""Attributes and skills. A click on one of each rolls their pool."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QPushButton, QScrollArea

from takuban.campaign import roster
from takuban.render.words import say, tr
from takuban.rules.pool import names, sheet, values
from takuban.rules.pool.settings import ATTRIBUTES, GROUPS, SKILLS
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.records import Character
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.header import SheetHeader
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import STRETCH, button, clear, column, frame, label, row
from takuban.ui.widgets.fields import NumberField


class PoolPage(SheetPage):
    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        self.header = SheetHeader(desk)
        self.header.subtitle.show_text(
            tr("Click an attribute, then a skill or a second attribute, to roll them.")
        )
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._layout_key: object = None
        self._fields: dict[str, NumberField] = {}
        self._buttons: dict[str, QPushButton] = {}
        self._first: str | None = None
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(frame(column(self._grid, STRETCH)))
        self.setLayout(column(self.header, (scroll, 1), gap=12, margin=theme.MARGIN))

    def show_character(self, character: Character) -> None:
        assert isinstance(character, Reincarnator)
        rules = self._desk.rules
        self.header.show_character(character)
        skills = names.skill_ids(rules, character)
        if self._layout_key != (rules, skills):
            self._layout_key = (rules, skills)
            self._lay_out(skills)
        for key, field in self._fields.items():
            field.show_number(values.rank_of(rules, character, key))

    def _lay_out(self, skills: list[str]) -> None:
        rules = self._desk.rules
        clear(self._grid)
        self._fields, self._buttons, self._first = {}, {}, None
        rows = rules[ATTRIBUTES] | rules[SKILLS]
        for line, (title, keys) in enumerate(
            ((tr("Attributes"), list(rules[ATTRIBUTES])), (tr("Skills"), skills))
        ):
            for place, (group, name) in enumerate(GROUPS.items()):
                # A skill of the user's own belongs to no group, and is listed with the last.
                own = [
                    key
                    for key in keys
                    if getattr(rows.get(key.partition(":")[0]), "group", "social") == group
                ]
                heading = label(f"{title} · {tr(name)}", "caption")
                card = frame(column(heading, *map(self._trait, own), STRETCH, gap=3, margin=10), "card")
                self._grid.addWidget(card, line, place)
                self._grid.setColumnStretch(place, 1)

    def _trait(self, key: str) -> QHBoxLayout:
        name = say(names.name_of(self._desk.rules, key))
        self._buttons[key] = button(name, partial(self._pick, key), "name", name=f"pick_{key}")
        self._buttons[key].setCheckable(True)
        field = self._fields[key] = NumberField(
            self._desk, name, partial(self._save, key), high=sheet.LARGEST_RANK
        )
        field.setObjectName(key)
        field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        field.setFixedWidth(44)
        return row((self._buttons[key], 1), field)

    def _pick(self, key: str) -> None:
        """A second click on the same one rolls it alone."""
        first, self._first = self._first, None if self._first else key
        for own, pick in self._buttons.items():
            pick.setChecked(own == self._first)
        if first:
            self._desk.roll("+".join(dict.fromkeys((first, key))))

    def _save(self, key: str, rank: int | None) -> None:
        character, rules = self._desk.character, self._desk.rules
        if not isinstance(character, Reincarnator) or rank is None:
            return
        if key in rules[ATTRIBUTES]:
            changed = replace(character, attributes=character.attributes | {key: rank})
        else:
            changed = replace(character, skills=character.skills | {key: rank})
        roster.update(self._desk.campaign, changed, names.name_of(rules, key).fact())
