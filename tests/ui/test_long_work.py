"""What would hold the window at the limits. tests/benchmarks/stalls.py has the times."""

import json
from pathlib import Path
from threading import Event, current_thread, main_thread

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLabel, QLineEdit, QProgressBar, QPushButton

from takuban.campaign import notes, rolling, versions
from takuban.campaign.backups import backups_in
from takuban.exchange import template_file
from takuban.render import rule_changes
from takuban.render.sheets import parts
from takuban.rules.coc6.combat import fighters
from takuban.rules.notes import Note
from takuban.store import copies
from takuban.ui import appearance, importing
from takuban.ui.house_rules import opening
from takuban.ui.house_rules.id_fields import RowPicker
from takuban.ui.notes import text as note_text
from takuban.ui.sheet.prose import GrowingText
from takuban.ui.widgets import pager, stepwise
from takuban.ui.widgets.tabs import LazyTabs
from takuban.ui.workspace import Workspace
from tests.exchange.support import piece
from tests.render.sheets import text_of
from tests.support import investigator
from tests.ui import scenario_driver
from tests.ui.driver import fill, press, settle, type_text
from tests.ui.exchange.files import drop_files, saved
from tests.ui.house_rules.editing import Editor, choose, pane
from tests.ui.party.board import Board

CCFOLIA = Path(__file__).parents[1] / "fixtures" / "ccfolia.json"


@pytest.fixture
def slow(monkeypatch):
    """Each step of a work takes a whole turn of the event loop."""
    monkeypatch.setattr(stepwise, "_QUIET_SECONDS", 0)
    monkeypatch.setattr(stepwise, "_TURN_SECONDS", 0)


@pytest.fixture
def three(table, monkeypatch):
    """Players, on pages of two."""
    monkeypatch.setattr(pager, "PAGE", 2)
    return table(*(investigator(name=name) for name in ("Aoi", "Ren", "Mei")))


def cancel_halfway(app):
    def look():
        bar = app.window.findChild(QProgressBar, "working")
        if bar and bar.value() > bar.maximum() / 2:
            timer.stop()
            bar.window().findChild(QPushButton, "cancel").click()

    timer = QTimer(app.window, interval=0, timeout=look)
    timer.start()


def calls_to(monkeypatch, module, name, note=lambda: None):
    """Gives a list that gets what `note` says at each call."""
    calls, real = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: (calls.append(note()), real(*args))[1])
    return calls


def test_a_pdf_that_is_cancelled_leaves_no_file_and_the_next_is_whole(table, tmp_path, slow, monkeypatch):
    monkeypatch.setattr(parts, "_LINES_A_BLOCK", 30)
    app, path = table(investigator(notes="Day after day.\n" * 100)), tmp_path / "sheet.pdf"
    cancel_halfway(app)
    for written in (False, True):
        app.menu("print_sheet")
        app.confirm()
        app.pick_file(path)
        assert path.exists() == written
    assert text_of(path.read_bytes()).count("Dayafterday.") == 100


@pytest.mark.parametrize(("cancelled", "count"), [(False, 5), (True, 3)])
def test_a_huge_import_is_stored_in_parts_and_says_how_far_it_came(
    table, tmp_path, slow, monkeypatch, cancelled, count
):
    monkeypatch.setattr(importing, "_PART_BYTES", 1)
    app = table()
    if cancelled:
        cancel_halfway(app)
    pieces = "".join(piece(params={"STR": 9}, name=f"Guest {number}") for number in range(5))
    drop_files(app, saved(tmp_path / "many.json", pieces))
    app.qtbot.waitUntil(lambda: app.notice is not None)
    assert app.notice == ("Stopped after 3 of 5 characters." if cancelled else "5 characters were added.")
    assert app.names() == [f"Guest {number}" for number in range(count)]


def test_a_sheets_very_long_notes_scroll_in_their_field(table):
    app = table(investigator(notes="Day after day.\n" * 1_000))
    app.tab("sheet").findChild(LazyTabs).turn_to("background")
    settle()
    (field,) = [one for one in app.window.findChildren(GrowingText) if one.toPlainText()]
    assert field.verticalScrollBar().isVisible()
    assert field.verticalScrollBar().maximum() > 700


def test_a_cancelled_return_of_every_sheet_leaves_no_file_and_no_version(three, tmp_path, slow):
    (folder := tmp_path / "out").mkdir()
    cancel_halfway(three)
    for written in (0, 3):
        three.menu("return_all.character")
        three.pick_file(folder)
        assert len(list(folder.iterdir())) == written
        assert bool(versions.followed(three.campaign, three.character("Aoi").id)) == bool(written)


def test_a_review_checks_the_sheets_while_it_shows_and_abridges_a_long_table(
    three, tmp_path, slow, monkeypatch
):
    monkeypatch.setattr(rule_changes, "SHOWN_LINES", 2)
    threads = calls_to(monkeypatch, opening, "read_ruleset", current_thread)
    rows = "".join(f'[skills.own_{row}]\nname = "Own {row}"\n' for row in range(5))
    path = saved(tmp_path / "rules.toml", f'parent = "coc6"\n[derived]\nhp = "CON+SIZ"\n{rows}')
    three.window.opener.open_paths([path])
    assert "Checking the sheets…" in [one.text() for one in three.window.findChildren(QLabel)]
    assert pane(three, "sheets").count("Maximum HP 12 → 24") == 3
    assert "Own 2" not in pane(three, "changes")
    assert "and 3 more" in pane(three, "changes")
    assert [one is main_thread() for one in threads] == [False]


def test_a_picker_lists_its_rows_when_it_is_first_used_and_keeps_its_text(table):
    editor = Editor(table())
    editor.search("martial")
    picker = next(one for one in editor.dialog.findChildren(RowPicker) if one.isVisible())
    picker.setEditText("Ki")
    assert picker.count() == 0
    picker.setFocus()
    assert picker.findText("Kick") >= 0
    assert picker.currentText() == "Ki"


