import pytest
from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication

from takuban.campaign import maps, roster
from takuban.render.cards import as_text
from takuban.rules.grid import Map
from takuban.ui.screen.director import director_of
from tests.support import investigator
from tests.ui.driver import click, fill, press, settle, type_text
from tests.ui.map_driver import SHIFT, centre, drag, place


@pytest.fixture
def app(table):
    npcs = [investigator({"listen": 45}, name=name, role="npc") for name in ("Guard", "Lurker", "Sleeper")]
    app = table(investigator(), *npcs)
    for name, cell in (("Aoi", (1, 1)), ("Guard", (3, 1)), ("Lurker", (2, 4)), ("Sleeper", (15, 5))):
        place(app, name, cell)
    canvas = app.tab("map").canvas
    click(canvas, centre(canvas, (2, 4)))
    press("H")
    app.click("tool_fog")
    drag(canvas, (10, 0), (19, 13), SHIFT)
    app.click("tool_select")
    app.click("player_screen")
    app.activate()
    return app


def screen(app):
    return director_of(app.desk).screen


def picture(app):
    settle()
    return screen(app).grab().toImage()


def rolls(app):
    return [as_text(logged.entry, reasons=True) for logged, _ in screen(app).showing.rolls]


def test_changing_only_secrets_leaves_the_picture_as_it_was(app):
    app.choose("Aoi")
    app.roll("Listen")
    before, canvas = picture(app), app.tab("map").canvas
    steps = [app.campaign.undo_step()]

    def unchanged(what):
        steps.append(app.campaign.undo_step())
        assert steps[-1] != steps[-2], f"{what} did not happen"
        assert picture(app) == before, what

    app.roll("S1D100")
    unchanged("a secret roll")
    drag(canvas, (2, 4), (5, 5))
    unchanged("a hidden token moves")
    app.roll("Listen")
    unchanged("a hidden character rolls")
    drag(canvas, (15, 5), (17, 9))
    app.roll("1D6")
    unchanged("a token under fog moves and rolls")
    for tool in ("wall", "terrain", "zone"):
        app.click(f"tool_{tool}")
        drag(canvas, (10, len(steps)), (14, len(steps)))
        unchanged(f"{tool} under fog")
    app.click("tool_label")
    click(canvas, centre(canvas, (10, 12)))
    fill(canvas.tool.editor, "A very long label that would reach out of the fog")
    unchanged("a label under fog")
    app.choose("Guard")
    app.roll(":HP-1D3")
    app.tab("sheet")
    fill(app.find("hp"), "4")
    unchanged("an enemy's HP")
    roster.update(app.campaign, replace(app.character("Lurker"), name="Shoggoth"), "name")
    unchanged("a hidden character's name")
    app.tab("notes")
    app.click("new_note")
    type_text("The butler did it")
    press("Return")
    unchanged("a note")
    app.choose("Aoi")
    app.roll("1D6")
    assert picture(app) != before


@pytest.mark.parametrize(("name", "cell"), [("Lurker", (2, 4)), ("Sleeper", (15, 5))])
def test_a_roll_made_out_of_sight_stays_secret_when_the_token_goes(app, name, cell):
    canvas = app.tab("map").canvas
    app.choose(name)
    app.roll("Listen", 30)
    click(canvas, centre(canvas, cell))
    press("Delete")
    assert canvas.spot_of(app.character(name).id) is None
    assert rolls(app) == []
    app.click_card("reveal", -2)
    assert rolls(app) == [f"{name} Listen\n  30 → Success"]


def test_one_in_sight_rolls_openly_though_hidden_on_a_map_for_later(app):
    later = Map(name="Cellar").painted("fog", [(0, 0)], 1)
    maps.place(app.campaign, later, {app.character("Guard").id: (0, 0)})
    app.choose("Guard")
    app.roll("Listen", 30)
    assert rolls(app) == ["Guard Listen\n  30 → Success"]


def test_the_map_holds_only_what_is_in_sight(app):
    figures = {figure.name: figure.health for figure in screen(app).showing.scene.figures}
    assert figures == {"Aoi": (12, 12), "Guard": None}


def test_an_enemys_roll_shows_the_die_and_the_grade_but_no_chance(app):
    app.choose("Guard")
    app.roll("Listen", 30)
    app.roll("CCB<=45", 90)
    assert rolls(app) == ["Guard Check\n  90 → Failure", "Guard Listen\n  30 → Success"]


def test_a_revealed_roll_appears_and_an_undone_one_goes(app):
    app.choose("Aoi")
    app.roll("1D4", 2)
    app.roll("S1D6", 5)
    assert len(rolls(app)) == 1
    app.click_card("reveal")
    assert rolls(app)[0].startswith("Aoi S1D6\n  5")
    for _ in range(3):
        app.menu("undo")
    assert rolls(app) == []


def test_a_handout_is_sent_and_only_a_handout_can_be(app):
    app.tab("notes")
    app.click("new_note")
    type_text("Letter")
    assert not app.tab("notes").findChild(type(app.find("new_note")), "show_handout").isVisible()
    app.click("handout")
    app.click("show_handout")
    assert (screen(app).showing.handout.title, app.cards()[-1]) == ("Letter", "Handout shown: Letter")
    app.click("handout")
    assert screen(app).showing.handout is None


def test_the_players_stay_on_their_map_while_the_keeper_prepares_another(app):
    before, menu = picture(app), app.tab("map").maps_menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if action.objectName() == "new_grid").trigger()
    place(app, "Guard", (4, 4))
    assert picture(app) == before
    app.click("player_screen")
    assert [figure.token.cell for figure in screen(app).showing.scene.figures] == [(4, 4)]


def test_blanking_makes_it_black(app):
    before = picture(app)
    app.menu("blank_screen")
    black = picture(app)
    black.fill("black")
    assert picture(app) == black
    app.menu("blank_screen")
    assert picture(app) == before


def test_it_comes_back_after_a_restart_with_a_second_monitor(app, launch, monkeypatch):
    before = picture(app)
    app.quit()
    monkeypatch.setattr(QGuiApplication, "screens", lambda: [QGuiApplication.primaryScreen()] * 2)
    assert picture(launch()) == before


def test_on_one_monitor_it_outlasts_a_change_of_theme_but_not_a_restart(app, launch):
    app.menu("theme_dark")
    settle()
    assert screen(app).isVisible()
    app.quit()
    again = launch()
    settle()
    assert screen(again) is None
    again.menu("toggle_screen")
    assert screen(again).isVisible()


def test_it_is_a_window_of_its_own_that_goes_with_the_main_one(app):
    assert screen(app).windowHandle().transientParent() is None
    shown = screen(app)
    app.window.close()
    assert not shown.isVisible()


def test_a_player_who_walks_deep_into_the_fog_stays_in_the_picture(app):
    drag(app.tab("map").canvas, (1, 1), (19, 1))
    board = screen(app).board
    assert board.rect().contains(board.spot_of(app.character("Aoi").id).centre().toPoint())


def test_its_keys_work_while_it_has_the_keyboard(app):
    screen(app).activateWindow()
    settle()
    assert screen(app).isActiveWindow()
    press("Ctrl+Shift+B", screen(app))
    assert director_of(app.desk).blank
    press("F8", screen(app))
    assert screen(app) is None
