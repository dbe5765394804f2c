"""Naming a specialisation or a skill of the user's own."""

from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtWidgets import QComboBox, QFormLayout

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.common.text import storable
from takuban.render.words import say, tr
from takuban.rules.coc6 import own_skills, skills
from takuban.rules.coc6.sheet_settings import SKILLS, SPECIALISATIONS
from takuban.rules.coc6.skill_names import CUSTOM, family_of
from takuban.rules.records import LONGEST_NAME
from takuban.ui.sheet.coc6.part import SheetPart
from takuban.ui.widgets.dialogs import Dialog


class SkillDialog(Dialog):
    """Adds a skill, or renames `old`. A listed skill that takes no specialisation gets a note in brackets."""

    def __init__(self, part: SheetPart, done: Callable[[str], None], old: str = "", name: str = "") -> None:
        form = QFormLayout()
        title, verb = (tr("Name the skill"), tr("Apply")) if old else (tr("Add a skill"), tr("Add"))
        super().__init__(part, title, form, verb=verb, confirm=self._apply)
        self._part, self._done, self._old = part, done, old
        rules = part.desk.rules
        self._only_detail = old in rules[SKILLS] and not rules[SKILLS][old].specialised
        self._family = QComboBox()
        self._family.setObjectName("family")
        self._family.setAccessibleName(tr("Kind"))
        self._family.addItem(tr("A skill of your own"), CUSTOM)
        for key, listed in rules[SKILLS].items():
            if listed.specialised or key == family_of(old):
                self._family.addItem(say(listed.name), key)
        self._family.setCurrentIndex(max(self._family.findData(family_of(old)), 0))
        self._family.setEnabled(old not in rules[SKILLS])
        self._name = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self._name.setObjectName("skill_name")
        self._name.setAccessibleName(tr("Name"))
        if line := self._name.lineEdit():
            line.setMaxLength(LONGEST_NAME)
        form.addRow(tr("Kind"), self._family)
        form.addRow(tr("Name"), self._name)
        own = old.partition(":")[2] or part.sheet.skills.get(old, skills.UNTOUCHED).detail
        known = rules[SPECIALISATIONS].get(own)
        self._name.setEditText(say(known.name) if known else own or name)
        self._family.currentIndexChanged.connect(self._suggest)
        self._suggest()
        self._name.setFocus()

    def _suggest(self) -> None:
        typed, family = self._name.currentText(), self._family.currentData()
        rows = self._part.desk.rules[SPECIALISATIONS].values()
        self._name.clear()
        self._name.addItems([say(row.name) for row in rows if family in row.skills])
        self._name.setEditText(typed)

    def _apply(self) -> None:
        desk, sheet, old, text = self._part.desk, self._part.sheet, self._old, self._name.currentText()
        family = self._family.currentData()
        key = old if self._only_detail else own_skills.id_for(desk.rules, sheet, family, text, old)
        name = skills.name_of(desk.rules, sheet, key).fact()
        if self._only_detail:
            skill = replace(sheet.skills.get(old, skills.UNTOUCHED), detail=storable(text).strip())
            sheets.update(desk.campaign, skills.with_skill(sheet, old, skill), name)
        elif old:
            sheets.rename_skill(desk.campaign, sheet, old, key)
        else:
            sheets.update(desk.campaign, own_skills.added(sheet, key), name, fact("sheet.gained", what=name))
        self.finished.connect(lambda: self._done(key))
