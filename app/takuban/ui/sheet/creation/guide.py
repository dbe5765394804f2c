"""The bar of steps. It can be put away and resumed, and on a finished sheet it shows how that was made."""

from functools import partial
from typing import get_args

from msgspec.structs import replace
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QPushButton

from takuban.campaign import auditing, roster
from takuban.campaign.notices import Change
from takuban.common.facts import fact
from takuban.common.messages import N_
from takuban.render.words import tr
from takuban.rules.coc6 import creation
from takuban.rules.coc6.investigator import Investigator, Step
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules
from takuban.ui.desk import Desk
from takuban.ui.sheet.creation.step import StepPanel
from takuban.ui.sheet.page import SheetPage
from takuban.ui.widgets.basics import button, clear, column, icon_button, row, styled
from takuban.ui.widgets.flow import FlowLayout
from takuban.ui.widgets.focus import Keyboard, stops_in

_TITLES: dict[Step, str] = {
    "roll": N_("Characteristics"),
    "reroll": N_("Reroll", "creation step"),
    "wealth": N_("Wealth"),
    "occupation": N_("Occupation"),
    "points": N_("Points", "creation step"),
    "background": N_("Background"),
}
# The fields that the guide holds, by the part of their names before a colon.
_OWN_FIELDS: dict[str, Step] = {
    "bought_total": "roll",
    "rolls": "reroll",
    "wealth": "wealth",
    "occupation": "occupation",
    "occupation_skills": "occupation",
    "age": "occupation",
    "flag": "occupation",
    "traits": "points",
}
_SHEET_FIELDS: dict[str, Step] = {"characteristic": "roll", "budget": "points", "skill": "points"}
# The part of the sheet that a step brings up.
_WORKED_IN = {"points": "budget:occupation", "background": "background"}


def _panel_type(step: Step) -> type[StepPanel]:
    """Most evenings make no character, so the panels' code waits until it is wanted."""
    from takuban.ui.sheet.creation.occupation import OccupationStep
    from takuban.ui.sheet.creation.points import BackgroundStep, PointsStep
    from takuban.ui.sheet.creation.rolling import RerollStep, RollStep, WealthStep

    panels: dict[Step, type[StepPanel]] = {
        "roll": RollStep,
        "reroll": RerollStep,
        "wealth": WealthStep,
        "occupation": OccupationStep,
        "points": PointsStep,
        "background": BackgroundStep,
    }
    return panels[step]


