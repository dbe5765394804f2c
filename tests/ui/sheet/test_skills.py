import pytest
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication

from takuban.campaign import scenarios
from takuban.common.facts import Names
from takuban.render.words import say
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.possessions import Weapon
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.sheet.tables import click_cell, click_chip, enter, page, pick, row_menu, section, shown, write


def test_points_go_in_down_the_table_with_the_budget_live(table):
    app = table(investigator(creation_step="points"))
    view = section(app, "skills").view
    click_cell(view, "dodge", "occupation")
    enter("30", "２０")
    press("Return")
    type_text("5")
    press("Tab")
    enter("7")
    assert app.desk.character.skills == {
        "dodge": Skill(occupation=30),
        "kick": Skill(occupation=20),
        "fist": Skill(occupation=5, interest=7),
    }
    assert [shown(view, "dodge", column) for column in ("mark", "base", "total")] == ["◆", "22", "52"]
    assert app.find("occupation_budget").text() == "55 / 320"
    assert app.find("interest_budget").text() == "7 / 130"
    assert len(app.cards()) == 0
    press("Ctrl+Z")
    assert app.desk.character.skills["fist"] == Skill(occupation=5)


def test_a_cell_takes_a_composition_from_its_first_key_and_its_enter_does_not_move_on(table):
    app = table(investigator())
    view = section(app, "skills").view
    click_cell(view, "dodge", "reason")
    focused = QApplication.focusWidget()
    QApplication.sendEvent(focused, QInputMethodEvent("どうじょう", []))
    press("Return")
    assert QApplication.focusWidget() is focused is view.editor
    assert view.currentIndex().row() == 0
    type_text("道場")
    press("Down")
    assert app.desk.character.skills["dodge"].reason == "道場"


@pytest.mark.parametrize("text", ["abc", "-5", "1000"])
def test_a_wrong_number_is_refused_and_the_cursor_stays(table, text):
    app = table(investigator())
    view = section(app, "skills").view
    write(view, "dodge", "interest", text)
    assert app.notice == f"Dodge takes a whole number from 0 to 999, not “{text}”."
    assert app.desk.character.skills == {}
    enter("5")
    assert app.desk.character.skills == {"dodge": Skill(interest=5)}


def test_half_typed_points_stay_with_their_own_sheet_and_escape_drops_them(table):
    app = table(investigator(), investigator(name="Ren"))
    view = section(app, "skills").view
    click_cell(view, "kick", "interest")
    type_text("9")
    press("Escape")
    click_cell(view, "dodge", "interest")
    type_text("12")
    app.choose("Ren")
    assert app.character("Aoi").skills == {"dodge": Skill(interest=12)}
    assert app.character("Ren").skills == {}
    assert app.cards()[-1].endswith("Dodge 22 → 34")


def test_a_skill_rolls_by_a_click_by_its_menu_and_from_the_search(table):
    app = table(investigator({"spot_hidden": 70}), language="ja")
    skills = section(app, "skills")
    app.load_dice(12, 34, 56)
    click_chip(skills.view, "spot_hidden", "roll", "roll")
    assert (app.latest().entry.command, app.latest().entry.rolls[0].target) == ("目星", 70)
    row_menu(app, skills.view, "spot_hidden", "roll-20")
    assert app.latest().entry.rolls[0].target == 50
    fill(skills.search, "listen")
    press("Return")
    assert (app.latest().entry.command, app.latest().entry.rolls[0].value) == ("聞き耳", 56)


@pytest.mark.parametrize("text", ["回避", "迴避", "闪避", "ｄｏｄｇ"])
def test_the_search_knows_every_language_and_looks_past_the_filter(table, text):
    app = table(investigator({"listen": 50}))
    skills = section(app, "skills")
    assert skills.table.keys == ["listen"]
    fill(skills.search, text, then=None)
    assert skills.table.keys == ["dodge"]
    page(app).show_field("skill:kick")
    enter("5")
    assert app.desk.character.skills["kick"] == Skill(interest=5)


def test_the_filter_is_remembered_but_a_sheet_in_the_making_shows_every_skill(table):
    app = table(investigator({"listen": 50}), investigator({"kick": 50}, name="Ren", creation_step="points"))
    rows = section(app, "skills").table
    app.choose("Ren")
    assert "dodge" in rows.keys
    app.choose("Aoi")
    assert rows.keys == ["listen"]
    app.click("only_with_points")
    app.choose("Ren")
    app.choose("Aoi")
    assert "dodge" in rows.keys


def test_a_total_known_alone_is_not_passed_off_as_points(table):
    app = table(investigator({"listen": 60}))
    view = section(app, "skills").view
    assert [shown(view, "listen", column) for column in ("occupation", "total")] == ["?", "60"]
    assert app.find("occupation_budget").text() == "? / 320"
    write(view, "listen", "occupation", "20")
    assert [shown(view, "listen", column) for column in ("occupation", "total")] == ["20+?", "60"]
    write(view, "listen", "interest", "15")
    assert app.find("occupation_budget").text() == "20 / 320"


def test_a_finding_stands_in_its_row_until_it_is_mended(table):
    app = table(investigator(skills={"first_aid": Skill(interest=15)}), rules="tiantang")
    view = section(app, "skills").view
    assert shown(view, "first_aid", "reason") == "⚠ Needs a reason"
    write(view, "first_aid", "reason", "Scouts")
    click_chip(view, "first_aid", "reason", "professional")
    assert shown(view, "first_aid", "reason") == "☑ Professional Scouts"


