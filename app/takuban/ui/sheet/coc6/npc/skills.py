"""The few skills that an NPC has: a button for each, and a line that adds or changes them."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QPushButton

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.coc6 import npcs, own_skills, skills
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.records import LONGEST_NAME
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.sheet.coc6.part import SheetSection
from takuban.ui.widgets.basics import STRETCH, button, clear, column, label, row
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.typing import EnterLine


class FewSkills(SheetSection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._shown: dict[str, str] = {}
        self._line = EnterLine()
        self._line.setObjectName("npc_skills")
        self._line.setAccessibleName(tr("Add a skill"))
        self._line.setPlaceholderText(tr("Add or change: Listen 50, Hide 40"))
        self._line.setMaxLength(10 * LONGEST_NAME)
        self._line.setFixedWidth(300)
        self._line.entered.connect(self._take_line)
        self._chips = FlowLayout()
        self.setLayout(column(row(label(tr("Skills"), "strong"), STRETCH, self._line), self._chips, gap=6))

    def show_sheet(self, sheet: Investigator) -> None:
        rules = self.desk.rules
        texts = {
            key: f"{say(skills.name_of(rules, sheet, key))} {skills.total_of(rules, sheet, key)}"
            for key in sheet.skills
        }
        # Rebuilding at every change would take the keyboard off a button.
        if texts != self._shown:
            self._shown = texts
            clear(self._chips)
            for key, text in texts.items():
                self._chips.addWidget(self._chip(key, text))

    def _chip(self, key: str, text: str) -> QPushButton:
        tip = tr("Click to roll. Right-click to change or remove.")
        chip = button(text, partial(self.roll, key), name=f"skill_{key}", tip=tip)
        chip.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        chip.customContextMenuRequested.connect(lambda place: self._offer(key, chip.mapToGlobal(place)))
        return chip

    def _offer(self, key: str, place: QPoint) -> None:
        menu = QMenu(self)
        menu.aboutToHide.connect(menu.deleteLater)
        add_action(menu, tr("Roll in secret"), partial(self.roll, key, secret=True), name="roll_secretly")
        add_action(menu, tr("Edit"), partial(self._retype, key), name="change_skill")
        add_action(menu, tr("Remove"), partial(self._remove, key), name="remove_skill")
        menu.popup(place)

    def _retype(self, key: str) -> None:
        text = self._shown[key]
        self._line.setFocus()
        self._line.setText(text)
        self._line.setSelection(text.rindex(" ") + 1, len(text))

    def _take_line(self) -> None:
        with self.desk.guarded():
            rules, before = self.desk.rules, self.sheet
            after = npcs.with_typed_skills(rules, before, self._line.text())
            moves = tuple(
                sheets.moved(
                    skills.name_of(rules, after, key).fact(),
                    skills.total_of(rules, before, key) if key in before.skills else None,
                    skills.total_of(rules, after, key),
                )
                for key, skill in after.skills.items()
                if skill != before.skills.get(key)
            )
            sheets.update(self.desk.campaign, after, fact("npc.skills"), fact("listed", items=moves))
            self._line.clear()

    def _remove(self, key: str) -> None:
        with self.desk.guarded():
            name = skills.name_of(self.desk.rules, self.sheet, key).fact()
            changed = own_skills.removed(self.desk.rules, self.sheet, key)
            sheets.update(self.desk.campaign, changed, name, fact("sheet.lost", what=name))