def test_a_new_theme_has_no_old_workspace_to_restyle(table, monkeypatch):
    app = table(investigator())
    left = calls_to(monkeypatch, appearance, "apply_theme", lambda: app.window.findChildren(Workspace))
    app.menu("theme_dark")
    assert left == [[]]


def test_conditions_and_readings_come_in_pages(three):
    def listed():
        rows = three.window.findChildren(QPushButton, "end")
        return [one.parent().objectName().partition("/")[0] for one in rows if one.isVisible()]

    three.tab("party")
    fill(three.find("condition"), "Poisoned")
    assert listed() == [three.character(name).id for name in ("Aoi", "Ren")]
    three.click("next_page")
    assert listed() == [three.character("Mei").id]
    three.menu("undo")
    three.find("asker").setCurrentIndex(0)
    fill(three.find("question"), "Is he lying?")
    three.click("next_page")
    fill(three.find("answer"), "Perhaps", then=None)
    three.click("previous_page")
    three.click("next_page")
    assert three.find("answer").text() == "Perhaps"


def test_the_real_dice_of_a_crowd_are_asked_for_in_turns(three, monkeypatch):
    monkeypatch.setattr(rolling, "_ACTORS_A_PROMPT", 2)
    three.desk.switch(real_dice=True)
    Board(three).order("party_damage", "1D6")
    assert len(three.tray.prompt.lines) == 2
    three.answer(1, 2, 3)
    assert [three.character(name).hp for name in three.names()] == [11, 10, 9]


def test_the_answer_goes_to_the_row_that_was_just_rolled_on_any_page(three):
    board = Board(three)
    choose(three.find("asker"), "Those ticked")
    fill(three.find("question"), "Is he lying?")
    choose(three.find("asker"), "Mei")
    three.activate()
    board.order("question", "And now?")
    type_text("He is honest")
    press("Return")
    assert three.cards()[-1] == "The KP answers Mei: He is honest"
    type_text("No")
    press("Return")
    assert three.cards()[-1] == "The KP answers Aoi: No"


def test_turning_past_the_last_page_by_keyboard_presses_nothing_else(three):
    Board(three).order("condition", "Poisoned")
    step = three.campaign.undo_step()
    three.find("next_page").setFocus()
    for _ in range(3):
        press("Space")
    assert (three.window.focusWidget().objectName(), three.campaign.undo_step()) == ("next_page", step)


def test_a_reward_for_everyone_reaches_those_on_another_page(three):
    scenario_driver.begin(three, "Moon")
    three.menu("end_scenario")
    three.click("step.reward")
    three.click("next_page")
    fill(three.find("reward", QLineEdit), "9", then=None)
    three.click("previous_page")
    fill(three.find("reward_all"), "2", then=None)
    three.click("go")
    assert [three.character(name).san for name in three.names()] == [62] * 3


def test_the_later_links_of_a_long_note_light_up_in_later_turns(table, qtbot, monkeypatch):
    monkeypatch.setattr(note_text, "_AT_A_TIME", 10)
    app = table(investigator())
    app.tab("notes")
    notes.add(app.campaign, Note(text="\n".join(["Take 1D6."] * 20)))
    document, step = app.window.findChild(note_text.NoteText).document(), app.campaign.undo_step()

    def lit():
        return sum(bool(document.findBlockByNumber(number).layout().formats()) for number in range(20))

    assert lit() < 5
    qtbot.waitUntil(lambda: lit() == 20)
    app.desk.flushing.emit()
    assert app.campaign.undo_step() == step


def test_characters_who_are_all_here_already_turn_the_sheet_once(table, tmp_path):
    app, sheet = table(investigator()), json.loads(CCFOLIA.read_text(encoding="utf-8"))
    sheets = [sheet | {"data": sheet["data"] | {"name": name}} for name in "ABC"]
    path = saved(tmp_path / "three.json", json.dumps(sheets))
    drop_files(app, path)
    app.choose("Aoi")
    shown = []
    app.desk.chosen.connect(lambda: shown.append(app.desk.character.name))
    drop_files(app, path)
    assert shown == ["C"]


def test_templates_are_read_off_the_windows_thread(table, tmp_path, monkeypatch):
    app = table()
    threads = calls_to(monkeypatch, template_file, "read", current_thread)
    drop_files(
        app, saved(tmp_path / "npcs.json", template_file.write(app.desk.rules, [investigator()], {}.get))
    )
    assert app.notice == "NPC templates added: 1. Updated: 0."
    assert [one is main_thread() for one in threads] == [False]


def test_a_step_of_a_fight_asks_who_stands_a_few_times_for_each_fighter(table, monkeypatch):
    app = table(*(investigator(name=str(one), role="npc" if one % 2 else "player") for one in range(40)))
    app.tab("map")
    asked = calls_to(monkeypatch, fighters, "is_standing")
    app.menu("begin_or_end_fight")
    assert 40 <= len(asked) <= 5 * 40


def test_a_timed_backup_gives_way_to_the_closing(table, tmp_path, monkeypatch):
    app = table(investigator())
    app.roll(":HP-1")
    begun, reports, real = Event(), [], copies.copy_file

    def copy_file(source, target, report):
        reports.append(report)
        # The first goes on until it is told to stop.
        while len(reports) == 1:
            begun.set()
            report(0, 1)
        real(source, target, report)

    monkeypatch.setattr(copies, "copy_file", copy_file)
    app.window.backups.timer.timeout.emit()
    begun.wait()
    app.menu("close")
    assert len(backups_in(tmp_path / "data" / "backups")) == 1
