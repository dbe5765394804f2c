"""The pages that the ruleset calls for. Each is imported when it is first shown."""

from functools import partial

from PySide6.QtWidgets import QWidget

from takuban.common.facts import fact
from takuban.common.messages import N_
from takuban.rules.coc6.aid.wounds import is_dead
from takuban.rules.coc6.growth import parts, settings
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.ui.desk import Desk
from takuban.ui.scenario.games import Ending, Game, Section


def game(rules: Ruleset) -> Game:
    sections = [Section("marks", N_("Growth marks"), _marks)]
    if rules[settings.BETWEEN_SKILLS]:
        sections.append(Section("between", N_("Growth between scenarios"), _between))
    if rules[settings.UNIVERSITY]:
        sections.append(Section("university", N_("University years"), _university))
    return Game(tuple(sections), Ending(_stop_play, _ending), partial(_is_lost, rules))


def _is_lost(rules: Ruleset, character: Character) -> bool:
    return isinstance(character, Investigator) and (is_dead(rules, character) or character.san == 0)


def _stop_play(desk: Desk) -> None:
    with desk.campaign.edit(fact("ending.begun")) as draft:
        parts.stop_play(draft)
    desk.keep("ending.step", "")


def _marks(desk: Desk) -> QWidget:
    from takuban.ui.scenario.coc6.marks import MarksPage

    return MarksPage(desk)


def _between(desk: Desk) -> QWidget:
    from takuban.ui.scenario.coc6.between import BetweenPage

    return BetweenPage(desk)


def _university(desk: Desk) -> QWidget:
    from takuban.ui.scenario.coc6.between import UniversityPage

    return UniversityPage(desk)


def _ending(desk: Desk) -> QWidget:
    from takuban.ui.scenario.coc6.ending import EndingPage

    return EndingPage(desk)
