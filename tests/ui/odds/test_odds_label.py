import multiprocessing

import pytest
from PySide6.QtWidgets import QLabel

from tests.support import investigator
from tests.ui.driver import click, fill, press


@pytest.fixture
def app(table):
    return table(investigator({"listen": 60}), investigator({"listen": 35}, name="Ren"))


def typed(app, text):
    fill(app.tray.line, text, then=None)
    return shown(app)


def shown(app):
    return app.tray.odds.text() if app.tray.odds.isVisible() else None


def test_odds_follow_the_typing_the_modifier_and_the_roller(app):
    assert shown(app) is None
    assert typed(app, "2D6") == "avg 7"
    assert typed(app, "2D6+") is None
    assert typed(app, "Listen-20") == "Success 40%"
    app.click("modifier_up")
    assert shown(app) == "Success 50%"
    app.choose("Ren")
    assert shown(app) == "Success 25%"
    press("Return", app.tray.line)
    assert shown(app) is None
    assert app.latest().entry.rolls[0].target == 25


def test_typing_does_not_wait_for_what_is_slow(app):
    assert typed(app, "4D6KH3") == "…"
    app.qtbot.waitUntil(lambda: shown(app) == "avg 12.2", timeout=20_000)
    assert typed(app, "4D6KH3>=18") == "Success 1.6%"


def test_a_calculation_is_killed_once_the_line_has_moved_on(app):
    typed(app, "100D10DL1")
    app.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=20_000)
    (child,) = multiprocessing.active_children()
    assert typed(app, "1D6") == "avg 3.5"
    app.qtbot.waitUntil(lambda: child.exitcode is not None, timeout=20_000)
    assert child.exitcode != 0


def test_too_large_says_so_and_still_rolls(app):
    typed(app, "200D1000")
    app.qtbot.waitUntil(lambda: shown(app) == "Too large", timeout=20_000)
    click(app.tray.odds)
    assert app.notice == "This roll is too large to work out its odds."
    press("Return", app.tray.line)
    assert len(app.latest().entry.rolls[0].dice) == 200


def test_a_click_opens_a_chart_that_the_arrow_keys_read(app):
    typed(app, "2D6>=10 <b>leap")
    click(app.tray.odds)
    dialog = app.dialog()
    assert {"Odds of 2D6>=10", "16.67%"} <= {label.text() for label in dialog.findChildren(QLabel)}
    chart = app.find("chart", within=dialog)
    assert [next(iter(bar.heights)) for bar in chart.bars] == ["failure"] * 8 + ["success"] * 3
    press("Left", chart)
    press("Left", chart)
    assert chart.reading() == "11: 5.56% · this or less 97.22% · this or more 8.33%"


@pytest.mark.parametrize("command", ["sc 1/1D6", "choice[a,b]", "C(3)", "1D1000*7", ".ww0", "CBRB(70,30)"])
def test_every_kind_of_odds_has_a_chart_of_all_its_chances(app, command):
    typed(app, command)
    app.menu("odds_chart")
    chart = app.find("chart", within=app.dialog())
    assert not chart.grab().isNull()
    assert len(chart.bars) <= 100
    assert sum(sum(bar.heights.values()) for bar in chart.bars) == pytest.approx(1, abs=0.001)


def test_with_nothing_typed_the_menu_says_what_to_do(app):
    app.menu("odds_chart")
    assert app.notice == "Type a roll first, to see its odds."


def test_a_calculation_is_killed_when_the_window_closes(app):
    typed(app, "100D10DL1")
    app.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=20_000)
    (child,) = multiprocessing.active_children()
    app.quit()
    app.qtbot.waitUntil(lambda: child.exitcode is not None, timeout=20_000)
    assert child.exitcode != 0
