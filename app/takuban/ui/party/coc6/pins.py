"""The skills that the KP pins as columns, and the menus that list every skill."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QMenu

from takuban.campaign import roster
from takuban.common.facts import fact
from takuban.common.text import read_number
from takuban.models.party import Cell, Column
from takuban.render.words import say, tr
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.investigator import LARGEST_VALUE, Investigator
from takuban.rules.coc6.sheet_settings import CATEGORIES, SKILLS
from takuban.rules.coc6.skill_names import CUSTOM, family_of, skill_names
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary, specialisations_for
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.party.game import PartyGame
from takuban.ui.party.parts import submenu

_KEY = "party.pins"
_AT_FIRST = ["spot_hidden", "listen", "idea", "luck"]


def name_of(rules: Ruleset, key: str) -> str:
    return say(derived.ROLLED.get(key) or skill_names(rules).names(key))


def _pinned(desk: Desk) -> list[str]:
    known = {*derived.ROLLED, *desk.rules[SKILLS], CUSTOM}
    return [key for key in desk.recall(_KEY, _AT_FIRST) if family_of(key) in known]


def columns(desk: Desk) -> list[Column]:
    return [
        Column(
            key=key,
            title=name_of(desk.rules, key),
            tip=tr("Click the die to roll, or the number to change it."),
            read=partial(_read, desk, key),
            write=partial(_write, desk, key),
            command=name_of(desk.rules, key),
        )
        for key in _pinned(desk)
    ]


def _value(rules: Ruleset, key: str, sheet: Character) -> int | None:
    """None where its name would not roll for this sheet."""
    assert isinstance(sheet, Investigator)
    if key in derived.ROLLED:
        return derived.derived(rules, sheet, key)
    if (
        ":" in key
        and key not in sheet.skills
        and InvestigatorVocabulary(rules, sheet).find(name_of(rules, key)) is None
    ):
        return None
    return skills.total_of(rules, sheet, _meant(rules, key, sheet))


def _meant(rules: Ruleset, key: str, sheet: Investigator) -> str:
    """A bare name such as Art stands for the sheet's best specialisation."""
    return max(specialisations_for(sheet, key), key=partial(skills.total_of, rules, sheet), default=key)


def _read(desk: Desk, key: str, character: Character) -> Cell:
    return Cell(_value(desk.rules, key, character))


def _write(desk: Desk, key: str, sheet: Character, text: str) -> None:
    assert isinstance(sheet, Investigator)
    rules = desk.rules
    with desk.guarded():
        before, after = _value(rules, key, sheet), read_number(text, name_of(rules, key), 0, LARGEST_VALUE)
        if after == before:
            return
        if key in derived.ROLLED:
            others = {other: value for other, value in sheet.overrides.items() if other != key}
            own = {} if after == derived.by_formula(rules, sheet, key) else {key: after}
            changed, what = replace(sheet, overrides=others | own), derived.ROLLED[key].fact()
        else:
            skill_id = _meant(rules, key, sheet)
            changed, what = (
                skills.with_total(rules, sheet, skill_id, after),
                skills.name_of(rules, sheet, skill_id).fact(),
            )
        note = fact("changed", what=what, before="—" if before is None else before, after=after)
        roster.update(desk.campaign, changed, what, note)


def fill_menu(game: PartyGame, menu: QMenu) -> None:
    """Ticking a skill pins it. Those pinned come first, to be unpinned in one click."""
    desk = game.desk
    pinned = _pinned(desk)

    def toggle(key: str) -> None:
        desk.keep(_KEY, [one for one in pinned if one != key] if key in pinned else [*pinned, key])
        game.rearranged.emit()

    def add(into: QMenu, key: str) -> None:
        add_action(into, name_of(desk.rules, key), partial(toggle, key), name=key, checked=key in pinned)

    for key in dict.fromkeys((*pinned, *derived.ROLLED)):
        add(menu, key)
    menu.addSeparator()
    _by_category(game, menu, add)


def fill_roll_menu(game: PartyGame, menu: QMenu) -> None:
    """Any skill for everyone who is ticked, without pinning it."""
    desk = game.desk

    def roll(key: str) -> None:
        with desk.guarded():
            ticked = game.ticked()
            able = [one for one in ticked if _value(desk.rules, key, one) is not None] or ticked
            desk.roll_or_refuse(name_of(desk.rules, key), [one.id for one in able])

    def add(into: QMenu, key: str) -> None:
        add_action(into, name_of(desk.rules, key), partial(roll, key), name=key)

    menu.addAction(tr("Roll any skill")).setEnabled(False)
    for key in derived.ROLLED:
        add(menu, key)
    _by_category(game, menu, add)


def _by_category(game: PartyGame, menu: QMenu, add: Callable[[QMenu, str], None]) -> None:
    rows = game.desk.rules[SKILLS]
    own = [key for one in game.members() if isinstance(one, Investigator) for key in one.skills]
    groups: dict[str, list[str]] = {title: [] for title in map(tr, CATEGORIES.values())}
    for key in dict.fromkeys((*rows, *own)):
        row = rows.get(family_of(key))
        if row or family_of(key) == CUSTOM:
            groups.setdefault(tr(CATEGORIES[row.category]) if row else tr("Own skills"), []).append(key)

    def fill(keys: list[str], into: QMenu) -> None:
        for key in keys:
            add(into, key)

    for title, keys in groups.items():
        if keys:
            submenu(menu, title, partial(fill, keys))
