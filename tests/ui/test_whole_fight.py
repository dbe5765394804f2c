"""Whole fights, played through the window."""

import pytest
from PySide6.QtCore import Qt

from takuban.render.words import say
from takuban.rules.fights.state import fight_of
from tests.fights import ghoul, hero, thug
from tests.ui.driver import click, fill, press
from tests.ui.fight_driver import Battle
from tests.ui.map_driver import cells, drag, place


def standing(fight):
    """Each one's HP, column and AP left."""
    left = {name: fight.row(name).points[2] - fight.row(name).points[0] for name in fight.order()}
    return {name: (fight.hp(name), cell[0], left[name]) for name, cell in cells(fight.app).items()}


def cartridges(fight, name="Aoi"):
    return fight.app.character(name).weapons[0].cartridges


@pytest.fixture
def catacombs(table):
    aoi = hero("Aoi", 14, {"handgun": 45}, ["revolver_38"])
    ren = hero("Ren", 10, {"katana": 60}, ["katana"], {"CON": 14})
    app = table(aoi, ren, ghoul(), rules="action-points")
    for name, lane in (("Aoi", 3), ("Ren", 2), ("Ghoul", 1)):
        place(app, name, (lane, 0))
    app.click("fight")
    return Battle(app)


def declare_the_first_round(fight):
    assert (fight.up, fight.order()) == ("Ghoul", ["Aoi", "Ghoul", "Ren"])
    for _ in range(4):
        fight.enter()
    assert fight.up == "Ren"
    fight.tick("parry")
    fight.enter()
    fight.app.click("quick_skill")
    fight.set("skill", "spot_hidden")
    fight.enter()
    assert [fight.declared(name) for name in fight.order()] == [
        ["Attack → Ghoul", "Dodge"],
        ["Move → Purgatory", "Attack → Ren"],
        ["Attack and parry → Ghoul", "Spot Hidden"],
    ]


def test_three_rounds_with_action_points_and_their_undo(catacombs):
    fight, app = catacombs, catacombs.app
    start = standing(fight)
    assert start == {"Aoi": (12, 3, 2), "Ren": (13, 2, 2), "Ghoul": (13, 1, 2)}
    declare_the_first_round(fight)

    assert (fight.up, fight.chance) == ("Aoi", "45%")
    lanes = [fight.panel.marks.lane_words((lane, 0)) for lane in range(5)]
    assert lanes == ["Cells: 3 · Out of reach", "Cells: 2", "Cells: 1", "Same cell", "Cells: 1"]
    fight.enter(40, 4)
    assert (fight.hp("Ghoul"), cartridges(fight)) == (9, 5)
    for up, faces in (("Ghoul", ()), ("Ghoul", (22, 35)), ("Ren", (70,)), ("Ren", (80,))):
        assert fight.up == up
        fight.enter(*faces)
    assert fight.up == "Round 1 is over"
    after_one = standing(fight)
    assert after_one == {"Aoi": (12, 3, 1), "Ren": (13, 2, 0), "Ghoul": (9, 2, 0)}
    fight.enter()

    fight.aim_and_go("Ren")
    press("Shift+Return")
    fight.aim_and_go((2, 0))
    app.click("quick_cover")
    fight.enter()
    fight.set("part", "leg")
    fight.enter()
    app.click("pass")
    assert [fight.declared(name) for name in fight.order()] == [
        ["Move → Purgatory", "Cover → Ren"],
        ["Attack → Ren"],
        ["Attack (Leg) → Ghoul"],
    ]
    fight.enter()
    fight.enter(15, 3, 2)
    assert (fight.up, fight.chance) == ("Ren", "50%")
    fight.enter(9, 5, 6)
    assert standing(fight) == {"Aoi": (7, 2, 0), "Ren": (13, 2, 1), "Ghoul": (-2, 2, 1)}
    assert "Dying" in app.cards()[-1]
    app.click_card("amend")
    assert [box.currentData() for box in app.tray.prompt.choices.values()] == ["0", "0"]
    press("Escape")
    assert fight.bar.reasons.whole_text == "One side has nobody left standing. Ctrl+B ends the fight."
    fight.enter()

    assert (fight.panel.strip.round.text(), fight.up) == ("Round 3", "Aoi")
    fight.action("full_move")
    fight.aim_and_go((4, 0))
    fight.pick("Aoi")
    app.click("quick_attack")
    assert "3 AP of 2" in fight.bar.warning.toolTip()
    press("Return")
    assert app.notice.startswith("This needs a waiver")
    assert fight.declared("Aoi") == ["Full move → Paradise"]
    app.click("waive")
    assert fight.declared("Aoi") == ["Full move → Paradise", "Attack → Ghoul"]

    seen = []
    while fight_of(app.campaign):
        seen.append((standing(fight), cartridges(fight)))
        press("Ctrl+Z")
    assert (after_one, 5) in seen
    assert seen[-1] == (start, 6)
    assert not fight.panel.isVisible()


