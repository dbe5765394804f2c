import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QPlainTextEdit, QPushButton

from takuban.common.facts import Names
from takuban.rules.coc6.check_settings import CRITICAL_MAX, FUMBLE_MIN, OWN_COMBAT_BANDS, SPECIALS
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.occupation_settings import OCCUPATIONS
from takuban.rules.coc6.sanity.settings import TEMPORARY_SYMPTOMS
from takuban.rules.coc6.sheet_settings import SKILL_CAP, SKILLS
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in
from takuban.rules.settings import Setting, Table
from takuban.rules.shared_settings import ROUNDING, WRITTEN_RULES
from takuban.ui.house_rules.setting_row import SettingRow, field_for
from tests.support import investigator
from tests.ui.driver import click, fill, press, settle, type_text
from tests.ui.house_rules.editing import Editor, choose, pane


def test_a_change_shows_the_sheets_it_affects_and_is_one_undo_step(table):
    app = table(investigator(name="<b>Aoi", skills={"listen": Skill(interest=60)}), investigator(name="Ren"))
    editor = Editor(app)
    editor.set("points.cap", "８０")
    editor.click("apply")
    assert "<b>Aoi\n⚠ Listen" in pane(app, "sheets")
    assert "Ren" not in pane(app, "sheets")
    app.click("cancel", app.dialog())
    assert app.campaign.rules[SKILL_CAP] == 99
    editor.set("derived.hp", "CON+SIZ")
    editor.click("apply")
    assert "Ren\nHP 12 → 24\nMaximum HP 12 → 24" in pane(app, "sheets")
    app.confirm()
    assert app.campaign.rules[SKILL_CAP] == 80
    assert app.cards()[-1].startswith("The rules changed: House rules of Test")
    app.menu("undo")
    assert app.campaign.rules.stored == built_in("coc6").stored


@pytest.mark.parametrize("ruleset_id", ["tiantang", "infinite-horror"])
def test_every_setting_and_column_has_a_field_that_shows_its_value_unchanged(table, ruleset_id):
    editor = Editor(table(rules=ruleset_id))
    pages, seen = editor.find("pages"), set()
    for _ in range(pages.topLevelItemCount()):
        seen |= {(row.place.key, row.place.column) for row in editor.dialog.findChildren(SettingRow)}
        press("Down", pages)
    rules = built_in(ruleset_id)
    declared = set()
    for key, setting in rules.engine.settings.items():
        is_table = isinstance(setting, Table)
        declared |= {(key, one.key) for one in setting.columns if rules[setting]} if is_table else {(key, "")}
    assert seen == declared
    assert not editor.find("apply").isEnabled()


def test_each_edit_is_undone_and_redone_from_any_page(table):
    editor = Editor(table())
    editor.set("points.cap", "80")
    editor.set("points.occupation", "EDU/0")
    assert any("divides by zero" in text for text in editor.texts())
    press("Ctrl+Z")
    assert editor.line("points.occupation").text() == "EDU*20"
    editor.pick("pages", "Checks")
    press("Ctrl+Z")
    assert (editor.line("points.cap").text(), editor.find("apply").isEnabled()) == ("99", False)
    press("Ctrl+Y")
    editor.apply()
    assert editor.app.campaign.rules[SKILL_CAP] == 80


def test_a_row_of_a_rolled_table_moves_and_the_keyboard_stays_on_its_arrow(table):
    app = table(rules="tiantang")
    first, second, third, *rest = app.campaign.rules[TEMPORARY_SYMPTOMS].values()
    editor = Editor(app)
    editor.pick("pages", "Symptoms of temporary insanity")
    assert not editor.find("row_up").isEnabled()
    editor.find("row_down").setFocus()
    for _ in range(3):
        press("Space")
        settle()
    press("Ctrl+Z")
    editor.apply()
    assert list(app.campaign.rules[TEMPORARY_SYMPTOMS].values()) == [second, third, first, *rest]


def test_a_kind_with_no_field_of_its_own_is_typed_as_json(qtbot):
    field = field_for(built_in("coc6"), Setting(key="steps", label="Steps", default=[1]))
    qtbot.addWidget(field)
    typed = []
    field.edited.connect(typed.append)
    field.show_value([1])
    type_text("\b" + "[2", field.line)
    field.line.selectAll()
    type_text("[2,3]", field.line)
    assert typed[-1] == [2, 3]


