import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from takuban.ui.tray.controls import with_die
from tests.support import investigator
from tests.ui.driver import fill, press, type_text


@pytest.fixture
def app(table):
    return table(investigator({"spot_hidden": 70, "listen": 60}), investigator(name="Ren"))


def compose(line, preedit, commit=""):
    event = QInputMethodEvent(preedit, [])
    event.setCommitString(commit)
    QApplication.sendEvent(line, event)


def offered(app):
    offers = app.tray.line.offers
    return [one.text for one in offers.completions.offered] if offers.isVisible() else []


def test_enter_during_a_composition_does_not_roll(app):
    line = app.tray.line
    type_text("1D6 ", line)
    compose(line, "めぼし")
    press("Return", line)
    assert app.cards() == []


def test_the_enter_that_confirms_a_composition_does_not_roll_but_the_next_does(app):
    line = app.tray.line
    compose(line, "めぼし")
    compose(line, "", commit="目星")
    QTest.keyClick(line, "\r")
    assert (app.cards(), line.text()) == ([], "目星")
    app.load_dice(82)
    press("Return", line)
    assert app.cards() == ["Aoi Spot Hidden 70\n  82 → Failure"]


def test_a_mistake_is_pointed_at_keeps_the_text_and_tab_mends_it(app):
    line = app.tray.line
    app.roll("Lisen+10")
    assert (app.cards(), line.text(), line.selectedText()) == ([], "Lisen+10", "Lisen")
    assert "Did you mean “Listen”?" in line.error.text()
    press("Tab")
    assert (line.text(), line.error.isVisible()) == ("Listen+10", False)


def test_a_mistake_after_a_rare_kanji_is_still_pointed_at(app):
    app.roll("choice[𠮷田,b]xyz")
    assert app.tray.line.selectedText() == "xyz"


@pytest.mark.parametrize(
    ("typed", "completed"),
    [
        ("spo", "Spot Hidden"),
        ("spot h", "Spot Hidden"),
        ("聞", "Listen"),
        ("图书", "Library Use"),
        ("CCB<={lis", "CCB<={Listen}"),
        (".ra 偵", ".ra Spot Hidden"),
        ("cho", "choice["),
    ],
)
def test_tab_completes_from_any_language(app, typed, completed):
    fill(app.tray.line, typed, then="Tab")
    assert app.tray.line.text() == completed


def test_dice_and_whole_names_offer_nothing(app):
    for typed in ("2D6+3", "Listen", "1D100<=60"):
        fill(app.tray.line, typed, then=None)
        assert offered(app) == []


def test_history_goes_back_and_returns_to_the_draft(app):
    app.roll("1D6")
    app.roll("2D8")
    type_text("3")
    seen = []
    for key in ("Up", "Up", "Up", "Down", "Down"):
        press(key)
        seen.append(app.tray.line.text())
    assert seen == ["2D8", "1D6", "1D6", "2D8", "3"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", "1D6"),
        ("1D6", "2D6"),
        ("1D4+9d6", "1D4+10D6"),
        ("1D4", "1D4+1D6"),
        ("1D4-", "1D4-1D6"),
        ("1D66", "1D66+1D6"),
    ],
)
def test_a_die_button_adds_to_the_command(before, after):
    assert with_die(before, 6) == after


def test_a_roll_built_and_rolled_by_mouse(app):
    for name in ("d6", "d6", "d4"):
        app.click(name)
    app.load_dice(2, 3, 4)
    app.click("roll")
    assert app.cards() == ["Aoi 2D6+1D4\n  2 3 4 → 9"]


def test_the_modifier_waits_for_a_roll_that_takes_it_and_is_then_spent(app):
    app.click("modifier_down")
    app.click("modifier_down")
    app.roll("choice[a,b]")
    app.roll("Listen", 41)
    assert app.cards()[-1] == "Aoi Listen 40\n  41 → Failure"
    assert app.tray.switches.modifier.text() == ""


