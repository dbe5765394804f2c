import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractSlider

from takuban.common.facts import verbatim
from takuban.models.log import MOST_ROWS, PAGE
from takuban.rules.records import Entry
from takuban.rules.tray import TrayCommand
from takuban.ui.tray import card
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


def test_a_tall_card_draws_only_the_dice_in_sight(app, monkeypatch):
    app.roll("x100 10D100")
    app.click_card()
    drawn = []
    monkeypatch.setattr(card, "draw_die", lambda painter, rect, *_: drawn.append(rect))
    viewport = app.tray.log_view.viewport()
    viewport.grab()
    assert newest_card(app).height > 5 * viewport.height()
    assert 0.8 < (drawn[-1].bottom() - drawn[0].top()) / viewport.height() < 1.3


def test_a_strip_of_the_log_lacks_nothing_that_reaches_into_it(app, monkeypatch):
    app.roll("x6 Listen")
    app.click_card()
    app.roll("3R6>=4 " + "a long comment " * 12)
    viewport = app.tray.log_view.viewport()
    strips = [QRect(0, top, viewport.width(), 3) for top in range(0, viewport.height() - 3, 3)]
    painted = [viewport.grab(strip).toImage() for strip in strips]
    monkeypatch.setattr(card, "_OVERHANG", 1e6)
    assert painted == [viewport.grab(strip).toImage() for strip in strips]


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


def write_lines(app, texts):
    campaign = app.desk.campaign
    with campaign.atomically():
        for text in texts:
            campaign.log.append(Entry(title=verbatim(text)))
    app.tray.log_view.log.return_to_newest()
    settle()


def test_scrolling_far_back_and_forth_keeps_few_rows_and_its_place(app):
    count = MOST_ROWS + 3 * PAGE
    write_lines(app, map(str, range(count)))
    view = app.tray.log_view
    log, bar, actions = view.log, view.verticalScrollBar(), QAbstractSlider.SliderAction

    def listed():
        return [int(text) for text in app.cards() if text.isdigit()]

    while log.has_older:
        top = log.logged(log.index(0))
        bar.triggerAction(actions.SliderToMinimum)
        assert log.logged(view.indexAt(view.rect().topLeft() + QPoint(0, 5))) == top
    assert listed() == list(range(len(listed())))
    assert log.rowCount() <= MOST_ROWS
    while log.has_newer:
        bottom = log.newest_id()
        bar.triggerAction(actions.SliderToMaximum)
        assert log.logged(view.indexAt(view.viewport().rect().bottomLeft() - QPoint(0, 5))).id == bottom
    assert listed() == list(range(count - len(listed()), count))
    while not log.has_newer:
        bar.triggerAction(actions.SliderToMinimum)
    app.roll("1D6", 4)
    assert listed()[-1] == count - 1
    assert log.newest_id() == app.latest().id
    assert bar.value() == bar.maximum()


def test_a_search_goes_on_through_a_long_log_until_it_has_looked_everywhere(app, qtbot, monkeypatch):
    monkeypatch.setattr("takuban.models.log.STRIDE", 7)
    write_lines(app, [f"needle {number}" if number % 29 == 0 else "hay" for number in range(100)])
    log = app.tray.log_view.log
    fill(app.find("log_search"), "needle", then=None)
    qtbot.waitUntil(lambda: log.filtered and not log.has_older)
    assert app.cards() == ["needle 0", "needle 29", "needle 58", "needle 87"]
