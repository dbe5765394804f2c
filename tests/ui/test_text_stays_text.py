"""Markup and ampersands in whatever a user can name show as they were typed, everywhere."""

import re

import pytest
from msgspec.structs import replace

from takuban.campaign import maps, notes, scenarios
from takuban.common.facts import LANGUAGES, Names
from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.investigator import Skill
from takuban.rules.grid import Caption, Map, Zone
from takuban.rules.notes import Note
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.settings import Table
from tests.render.sheets import overfull_investigator, overfull_reincarnator
from tests.ui.crawler import Crawler

MARKER, REST = "Zq", "<b>R&D"
TYPED = MARKER + REST


def renamed(ruleset_id):
    """The ruleset, with markup in its name and in that of every row of every table."""
    rules, wanted = built_in(ruleset_id), {"written_rules": {"own": {"name": TYPED, "text": TYPED}}}
    for key, setting in rules.engine.settings.items():
        if isinstance(setting, Table) and any("name" in row for row in rules.raw(setting).values()):
            wanted[key] = {
                row_id: row | {"name": dict.fromkeys(LANGUAGES, f"{TYPED} {key[:3]}{number}")}
                for number, (row_id, row) in enumerate(rules.raw(setting).items())
            }
    return amended(rules, wanted, Names(en=TYPED))


def investigators():
    def made(**fields):
        full = overfull_investigator(TYPED)
        short = {
            "belongings": full.belongings[:1],
            "weapons": full.weapons[-2:],
            "background": full.background[1:],
        }
        over_the_cap = {f"custom:{TYPED}": Skill(interest=120, reason=TYPED)}
        return replace(
            full,
            skills=full.skills | over_the_cap,
            notes=TYPED,
            pinned_rolls=(f"1D6 {TYPED}",),
            **short,
            **fields,
        )

    creature = Creature(head_damage=TYPED, san_cost=TYPED)
    return made(), made(role="npc", creature=creature), made(creation_step="occupation")


def reincarnators():
    return [replace(overfull_reincarnator(TYPED), role=role, items=()) for role in ("player", "npc")]


def furnish(app):
    campaign, cast = app.campaign, list(app.campaign.records(type(app.desk.character)))
    campaign.retitle(TYPED)
    board = Map(name=TYPED, zones=(Zone(TYPED),), captions=(Caption((5, 5), TYPED),))
    maps.add(campaign, [board.painted("zoning", board.cells(), 1)])
    maps.place(campaign, maps.maps_of(campaign)[0], {one: (at, 1) for at, one in enumerate(cast)})
    notes.add(campaign, Note(title=TYPED, text=f"{TYPED} 1D6", handout=True))
    scenarios.begin(campaign, TYPED, cast)
    scenarios.finish(campaign)
    scenarios.begin(campaign, TYPED, cast)
    app.roll(f"1D6 {TYPED}")
    app.roll(TYPED)


def is_spoilt(text):
    """An elided text shows the start of what was typed."""
    return not all(REST.startswith(rest) for rest in re.findall(rf"{MARKER}([^…]{{0,{len(REST)}}})", text))


@pytest.mark.parametrize(
    ("ruleset_id", "cast"), [("tiantang", investigators), ("infinite-horror", reincarnators)]
)
def test_what_was_typed_shows_as_typed_in_every_tab_menu_and_dialog(table, ruleset_id, cast):
    characters = cast()
    app = table(*characters, rules=renamed(ruleset_id))
    furnish(app)
    crawler = Crawler(app, MARKER)
    crawler.walk(app.window)
    crawler.walk_menus()
    for character in characters[1:]:
        app.desk.choose(character.id)
        crawler.walk(app.tab("sheet"))
    app.menu("begin_or_end_fight")
    crawler.walk(app.tab("map"))
    app.menu("close")
    crawler.read(app.window)
    assert sorted(one for one in crawler.seen if is_spoilt(one[1])) == []
    assert {kind for kind, _, _ in crawler.seen} >= {"label", "button", "menu", "tooltip", "hover", "item"}
