"""The walk through a scenario's end. It is a page and no dialog, so the tray can ask for real dice."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QPushButton, QWidget

from takuban.campaign import scenarios
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.coc6.growth import parts
from takuban.rules.coc6.growth.parts import Part
from takuban.rules.coc6.growth.standing import Difference, differences
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.scenarios import Scenario, current_scenario, needs_scenario
from takuban.ui.desk import Desk
from takuban.ui.scenario.actions import finish_scenario
from takuban.ui.scenario.coc6.steps import STEPS, Member, Step
from takuban.ui.scenario.pages import Page, character_card, players_of, scrolling, tick_box
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, Item, button, column, label, pill, row
from takuban.ui.widgets.flow import FlowLayout

_LAST = "finish"


class EndingPage(Page):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._steps = {step.key: step(self) for step in STEPS}

    def items(self) -> list[Item]:
        scenario = current_scenario(self.desk.campaign)
        if scenario is None:
            return []
        members = parts.parts_of(self.desk.campaign, scenario)
        key = self._current(members)
        step = self._steps.get(key)
        back = button(tr("Back to play"), self._resume, "flat", name="resume")
        advice = tr(step.advice) if step else tr("This is what each investigator's history will say.")
        cards = [partial(self._card, scenario, step, *member) for member in members]
        cards += self._outsiders(scenario)
        return [
            row((ElidedLabel(say(scenario.name()), "heading"), 1), back),
            FlowLayout(*self._step_buttons(members, key)),
            label(advice, "muted", wrap=True),
            scrolling(*self.pager.rows(cards, lambda make: make())),
            row(*(self._step_footer(step, members) if step else self._last_footer(members))),
        ]

    def _current(self, members: list[Member]) -> str:
        """Once the step that was played is done, the next that is due. Undo makes it due again."""
        keys = list(self._steps)
        key = self.desk.recall("ending.step", "")
        if key not in keys or not self.desk.recall("ending.played", False):
            return key or keys[0]
        return next((one for one in keys[keys.index(key) :] if self._due(self._steps[one], members)), _LAST)

    def _due(self, step: Step, members: list[Member]) -> list[Member]:
        return [(sheet, part) for sheet, part in members if not part.lost and step.is_due(sheet, part)]

    def _step_buttons(self, members: list[Member], current: str) -> list[QPushButton]:
        titles = {
            key: f"{number if self._due(step, members) else '✓'}  {tr(step.title)}"
            for number, (key, step) in enumerate(self._steps.items(), 1)
        } | {_LAST: f"{len(self._steps) + 1}  {tr('Finish', 'scenario')}"}
        buttons = [
            button(title, partial(self._turn_to, key), name=f"step.{key}") for key, title in titles.items()
        ]
        for key, one in zip(titles, buttons, strict=True):
            one.setCheckable(True)
            one.setChecked(key == current)
        return buttons

    def _card(self, scenario: Scenario, step: Step | None, investigator: Investigator, part: Part) -> QWidget:
        lost = tick_box(tr("Lost", "investigator"), "lost", checked=part.lost)
        lost.setToolTip(tr("Dead or gone for good. The steps pass them by."))
        lost.clicked.connect(lambda checked: self._set_lost(part, checked))
        if step is None:
            story = parts.story(self.desk.rules, scenario, investigator, part)
            return character_card(self.desk, investigator, label(say(story), wrap=True), lost)
        if part.lost:
            controls: list[QWidget] = [label(tr("Passed by"), "muted")]
        else:
            controls = (step.controls if step.is_due(investigator, part) else step.settled)(
                investigator, part
            )
        body = column(FlowLayout(*controls, gap=8))
        if changes := differences(self.desk.rules, investigator, part.after_play or part.at_start):
            body.addLayout(FlowLayout(label(tr("Before → after"), "caption"), *map(_change_pill, changes)))
        return character_card(self.desk, investigator, body, lost)

    def _outsiders(self, scenario: Scenario) -> list[partial[QWidget]]:
        """Marks show that they played, though the KP never ticked them."""
        return [
            partial(self._outsider_card, scenario, one)
            for one in players_of(self.desk)
            if isinstance(one, Investigator) and one.id not in scenario.cast and one.growth.due()
        ]

    def _outsider_card(self, scenario: Scenario, investigator: Investigator) -> QWidget:
        return character_card(
            self.desk,
            investigator,
            label(tr("Has growth marks, but is not in the cast."), "muted", wrap=True),
            button(tr("Add to the cast"), partial(self._take_in, scenario, investigator.id), name="join"),
        )

    def _take_in(self, scenario: Scenario, investigator_id: str) -> None:
        with self.desk.guarded():
            scenarios.revise(self.desk.campaign, scenario.title, (*scenario.cast, investigator_id))

    def _step_footer(self, step: Step, members: list[Member]) -> list[Item]:
        keys = [*self._steps, _LAST]
        onward = partial(self._turn_to, keys[keys.index(step.key) + 1])
        due = self._due(step, members)
        if not due:
            return [STRETCH, button(tr("Next step"), onward, "primary", name="go")]
        go = button(tr(step.verb), partial(self._play, step, due), "primary", name="go")
        return [*step.shared_controls(due), STRETCH, button(tr("Skip"), onward, name="skip"), go]

    def _last_footer(self, members: list[Member]) -> list[Item]:
        skipped = [tr(step.title) for step in self._steps.values() if self._due(step, members)]
        warning = label(f"⚠ {tr('Not done: {steps}', steps=skipped)}" if skipped else "", "error", wrap=True)
        finish = button(tr("Finish the scenario"), partial(finish_scenario, self.desk), "primary", name="go")
        return [(warning, 1), finish]

    def _turn_to(self, key: str) -> None:
        self.desk.keep("ending.step", key)
        self.desk.keep("ending.played", False)
        self.pager.include(0)
        self.refresh()

    def _play(self, step: Step, due: list[Member]) -> None:
        self.desk.keep("ending.step", step.key)
        self.desk.keep("ending.played", True)
        self.pager.include(0)
        with self.desk.guarded():
            self.desk.rolling.play(step.procedure(due))

    def _set_lost(self, part: Part, lost: bool) -> None:
        with (
            self.desk.guarded(),
            self.desk.campaign.edit(fact("undo.edit", what=fact("ending.lost"))) as draft,
        ):
            draft.put(replace(part, lost=lost))

    def _resume(self) -> None:
        with self.desk.guarded(), self.desk.campaign.edit(fact("undo.scenario_revised")) as draft:
            draft.put(replace(needs_scenario(draft), stage="playing"))


def _change_pill(change: Difference) -> QWidget:
    rise = change.after - change.before
    return pill(f"{say(change.fact())} ({rise:+})", "good" if rise > 0 else "bad")
