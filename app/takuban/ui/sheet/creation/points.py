"""The last steps, whose work is done further down the sheet: points and background."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QFrame, QWidget

from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.coc6 import creation, occupations, skills
from takuban.rules.coc6 import creation_settings as settings
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.life import Trait
from takuban.rules.coc6.vocabulary import specialisations_for
from takuban.rules.ruleset import Ruleset
from takuban.rules.waivers import Review
from takuban.ui.desk import Desk
from takuban.ui.sheet.creation.step import StepPanel, refill
from takuban.ui.widgets.basics import button, column, icon_button, label, row, styled
from takuban.ui.widgets.fields import LineField, NumberField
from takuban.ui.widgets.flow import FlowLayout


def _limits(rules: Ruleset, investigator: Investigator) -> Iterator[str]:
    """The rules that this sheet is under, so that a player meets them before the audit does."""
    freedoms = skills.freedoms(rules, investigator)
    yield tr("Skills up to {cap}", cap=rules[skills.cap_setting(rules, investigator)])
    if rules[settings.INTEREST_LIMIT] and "limit" not in freedoms:
        yield tr("interest up to {limit}", limit=rules[settings.INTEREST_LIMIT])
    if rules[settings.REASON_ABOVE]:
        yield tr("a reason for interest above {limit}", limit=rules[settings.REASON_ABOVE])
    if not skills.may_mix(rules, investigator):
        yield tr("one kind of points to a skill")


class _TraitRow(QFrame):
    def __init__(self, panel: StepPanel, place: int) -> None:
        super().__init__()
        self._panel, self._place = panel, place
        self.name = LineField(panel.desk, tr("Trait"), partial(self._save, "name"))
        self.name.setObjectName(f"trait:{place}")
        self.name.setPlaceholderText(tr("Trait"))
        layout = row((self.name, 1))
        self._points = {}
        for key in ("occupation_points", "interest_points"):
            title = say(fact(key))
            field = self._points[key] = NumberField(panel.desk, title, partial(self._save, key), low=-999)
            field.setObjectName(f"trait:{place}:{key}")
            field.setFixedWidth(52)
            layout.addWidget(label(title, "muted"))
            layout.addWidget(field)
        layout.addWidget(
            icon_button("close", tr("Remove this trait"), self._remove, name=f"remove_trait:{place}")
        )
        self.setLayout(layout)

    def show_trait(self, trait: Trait) -> None:
        self.name.show_text(trait.name)
        for key, field in self._points.items():
            field.show_number(getattr(trait, key))

    def _save(self, key: str, value: str | int | None) -> None:
        def change(sheet: Investigator) -> Investigator:
            traits = enumerate(sheet.traits)
            return replace(
                sheet,
                traits=tuple(
                    replace(one, **{key: value}) if at == self._place else one for at, one in traits
                ),
            )

        self._panel.save(fact("traits"), change)

    def _remove(self) -> None:
        at = self._place
        self._panel.edit(
            fact("traits"), lambda sheet: replace(sheet, traits=sheet.traits[:at] + sheet.traits[at + 1 :])
        )


class PointsStep(StepPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._limits = label(look="muted", wrap=True)
        self._add = button(
            tr("Add a trait"),
            self._add_trait,
            name="add_trait",
            tip=tr("A named feature that brings extra points"),
        )
        self._skills = FlowLayout(gap=4)
        self._traits: list[_TraitRow] = []
        self._layout = column(self._skills, row((self._limits, 1), self._add), gap=4)
        self.setLayout(self._layout)

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        self._limits.setText(" · ".join(_limits(self.desk.rules, investigator)))
        refill(self._skills, *self._skill_chips(investigator, review))
        while len(self._traits) < len(investigator.traits):
            self._traits.append(_TraitRow(self, len(self._traits)))
            self._layout.addWidget(self._traits[-1])
        for place, line in enumerate(self._traits):
            line.setVisible(place < len(investigator.traits))
        for line, trait in zip(self._traits, investigator.traits, strict=False):
            line.show_trait(trait)

    def focus_field(self, field: str) -> None:
        if shown := [line for line in self._traits if line.isVisible()]:
            shown[-1].name.setFocus()

    def _skill_chips(self, investigator: Investigator, review: Review) -> Iterator[QWidget]:
        """The occupation skills lie far apart in the table. Each chip leads to one."""
        rules = self.desk.rules
        for key in skills.skill_ids(rules, investigator):
            # A bare skill gives way to its specialisations, as in the table.
            own = occupations.is_occupation_skill(rules, investigator, key)
            if not own or specialisations_for(investigator, key):
                continue
            name, total = skills.name_of(rules, investigator, key), skills.total_of(rules, investigator, key)
            lead = partial(self.field_wanted.emit, f"skill:{key}")
            paid = investigator.skills.get(key, skills.UNTOUCHED).occupation
            faulty = review.at(f"skill:{key}")
            chip = button(f"{'⚠ ' if faulty else ''}{say(name)} {total}", lead, "pill", name=f"spend:{key}")
            yield styled(chip, tone="bad" if faulty else "good" if paid else "plain")

    def _add_trait(self) -> None:
        self.edit(fact("traits"), lambda sheet: replace(sheet, traits=(*sheet.traits, Trait())))
        self.focus_field("traits")


class BackgroundStep(StepPanel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._advice = label(look="muted", wrap=True)
        self.setLayout(row(self._advice))

    def show_sheet(self, investigator: Investigator, review: Review) -> None:
        advice = tr("Write the background below, then finish. Everything can still be changed afterwards.")
        left = " ".join(map(say, creation.loose_ends(self.desk.rules, investigator)))
        self._advice.setText(f"{advice}\n{left}".strip())
