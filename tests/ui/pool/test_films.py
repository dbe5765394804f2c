"""Films, their rewards, and the game's own words for them."""

import runpy
from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from takuban.render.words import tr
from takuban.rules.fights.state import fight_of
from takuban.rules.pool.ledger import balance
from takuban.rules.pool.sheet import Wounds
from takuban.rules.pool.words import OWN_WORDS
from takuban.rules.scenarios import current_scenario
from tests.exchange.support import written
from tests.pool_support import reincarnator
from tests.ui.driver import fill, press
from tests.ui.pool.sheets import RULES

ROOT = Path(__file__).parents[3]


@pytest.fixture
def app(table):
    hurt = reincarnator(wounds=Wounds(1, 2, 0), willpower_spent=2)
    dead = reincarnator(name="Gone", wounds=Wounds(0, 0, 7))
    app = table(hurt, reincarnator(name="Wu"), dead, rules=RULES)
    app.tab("scenario")
    app.click("begin")
    return app


def balances(app):
    return [app.find(f"balance.{app.character(name).id}").whole_text for name in app.names()]


def test_rewards_reach_the_living_team_in_one_undo_step(app):
    app.click("end")
    before = balances(app)
    for name, text in (("xp.everyone", "10"), ("plots.everyone", "1D")):
        fill(app.find(f"reward.{name}"), text, then=None)
    fill(app.find(f"reward.points.{app.character('Wu').id}"), "1,500")
    assert balances(app) == [
        "XP 10 · Reward points 0 · Side plots 1D",
        "XP 10 · Reward points 1,500 · Side plots 1D",
        before[2],
    ]
    assert app.cards()[-1] == "Wu: Film 1 (XP 0 → 10, Reward points 0 → 1500, Side plots of grade D 0 → 1)"
    assert app.find("reward.xp.everyone").text() == ""
    app.menu("undo")
    assert balances(app) == before


def test_what_is_bought_after_a_film_is_not_charged_to_creation(app):
    app.click("end")
    app.roll(".st 力量5 枪械6")
    assert app.desk.rules.engine.audit(app.desk.rules, app.character("Lin")) == []
    assert app.character("Lin").skills == {"firearms": 6}


def test_a_bad_amount_is_named_and_nothing_typed_is_lost(app):
    fill(app.find("reward.xp.everyone"), "10", then=None)
    fill(app.find(f"reward.points.{app.character('Wu').id}"), "lots")
    assert app.notice.startswith("Wu: Reward points takes a whole number")
    app.window.choose_language("zh_CN")
    assert (app.character("Lin").ledger, app.find("reward.xp.everyone").text()) == ((), "10")


def test_restoring_the_team_raises_nobody_from_the_dead(app):
    app.click("restore_team")
    assert [app.character(name).wounds.total for name in ("Lin", "Gone")] == [0, 7]
    assert app.character("Lin").willpower_spent == 0


@pytest.mark.parametrize(("tab", "button"), [("scenario", "end"), ("party", "new_film")])
def test_a_fight_ends_with_its_film_and_comes_back_with_it(app, tab, button):
    press("Ctrl+B")
    fight, film = fight_of(app.campaign), current_scenario(app.campaign)
    assert fight is not None
    app.tab(tab)
    app.click(button)
    assert fight_of(app.campaign) is None
    app.menu("undo")
    assert (fight_of(app.campaign), current_scenario(app.campaign)) == (fight, film)


def test_the_balance_survives_a_st_string(app):
    app.roll(".st xp+10 奖励点-500 D级支线+2 支线+1")
    sheet = app.character("Lin")
    text = written("st", sheet, app.desk.rules, "zh_CN").decode()
    assert text.endswith(" XP:10 奖励点:-500 支线剧情:1 D级支线剧情:2\n")
    app.roll(text.strip().replace("Lin", "Copy"))
    assert balance(app.character("Copy")) == balance(sheet)


def test_a_maximum_is_set_by_its_name_on_the_sheet_and_survives_a_st_string(app):
    app.roll(".st 生命上限20")
    assert app.cards()[-1].endswith("Max. Health 7 → 20")
    app.roll(
        written("st", app.character("Lin"), app.desk.rules, "zh_CN").decode().strip().replace("Lin", "Copy")
    )
    copy = app.character("Copy")
    assert (copy.stated, copy.wounds.total, copy.skills) == ({"hp": 20}, 3, {})


@pytest.mark.parametrize("lines", [1, 3])
def test_a_notice_keeps_clear_of_the_sheet_and_the_command_line(app, lines):
    app.click("end")
    toast = app.window.toast
    offer = replace(toast.notice, text="\n".join([toast.notice.text] * lines))
    for notice in (replace(offer, kind="error", action=None), offer):
        app.window.tell(notice)
        for part in (app.tab("sheet"), app.tray.line):
            assert not toast.geometry().intersects(part.rect().translated(part.mapTo(app.window, QPoint())))
    assert toast.rect().contains(app.find("toast_action").geometry())


def test_the_party_tab_leads_to_a_missing_virtue(app):
    app.tab("party")
    app.click(f"{app.character('Wu').id}/concept")
    assert (app.desk.character.name, QApplication.focusWidget()) == ("Wu", app.find("virtue"))


def test_the_games_words_last_while_its_campaign_is_open(app):
    assert (app.cards(), app.find("scenario_status").text()) == (["Film begun: Film 1"], "Film: Film 1")
    press("Ctrl+W")
    assert tr("Scenario") == "Scenario"


def test_each_of_the_games_words_replaces_a_text_that_is_in_use():
    keys_in = runpy.run_path(str(ROOT / "i18n" / "catalogues.py"))["keys_in"]
    paths = (path for path in (ROOT / "app").rglob("*.py") if path.parts[-2:] != ("pool", "words.py"))
    assert OWN_WORDS.keys() <= set(keys_in(path.read_text(encoding="utf-8") for path in paths))
