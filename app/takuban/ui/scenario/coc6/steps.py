"""The steps of the ending: whom each still concerns, what the KP sets for them, and what it does."""

from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from takuban.common.messages import N_, Refusal
from takuban.dice.arithmetic import parse_formula
from takuban.render.mistakes import explain
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.coc6.growth import ending, mythos, settings
from takuban.rules.coc6.growth.parts import Part
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity.care import Treat
from takuban.rules.coc6.sanity.course import months_due
from takuban.rules.draft import Procedure
from takuban.rules.scenarios import needs_scenario
from takuban.ui.scenario.coc6.marks import add_button, mark_chips
from takuban.ui.scenario.pages import Page, named, tick_box
from takuban.ui.widgets.basics import label, pill, styled
from takuban.ui.widgets.fields import KEPT

T = TypeVar("T")

Member = tuple[Investigator, Part]


class Step:
    key: str
    # These three are marked with `N_`.
    title: str
    advice: str
    verb: str

    def __init__(self, page: Page) -> None:
        self.page, self.desk = page, page.desk

    def is_due(self, investigator: Investigator, part: Part) -> bool:
        return self.key not in part.done

    def controls(self, investigator: Investigator, part: Part) -> list[QWidget]:
        raise NotImplementedError

    def settled(self, investigator: Investigator, part: Part) -> list[QWidget]:
        """What stands in place of the controls when nothing is due."""
        return [pill(f"✓ {tr('Done')}", "good")]

    def shared_controls(self, due: list[Member]) -> list[QWidget]:
        return []

    def procedure(self, due: list[Member]) -> Procedure:
        raise NotImplementedError

    def typed(self, name: str, default: T) -> T:
        """What the KP has set but not yet applied. It waits in the saved view, through a restart too."""
        value = self._all_typed().get(f"{self.key}.{name}")
        return value if isinstance(value, type(default)) else default

    def keep(self, name: str, value: object) -> None:
        self.desk.keep("ending.typed", self._all_typed() | {f"{self.key}.{name}": value})

    def _all_typed(self) -> dict[str, object]:
        scenario = needs_scenario(self.desk.campaign).id
        kept: dict[str, object] = self.desk.recall("ending.typed", {})
        return kept if kept.get("scenario") == scenario else {"scenario": scenario}


def _ids(due: list[Member]) -> tuple[str, ...]:
    return tuple(investigator.id for investigator, _ in due)


class GrowthStep(Step):
    key = "growth"
    title = N_("Growth rolls")
    advice = N_("Each mark is one roll: a D100 over the skill raises it. Click a mark to strike it.")
    verb = N_("Roll growth")

    def is_due(self, investigator: Investigator, part: Part) -> bool:
        return bool(investigator.growth.due())

    def controls(self, investigator: Investigator, part: Part) -> list[QWidget]:
        return [*mark_chips(self.desk, investigator), styled(add_button(self.page, investigator), "chip")]

    def settled(self, investigator: Investigator, part: Part) -> list[QWidget]:
        return self.controls(investigator, part)

    def procedure(self, due: list[Member]) -> Procedure:
        return ending.RollMarks(characters=_ids(due))


class MythosStep(Step):
    key = "mythos"
    title = N_("Cthulhu Mythos")
    advice = N_("The amount follows the two ticks, or type another. Maximum SAN falls with it.")
    verb = N_("Add Mythos")

    def controls(self, investigator: Investigator, part: Part) -> list[QWidget]:
        lesson = self._lesson(investigator, part)
        amount = named(QSpinBox(maximum=99, prefix="+"), "mythos", tr(self.title))
        amount.setValue(lesson.amount)
        amount.setFixedWidth(56)
        amount.valueChanged.connect(partial(self.keep, f"{part.id}.amount"))

        def tick(name: str, text: str, checked: bool) -> QCheckBox:
            def toggled(now: bool) -> None:
                self.keep(f"{part.id}.{name}", now)
                self.keep(f"{part.id}.amount", None)
                amount.setValue(self._lesson(investigator, part).amount)

            box = tick_box(text, name, checked=checked)
            box.toggled.connect(toggled)
            return box

        first = tick("first", tr("First scenario"), lesson.first_scenario)
        return [amount, first, tick("maddened", tr("Driven insane by the Mythos"), lesson.maddened)]

    def procedure(self, due: list[Member]) -> Procedure:
        return ending.AwardMythos(lessons={part.id: self._lesson(sheet, part) for sheet, part in due})

    def _lesson(self, investigator: Investigator, part: Part) -> ending.Lesson:
        first = self.typed(f"{part.id}.first", part.first_scenario)
        maddened = self.typed(f"{part.id}.maddened", investigator.growth.maddened)
        usual = mythos.for_finishing(self.desk.rules, first=first, maddened=maddened)
        return ending.Lesson(self.typed(f"{part.id}.amount", usual), first, maddened)


