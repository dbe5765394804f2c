"""Text that waits for Enter, or for a dialog's button, is back after a crash."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QLineEdit, QPushButton

from takuban.common.facts import Names
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.sheet_settings import SKILL_CAP
from takuban.ui.sheet.table_view import SheetView
from takuban.ui.widgets import pager
from tests.support import investigator
from tests.ui.driver import click, fill, press, settle, type_text
from tests.ui.house_rules.editing import Editor, choose
from tests.ui.party.board import Board
from tests.ui.sheet.tables import click_cell, pick, section

PISTOL = Weapon(id="w", name=Names("Pistol"), skill="handgun", damage="1D10")
BACK = "What you were last typing is back in its field."


@pytest.fixture
def app(table, monkeypatch):
    for module in ("safety.unentered", "house_rules.editor"):
        monkeypatch.setattr(f"takuban.ui.{module}.SAVE_AFTER_MS", 50)
    return table(investigator(weapons=(PISTOL,)), investigator(name="Ren", weapons=(PISTOL,)))


@pytest.fixture
def crash(launch, tmp_path):
    """Starts the app on what the disk holds at this moment."""

    def restart(app, **options):
        path = tmp_path / f"after-{app.campaign.file.path.name}"
        app.campaign.file.copy_to(path)
        app.quit()
        return launch(path, **options)

    return restart


def wait_until_saved(app, text, key="view"):
    app.qtbot.waitUntil(lambda: text.encode() in (app.campaign.file.local(key) or b""))


def dialogs(app):
    settle()
    return [one for one in app.window.findChildren(QDialog) if one.isVisible()]


@pytest.mark.parametrize(("last_key", "name"), [("Return", "コルト & Co"), ("Escape", "Pistol")])
def test_a_name_in_a_table_is_back_in_its_cell_and_changes_nothing_until_entered(app, crash, last_key, name):
    app.choose("Ren")
    click_cell(section(app, "weapons").view, "0", "name")
    type_text("コルト")
    wait_until_saved(app, "コルト")
    again = crash(app)
    assert (again.notice, again.character("Ren").weapons) == (BACK, (PISTOL,))
    type_text(" & Co")
    press(last_key)
    assert [again.character(one).weapons[0].name.en for one in ("Aoi", "Ren")] == ["Pistol", name]


def test_typing_that_never_pauses_is_saved_in_the_tray_too(app, crash):
    fill(app.tray.line, "1D6 ", then=None)

    def saved_between_keys():
        type_text("a")
        return b"1D6 a" in (app.campaign.file.local("view") or b"")

    app.qtbot.waitUntil(saved_between_keys)
    again = crash(app, language="zh_TW")
    assert again.tray.line.text().startswith("1D6 a")
    assert (again.notice, dialogs(again)) == (None, [])


@pytest.mark.parametrize("entered", [False, True])
def test_damage_that_was_being_typed_is_taken_once(app, crash, entered):
    fill(app.find("hp"), "-3", then=None)
    wait_until_saved(app, '"-3"')
    if entered:
        press("Return")
    again = crash(app)
    assert again.find("hp").text() == ("9" if entered else "-3")
    press("Return", again.find("hp"))
    assert again.find("hp").text() == "9"


def test_a_number_in_the_party_table_goes_back_to_its_owner(app, crash):
    Board(app).click("Ren", "hp")
    type_text("-4")
    wait_until_saved(app, '"-4"')
    again = crash(app)
    press("Return")
    assert [Board(again).text(name, "hp") for name in ("Aoi", "Ren")] == ["12", "8"]


def test_text_that_was_dropped_does_not_come_back(app, crash):
    click_cell(section(app, "weapons").view, "0", "name")
    type_text("Colt")
    wait_until_saved(app, "Colt")
    press("Escape")
    app.qtbot.waitUntil(lambda: b"Colt" not in app.campaign.file.local("view"))
    again = crash(app)
    assert (again.notice, QApplication.focusWidget()) == (None, again.tray.line)


def test_a_closing_enters_the_text_and_leaves_nothing_to_bring_back(app, launch):
    click_cell(section(app, "weapons").view, "0", "name")
    type_text("Colt")
    wait_until_saved(app, "Colt")
    path = app.campaign.file.path
    app.quit()
    again = launch(path)
    assert (again.notice, again.character("Aoi").weapons[0].name.en) == (None, "Colt")


def test_a_dialogs_text_is_shown_to_be_copied_until_it_has_been_seen(app, crash):
    section(app, "weapons")
    app.click("add_weapon")
    pick(app, "own_weapon")
    app.dialog().activateWindow()
    fill(app.find("weapon_name"), "<b>Poker", then=None)
    fill(app.find("weapon_damage"), "1D8+", then=None)
    wait_until_saved(app, "1D8+")
    again = crash(app)
    again.desk.save_view()
    again = crash(again)
    assert [one.text() for one in again.dialog().findChildren(QLineEdit)] == ["<b>Poker", "1D8+"]
    assert any(one.text().endswith("› Damage") for one in again.dialog().findChildren(QLabel))
    again.dialog().findChild(QPushButton, "copy").click()
    assert QGuiApplication.clipboard().text() == "<b>Poker"
    again.click("cancel", again.dialog())
    again.desk.save_view()
    assert dialogs(crash(again)) == []


def test_text_whose_field_cannot_be_found_is_shown_too(app, crash):
    click_cell(section(app, "weapons").view, "0", "name")
    type_text("Colt")
    wait_until_saved(app, "Colt")
    assert crash(app, language="ja").dialog().findChild(QLineEdit).text() == "Colt"


def test_house_rules_that_were_being_edited_are_back_with_their_mistakes(app, crash):
    editor = Editor(app)
    editor.set("points.cap", "80")
    editor.set("points.occupation", "EDU*(")
    wait_until_saved(app, "EDU*(", "unapplied_rules")
    again = crash(app)
    assert again.campaign.rules[SKILL_CAP] == 99
    assert "The changes were kept" in again.notice
    editor = Editor(again)
    editor.pick("pages", "Skills")
    toast = editor.dialog.toast
    assert toast.isAncestorOf(editor.dialog.childAt(toast.geometry().center()))
    editor.search("points.occupation")
    assert editor.line("points.occupation").text() == "EDU*("
    assert editor.find("problem").isVisible()
    editor.type("points.occupation", "EDU*15")
    editor.apply()
    assert again.campaign.rules[SKILL_CAP] == 80
    assert crash(again).notice is None


def test_house_rules_that_were_discarded_stay_so(app, crash):
    editor = Editor(app)
    editor.set("points.cap", "80")
    wait_until_saved(app, "80", "unapplied_rules")
    editor.click("cancel")
    app.confirm()
    assert crash(app).notice is None


def test_a_command_that_was_rolled_is_not_back_and_other_waiting_text_is(table, crash):
    app = table(investigator(name="Rat", role="npc"))
    fill(app.find("npc_skills"), "Listen 60", then=None)
    fill(app.tray.line, ":HP-3", then=None)
    app.desk.save_view()
    press("Return")
    again = crash(app)
    assert (again.tray.line.text(), again.find("npc_skills").text()) == ("", "Listen 60")
    assert QApplication.focusWidget() is again.tray.line


def test_bringing_other_text_back_does_not_enter_half_a_cell(table, crash):
    app = table(investigator(name="Rat", role="npc", weapons=(PISTOL,)))
    (view,) = [one for one in app.window.findChildren(SheetView) if one.isVisible()]
    click_cell(view, "0", "damage")
    fill(app.find("npc_skills"), "Listen 60", then=None)
    click_cell(view, "0", "damage")
    type_text("3")
    app.desk.save_view()
    again = crash(app)
    assert again.desk.character.weapons == (PISTOL,)
    type_text("D6")
    press("Return")
    assert again.desk.character.weapons[0].damage == "3D6"


def test_a_line_behind_another_tab_is_shown_before_a_number_goes_back(table, crash):
    app = table(investigator(name="Rat", role="npc"), investigator())
    app.choose("Rat")
    fill(app.find("npc_skills"), "Listen 60", then=None)
    Board(app).click("Aoi", "hp")
    type_text("-4")
    app.desk.save_view()
    again = crash(app)
    assert again.dialog().findChild(QLineEdit).text() == "Listen 60"
    again.click("cancel", again.dialog())
    again.activate()
    assert (QApplication.focusWidget().text(), Board(again).text("Aoi", "hp")) == ("-4", "12")


def test_the_partys_lines_come_back_with_whom_they_were_for_from_any_tab(app, crash):
    board = Board(app)
    board.order("question", "Is he lying?")
    type_text("He sweats")
    choose(app.find("asker"), "Ren")
    fill(app.find("question"), "Is she?")
    fill(app.find("question"), "And the butler?", then=None)
    board.click("Ren", "conditions")
    fill(app.find("condition"), "Poisoned", then=None)
    choose(app.find("unit"), "days")
    app.tab("sheet")
    app.desk.save_view()
    again = crash(app)
    assert dialogs(again) == []
    again.tab("party")
    assert [again.find(name).text() for name in ("question", "condition")] == ["And the butler?", "Poisoned"]
    assert [again.find(name).currentText() for name in ("asker", "condition_for", "unit")] == [
        "Ren",
        "Ren",
        "days",
    ]
    assert sorted(one.text() for one in again.window.findChildren(QLineEdit, "answer")) == ["", "He sweats"]


def test_an_occupation_that_was_being_typed_is_back(table, crash):
    app = table(Investigator(name="New", creation_step="occupation"))
    box = app.find("creation_occupation")
    click(box.lineEdit())
    type_text("Fortune teller")
    app.desk.save_view()
    again = crash(app)
    assert again.find("creation_occupation").currentText() == "Fortune teller"


def test_the_name_of_a_new_house_rule_is_shown(app, crash):
    editor = Editor(app)
    editor.search("late")
    editor.pick("pages", "Rules in words")
    fill(editor.find("new_row"), "Lateness", then=None)
    app.desk.save_view()
    assert [one.text() for one in crash(app).dialog().findChildren(QLineEdit)] == ["Lateness"]


@pytest.mark.parametrize("page_after", [1, 2])
def test_a_conditions_time_goes_back_to_its_own_row(app, crash, monkeypatch, page_after):
    monkeypatch.setattr(pager, "PAGE", 1)
    Board(app)
    fill(app.find("length"), "10", then=None)
    fill(app.find("condition"), "Poisoned")
    app.click("next_page")
    fill(app.find("left"), "77", then=None)
    app.desk.save_view()
    monkeypatch.setattr(pager, "PAGE", page_after)
    again = crash(app)
    press("Return")
    assert [again.character(name).conditions[0].left.seconds // 60 for name in ("Aoi", "Ren")] == [10, 77]
