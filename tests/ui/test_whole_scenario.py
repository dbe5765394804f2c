"""A 天堂卓 scenario for four, from its first roll into the next scenario, over two runs of the app."""

from collections import defaultdict, deque
from itertools import groupby

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from takuban.render.words import say
from takuban.rules.coc6.derived import current_hp, current_san
from takuban.rules.coc6.skills import total_of
from tests.support import investigator
from tests.ui.driver import click, press, type_text
from tests.ui.scenario_driver import begin, card, pick, words

LIN, CHEN, GAO, WANG = PARTY = ("林書瑤", "陳柏宇", "高橋葵", "王大明")


def throw(app, act, rolled):
    """Do something whose dice fall like this, and return how many times the tray asked for real dice.

    `rolled` has each investigator's dice in the order of the rules: "100:70" is a D100 that shows 70.
    """
    dice = [(name, *map(int, die.split(":"))) for name, text in rolled.items() for die in text.split()]
    real = app.tray.switches.real.isChecked()
    app.load_dice(*(() if real else (face for _, _, face in dice)))
    act()
    app.desk.rolling.generate.finish()
    waiting, prompts = defaultdict(deque), 0
    for name, sides, face in dice if real else ():
        waiting[app.character(name).id, sides].append(face)
    while pending := app.desk.rolling.pending:
        for _, line in groupby(pending.due.throws, lambda due: (due.actor, due.purpose)):
            app.answer(" ".join(str(waiting[due.actor, due.sides].popleft()) for due in line))
        prompts += 1
    assert not any(waiting.values())
    return prompts


def check(app, name, command, dice):
    app.choose(name)
    throw(app, lambda: app.roll(command), {name: dice})


def party_check(app, loss, rolled):
    def one_click_the_loss_and_enter():
        app.click("party_san")
        type_text(loss)
        press("Return")

    app.tab("party")
    return throw(app, one_click_the_loss_and_enter, rolled)


def psychoanalyse(app, dice):
    """The best analyst treats the first sufferer in the Party tab."""

    def choose_from_the_menu():
        buttons = app.tab("party").findChildren(QPushButton, "psychoanalysis")
        next(one for one in buttons if one.isVisible()).menu().popup(app.window.pos())
        menu = QApplication.activePopupWidget()
        click(menu, menu.actionGeometry(menu.actions()[0]).center())
        app.activate()

    throw(app, choose_from_the_menu, {CHEN: dice})


def step(app, rolled):
    return throw(app, lambda: app.click("go"), rolled)


def sanity(app):
    return [current_san(app.campaign.rules, app.character(name)) for name in PARTY]


def total(app, name, skill):
    return total_of(app.campaign.rules, app.character(name), skill)


def stages(app, name):
    return [illness.stage for illness in app.character(name).sanity.illnesses]


@pytest.mark.parametrize("real", [False, True], ids=["the app's dice", "real dice"])
def test_a_whole_scenario(table, launch, real):
    app = table(
        investigator(name=LIN),
        investigator({"psychoanalysis": 70, "listen": 55}, name=CHEN),
        investigator(name=GAO),
        investigator(name=WANG),
        rules="tiantang",
        language="zh_TW",
    )
    if real:
        press("Space", app.tray.switches.real)
    begin(app, "雨夜的洋館")
    check(app, LIN, "x5 拳頭", "100:10 100:20 100:30 100:40 100:50")
    check(app, CHEN, "1D100<=55 聆聽", "100:97")
    check(app, GAO, ":HP-1D6", "6:4")

    rolled = {
        LIN: "100:3",
        CHEN: "100:40",
        GAO: "100:70 10:3 10:3 100:30 10:3 10:7",
        WANG: "100:80 10:6 10:6 100:90 6:3 10:4",
    }
    assert party_check(app, "1/2D10", rolled) == (4 if real else 0)
    assert sanity(app) == [60, 59, 54, 48]
    assert (app.character(GAO).sanity.bout.left.seconds, stages(app, GAO)) == (105 * 60, [])
    assert (app.character(WANG).sanity.bout, stages(app, WANG)) == (None, ["active"])
    psychoanalyse(app, "100:50")
    psychoanalyse(app, "100:60")
    assert (app.character(GAO).sanity.bout, stages(app, WANG)) == (None, ["lifted"])
    app.quit()

    app = launch(language="zh_TW")
    assert app.find("scenario_status").text() == "劇本：雨夜的洋館"
    assert app.tray.switches.real.isChecked() == real
    app.click("clock_hours")
    assert stages(app, WANG) == ["lifted"]
    check(app, WANG, "sc 0/1D3", "100:98")
    assert (sanity(app)[3], stages(app, WANG)) == (45, ["active"])
    check(app, LIN, "拳頭", "100:2")

    app.menu("end_scenario")
    fist = "100:60 10:10 100:70 10:10 100:80 10:10 100:90 10:10 100:55 10:6 100:51 10:6"
    assert step(app, {LIN: fist, CHEN: "100:55"}) == (2 if real else 0)
    assert "拳頭 50 → 81 (+31)" in words(card(app, LIN))
    assert total(app, CHEN, "listen") == 55
    step(app, {})
    assert [total(app, name, "cthulhu_mythos") for name in PARTY] == [5, 5, 10, 10]
    step(app, dict(zip(PARTY, ("6:1", "6:2", "6:3", "6:4"), strict=True)))
    assert sanity(app) == [61, 61, 57, 49]
    assert current_hp(app.campaign.rules, app.character(GAO)) == 8
    step(app, {})
    assert current_hp(app.campaign.rules, app.character(GAO)) == 12
    step(app, {WANG: "100:40 3:2 100:97 6:5 100:10 3:3"})
    assert (sanity(app)[3], stages(app, WANG)) == (49, ["after_effect"])
    app.click("go")
    [history] = app.character(LIN).history
    assert (history.title, say(history.facts)) == (
        "雨夜的洋館",
        "生還、SAN 60 → 61、拳頭 50 → 81、克蘇魯神話 0 → 5",
    )
    assert "帶入下個劇本" in say(app.character(WANG).history[0].facts)

    app.menu("between")
    app.click(f"pick.{app.character(LIN).id}")
    pick(app, "偵查", "圖書館", "拳頭")
    throw(app, lambda: app.click("go"), {LIN: "100:26 10:5 100:25 100:82 10:3"})
    assert [total(app, LIN, skill) for skill in ("spot_hidden", "library_use", "fist")] == [30, 25, 84]
    assert app.latest().entry.notes == ()

    begin(app, "海霧")
    assert stages(app, WANG) == ["carried"]
    unshaken = dict.fromkeys(PARTY, "100:20")
    party_check(app, "0/1D6", unshaken | {WANG: "100:70 6:2"})
    assert stages(app, WANG) == ["carried"]
    party_check(app, "0/1D6", unshaken | {WANG: "100:70 6:6 100:90"})
    assert (sanity(app)[3], stages(app, WANG)) == (41, ["active"])
    assert "復發" in app.cards()[-1]
