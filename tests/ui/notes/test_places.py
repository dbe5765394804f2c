"""A long note stays where the KP is reading it."""

import pytest
from PySide6.QtCore import QPoint

from takuban.campaign import notes
from takuban.rules.notes import Note
from tests.support import investigator
from tests.ui.driver import click, press, settle, type_text

SCENARIO = "\n".join(f"𠮷{number} " + "霧の深い夜。" * 30 for number in range(200))


@pytest.fixture
def app(table):
    app = table(investigator())
    notes.add(app.campaign, Note(title="Scenario", text=SCENARIO))
    notes.add(app.campaign, Note(title="Letter", text="Come at once."))
    app.tab("notes")
    text = app.find("note_text")
    text.setFocus()
    for _ in range(12):
        press("PgDown")
    click(text.viewport(), QPoint(200, 100))
    assert place(app)[0] > 20
    return app


def place(app):
    settle()
    text = app.find("note_text")
    return text.firstVisibleBlock().blockNumber(), text.textCursor().position()


def turn_to(app, row):
    view = app.tab("notes").view
    click(view.viewport(), view.visualRect(view.model().index(row)).center())


def test_after_a_look_at_another_note(app):
    before = place(app)
    turn_to(app, 1)
    assert (app.find("note_text").toPlainText(), place(app)) == ("Come at once.", (0, 0))
    turn_to(app, 0)
    assert place(app) == before


@pytest.mark.parametrize("choice", ["theme_dark", "language_zh_TW"])
def test_after_a_change_of_theme_or_language(app, choice):
    before = place(app)
    app.menu(choice)
    assert place(app) == before


def test_after_a_closing(app, launch):
    before, path = place(app), app.campaign.file.path
    app.quit()
    assert place(launch(path)) == before


def test_through_undo_and_redo_of_typing(app):
    top, position = place(app)
    type_text("雨𠮷")
    typed = app.find("note_text").toPlainText()
    press("Ctrl+Z")
    assert app.find("note_text").toPlainText() == SCENARIO != typed
    assert place(app) == (top, position)
    press("Ctrl+Y")
    assert app.find("note_text").toPlainText() == typed
    assert place(app) == (top, position + 3)


def test_a_place_past_the_end_of_a_note_that_has_shrunk_is_its_end(app):
    long = app.tab("notes").editor.note
    turn_to(app, 1)
    notes.update(app.campaign, Note(id=long.id, title="Scenario", text="Short"))
    turn_to(app, 0)
    assert place(app) == (0, 5)
