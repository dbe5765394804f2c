import pytest
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from tests.fights import ghoul, hero
from tests.support import investigator
from tests.ui.driver import fill, press, settle, type_text


@pytest.fixture
def app(table):
    app = table(investigator({"listen": 60, "art:絵画": 50, "art:歌唱": 30}))
    app.click("real_dice")
    return app


def due(app):
    prompt = app.tray.prompt
    return [line.dice for line in prompt.lines] if prompt.isVisible() else []


def test_real_dice_are_asked_for_in_one_prompt_and_marked(app):
    app.roll("2D6+1D10")
    assert (due(app), app.cards()) == (["2D6 + 1D10"], [])
    app.answer("３　４、0")
    roll = app.latest().entry.rolls[0]
    assert (roll.value, {die.origin for die in roll.dice}) == (17, {"real"})
    assert QApplication.focusWidget() is app.tray.line


def test_a_wrong_face_is_named_and_can_be_typed_again(app):
    app.roll("Listen")
    app.answer("101")
    assert app.tray.prompt.error.text() == "“101” is not a face of a D100."
    app.answer("00")
    assert app.latest().entry.rolls[0].fumble


def test_added_dice_are_asked_for_in_turn_and_one_prompt_can_be_left_to_the_app(app):
    app.roll(".ww3")
    app.answer("078")
    assert due(app) == ["1D10"]
    app.load_dice(9)
    press("Ctrl+Return")
    roll = app.latest().entry.rolls[0]
    assert (roll.value, [die.origin for die in roll.dice]) == (3, ["real", "real", "real", "app"])


def test_cancelling_changes_nothing_but_keeps_the_dice_seen(app):
    app.roll("2R6[6]>=4")
    app.answer("6 2")
    press("Escape")
    logged = app.latest()
    assert (due(app), logged.struck, [die.face for die in logged.entry.rolls[0].dice]) == ([], True, [6, 2])


def test_a_prompt_survives_a_restart(app, launch):
    app.roll(":HP-1D6")
    app.quit()
    again = launch()
    again.answer("4")
    assert again.character("Aoi").hp == 8


def test_the_latest_card_changes_a_face_and_replays(app):
    app.roll(":HP-1D6")
    app.answer("6")
    app.click_card()
    app.click_card("amend")
    fill(app.tray.prompt.lines[0], "1")
    assert app.character("Aoi").hp == 11
    newest, replaced = app.campaign.log.newest(2)
    assert (newest.entry.rolls[0].dice[0].origin, replaced.struck) == ("corrected", True)


def test_a_default_answer_stops_nothing_and_the_card_offers_another(app):
    app.roll("DEX")
    app.answer("40")
    assert app.latest().entry.rolls[0].target == 55
    app.click_card("amend")
    for key in ("Up", "Up", "Return"):
        press(key)
    roll = app.latest().entry.rolls[0]
    assert (roll.value, roll.target, roll.success) == (40, 33, False)


def test_mythos_can_be_added_before_the_real_die_is_rolled(table):
    app = table(investigator({"cthulhu_mythos": 15}, san=50), rules="action-points")
    app.click("real_dice")
    app.roll("sc 1/1D6")
    type_text("58")
    (box,) = app.tray.prompt.assumed.values()
    press("Down", box)
    assert (app.tray.prompt.lines[0].text(), app.cards()) == ("58", [])
    press("Return")
    assert (app.latest().entry.rolls[0].target, app.character("Aoi").san) == (58, 48)
    press("Ctrl+Z")
    assert app.character("Aoi").san == 50


def test_a_defender_chooses_the_reaction_before_rolling_for_it(table, launch):
    app = table(ghoul("Corpse-eater 12", dex=18), hero("Aoi", 11), rules="tiantang")
    app.click("real_dice")
    app.tab("map")
    app.click("fight")
    press("Return")
    app.answer(20)
    app.quit()
    app = launch()
    prompt = app.tray.prompt

    def react(key):
        (box,) = prompt.assumed.values()
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findData(key), 0))
        press("Return", box.view())
        app.activate()
        return [line.accessibleName() for line in prompt.lines]

    assert [line.accessibleName() for line in prompt.lines] == ["Aoi: Dodge 22"]
    (damage,) = react("none")
    assert damage.endswith("12: Damage of Claws")
    assert react("focus") == ["Aoi: Focused dodge 44"]
    press("Return")
    app.answer(44)
    assert "Dodged" in app.cards()[-1]


def test_a_name_that_fits_two_skills_is_asked_about(app):
    app.roll("Art")
    press("Down")
    press("Return")
    type_text("45")
    press("Return")
    roll = app.latest().entry.rolls[0]
    assert (roll.checked, roll.target) == ("art:歌唱", 30)


def test_half_typed_faces_survive_a_change_of_language_and_go_to_no_later_roll(app):
    app.roll("3D6")
    type_text("3 4")
    app.menu("language_ja")
    app.activate()
    app.answer(" 5")
    assert app.latest().entry.rolls[0].value == 12
    app.roll("3D6")
    assert app.tray.prompt.lines[0].text() == ""


def test_half_typed_faces_reach_the_file_without_a_closing(app):
    app.roll("3D6")
    type_text("3 4")
    app.qtbot.waitUntil(lambda: "3 4" in app.campaign.remembered("view", {}).get("prompt", {}).values())


def test_enter_presses_the_button_that_has_the_focus(app):
    app.roll("1D6")
    app.load_dice(5)
    press("Tab")
    press("Return")
    assert app.latest().entry.rolls[0].value == 5


def test_a_long_name_does_not_hide_what_is_rolled(table):
    app = table(investigator(name="Alexandra Wilhelmina Featherstonehaugh"))
    app.click("real_dice")
    app.roll("3D6+1D10+2D4")
    settle()
    assert "3D6+1D10+2D4" in [one.text() for one in app.tray.prompt.findChildren(QLabel)]


def test_a_long_purpose_wraps_and_every_line_shows(app):
    app.roll(".li")
    settle()
    rows = app.tray.prompt.findChild(QScrollArea)
    assert "Indefinite insanity: symptom" in [one.text() for one in rows.findChildren(QLabel)]
    assert rows.verticalScrollBar().maximum() == 0
    app.roll("1D6" + "*1" * 60)
    settle()
    assert rows.horizontalScrollBar().maximum() == 0


def test_faces_can_be_entered_one_at_a_time(app):
    app.roll("3D100")
    app.answer(15, 80, 7)
    assert [die.face for die in app.latest().entry.rolls[0].dice] == [15, 80, 7]
