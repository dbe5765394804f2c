"""The Skills tab: the search, the budgets and the table."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QLineEdit, QMenu, QWidget

from takuban.campaign import sheets
from takuban.common.facts import fact
from takuban.models.sheet.skills import SkillTable
from takuban.render.words import tr
from takuban.rules.coc6 import occupations, own_skills, skills
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.coc6.skill_names import MYTHOS
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.sheet.coc6.part import SheetSection
from takuban.ui.sheet.coc6.skill_dialog import SkillDialog
from takuban.ui.sheet.table_view import SheetView
from takuban.ui.widgets.basics import column, frame, icon_button, label, plain_tip, row, styled
from takuban.ui.widgets.fields import keep_typed
from takuban.ui.widgets.split_row import SplitRow
from takuban.ui.widgets.typing import EnterLine

_MODIFIERS = ("+20", "+10", "-10", "-20", "*2", "/2")


class BudgetView(QWidget):
    def __init__(self, title: str, name: str) -> None:
        super().__init__()
        self._figures = label(look="strong")
        self._figures.setObjectName(name)
        self.setLayout(row(label(title, "muted"), self._figures, gap=6, margin=(6, 0, 0, 0)))

    def show_budget(self, budget: skills.Budget, unsplit: int) -> None:
        spent = str(budget.spent) if not unsplit else f"{budget.spent}+?" if budget.spent else "?"
        allowed = "—" if budget.allowed is None else budget.allowed
        self._figures.setText(f"{'⚠ ' if budget.overspent else ''}{spent} / {allowed}")
        styled(self._figures, "error" if budget.overspent else "strong")
        if unsplit:
            tip = tr("Only the total is known. Points not accounted for: {count}", count=unsplit)
        else:
            tip = (
                ""
                if budget.allowed is None
                else tr("Points left: {count}", count=budget.allowed - budget.spent)
            )
        self.setToolTip(plain_tip(tip))


class SkillsSection(SheetSection):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.table = SkillTable(desk)
        nothing = tr("No skill to show. Change the search or the filter, or add a skill with +.")
        self.view = SheetView(desk, self.table, tr("Skills"), nothing)
        self.search = EnterLine()
        self.search.setObjectName("skill_search")
        self.search.setPlaceholderText(tr("Search skills"))
        self.search.setAccessibleName(tr("Search skills"))
        self.search.setClearButtonEnabled(True)
        self.search.addAction(theme.icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setFixedWidth(170)
        keep_typed(desk, "skills.search", self.search)
        self._only = QCheckBox(tr("Only with points"))
        self._only.setObjectName("only_with_points")
        self._occupation = BudgetView(tr("Occupation points"), "occupation_budget")
        self._interest = BudgetView(tr("Interest points"), "interest_budget")
        add = icon_button("plus", tr("Add a skill"), self._add, name="add_skill")
        tools = frame(row(self.search, self._only, add))
        budgets = frame(row(self._occupation, self._interest))
        self.setLayout(column(SplitRow(tools, budgets), (self.view, 1), margin=(0, theme.GAP, 0, 0)))
        self.search.textChanged.connect(self._narrow)
        self.search.entered.connect(self._enter_table)
        self._only.clicked.connect(self._filter_chosen)
        self.view.acted.connect(self._act)
        self.view.menu_wanted.connect(self._fill_menu)

    def show_sheet(self, sheet: Investigator) -> None:
        rules, earlier = self.desk.rules, self.table.sheet
        self.table.show_sheet(sheet)
        if sheet.id != earlier.id or bool(sheet.creation_step) != bool(earlier.creation_step):
            # A sheet that is being made has few points yet, and needs every row.
            in_play = sheet.creation_step is None and bool(sheet.skills)
            self._only.setChecked(in_play and self.desk.recall("skills.only_with_points", True))
            self._narrow()
        unsplit = sum(
            max(skills.unsplit_points(rules, sheet, key), 0) for key in sheet.skills if key != MYTHOS
        )
        self._occupation.show_budget(skills.occupation_budget(rules, sheet), unsplit)
        self._interest.show_budget(skills.interest_budget(rules, sheet), unsplit)

    def show_skill(self, key: str, column: str = "") -> None:
        if key not in self.table.keys:
            self._only.setChecked(False)
            self.search.clear()
            self._narrow()
        due = "reason" if self.table.lacks_only_a_reason(key) else self._points_column(key)
        self.view.go_to(key, column or due)

    def show_budget(self, share: str) -> None:
        """Go to the first skill that has such points, or that could take them."""
        self._only.setChecked(False)
        self.search.clear()
        self._narrow()
        keys = [key for key in self.table.keys if self._points_column(key) == share] or self.table.keys
        if keys:
            self.view.go_to(keys[0], share)

    def _points_column(self, key: str) -> str:
        sheet = self.sheet
        skill = sheet.skills.get(key, skills.UNTOUCHED)
        of_occupation = occupations.is_occupation_skill(self.desk.rules, sheet, key)
        return "occupation" if of_occupation and (skill.occupation or not skill.interest) else "interest"

    def _narrow(self) -> None:
        self.table.narrow_to(self.search.text(), only_with_points=self._only.isChecked())

    def _filter_chosen(self) -> None:
        self.desk.keep("skills.only_with_points", self._only.isChecked())
        self._narrow()

    def _enter_table(self) -> None:
        if self.table.keys:
            self.show_skill(self.table.keys[0], "roll" if self.sheet.creation_step is None else "")

    def _add(self) -> None:
        self.desk.flushing.emit()
        SkillDialog(self, self.show_skill, name="" if self.table.keys else self.search.text()).open()

    def _act(self, key: str, action: str) -> None:
        with self.desk.guarded():
            if action == "roll":
                self.roll(key)
            elif action == "professional":
                self.table.toggle_professional(key)
            elif action == "rename":
                SkillDialog(self, self.show_skill, key).open()

    def _fill_menu(self, key: str, menu: QMenu) -> None:
        self.desk.flushing.emit()
        rules, sheet = self.desk.rules, self.sheet
        add_action(menu, tr("Roll in secret"), partial(self.roll, key, secret=True), name="roll_secret")
        for suffix in _MODIFIERS:
            text = tr("Roll {what}", what=suffix.replace("*", "×").replace("/", "÷"))
            add_action(menu, text, partial(self.roll, key, suffix), name=f"roll{suffix}")
        menu.addSeparator()
        chosen = occupations.is_occupation_skill(rules, sheet, key)
        choose = partial(self._choose, key, chosen=not chosen)
        mark = add_action(menu, tr("Occupation skill"), choose, name="occupation_skill", checked=chosen)
        mark.setEnabled(
            occupations.may_choose(rules, occupations.row_of(rules, sheet), key)
            and not sheet.skills.get(key, skills.UNTOUCHED).occupation
        )
        add_action(menu, tr("Name the skill") + "…", partial(self._act, key, "rename"), name="rename_skill")
        if key in sheet.skills:
            text = tr("Clear the points") if key in rules[SKILLS] else tr("Remove")
            add_action(menu, text, partial(self._remove, key), name="remove_skill")
        if self.desk.is_keeper and sheet.role == "player":
            from takuban.ui.scenario.coc6.marks import add_mark_actions

            add_mark_actions(self.desk, menu, sheet, key)

    def _choose(self, key: str, *, chosen: bool) -> None:
        with self.desk.guarded():
            name = skills.name_of(self.desk.rules, self.sheet, key).fact()
            sheets.update(self.desk.campaign, occupations.with_choice(self.sheet, key, chosen=chosen), name)

    def _remove(self, key: str) -> None:
        with self.desk.guarded():
            rules, sheet = self.desk.rules, self.sheet
            name = skills.name_of(rules, sheet, key).fact()
            if key in rules[SKILLS]:
                changed = skills.with_skill(sheet, key, skills.UNTOUCHED)
                before, after = (skills.total_of(rules, one, key) for one in (sheet, changed))
                sheets.update_value(self.desk.campaign, changed, name, before, after)
            else:
                changed = own_skills.removed(rules, sheet, key)
                sheets.update(self.desk.campaign, changed, name, fact("sheet.lost", what=name))