class RewardStep(Step):
    key = "reward"
    title = N_("SAN reward")
    advice = N_("Dice or a number, such as 1D6+2. Leave a field empty for no reward.")
    verb = N_("Give the rewards")

    def controls(self, investigator: Investigator, part: Part) -> list[QWidget]:
        field = self._field(self._reward(part), "reward")
        field.textChanged.connect(partial(self.keep, part.id))
        return [label("SAN +"), field]

    def shared_controls(self, due: list[Member]) -> list[QWidget]:
        field = self._field(self._for_all(), "reward_all")
        field.textEdited.connect(partial(self._give_all, due))
        return [label(tr("For everyone")), field]

    def procedure(self, due: list[Member]) -> Procedure:
        for investigator, part in due:
            try:
                parse_formula(self._reward(part).strip() or "0")
            except Refusal as refusal:
                raise Refusal(
                    "{name}: {what}", name=name_of(investigator), what=explain(refusal)
                ) from refusal
        return ending.RewardSan(rewards={part.id: self._reward(part) for _, part in due})

    def _for_all(self) -> str:
        return self.typed("all", self.desk.rules[settings.SAN_REWARD])

    def _reward(self, part: Part) -> str:
        return self.typed(part.id, self._for_all())

    def _give_all(self, due: list[Member], text: str) -> None:
        self.keep("all", text)
        # Some may be on another page.
        for _, part in due:
            self.keep(part.id, text)
        for field in self.page.findChildren(QLineEdit, "reward"):
            field.setText(text)

    def _field(self, text: str, name: str) -> QLineEdit:
        field = named(QLineEdit(text, maxLength=100), name, tr(self.title))
        field.setProperty(KEPT, True)
        field.setFixedWidth(140)
        return field


class HealingStep(Step):
    key = "healing"
    title = N_("Healing")
    advice = N_("MP comes back in full. So does HP, unless you count the weeks of rest.")
    verb = N_("Heal")

    def is_due(self, investigator: Investigator, part: Part) -> bool:
        return super().is_due(investigator, part) and bool(self._short(investigator))

    def controls(self, investigator: Investigator, part: Part) -> list[QWidget]:
        return [pill(text, "bad") for text in self._short(investigator)]

    def settled(self, investigator: Investigator, part: Part) -> list[QWidget]:
        return (
            super().settled(investigator, part) if self.key in part.done else [label(tr("Unhurt"), "muted")]
        )

    def shared_controls(self, due: list[Member]) -> list[QWidget]:
        weeks = named(QSpinBox(maximum=ending.MOST_WEEKS), "weeks", tr("Weeks of rest"))
        weeks.setSpecialValueText(tr("Until healed"))
        weeks.setValue(self.typed("weeks", 0))
        weeks.valueChanged.connect(partial(self.keep, "weeks"))
        return [label(tr("Weeks of rest")), weeks]

    def procedure(self, due: list[Member]) -> Procedure:
        return ending.Rest(characters=_ids(due), weeks=self.typed("weeks", 0) or None)

    def _short(self, investigator: Investigator) -> list[str]:
        return [
            f"{say(gauge.label)} {gauge.value} / {gauge.maximum}"
            for gauge in ending.run_down(self.desk.rules, investigator)
        ]


class TreatmentStep(Step):
    key = "treatment"
    title = N_("Treatment")
    advice = N_("One roll for each month of an indefinite insanity. A failed month leaves an after-effect.")
    verb = N_("Roll the treatment")

    def is_due(self, investigator: Investigator, part: Part) -> bool:
        return months_due(investigator) > 0

    def controls(self, investigator: Investigator, part: Part) -> list[QWidget]:
        return [
            label(tr("Months of treatment: {count}", count=months_due(investigator))),
            *self._ills(investigator),
        ]

    def settled(self, investigator: Investigator, part: Part) -> list[QWidget]:
        return [label(tr("Nothing to treat"), "muted"), *self._ills(investigator)]

    def procedure(self, due: list[Member]) -> Procedure:
        return Treat(patients=_ids(due))

    def _ills(self, investigator: Investigator) -> list[QWidget]:
        return [
            pill(
                tr("After-effect: {symptom}", symptom=one.symptom)
                if one.stage == "after_effect"
                else say(one.symptom),
                "bad",
            )
            for one in investigator.sanity.illnesses
            if one.stage != "carried"
        ]


STEPS = (GrowthStep, MythosStep, RewardStep, HealingStep, TreatmentStep)