class CreationGuide(QFrame):
    """It follows the desk by itself. The page also places `toggle`, which opens and closes it."""

    def __init__(self, desk: Desk, page: SheetPage) -> None:
        super().__init__(page)
        styled(self, "active-card")
        self.setObjectName("guide")
        self._desk, self._page = desk, page
        self._panels: dict[Step, StepPanel] = {}
        self._moves = object()
        self.toggle = button("", self._toggle, "pill", name="creation")
        self.toggle.setParent(page)
        self._tabs: dict[Step, QPushButton] = {}
        for step in _TITLES:
            self._tabs[step] = button("", partial(self._turn_to, step), "flat", name=f"step:{step}")
            self._tabs[step].setCheckable(True)
        self._next = button("", self._advance, name="next_step", tip="Alt+→")
        QShortcut(QKeySequence("Alt+Right"), self._next, self._advance, autoRepeat=False)
        self._close = icon_button("close", tr("Put the guide away"), self._toggle, name="close_guide")
        self._body = column()
        self.setLayout(
            column(
                row((FlowLayout(*self._tabs.values(), gap=4), 1), self._next, self._close, gap=4),
                self._body,
                gap=6,
                margin=(10, 6, 8, 8),
            )
        )
        desk.chosen.connect(self._refresh)
        desk.changed.connect(self._follow)
        self._refresh()

    def show_field(self, field: str) -> bool:
        """Open at a field of the guide's own. False if the field is the sheet's."""
        step = _OWN_FIELDS.get(field.partition(":")[0])
        if step is not None and (sheet := self._sheet()):
            self._set_open(sheet, True)
            self._move(sheet, self._nearest(step))
            if panel := self._panels.get(step):
                panel.focus_field(field)
        return step is not None

    def _sheet(self) -> Investigator | None:
        character = self._desk.character
        return character if isinstance(character, Investigator) else None

    def _is_open(self, sheet: Investigator) -> bool:
        """Open during creation and closed after it, unless the user has turned that around for this sheet."""
        return (sheet.creation_step is not None) != (self._desk.recall("guide.turned", "") == _state(sheet))

    def _set_open(self, sheet: Investigator, wanted: bool) -> None:
        self._desk.keep("guide.turned", "" if wanted == (sheet.creation_step is not None) else _state(sheet))

    def _nearest(self, step: str) -> Step:
        """The step itself, or the last one before it that these rules have."""
        order, used = get_args(Step), creation.steps(self._desk.rules)
        place = order.index(step) if step in order else 0
        return [one for one in used if order.index(one) <= place][-1]

    def _current(self, sheet: Investigator) -> Step:
        return self._nearest(
            sheet.creation_step
            or self._desk.recall("guide.step", "reroll" if sheet.creation_rolls else "occupation")
        )

    def _toggle(self) -> None:
        self._desk.flushing.emit()
        if sheet := self._sheet():
            self._set_open(sheet, not self._is_open(sheet))
            self._refresh()

    def _turn_to(self, step: Step) -> None:
        self._desk.flushing.emit()
        if sheet := self._sheet():
            self._move(sheet, step)
            if step in _WORKED_IN:
                self._page.show_field(_WORKED_IN[step])

    def _move(self, sheet: Investigator, step: Step) -> None:
        campaign = self._desk.campaign
        if sheet.creation_step is None:
            self._desk.keep("guide.step", step)
        else:
            with self._desk.guarded(flush=False), campaign.continuing(self._moves):
                roster.update(campaign, replace(sheet, creation_step=step), fact("creation.step"))
        self._refresh()

    def _advance(self) -> None:
        with self._desk.guarded():
            if sheet := self._sheet():
                steps = creation.steps(self._desk.rules)
                if following := steps[steps.index(self._current(sheet)) + 1 :]:
                    self._next.setFocus()
                    self._turn_to(following[0])
                else:
                    self._finish(sheet)

    def _finish(self, sheet: Investigator) -> None:
        self._desk.keep("guide.turned", "")
        finished = creation.finished(self._desk.rules, sheet)
        roster.update(self._desk.campaign, finished, fact("creation.step"), fact("creation.finished"))

    def _follow(self, change: Change) -> None:
        sheet = self._sheet()
        if change.touches(StoredRules):
            # The panels are built for one ruleset.
            clear(self._body)
            self._panels.clear()
        if change.touches(StoredRules) or (sheet and sheet.id in change.ids(Character)):
            self._refresh()

    def _refresh(self) -> None:
        sheet = self._sheet()
        npc = sheet is not None and sheet.role == "npc"
        self.toggle.setHidden(npc)
        shown = sheet is not None and not npc and self._is_open(sheet)
        resumable = sheet is not None and sheet.creation_step is not None and not shown
        self.toggle.setText(tr("Resume creation") if resumable else tr("Creation"))
        styled(self.toggle, tone="gold" if resumable else "plain")
        self.setVisible(shown)
        if sheet and shown:
            self._show_steps(sheet)

    def _show_steps(self, sheet: Investigator) -> None:
        steps, current = creation.steps(self._desk.rules), self._current(sheet)
        review = auditing.review(self._desk.campaign, sheet)
        places = _OWN_FIELDS | _SHEET_FIELDS
        kinds = {finding.field.partition(":")[0] for finding in review.open}
        faulty = {self._nearest(step) for kind, step in places.items() if kind in kinds}
        for step, tab in self._tabs.items():
            tab.setVisible(step in steps)
            tab.setChecked(step == current)
            if step in steps:
                tab.setText(f"{steps.index(step) + 1} {tr(_TITLES[step])}{' ⚠' if step in faulty else ''}")
        self._next.setVisible(sheet.creation_step is not None)
        self._next.setText(tr("Finish") if current == steps[-1] else tr("Next"))
        if current not in self._panels:
            self._add_panel(current)
        focus = self.window().focusWidget()
        for step, panel in self._panels.items():
            if step != current:
                panel.hide()
        panel = self._panels[current]
        panel.show_sheet(sheet, review)
        panel.show()
        # A step whose button has done its work hands the keyboard on.
        if focus and self.isAncestorOf(focus) and not focus.isVisible() and self._next.isVisible():
            self._next.setFocus()

    def take_focus(self) -> None:
        """From the name straight to the step, past the figures that it is about to fill."""
        shown = [panel for panel in self._panels.values() if panel.isVisible()]
        stops = [stop for panel in shown for stop in stops_in(panel)]
        if stops and (keyboard := self.window().findChild(Keyboard)):
            keyboard.go_to(stops[0])

    def _add_panel(self, step: Step) -> None:
        panel = self._panels[step] = _panel_type(step)(self._desk)
        panel.field_wanted.connect(self._page.show_field)
        self._body.addWidget(panel)


def _state(sheet: Investigator) -> str:
    return f"{sheet.id}:{'making' if sheet.creation_step else 'made'}"
