"""The step that says who the investigator is: occupation, its skills, age, and the table's flags."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QCompleter, QWidget

from takuban.campaign import sheets
from takuban.common.facts import Fact, fact
from takuban.common.messages import N_
from takuban.common.text import storable
from takuban.render.words import say, tr
from takuban.rules.coc6 import age, creation, occupations, skills
from takuban.rules.coc6.characteristics import change_of, has_played, was_made_here, with_change
from takuban.rules.coc6.creation_settings import BEGINNER_CAP, TABLE_ONLY_FREEDOMS
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.occupation_settings import RESTRICTED_TAGS
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset
from takuban.rules.waivers import Review
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.sheet.creation.step import Badges, StepPanel, refill
from takuban.ui.widgets.basics import STRETCH, button, column, label, literal, pill, plain_tip, row, styled
from takuban.ui.widgets.fields import NumberField
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.typing import EnterLine

FLAGS = {
    "beginner": N_("Beginner's first character"),
    "table_only": N_("Plays only at this table"),
    "secret_criminal": N_("Secretly a criminal"),
}


def flag_tip(rules: Ruleset, flag: str) -> str:
    """What the tick does under these rules."""
    if flag == "beginner":
        return tr("Skills up to {cap}", cap=rules[BEGINNER_CAP])
    if flag == "secret_criminal":
        return tr("A secret life as a criminal needs the KP's consent.")
    freed = (text for key, text in TABLE_ONLY_FREEDOMS.choices.items() if key in rules[TABLE_ONLY_FREEDOMS])
    return "\n".join((tr(TABLE_ONLY_FREEDOMS.label), *(f"• {tr(text)}" for text in freed)))


class OccupationStep(StepPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._line = EnterLine()
        # What the line holds while it has nothing to save.
        self._settled = ""
        self._occupation = self._occupation_box()
        self._age = NumberField(desk, tr("Age"), self._save_age, optional=True)
        self._age.setObjectName("creation_age")
        self._age.setFixedWidth(52)
        self._ageing = FlowLayout(gap=4)
        self._skills = FlowLayout(gap=4)
        advice = tr("An occupation from the list brings its skills. For any other, choose them.")
        self._advice = label(advice, "muted", wrap=True)
        self._choose = QComboBox()
        self._choose.setObjectName("choose_skill")
        self._choose.setAccessibleName(tr("Choose an occupation skill"))
        self._choose.setMaxVisibleItems(16)
        self._choose.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._choose.setMinimumContentsLength(14)
        self._choose.activated.connect(self._chosen)
        self._flags = {flag: self._flag_box(flag) for flag in creation.flags_in_use(desk.rules)}
        fields = ("occupation", "age", "occupation_skills", "flag:secret_criminal")
        self._badges = {field: Badges(field) for field in fields}
        self.setLayout(
            column(
                row(
                    label(tr("Occupation"), "muted"),
                    self._occupation,
                    self._badges["occupation"],
                    label(tr("Age"), "muted"),
                    self._age,
                    self._badges["age"],
                    STRETCH,
                ),
                self._ageing,
                row(
                    (column(self._advice, self._skills, gap=0), 1),
                    self._badges["occupation_skills"],
                    self._choose,
                ),
                FlowLayout(*self._flags.values(), self._badges["flag:secret_criminal"], gap=16),
                gap=6,
            )
        )

    def _occupation_box(self) -> QComboBox:
        rules, box = self.desk.rules, QComboBox()
        box.setObjectName("creation_occupation")
        box.setAccessibleName(tr("Occupation"))
        box.setLineEdit(styled(self._line, "bare"))
        box.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
        box.setMaxVisibleItems(16)
        box.setFixedWidth(200)
        for key, listed in occupations.offered(rules).items():
            box.addItem(say(listed.name), key)
            if listed.tags & rules[RESTRICTED_TAGS]:
                box.setItemData(box.count() - 1, theme.colour("bad"), Qt.ItemDataRole.ForegroundRole)
                box.setItemData(
                    box.count() - 1, say(fact("audit.needs_consent")), Qt.ItemDataRole.ToolTipRole
                )
        if completer := box.completer():
            completer.setCompletionMode(QCompleter.CompletionMode.PopupCompletion)
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            # The line keeps Enter to itself, so the completer never hears it.
            if popup := completer.popup():
                self._line.entered.connect(popup.hide)
        self._line.setObjectName("typed_occupation")
        self._line.setMaxLength(LONGEST_NAME)
        self._line.setPlaceholderText(tr("Pick or type one"))
        box.setCurrentIndex(-1)
        box.activated.connect(self._picked)
        for signal in (self._line.entered, self._line.editingFinished, self.desk.flushing):
            signal.connect(self._typed)
        return box

    def _flag_box(self, flag: str) -> QCheckBox:
        box = QCheckBox(literal(tr(FLAGS[flag])))
        box.setObjectName(f"flag:{flag}")
        box.setToolTip(plain_tip(flag_tip(self.desk.rules, flag)))

        def ticked() -> None:
            wanted = box.isChecked()
            self.edit(fact("occupation"), lambda sheet: replace(sheet, **{flag: wanted}))

        box.clicked.connect(ticked)
        return box

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        rules = self.desk.rules
        if self._line.text() == self._settled:
            self._occupation.setCurrentIndex(self._occupation.findData(investigator.occupation))
            self._settled = say(occupations.occupation_name(rules, investigator))
            self._line.setText(self._settled)
        self._age.show_number(investigator.age)
        youngest = age.minimum_age(rules, investigator)
        self._age.setPlaceholderText("" if youngest is None else f"{youngest}+")
        refill(self._ageing, *self._age_buttons(investigator))
        refill(self._skills, *self._skill_chips(investigator))
        self._show_choices(investigator)
        for flag, box in self._flags.items():
            box.setChecked(getattr(investigator, flag))
        for badges in self._badges.values():
            badges.show_review(review)

    def focus_field(self, field: str) -> None:
        own = {"occupation": self._occupation, "age": self._age, "occupation_skills": self._choose}
        if widget := own.get(field) or self._flags.get(field.removeprefix("flag:")):
            widget.setFocus()

    def news(self, before: Investigator, after: Investigator) -> Fact | None:
        if before.age != after.age:
            return sheets.moved(fact("age"), before.age, after.age)
        if before.occupation == after.occupation:
            return None
        old, new = (
            occupations.occupation_name(self.desk.rules, one).fact() if one.occupation else "—"
            for one in (before, after)
        )
        return fact("changed", what=fact("occupation"), before=old, after=new)

    def _picked(self, index: int) -> None:
        key = self._occupation.itemData(index)
        self._settled = self._line.text()
        self.edit(fact("occupation"), lambda sheet: occupations.with_occupation(self.desk.rules, sheet, key))

    def _typed(self) -> None:
        if self._line.text() != self._settled:
            self._settled = self._line.text()
            text = storable(self._line.text())
            with self.desk.guarded(flush=False):
                self.save(
                    fact("occupation"),
                    lambda sheet: occupations.with_occupation(self.desk.rules, sheet, text),
                )

    def _save_age(self, years: int | None) -> None:
        self.save(fact("age"), lambda sheet: age.with_age(self.desk.rules, sheet, years))

    def _age_buttons(self, investigator: Investigator) -> Iterator[QWidget]:
        """Each change for age, which a click takes back, and each one that is still due."""
        rules = self.desk.rules

        def changing(text: str, look: str, name: str, amount: int, key: str, tip: str) -> QWidget:
            change = partial(with_change, name=name, amount=amount, cause="age")
            return button(text, partial(self.edit, fact("age"), change), look, name=f"{key}:{name}", tip=tip)

        for name in CHARACTERISTICS:
            if amount := change_of(investigator, name, "age"):
                chip = changing(
                    f"{name} {amount:+} ×",
                    "pill",
                    name,
                    -amount,
                    "take_back",
                    tr("Take this change for age back"),
                )
                yield styled(chip, tone="plain")
        if has_played(investigator) or not was_made_here(investigator):
            return
        if (missing := age.education_due(rules, investigator) - change_of(investigator, "EDU", "age")) > 0:
            yield changing(f"EDU +{missing}", "tight", "EDU", missing, "ageing", tr("EDU for age"))
        if age.decline_taken(rules, investigator) < age.decline_due(rules, investigator):
            for name in filter(investigator.characteristics.__contains__, age.declining(rules)):
                yield changing(f"{name} −1", "tight", name, -1, "ageing", tr("Decline with age"))

    def _skill_chips(self, investigator: Investigator) -> Iterator[QWidget]:
        rules = self.desk.rules
        listed = occupations.row_of(rules, investigator)
        chosen = occupations.chosen_skills(rules, investigator)
        self._advice.setVisible(listed is None and not chosen)
        for key in listed.skills if listed else ():
            yield pill(say(skills.name_of(rules, investigator, key)))
        for key in chosen:
            name = say(skills.name_of(rules, investigator, key))
            if investigator.skills.get(key, skills.UNTOUCHED).occupation > 0:
                yield pill(name, "good")
                continue
            drop = partial(
                self.edit, fact("occupation"), partial(occupations.with_choice, skill_id=key, chosen=False)
            )
            yield styled(
                button(f"{name} ×", drop, "pill", name=f"drop:{key}", tip=tr("Take this choice back")),
                tone="good",
            )

    def _show_choices(self, investigator: Investigator) -> None:
        rules = self.desk.rules
        listed, chosen = (
            occupations.row_of(rules, investigator),
            occupations.chosen_skills(rules, investigator),
        )
        self._choose.setVisible(listed is None or listed.choose > 0)
        self._choose.clear()
        count = f"{len(chosen)}/{listed.choose}" if listed else str(len(chosen))
        self._choose.addItem(tr("Choose skills ({count})", count=count))
        for key in skills.skill_ids(rules, investigator):
            if key not in chosen and occupations.may_choose(rules, listed, key):
                self._choose.addItem(say(skills.name_of(rules, investigator, key)), key)

    def _chosen(self, index: int) -> None:
        if key := self._choose.itemData(index):
            self.edit(fact("occupation"), partial(occupations.with_choice, skill_id=key, chosen=True))
