"""What can be done to one investigator, as a menu and as buttons beside their conditions."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from takuban.render.words import say, tr
from takuban.rules.cast import name_of, roster_of
from takuban.rules.coc6 import skills
from takuban.rules.coc6.aid import settings, wounds
from takuban.rules.coc6.aid.healing import Heal, Kit
from takuban.rules.coc6.aid.interference import Interfere
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import course
from takuban.rules.coc6.sanity import statuses as insanity
from takuban.rules.coc6.sanity.care import PSYCHOANALYSIS, Psychoanalyse, ResetLosses, Slap, Treat
from takuban.rules.coc6.sanity.settings import SLAP_CURES
from takuban.rules.conditions import Status
from takuban.rules.draft import Procedure
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.party.coc6.pins import name_of as skill_name
from takuban.ui.party.parts import menu_button, submenu
from takuban.ui.widgets.basics import button

WOUNDS = "wounds"


def fill_menu(desk: Desk, menu: QMenu, patient: Investigator) -> None:
    rules, own = desk.rules, patient.id
    submenu(menu, tr("Treat a wound"), partial(_fill_healers, desk, own))
    if course.is_suffering(patient):
        submenu(menu, skill_name(rules, PSYCHOANALYSIS), partial(_fill_analysts, desk, own))
    if patient.sanity.bout and rules[SLAP_CURES]:
        add_action(menu, tr("Slap"), partial(desk.play, Slap(patient=own)))
    if course.months_due(patient):
        add_action(menu, tr("Months of treatment"), partial(_treat, desk, own))
    if rules[settings.INTERFERENCE]:
        menu.addSeparator()
        submenu(menu, tr("Helped by"), partial(_fill_interferers, desk, own, False))
        submenu(menu, tr("Hindered by"), partial(_fill_interferers, desk, own, True))
    menu.addSeparator()
    add_action(menu, tr("Roll a temporary insanity"), partial(desk.roll, ".ti", [own]))
    add_action(menu, tr("Roll an indefinite insanity"), partial(desk.roll, ".li", [own]))
    add_action(menu, tr("Count SAN losses afresh"), partial(desk.play, ResetLosses(targets=(own,))))


def remedies(desk: Desk, patient: Investigator, status: Status) -> list[QWidget]:
    own, illness = patient.id, insanity.illness_of(patient, status.key)
    found: list[QWidget] = []
    if status.key == WOUNDS or (
        status.key == wounds.KNOCKED_OUT.key and not wounds.untreated_wounds(desk.rules, patient)
    ):
        found.append(menu_button(tr("Treat a wound"), partial(_fill_healers, desk, own), "heal"))
    if status.key == insanity.BOUT or (illness and illness.left):
        title = skill_name(desk.rules, PSYCHOANALYSIS)
        found.append(menu_button(title, partial(_fill_analysts, desk, own), "psychoanalysis"))
    if status.key == insanity.BOUT and desk.rules[SLAP_CURES]:
        found.append(button(tr("Slap"), partial(desk.play, Slap(patient=own)), name="slap"))
    if illness and illness.stage == "over":
        found.append(button(tr("Months of treatment"), partial(_treat, desk, own), name="treat"))
    if status.key == insanity.DUE:
        found.append(
            button(tr("Roll an indefinite insanity"), partial(desk.roll, ".li", [own]), name="roll_due")
        )
    return found


def _treat(desk: Desk, patient: str) -> None:
    desk.play(Treat(patients=(patient,), secret=desk.secret))


def _able(desk: Desk) -> list[Investigator]:
    present = (one for one in roster_of(desk.campaign) if isinstance(one, Investigator))
    return [one for one in present if not wounds.incapacity(desk.rules, one)]


def _fill_rollers(
    desk: Desk, menu: QMenu, choices: Iterable[tuple[Investigator, str]], act: Callable[[str, str], Procedure]
) -> None:
    """Who rolls which skill: the players' characters first, each group by chance."""
    totals = [(one, skill_id, skills.total_of(desk.rules, one, skill_id)) for one, skill_id in choices]
    for one, skill_id, total in sorted(totals, key=lambda item: (item[0].role != "player", -item[2])):
        if one.role == "player" or skill_id in one.skills:
            text = f"{say(name_of(one))} · {say(skills.name_of(desk.rules, one, skill_id))} {total}"
            add_action(menu, text.replace("\t", " "), partial(desk.play, act(one.id, skill_id)))
    if menu.isEmpty():
        menu.addAction(tr("Nobody is able to")).setEnabled(False)


def _fill_healers(desk: Desk, patient: str, menu: QMenu, kit: Kit = "none") -> None:
    rules = desk.rules
    _fill_rollers(
        desk,
        menu,
        ((one, skill_id) for one in _able(desk) for skill_id in rules[settings.HEALING_SKILLS]),
        lambda healer, skill: Heal(healer=healer, patient=patient, skill=skill, kit=kit, secret=desk.secret),
    )
    if kit == "none" and rules[settings.KITS]:
        menu.addSeparator()
        surer = tr("With a kit: chance +{bonus}", bonus=rules[settings.KIT_BONUS])
        submenu(menu, surer, partial(_fill_healers, desk, patient, kit="chance"))
        better = tr("With a kit: heal {dice}", dice=rules[settings.KIT_HEALING])
        submenu(menu, better, partial(_fill_healers, desk, patient, kit="healing"))


def _fill_analysts(desk: Desk, patient: str, menu: QMenu) -> None:
    _fill_rollers(
        desk,
        menu,
        ((one, PSYCHOANALYSIS) for one in _able(desk) if one.id != patient),
        lambda analyst, _: Psychoanalyse(analyst=analyst, patient=patient, secret=desk.secret),
    )


def _fill_interferers(desk: Desk, target: str, hinder: bool, menu: QMenu) -> None:
    """Only a skill above its base value can move a chance."""
    rules = desk.rules

    def act(actor: str, skill: str) -> Procedure:
        return Interfere(actor=actor, target=target, skill=skill, hinder=hinder, secret=desk.secret)

    for one in _able(desk):
        trained = [
            (one, key)
            for key in one.skills
            if skills.total_of(rules, one, key) > skills.base_of(rules, one, key)
        ]
        if trained:
            submenu(menu, say(name_of(one)), partial(_fill_rollers, desk, choices=trained, act=act))
    if menu.isEmpty():
        menu.addAction(tr("Nobody is able to")).setEnabled(False)
