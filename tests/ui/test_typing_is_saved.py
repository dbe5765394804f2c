"""Text reaches the file while it is being typed, with no Enter and no pause."""

import pytest

from tests.support import investigator
from tests.ui.driver import fill, press, type_text
from tests.ui.sheet.tables import click_cell, section


@pytest.fixture
def app(table):
    return table(investigator())


def test_typing_that_never_pauses_is_saved_and_is_one_step(app):
    field = app.find("name")
    fill(field, "A", then=None)

    def saved_between_keys():
        type_text("a")
        return "Aoi" not in app.names()

    app.qtbot.waitUntil(saved_between_keys)
    type_text("!")
    press("Return")
    assert app.names() == [field.text()]
    press("Ctrl+Z")
    assert app.names() == ["Aoi"]


def test_text_that_could_not_be_written_is_tried_again(app):
    fill(app.find("name"), "Ren", then=None)
    app.campaign.file._database.pragma("query_only", 1)
    press("Return")
    assert (app.names(), app.window.toast.notice.kind) == (["Aoi"], "error")
    app.campaign.file._database.pragma("query_only", 0)
    app.roll("1D6")
    assert app.names() == ["Ren"]


@pytest.mark.parametrize(("last_key", "kept"), [("Return", "Years as a scout"), ("Escape", "")])
def test_a_reason_in_the_skill_table_is_saved_as_it_is_typed(table, last_key, kept):
    app = table(investigator({"listen": 60}))
    step = app.campaign.undo_step()

    def reason():
        return app.character("Aoi").skills["listen"].reason

    click_cell(section(app, "skills").view, "listen", "reason")
    type_text("Years as ")
    app.qtbot.waitUntil(lambda: reason() == "Years as")
    type_text("a scout")
    press(last_key)
    assert reason() == kept
    if kept:
        press("Ctrl+Z")
    assert (reason(), app.campaign.undo_step()) == ("", step)
