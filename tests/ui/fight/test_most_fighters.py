"""A fight has a limit, and a map with more tokens than that fights with those who are selected."""

import pytest

from takuban.rules.fights.state import fight_of
from takuban.rules.fights.steps import Join
from tests.support import investigator
from tests.ui.driver import click
from tests.ui.map_driver import SHIFT, centre, drag, place


@pytest.fixture
def app(table, monkeypatch):
    for module in ("rules.fights.steps", "ui.fight.orders"):
        monkeypatch.setattr(f"takuban.{module}.MOST_FIGHTERS", 2)
    app = table(investigator(), *(investigator(name=name, role="npc") for name in ("Rat", "Bat")))
    for name, cell in (("Aoi", (1, 1)), ("Rat", (2, 1)), ("Bat", (9, 9))):
        place(app, name, cell)
    return app


def test_too_many_are_refused_until_the_fighters_are_selected(app):
    app.menu("begin_or_end_fight")
    assert app.notice.startswith("One fight holds up to 2, not 3. On the map, select")
    assert fight_of(app.campaign) is None
    canvas = app.tab("map").canvas
    click(canvas, centre(canvas, (1, 1)))
    drag(canvas, (2, 1), (2, 1), SHIFT)
    app.menu("begin_or_end_fight")
    fighting = {app.character(name).id for name in ("Aoi", "Rat")}
    assert {one.id for one in fight_of(app.campaign).fighters} == fighting
    app.desk.play(Join(sides={app.character("Bat").id: "enemies"}))
    assert app.notice == "One fight holds up to 2, not 3."
    assert {one.id for one in fight_of(app.campaign).fighters} == fighting
