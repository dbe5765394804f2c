import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSlider

from takuban.models.log import PAGE
from takuban.rules.tray import TrayCommand
from tests.support import investigator
from tests.ui.driver import fill, press, settle


@pytest.fixture
def app(table):
    return table(investigator({"listen": 60}), investigator(name="Ren"), rules="tiantang")


def newest_card(app):
    view = app.tray.log_view
    return view.card(view.log.index(view.log.rowCount() - 1))


def test_a_card_opens_copies_and_rolls_again(app):
    app.roll("Listen+10", 3)
    closed = newest_card(app).height
    app.click_card()
    assert newest_card(app).height > closed
    app.click_card("copy")
    assert QGuiApplication.clipboard().text().startswith("Aoi Listen 70\n  03 → Critical")
    app.choose("Ren")
    app.load_dice(97)
    app.click_card("again")
    assert app.cards()[-1].startswith("Aoi Listen 70\n  97 → Fumble")


def test_a_secret_roll_is_revealed_and_hidden_again_by_undo(app):
    app.click("secret")
    app.roll("1D6")
    log = app.tray.log_view.log
    assert log.is_hidden(app.latest())
    app.click_card("reveal")
    assert not log.is_hidden(app.latest())
    press("Ctrl+Z")
    assert log.is_hidden(app.latest())
    assert not app.latest().struck


def test_search_finds_names_in_any_language_grades_and_comments(app, qtbot):
    app.roll("Listen", 97)
    app.roll("2D6 罠のダメージ", 1, 2)
    app.choose("Ren")
    app.roll("1D6", 4)
    everything = app.cards()
    for words, found in (("聞き耳", [0]), ("fumble", [0]), ("ﾀﾞﾒｰｼﾞ", [1]), ("aoi 2d6", [1]), ("%", [])):
        fill(app.find("log_search"), words, then=None)
        qtbot.waitUntil(lambda found=found: app.cards() == [everything[place] for place in found])


def test_the_log_is_filtered_by_character_until_someone_else_rolls(app):
    app.roll("1D6", 1)
    app.choose("Ren")
    app.roll("1D6", 2)
    who = app.tray.log_filter.who
    who.setFocus()
    press("Down")
    assert app.cards() == ["Aoi 1D6\n  1"]
    app.roll("1D6", 3)
    assert (len(app.cards()), who.currentText()) == (3, "Everyone")


def test_a_long_log_is_paged_and_older_rolls_come_by_scrolling(app):
    with app.campaign.atomically():
        for number in range(3 * PAGE):
            app.desk.rolling.play(TrayCommand(text=f"C({number})"))
    app.roll("1D6")
    view = app.tray.log_view
    bar = view.verticalScrollBar()
    assert (len(app.cards()), bar.value()) == (PAGE + 1, bar.maximum())
    for _ in range(3):
        bar.triggerAction(QAbstractSlider.SliderAction.SliderToMinimum)
        settle()
    assert app.cards()[0] == "C(0)\n  0"


def test_the_result_is_there_while_the_dice_tumble_and_the_tumble_can_be_turned_off(app, qtbot):
    view = app.tray.log_view
    app.load_dice(5, 6)
    app.desk.roll("1D6")
    assert (app.cards(), view.tumble(view.log.index(0))) == (["Aoi 1D6\n  5"], 1)
    app.menu("tumble")
    app.desk.roll("1D6")
    assert view.tumble(view.log.index(1)) == 0


@pytest.mark.parametrize(("now", "target"), [(0, 40), (10, 70)])
def test_rolling_again_keeps_the_modifier_unless_the_tray_holds_another(app, now, target):
    app.desk.switch(modifier=-20)
    app.roll("Listen", 50)
    app.desk.switch(modifier=now)
    app.click_card()
    app.load_dice(30)
    app.click_card("again")
    roll = app.latest().entry.rolls[0]
    assert (roll.value, roll.target, app.desk.modifier) == (30, target, 0)