def test_switches_and_choices(table):
    app = table()
    editor = Editor(app)
    click(editor.find("checks.own_combat_bands").findChild(QCheckBox))
    click(editor.find("checks.specials").findChild(QCheckBox))
    press("Up", editor.line("checks.critical_max"))
    editor.search("rounding of div")
    choose(editor.find("dice.rounding").findChild(QComboBox), "Up")
    editor.apply()
    rules = app.campaign.rules
    assert (rules[OWN_COMBAT_BANDS], rules[CRITICAL_MAX], rules[ROUNDING]) == (True, 2, "up")
    assert rules[SPECIALS] == set(SPECIALS.default) - {"ordinary"}


def test_what_differs_is_marked_gathered_and_reset(table):
    editor = Editor(table(rules="shenmao"))
    editor.set("points.cap", "80")
    assert editor.pick("pages", "What differs").text(1) == "● 1"
    assert "75 in Shenmao table" in editor.texts("points.cap")
    editor.click("reset", "points.cap")
    assert editor.line("points.cap").text() == "75"
    assert "75 in Shenmao table" not in editor.texts()
    assert not editor.find("apply").isEnabled()


def test_a_bad_value_says_why_in_place_and_is_kept(table):
    app = table()
    editor = Editor(app)
    editor.set("points.cap", "8o")
    editor.set("checks.critical_max", "3")
    editor.click("apply")
    assert app.dialog() is editor.dialog
    assert editor.line("points.cap").text() == "8o"
    assert editor.find("points.cap").error.text() == (
        '“Highest skill at creation” is "8o", but must be a whole number from 1 to 999.'
    )
    editor.type("points.cap", "80")
    editor.apply()
    assert (app.campaign.rules[SKILL_CAP], app.campaign.rules[CRITICAL_MAX]) == (80, 3)


def test_a_clash_shows_at_the_field_that_was_typed_in(table):
    editor = Editor(table(rules="shenmao"))
    editor.type("checks.fumble_min", "4")
    assert editor.find("checks.fumble_min").error.text() == (
        "“Critical up to” is 5, but must be below “Fumble from”, which is 4."
    )


def test_a_search_finds_rows_by_a_name_in_any_language(table):
    editor = Editor(table())
    editor.search("目星")
    editor.click("spot_hidden")
    assert editor.line("skills.spot_hidden.base").text() == "25"
    editor.search("zzzz")
    assert "No setting matches" in editor.texts()


def test_a_new_skill_is_named_picked_by_name_and_rolled(table):
    app = table(investigator())
    editor = Editor(app)
    editor.pick("pages", "Skills")
    fill(editor.find("new_row"), "Fishing")
    editor.type("skills.fishing.name", "釣り", "ja")
    editor.type("skills.fishing.base", "DEX*3")
    editor.type("skills.fishing.aliases", "Angling、钓鱼")
    editor.search("doctor")
    editor.click("doctor")
    editor.click("accounting", "occupations.doctor.skills")
    for name in ("釣り", "芸術（刺身）", "Drive (Automobile)"):
        editor.type("occupations.doctor.skills", name)
    editor.search("kick")
    editor.pick("pages", "Weapons (list)")
    choose(editor.find("weapons.fist.skill").findChild(QComboBox), "Fishing")
    editor.apply()
    rules = app.campaign.rules
    assert rules[SKILLS]["fishing"].name == Names(en="Fishing", ja="釣り")
    assert rules[OCCUPATIONS]["doctor"].skills[-3:] == ("fishing", "art:刺身", "drive:自動車")
    assert "accounting" not in rules[OCCUPATIONS]["doctor"].skills
    assert rules[WEAPONS]["fist"].skill == "fishing"
    app.roll("钓鱼", 33)
    assert app.latest().entry.rolls[0].target == 33


def test_a_name_that_is_no_row_is_objected_to(table):
    editor = Editor(table())
    editor.set("points.barred_skills", "Lisen")
    assert editor.find("points.barred_skills").error.text() == (
        "“Skills that take no points” names “Lisen”, which is no row of “Skills”. Did you mean Listen?"
    )


