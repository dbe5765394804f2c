"""Between scenarios: growth in skills of the player's choice, and a student's years at university."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QPushButton, QSpinBox, QWidget

from takuban.campaign.scenarios import today
from takuban.common.facts import Fact
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.rules.coc6 import skills
from takuban.rules.coc6.growth import between, settings, university
from takuban.rules.coc6.investigator import Investigator
from takuban.ui.desk import Desk
from takuban.ui.scenario.coc6.skill_picker import SkillPicker
from takuban.ui.scenario.pages import Page, centred, named, players_of
from takuban.ui.widgets.basics import STRETCH, Item, button, empty_view, label, pill, row
from takuban.ui.widgets.flow import FlowLayout

_WIDEST_NAME = 140


class _OneAtATime(Page):
    """A page about the investigator who is chosen in the roster, with a button for each of the others."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        # By investigator, so that a roll in the tray does not lose a half-made choice.
        self._picks: dict[str, list[str]] = {}
        desk.chosen.connect(self.refresh)

    def items_for(self, investigator: Investigator) -> list[Item]:
        raise NotImplementedError

    def is_done(self, investigator: Investigator) -> bool:
        return False

    def items(self) -> list[Item]:
        players = [one for one in players_of(self.desk) if isinstance(one, Investigator)]
        if not players:
            return [empty_view(tr("No characters yet"), tr("Make or import an investigator first."))]
        chosen = next((one for one in players if one == self.desk.character), players[0])
        return [FlowLayout(*(self._name_button(one, chosen) for one in players)), *self.items_for(chosen)]

    def picker(self, investigator: Investigator, most: int) -> SkillPicker:
        picker = SkillPicker(self.desk.rules, investigator, most, self._picks.get(investigator.id, ()))
        picker.changed.connect(lambda: self._picks.update({investigator.id: picker.chosen}))
        return picker

    def spend_picks(self, investigator: Investigator) -> tuple[str, ...]:
        return tuple(self._picks.pop(investigator.id, ()))

    def _name_button(self, investigator: Investigator, chosen: Investigator) -> QPushButton:
        name = self.fontMetrics().elidedText(
            say(name_of(investigator)), Qt.TextElideMode.ElideRight, _WIDEST_NAME
        )
        text = f"✓ {name}" if self.is_done(investigator) else name
        made = button(text, partial(self._choose, investigator.id), name=f"pick.{investigator.id}")
        made.setCheckable(True)
        made.setChecked(investigator is chosen)
        return made

    def _choose(self, investigator_id: str) -> None:
        self.desk.choose(investigator_id)
        self.refresh()


def _consent(objections: list[Fact], verb: str, act: Callable[[], None]) -> tuple[list[Item], QPushButton]:
    """The button that goes ahead, with what the KP overrules by pressing it."""
    going = button(
        tr("Allow it anyway") if objections else verb, act, "" if objections else "primary", name="go"
    )
    warnings = FlowLayout(*(pill(f"⚠ {say(one)}", "bad") for one in objections))
    return [(centred(warnings), 1), going], going


class BetweenPage(_OneAtATime):
    def is_done(self, investigator: Investigator) -> bool:
        return investigator.growth.grown_between

    def items_for(self, investigator: Investigator) -> list[Item]:
        most = self.desk.rules[settings.BETWEEN_SKILLS]
        picker = self.picker(investigator, most)

        def roll() -> None:
            self.desk.play(
                between.GrowBetween(character=investigator.id, skills=self.spend_picks(investigator))
            )

        footer, going = _consent(
            between.objections(self.desk.campaign, investigator), tr("Roll growth"), roll
        )
        going.setEnabled(bool(picker.chosen))
        picker.changed.connect(lambda: going.setEnabled(bool(picker.chosen)))
        advice = tr("Pick {count} different skills. Each gets one growth roll.", count=most)
        return [label(advice, "muted", wrap=True), (picker, 1), row(*footer)]


class UniversityPage(_OneAtATime):
    def items_for(self, investigator: Investigator) -> list[Item]:
        return self._study(investigator) if investigator.growth.university_years else self._roll(investigator)

    def _roll(self, investigator: Investigator) -> list[Item]:
        rules = self.desk.rules
        years = named(QSpinBox(minimum=1, maximum=university.MOST_YEARS), "years", tr("Years"))
        years.setFixedWidth(56)

        def roll() -> None:
            self.desk.play(university.RollYears(character=investigator.id, years=years.value()))

        footer, _ = _consent(
            university.objections(self.desk.campaign, investigator), tr("Roll the years"), roll
        )
        advice = tr(
            "Each year is one roll of {dice}. From {good} it is a good year, which adds EDU and more skills. "
            "The skills are chosen after the roll.",
            dice=rules[settings.YEAR_DICE],
            good=rules[settings.GOOD_YEAR_FROM],
        )
        return [label(advice, "muted", wrap=True), row(label(tr("Years")), years, *footer), STRETCH]

    def _study(self, investigator: Investigator) -> list[Item]:
        rules, years = self.desk.rules, investigator.growth.university_years
        good = years[0]
        count = university.skills_to_choose(rules, good=good)
        picker = self.picker(investigator, count)
        extras = [
            self._extra(investigator, ids) for ids in university.extras_of(rules, investigator, good=good)
        ]

        def study() -> None:
            chosen = tuple(box.currentData() for box in extras)
            picks = self.spend_picks(investigator)
            self.desk.play(
                university.Study(character=investigator.id, skills=picks, extras=chosen, date=today())
            )

        going = button(tr("Pass the year"), study, "primary", name="go")
        going.setEnabled(len(picker.chosen) == count)
        picker.changed.connect(lambda: going.setEnabled(len(picker.chosen) == count))
        badges: list[QWidget] = [
            pill(say(university.year_fact(good=one)), "plain" if place else "gold")
            for place, one in enumerate(years)
        ]
        advice = tr(
            "Pick {count} skills of the field. Each gains {bonus}.",
            count=count,
            bonus=rules[settings.YEAR_BONUS],
        )
        also = [label(tr("Also gaining")), *extras] if extras else []
        return [FlowLayout(*badges, label(advice, "muted")), (picker, 1), row(*also, STRETCH, going)]

    def _extra(self, investigator: Investigator, skill_ids: list[str]) -> QComboBox:
        box = named(QComboBox(), f"extra.{skill_ids[0]}", tr("Also gaining"))
        for skill_id in skill_ids:
            name = say(skills.name_of(self.desk.rules, investigator, skill_id))
            box.addItem(f"{name} {skills.total_of(self.desk.rules, investigator, skill_id)}", skill_id)
        return box
