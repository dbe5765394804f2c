import pytest

from takuban.render.words import say
from tests.fights import ghoul, hero, thug
from tests.ui.driver import click, fill, press
from tests.ui.fight_driver import Battle
from tests.ui.map_driver import SHIFT, drag, place
from tests.ui.screen.test_player_screen import picture, rolls, screen


@pytest.fixture
def ambush(table):
    """The hidden Lurker acts first and the Sleeper, under fog, second. Then come Aoi and the Guard."""
    app = table(hero("Aoi", 12), ghoul("Lurker", 18), ghoul("Sleeper", 16), thug("Guard"), rules="tiantang")
    for name, cell in (("Aoi", (1, 1)), ("Guard", (6, 1)), ("Lurker", (2, 2)), ("Sleeper", (18, 12))):
        place(app, name, cell)
    fight = Battle(app)
    click(fight.canvas, fight.point("Lurker"))
    press("H")
    app.click("tool_fog")
    drag(fight.canvas, (10, 0), (19, 13), SHIFT)
    app.click("tool_select")
    app.click("player_screen")
    app.activate()
    press("Ctrl+B")
    return fight


def test_a_fight_in_which_only_secrets_change_leaves_the_picture_as_it_was(ambush):
    fight, app = ambush, ambush.app
    before, steps = picture(app), [app.campaign.undo_step()]

    def unchanged(what):
        steps.append(app.campaign.undo_step())
        assert steps[-1] != steps[-2], f"{what} did not happen"
        assert picture(app) == before, what

    assert fight.up == "Lurker"
    app.load_dice(90)
    press("Return")
    unchanged("a hidden fighter misses")
    assert fight.up == "Sleeper"
    fight.aim_and_go((15, 10))
    unchanged("a fighter moves under fog")
    press("Shift+Return")
    assert fight.up == "Aoi"
    unchanged("the turn passes from the unseen to a player")
    app.choose("Guard")
    app.roll(":HP-1")
    unchanged("an enemy's HP")
    click(app.tab("map").canvas, fight.point("Aoi"))
    press("Shift+Return")
    assert picture(app) != before


def test_players_are_told_what_a_hidden_attacker_did_to_them_but_not_who_it_was(ambush):
    ambush.app.load_dice(20, 80, 2, 1)
    press("Return")
    assert rolls(ambush.app) == ["Aoi: HP 12 → 9", "Round 1", "The fight begins"]
    ambush.menu("fight_menu", "amend")
    fill(ambush.app.tray.prompt.lines[0], "90")
    assert (ambush.hp("Aoi"), rolls(ambush.app)[0]) == (12, "Round 1")


def test_the_secret_switch_holds_for_the_steps_of_a_fight(table):
    app = table(hero("Aoi", 14), ghoul(dex=18), rules="tiantang")
    app.tab("map")
    app.click("player_screen")
    app.activate()
    app.click("secret")
    app.click("fight")
    app.load_dice(20, 80, 2, 1, 3, 2)
    press("Return")
    press("Return")
    assert app.character("Ghoul").hp == 11
    assert rolls(app) == ["Aoi: HP 12 → 9", "Round 1", "The fight begins"]
    assert [mark.hidden for mark in app.character("Aoi").growth.marks] == [True]


def test_the_enemies_declarations_are_on_the_screen_when_the_players_declare(table):
    app = table(hero("Aoi", 14), ghoul(), rules="action-points")
    place(app, "Aoi", (2, 0))
    place(app, "Ghoul", (1, 0))
    app.click("player_screen")
    app.activate()
    app.click("fight")
    fight, undeclared = Battle(app), picture(app)
    press("Return")
    assert (fight.up, picture(app) != undeclared) == ("Ghoul", True)
    press("Return")
    order = screen(app).showing.order
    assert [say(one.intends) for one in order.places] == ["", "Move → Purgatory, Attack → Aoi"]
    assert say(order.phase) == fight.phase