def test_real_dice_and_a_restart_at_every_step(catacombs, launch):
    fight = catacombs
    declare_the_first_round(fight)
    click(fight.app.tray.switches.real)
    path = fight.app.campaign.file.path

    def restarted():
        fight.app.quit()
        return Battle(launch(path))

    fight.set("part", "head")
    fight = restarted()
    assert (fight.up, fight.chance) == ("Aoi", "25%")
    fight.app.click("back")
    fight.app.click("next_step")
    fight.app.answer(40)
    fight = restarted()
    # Enter on the map does not begin the attack again, but goes to the dice that are due.
    press("Return", fight.canvas)
    fight.app.answer(4)
    assert (fight.hp("Ghoul"), cartridges(fight), fight.up) == (9, 5, "Ghoul")
    press("Return")
    press("Return")
    fight.app.answer(22, 35)
    fight = restarted()
    assert (fight.up, standing(fight)["Ren"]) == ("Ren", (13, 2, 2))
    press("Ctrl+Z")
    assert (fight.up, fight.chance) == ("Ghoul", "30%")


def test_a_fight_by_turns_on_a_grid(table):
    lin = hero("Lin", 15, {"handgun": 50}, ["revolver_38"])
    chen = hero("Chen", 13, {"kick": 65, "martial_arts": 40}, characteristics={"STR": 14})
    kao = hero("Kao", 11)
    app = table(lin, chen, kao, thug("Cultist", 9, {"fist": 50}), rules="tiantang")
    for name, cell in (("Lin", (2, 1)), ("Chen", (2, 6)), ("Kao", (6, 7)), ("Cultist", (8, 1))):
        place(app, name, cell)
    fight = Battle(app)
    app.click("tool_wall")
    drag(fight.canvas, (5, 0), (5, 3))
    app.click("tool_select")
    start = cells(app)
    press("Ctrl+B")

    assert (fight.up, fight.order()) == ("Lin", ["Lin", "Chen", "Kao", "Cultist"])
    assert "wall" in fight.warning
    app.load_dice(30, 2)
    app.click("waive")
    assert (fight.hp("Cultist"), cartridges(fight, "Lin")) == (10, 5)

    fight.aim((19, 13))
    assert "T14" in fight.warning
    fight.aim_and_go((7, 2))
    assert (cells(app)["Chen"], fight.up) == ((7, 2), "Chen")
    fight.set("weapon", "kick")
    assert (fight.chance, "Martial Arts 40" in fight.bar.reasons.whole_text) == ("65%", True)
    fight.tick("knock_out")
    # Within Martial Arts the die counts twice: 1 × 2 and a damage bonus of 1 fail to stun against HP 10.
    fight.enter(35, 1, 1, 90)
    assert (fight.hp("Cultist"), fight.up) == (7, "Kao")

    click(fight.canvas, fight.point("Kao"))
    drag(fight.canvas, (6, 7), (9, 1))
    app.click("quick_focus")
    fight.enter()
    fight.aim("Kao")
    # A focused dodge is DEX × 4.
    fight.enter(20, 44)
    assert (fight.hp("Kao"), fight.up) == (12, "Round 1 is over")
    fight.menu("fight_menu", "amend")
    fill(app.tray.prompt.lines[1], "45", then=None)
    app.load_dice(3)
    press("Return")
    assert fight.hp("Kao") == 9

    click(app.tray.line)
    fight.enter()
    assert (fight.panel.strip.round.text(), fight.up) == ("Round 2", "Lin")
    press("Shift+Return")
    press("Shift+Return")
    fight.tick("knock_out")
    fight.enter(60, 4, 2, 10)
    assert (fight.hp("Cultist"), say(fight.row("Cultist").out)) == (5, "Unconscious")
    assert (fight.up, fight.chance) == ("Kao", "")
    assert fight.bar.reasons.whole_text == "One side has nobody left standing. Ctrl+B ends the fight."
    click(fight.canvas, fight.point("Cultist"), Qt.MouseButton.RightButton)
    fight.choose_from_popup("leave")
    app.click("fight")
    assert app.cards()[-1] == "The fight is over"

    press("Ctrl+Z")
    while fight_of(app.campaign):
        press("Ctrl+Z")
    assert (cells(app), cartridges(fight, "Lin")) == (start, 6)
    assert [fight.hp(name) for name in start] == [12] * 4