def test_a_row_is_removed_and_brought_back(table):
    editor = Editor(table())
    editor.pick("pages", "Skills")
    editor.pick("rows", "Kick")
    editor.click("remove_row")
    assert editor.find("rows").currentItem().text(1) == "Removed"
    editor.click("restore_row")
    assert not editor.find("apply").isEnabled()


def test_a_rule_in_words_survives_a_removal_that_is_undone(table):
    app = table(rules="infinite-horror")
    editor = Editor(app)
    editor.pick("pages", "Rules in words")
    fill(editor.find("new_row"), "Late")
    type_text("Call first.", editor.find("written_rules.late.text").findChild(QPlainTextEdit, "en"))
    editor.click("remove_row")
    editor.click("toast_action")
    editor.apply()
    assert app.campaign.rules[WRITTEN_RULES]["late"].text.en == "Call first."


def test_a_formula_is_typed_with_the_sheets_names(table):
    app = table(rules="infinite-horror", language="zh_CN")
    editor = Editor(app)
    editor.set("derived.willpower", "决心＊2")
    editor.apply()
    assert app.campaign.rules.stored.changes == {"derived.willpower": "resolve*2"}


def test_another_parent_goes_under_the_tables_own_changes(table):
    app = table()
    editor = Editor(app)
    editor.type("checks.critical_max", "3")
    fill(editor.find("name"), "Friday")
    start = editor.find("start")
    assert start.findText("Infinite Horror") == -1
    choose(start, "Tiantang table")
    editor.apply()
    rules = app.campaign.rules
    assert (rules.name.en, rules.stored.ancestor, rules[CRITICAL_MAX], rules[FUMBLE_MIN]) == (
        "Friday",
        "tiantang",
        3,
        96,
    )


def test_closing_with_changes_asks_first(table):
    app = table()
    editor = Editor(app)
    editor.type("checks.critical_max", "3")
    press("Escape", editor.dialog)
    app.click("cancel", app.dialog())
    assert editor.line("checks.critical_max").text() == "3"
    editor.click("cancel")
    app.confirm()
    assert (app.window.findChildren(type(editor.dialog)), app.campaign.rules[CRITICAL_MAX]) == ([], 1)


@pytest.mark.parametrize("way", ["menu", "editor"])
def test_a_newer_built_in_is_offered(table, way):
    stored = built_in("shenmao").stored
    app = table(rules=Ruleset(replace(stored, snapshot=stored.snapshot | {"points.cap": 70})))
    assert app.campaign.rules[SKILL_CAP] == 70
    if way == "menu":
        app.menu("update_rules")
    else:
        editor = Editor(app)
        editor.click("take_update")
        editor.click("apply")
    assert "75\n70" in pane(app, "changes")
    app.confirm()
    assert app.campaign.rules.stored == stored


def test_a_player_reads_the_rules_against_the_base_game(table):
    editor = Editor(table(rules="tiantang", library=True))
    assert "99 in Call of Cthulhu 6th edition" in editor.texts("points.cap")
    editor.pick("pages", "Skills")
    settle()
    shown = [
        one
        for one in editor.dialog.findChildren(QPushButton) + editor.dialog.findChildren(QLineEdit)
        if one.isVisible()
    ]
    assert {one.objectName() for one in shown} == {"search", "row_search", "export", "handout", "cancel"}


def test_tab_goes_from_the_list_through_the_page_to_the_buttons(table):
    editor = Editor(table())
    editor.pick("pages", "Dice")
    editor.find("search").setFocus()
    reached = []
    for _ in range(5):
        press("Tab", editor.dialog.focusWidget())
        reached.append(editor.dialog.focusWidget().objectName())
    assert reached == ["pages", "value", "export", "handout", "cancel"]


def test_symptoms_are_numbered_as_they_are_rolled(table):
    app = table()
    editor = Editor(app)
    editor.pick("pages", "Symptoms of temporary insanity")
    editor.click("remove_row")
    fill(editor.find("new_row"), "Sings")
    rows = editor.find("rows")
    assert [rows.entries[1].text(0), rows.entries[-1].text(0)] == ["1. Bolts in panic", "10. Sings"]
    editor.click("apply")
    assert "10. Sings (new)" in pane(app, "changes")
