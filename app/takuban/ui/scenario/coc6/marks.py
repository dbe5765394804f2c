"""Everyone's growth marks, for the KP to see, add and strike."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QComboBox, QMenu, QWidget

from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.coc6 import skills
from takuban.rules.coc6.growth import marks, rolls, settings
from takuban.rules.coc6.growth.state import Mark
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.draft import Draft
from takuban.rules.scenarios import current_scenario
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.scenario.coc6.skill_picker import SkillPicker
from takuban.ui.scenario.pages import Page, flowing_card, named, players_of, scrolling, tick_box
from takuban.ui.widgets.basics import STRETCH, Item, button, empty_view, frame, label, row, styled
from takuban.ui.widgets.dialogs import Dialog

_PICKER_SIZE = (650, 480)


class MarksPage(Page):
    def subject(self) -> object:
        rules, listed = self.desk.rules, self._listed()
        marked = [
            (skills.name_of(rules, one, mark.skill), skills.total_of(rules, one, mark.skill))
            for one in listed
            for mark in one.growth.marks
        ]
        return rules, marked, [(one.id, one.name, one.colour, one.portrait, one.growth) for one in listed]

    def _listed(self) -> list[Investigator]:
        scenario = current_scenario(self.desk.campaign)
        players = [one for one in players_of(self.desk) if isinstance(one, Investigator)]
        return [one for one in players if scenario is None or one.id in scenario.cast or one.growth.marks]

    def items(self) -> list[Item]:
        shown = self._listed()
        if not shown:
            return [
                empty_view(tr("Nobody is playing"), tr("Add investigators to the cast to see their marks."))
            ]
        earned_by = self.desk.rules[settings.EARNED_BY]
        results = [tr(text) for kind, text in settings.EARNED_BY.choices.items() if kind in earned_by]
        advice = tr("Marks collect by themselves from: {results}. Click one to strike it.", results=results)
        return [
            label(
                advice if results else tr("Under these rules only the KP gives marks."), "muted", wrap=True
            ),
            scrolling(*self.pager.rows(shown, self._card)),
        ]

    def _card(self, investigator: Investigator) -> QWidget:
        strike_all = partial(_edit, self.desk, lambda draft: marks.strike_all(draft, investigator.id))
        clearing = button(tr("Strike all"), strike_all, "flat", name="strike_all")
        if not investigator.growth.due():
            clearing.hide()
        ends = frame(row(clearing, add_button(self, investigator), margin=(0, 2, 0, 2)))
        return flowing_card(self.desk, investigator, mark_chips(self.desk, investigator), ends)


def mark_chips(desk: Desk, investigator: Investigator) -> list[QWidget]:
    """One for each kind of mark on each skill. A click strikes one mark."""
    chips: list[QWidget] = []
    for mark, count in Counter(rolls.in_rolling_order(investigator.growth.marks)).items():
        skill = say(skills.name_of(desk.rules, investigator, mark.skill))
        words = [
            f"★ {skill} {skills.total_of(desk.rules, investigator, mark.skill)}",
            say(rolls.kind_fact(mark.kind)) + (f" ×{count}" if count > 1 else ""),
            tr("Hidden from players") if mark.hidden else "",
            tr("Already rolled") if mark.spent else "",
        ]
        strike = partial(_edit, desk, partial(marks.strike_mark, actor=investigator.id, mark=mark))
        name = f"mark.{mark.skill}.{mark.kind}"
        chip = button(
            " · ".join(filter(None, words)) + "  ✕", strike, "pill", name=name, tip=tr("Strike one mark")
        )
        chips.append(styled(chip, tone="plain" if mark.hidden or mark.spent else "gold"))
    return chips or [label(tr("No marks"), "muted")]


def add_button(page: Page, investigator: Investigator) -> QWidget:
    return button(tr("Add a mark"), lambda: _ask_for_mark(page, investigator), name="add_mark")


def add_mark_actions(desk: Desk, menu: QMenu, investigator: Investigator, skill_id: str) -> None:
    """For a skill's own menu on the sheet."""
    menu.addSeparator()
    for kind in marks.kinds_of(desk.rules):
        add = partial(marks.add_mark, actor=investigator.id, mark=Mark(skill_id, kind))
        text = tr("Add a growth mark: {kind}", kind=rolls.kind_fact(kind))
        add_action(menu, text, partial(_edit, desk, add), name=f"add_mark.{kind}")
    if held := [mark for mark in investigator.growth.due() if mark.skill == skill_id]:
        strike = partial(marks.strike_mark, actor=investigator.id, mark=held[-1])
        add_action(menu, tr("Strike one mark"), partial(_edit, desk, strike), name="strike_mark")


def _edit(desk: Desk, change: Callable[[Draft], None]) -> None:
    with desk.guarded(), desk.campaign.edit(fact("undo.edit", what=fact("growth.marks"))) as draft:
        change(draft)


def _ask_for_mark(page: Page, investigator: Investigator) -> None:
    desk = page.desk
    investigator = desk.campaign.find(Investigator, investigator.id) or investigator
    picker = SkillPicker(desk.rules, investigator, 1, any_skill=True)
    picker.setMinimumSize(610, 200)
    kinds = marks.kinds_of(desk.rules)
    kind = named(QComboBox(), "mark_kind", tr("Earned by"))
    kind.addItems([say(rolls.kind_fact(one)) for one in kinds])
    hidden = tick_box(tr("Hidden from players"), "mark_hidden")

    def add() -> None:
        if not picker.chosen:
            raise Refusal("Choose a skill first.")
        mark = Mark(picker.chosen[0], kinds[kind.currentIndex()], hidden=hidden.isChecked())
        _edit(desk, lambda draft: marks.add_mark(draft, investigator.id, mark))

    options = row(label(tr("Earned by")), kind, hidden, STRETCH, gap=12)
    title = tr("Add a growth mark for {name}", name=name_of(investigator))
    dialog = Dialog(page, title, (picker, 1), options, verb=tr("Add a mark"), confirm=add)
    dialog.resize(*_PICKER_SIZE)
    dialog.open()
    picker.search.setFocus()