def test_several_findings_share_one_badge(table):
    app = table(investigator(skills={"persuade": Skill(occupation=65, interest=10)}), rules="tiantang")
    view = section(app, "skills").view
    assert shown(view, "persuade", "reason") == "⚠ Over the cap of 75 and 3 more"


def test_a_skill_of_ones_own_is_added_rolled_renamed_and_removed(table):
    app = table(investigator())
    view = section(app, "skills").view
    app.click("add_skill")
    fill(app.find("skill_name").lineEdit(), "Listen", then=None)
    app.click("confirm")
    assert app.dialog().error.text() == "“Listen” is already on this sheet."
    fill(app.find("skill_name").lineEdit(), "3D chess+", then=None)
    app.confirm()
    enter("39")
    app.load_dice(40)
    click_chip(view, "custom:3D chess+", "roll", "roll")
    assert app.latest().entry.rolls[0].target == 40
    row_menu(app, view, "custom:3D chess+", "rename_skill")
    fill(app.find("skill_name").lineEdit(), "Go", then=None)
    app.confirm()
    assert app.desk.character.skills == {"custom:Go": Skill(base=1, interest=39)}
    row_menu(app, view, "custom:Go", "remove_skill")
    assert app.desk.character.skills == {}


def test_specialising_keeps_the_points_and_the_weapon_that_uses_them(table):
    brush = Weapon(id="w", name=Names("Brush"), skill="art")
    app = table(investigator(skills={"art": Skill(interest=20)}, weapons=(brush,)))
    view = section(app, "skills").view
    click_chip(view, "art", "reason", "rename")
    fill(app.find("skill_name").lineEdit(), "Ink", then=None)
    app.confirm()
    assert (shown(view, "art:Ink", "name"), shown(view, "art:Ink", "total")) == ("Art (Ink)", "25")
    assert "art" not in view.table.keys
    row_menu(app, view, "art:Ink", "remove_skill")
    assert app.notice == "Brush uses Art (Ink). Give the weapon another skill first."


def test_the_menu_marks_an_occupation_skill(table):
    app = table(investigator())
    view = section(app, "skills").view
    row_menu(app, view, "kick", "occupation_skill")
    assert shown(view, "kick", "mark") == "◆"


def test_tab_leaves_the_table_at_the_end_of_a_row(table):
    app = table(investigator())
    view = section(app, "skills").view
    click_cell(view, "dodge", "reason")
    press("Tab")
    assert QApplication.focusWidget() not in (view, view.editor)
    click_cell(view, "dodge", "base")
    press("Shift+Backtab")
    assert QApplication.focusWidget() not in (view, view.editor)


def test_a_characteristic_is_typed_or_rolled_at_any_multiplier(table):
    app = table(investigator())
    fill(app.find("STR"), "１５")
    enter("9")
    assert [app.desk.character.characteristics[name] for name in ("STR", "CON")] == [15, 9]
    assert app.cards()[-1].endswith("CON 12 → 9")
    app.load_dice(10, 20, 1, 2, 3)
    app.click("roll_STR")
    assert app.latest().entry.rolls[0].target == 75
    app.click("more_STR")
    pick(app, "times_3")
    assert app.latest().entry.rolls[0].target == 45
    app.click("more_STR")
    pick(app, "roll_anew")
    assert app.desk.character.characteristics["STR"] == 6


def test_derived_values_roll_and_can_be_overridden_and_reset(table):
    app = table(investigator())
    app.click("adjust")
    fill(app.find("override_idea"), "80", then=None)
    fill(app.find("override_db"), "big", then=None)
    app.click("confirm")
    assert "not “big”" in app.dialog().error.text()
    fill(app.find("override_db"), "１ｄ６", then=None)
    app.confirm()
    assert [app.find(name).text() for name in ("roll_idea", "roll_db")] == ["Idea 80*", "DB +1D6*"]
    assert app.cards()[-1].endswith("Idea 65 → 80, DB +1D4 → +1D6")
    app.load_dice(70, 6)
    app.click("roll_idea")
    assert app.latest().entry.rolls[0].target == 80
    app.click("roll_db")
    assert app.latest().entry.rolls[0].value == 6
    app.click("adjust")
    click(app.find("reset_idea"))
    app.confirm()
    assert app.find("roll_idea").text() == "Idea 65"


@pytest.mark.parametrize("rules", ["coc6", "infinite-horror"])
def test_a_new_character_has_the_cursor_in_the_name(table, rules):
    app = table(rules=rules)
    app.menu("new_character")
    enter("Mio")
    assert app.names() == ["Mio"]


def test_a_skill_renamed_during_a_scenario_is_no_gain_in_the_history(table):
    app = table(investigator(skills={"art": Skill(interest=20)}))
    scenarios.begin(app.campaign, "The Manor", [app.desk.character.id])
    view = section(app, "skills").view
    click_chip(view, "art", "reason", "rename")
    fill(app.find("skill_name").lineEdit(), "Ink", then=None)
    app.confirm()
    write(view, "art:Ink", "growth", "3")
    scenarios.finish(app.campaign)
    assert [say(one) for one in app.desk.character.history[0].facts[1:]] == ["Art (Ink) 25 → 28"]


def test_the_search_outlasts_a_change_of_language(table):
    app = table(investigator())
    fill(app.find("skill_search"), "listen", then=None)
    app.window.choose_language("zh_CN")
    assert (app.find("skill_search").text(), section(app, "skills").table.keys) == ("listen", ["listen"])
