import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication, QImage, QTextCursor
from PySide6.QtTest import QTest

from takuban.campaign import scenarios
from takuban.rules.notes import notes_of
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.party.board import Board


@pytest.fixture
def app(table):
    app = table(investigator(), investigator(name="Ren"), investigator(name="Butler", role="npc"))
    app.tab("notes")
    return app


def write(app, title, text, kind="new_note"):
    app.click(kind)
    type_text(title)
    press("Return")
    type_text(text)


def place_of(app, word):
    field = app.find("note_text")
    cursor = field.document().find(word)
    cursor.setPosition(cursor.selectionStart())
    cursor.movePosition(QTextCursor.MoveOperation.Right)
    return field.viewport(), field.cursorRect(cursor).center() + QPoint(1, 0)


def test_a_command_in_a_note_rolls_for_the_chosen_one_or_the_party(app):
    write(app, "Cellar", "𠮷田の死体 <b>SANC 1/1D4</b>")
    app.load_dice(90, 3)
    click(*place_of(app, "SANC"))
    assert [app.character(name).san for name in app.names()] == [57, None, None]
    app.load_dice(10, 20)
    viewport, point = place_of(app, "SANC")
    QTest.mouseClick(viewport, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.ShiftModifier, point)
    assert [app.character(name).san for name in app.names()] == [56, 59, None]
    assert notes_of(app.campaign)[0].text == "𠮷田の死体 <b>SANC 1/1D4</b>"


def test_a_click_beside_a_link_only_moves_the_cursor_and_a_key_rolls_it(app):
    write(app, "Trap", "1D6")
    viewport, point = place_of(app, "1D6")
    click(viewport, point + QPoint(200, 0))
    assert app.cards() == []
    app.load_dice(4)
    press("Ctrl+Return")
    assert app.cards() == ["Aoi 1D6\n  4"]


def test_search_narrows_the_list_and_opens_the_match(app):
    write(app, "Diary", "ｶﾙﾃが隠されている", "new_handout")
    write(app, "Hall", "A clock has stopped")
    tab = app.tab("notes")
    assert [(note.title, note.handout) for note in tab.model.notes] == [("Hall", False), ("Diary", True)]
    fill(app.find("note_search"), "カルテ", then=None)
    assert ([note.title for note in tab.model.notes], tab.editor.title.text()) == (["Diary"], "Diary")


def test_notes_survive_a_restart_and_deleting_is_undone(app, launch):
    write(app, "Hall", "A clock")
    app.quit()
    app = launch()
    assert app.find("note_text").toPlainText() == "A clock"
    app.click("delete_note")
    assert notes_of(app.campaign) == []
    app.menu("undo")
    assert app.find("note_title").text() == "Hall"


def test_pictures_are_pasted_or_picked_and_removed(app, tmp_path):
    write(app, "Map", "")
    image = QImage(40, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    QGuiApplication.clipboard().setImage(image)
    press("Ctrl+V")
    QGuiApplication.clipboard().clear()
    assert len(notes_of(app.campaign)[0].pictures) == 1
    (tmp_path / "fake.png").write_text("words")
    app.click("add_picture")
    app.pick_file(tmp_path / "fake.png")
    assert "not a picture" in app.notice
    app.click("picture")
    app.click("remove_picture", app.dialog())
    assert notes_of(app.campaign)[0].pictures == ()


def test_the_whole_party_leaves_out_whoever_is_not_playing_or_is_unticked(table):
    app = table(*(investigator(name=name) for name in ("Aoi", "Ren", "Absent")))
    scenarios.begin(app.campaign, "The Manor", [app.character(name).id for name in ("Aoi", "Ren")])
    Board(app).tick("Ren")
    app.tab("notes")
    write(app, "Cellar", "SANC 2/2")
    press("Ctrl+Shift+Return")
    assert [app.character(name).san for name in app.names()] == [58, None, None]


STORY = "The Manor\r\nCCB<=60 Listen\r\nCCB<=40 Spot Hidden\r\nSTR 15 CON 12 SIZ 14 DEX 9"


def test_a_scenario_pasted_on_the_tab_becomes_a_note(app):
    write(app, "Earlier", "")
    QGuiApplication.clipboard().setText(STORY)
    press("Ctrl+V", app.tray.line)
    assert app.find("note_title").text() == "The Manor"
    assert app.find("note_text").toPlainText() == STORY.replace("\r", "")
    app.menu("undo")
    assert [note.title for note in notes_of(app.campaign)] == ["Earlier"]


def test_a_scenario_pasted_into_a_new_note_s_title_goes_to_its_text(app):
    app.click("new_note")
    QGuiApplication.clipboard().setText(STORY)
    press("Ctrl+V")
    app.tab("party")
    assert [(note.title, note.text) for note in notes_of(app.campaign)] == [
        ("The Manor", STORY.replace("\r", ""))
    ]


def test_a_sheet_pasted_on_the_tab_is_still_a_character(app, qtbot):
    QGuiApplication.clipboard().setText(
        '{"kind": "character", "data": {"name": "Mio", "params": [{"label": "STR", "value": "9"}]}}'
    )
    press("Ctrl+V", app.tray.line)
    qtbot.waitUntil(lambda: app.desk.character.name == "Mio")
    assert notes_of(app.campaign) == []
