import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel, QPlainTextEdit, QScrollArea

from takuban.common.facts import verbatim
from takuban.rules.coc6.life import BackgroundField, HistoryItem
from tests.support import investigator
from tests.ui.driver import fill, press, settle, type_text
from tests.ui.sheet.tables import page, pick, section

SECRET = BackgroundField(topic="secret", text="A cultist", secret=True)


def test_the_profile_is_saved_and_shown_under_the_name(table):
    app = table(investigator(), rules="tiantang")
    section(app, "background")
    for key, text in (("occupation", "記者"), ("age", "２７"), ("hair", "<b>red")):
        fill(app.find(f"profile:{key}"), text)
    press("Space", app.find("profile:beginner"))
    sheet = app.desk.character
    assert (sheet.occupation, sheet.profile, sheet.beginner) == ("journalist", {"hair": "<b>red"}, True)
    assert page(app).header.subtitle.whole_text == "Journalist · Age 27"


def test_one_visit_to_a_text_is_one_step(table):
    app = table(investigator())
    section(app, "background")
    story = app.find("topic:story")
    story.setFocus()
    type_text("Born")
    app.desk.flushing.emit()
    type_text(" at sea")
    press("Tab")
    assert app.desk.character.background == (BackgroundField(topic="story", text="Born at sea"),)
    press("Ctrl+Z")
    assert (app.desk.character.background, story.toPlainText()) == ((), "")


def test_a_field_is_added_kept_from_the_players_and_removed(table):
    app = table(investigator())
    section(app, "background")
    app.click("add_field")
    pick(app, "own_heading")
    fill(app.find("heading"), "Debts", then=None)
    app.confirm()
    type_text("Many")
    press("Space", app.find("kp_only:Debts"))
    assert app.desk.character.background == (BackgroundField(topic="Debts", text="Many", secret=True),)
    app.click("remove:Debts")
    assert app.desk.character.background == ()


def test_a_players_library_shows_no_secret_and_loses_none(table):
    app = table(investigator(background=(SECRET,), secret_criminal=True), rules="tiantang", library=True)
    background = section(app, "background")
    assert not any(field.toPlainText() for field in background.findChildren(QPlainTextEdit))
    ticks = [one.objectName() for one in background.findChildren(QAbstractButton) if one.isVisible()]
    assert not [name for name in ticks if "secret" in name or "kp_only" in name]
    fill(app.find("topic:story"), "Born", then="Tab")
    assert SECRET in app.desk.character.background


def test_history_shows_what_happened_and_takes_entries(table):
    app = table(investigator(history=(HistoryItem(title="The Inn", facts=(verbatim("SAN +4"),)),)))
    history = section(app, "history")
    assert "SAN +4" in [one.text() for one in history.findChildren(QLabel) if one.isVisible()]
    app.click("add_history")
    type_text("A dream")
    app.click("remove_history:0")
    assert [item.title for item in app.desk.character.history] == ["A dream"]
    assert app.find("history_title:0").text() == "A dream"


@pytest.mark.parametrize("language", ["en", "ja", "zh_CN", "zh_TW"])
def test_every_tab_fits_a_laptop_and_a_smaller_window_still_takes_it(table, language):
    app = table(investigator(creation_step="points"), rules="tiantang", language=language)
    for key in page(app).tabs.keys:
        shown = section(app, key)
        views = [shown.view] if hasattr(shown, "view") else shown.findChildren(QScrollArea)
        assert [view.horizontalScrollBar().maximum() for view in views] == [0], key
    whole = page(app).findChild(QScrollArea)
    assert (whole.horizontalScrollBar().maximum(), whole.verticalScrollBar().maximum()) == (0, 0)
    app.click("close_guide")
    app.window.resize(1024, 600)
    settle()
    assert app.window.size().toTuple() == (1024, 600)
    view = section(app, "skills").view
    assert view.viewport().rect().contains(view.visualRect(view.table.index_of("dodge", "roll")))
    assert whole.horizontalScrollBar().maximum() == 0