def test_each_character_has_their_own_pins(app):
    fill(app.tray.line, "1D3+{DB} punch", then=None)
    app.click("pin")
    app.load_dice(3, 4)
    app.click("pinned")
    assert app.latest().entry.rolls[0].value == 7
    app.choose("Ren")
    with pytest.raises(ValueError, match="not enough values"):
        app.find("pinned")


def test_the_keeper_can_roll_as_nobody(app):
    app.click("roller")
    app.roll("1D6")
    assert app.latest().entry.actor is None
    app.choose("Aoi")
    app.roll("1D6")
    assert app.latest().entry.actor_name == "Aoi"


def test_a_whole_st_string_is_a_character_and_a_short_one_a_change(app):
    app.roll(".st hp-1d3", 2)
    assert app.character("Aoi").hp == 10
    app.roll(".st 小林-力量11体质12意志13敏捷14侦查55")
    assert app.names() == ["Aoi", "Ren", "小林"]


def test_undo_from_the_empty_line_takes_back_the_roll(app):
    app.roll(":HP-3")
    press("Ctrl+Z")
    assert (app.character("Aoi").hp, app.latest().struck, app.tray.line.text()) == (None, True, "")


@pytest.mark.parametrize(
    ("line", "mp"),
    [
        (":HP-3 :MP-2", 10),
        (".st hp-3 mp-2", 10),
        ("。st hp-3mp-2", 10),
        (".st hp9 mp10 san50", 10),
        (":HP-3 MP2 is left", None),
        (".st hp-3 MP is next", None),
    ],
)
def test_a_second_change_on_the_line_is_made_and_a_comment_is_not(app, line, mp):
    app.roll(line)
    assert (app.names(), app.character("Aoi").hp, app.character("Aoi").mp) == (["Aoi", "Ren"], 9, mp)


def test_one_impossible_change_stops_the_whole_line(app):
    for line, reason in (
        (".st hp-3 db+5", "cannot change DB"),
        (".st hp9 listen1000", "“Listen 1000” is out of range"),
        (".st hp9 lissen60", "“lissen” is neither a command nor a name on the sheet. Did you mean “Listen”?"),
    ):
        app.roll(line)
        assert app.character("Aoi").hp is None
        assert reason in app.tray.line.error.text()


def test_st_sets_skills_and_characteristics_as_one_undo_step(app):
    before = app.character("Aoi")
    app.roll(".st 侦查61聆听:52 急救+5 力量9 幸运 40")
    summary = app.desk.rules.engine.summary(app.desk.rules, app.character("Aoi"))
    assert [summary["skills"][key] for key in ("spot_hidden", "listen", "first_aid")] == [61, 52, 35]
    assert (summary["characteristics"]["STR"], summary["luck"], app.names()) == (9, 40, ["Aoi", "Ren"])
    assert "First Aid 30 → 35" in app.cards()[-1]
    press("Ctrl+Z")
    assert app.character("Aoi") == before
    assert ".st 侦查61" in app.notice
    assert "roll" not in app.notice


def test_a_named_st_is_for_that_character_or_makes_one(app):
    app.roll(".st Ren-侦查61")
    assert (app.latest().entry.actor_name, app.character("Ren").skills["spot_hidden"].stated) == ("Ren", 61)
    app.roll(".st 小林-力量11 体质12 意志13")
    assert app.character("小林").characteristics == {"STR": 11, "CON": 12, "POW": 13}


@pytest.mark.parametrize("line", [".st Ren-hp-3", ".st Ren hp-3", ".st Ren 生命值-3"])
def test_a_named_st_also_takes_a_change(app, line):
    app.roll(line)
    entry = app.latest().entry
    assert (entry.actor_name, entry.rolls[0].extra["change"]) == ("Ren", -3)
    assert "  " not in app.cards()[-1].splitlines()[0]


def test_a_name_that_starts_with_d_is_no_die_in_a_whole_st_string(app):
    app.roll(".st 力量11str11敏捷14dex14意志13pow13体质12con12")
    assert len(app.names()) == 3


def test_a_long_mistake_leaves_room_for_the_reason(app):
    app.roll("あ" * 500)
    assert app.tray.line.error.text() == f"“{'あ' * 30}…” is neither a command nor a name on the sheet."
