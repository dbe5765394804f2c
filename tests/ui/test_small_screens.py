"""Every tab and dialog of the demos, on 1920 by 1080 at 200%, and with no mouse."""

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QScrollArea

from takuban.dice.source import generator
from takuban.rules.cast import roster_of
from takuban.ui.widgets import dialogs
from takuban.ui.widgets.basics import label
from tests.support import investigator
from tests.ui.driver import click, press, settle
from tests.ui.inspector import Inspector

# Less the title bar and the taskbar.
ROOM = QSize(944, 480)


@pytest.fixture
def small(launch, monkeypatch):
    monkeypatch.setattr(dialogs, "room_for", lambda _window: ROOM)

    def start(language="en"):
        app = launch(language=language)
        app.window.resize(ROOM)
        settle()
        return app

    return start


@pytest.mark.parametrize(
    ("demo", "language"), [("tiantang", "en"), ("action-points", "ja"), ("infinite-horror", "zh_CN")]
)
def test_everything_fits_and_is_named_and_keeps_the_focus(small, demo, language):
    app = small(language)
    inspector = Inspector(app, ROOM)
    inspector.read(app.window)
    app.click(f"demo_{demo}")
    app.desk.rolling.generate = generator(4)
    inspector.walk(app.window)
    inspector.walk_menus()
    app.desk.choose(app.character(app.names()[-1]).id)
    inspector.walk(app.tab("sheet"))
    app.activate()
    app.menu("begin_or_end_fight")
    for _ in range(12):
        inspector.read(app.window)
        press("Return")
    app.menu("begin_or_end_fight")
    app.menu("end_scenario")
    inspector.walk(app.window)
    app.menu("new_character")
    inspector.walk(app.tab("sheet"))
    app.menu("close")
    inspector.read(app.window)
    assert not inspector.faults, "\n".join(sorted(inspector.faults))
    assert inspector.windows >= {"MainWindow", "RulesEditor", "TemplatesDialog", "Dialog"}


def test_a_tall_dialog_scrolls_between_its_heading_and_its_buttons(small):
    app = small()
    lines = [label(f"Line {number}" + " is wide" * 14) for number in range(40)]
    dialog = dialogs.Dialog(app.window, "Tall", *lines, verb="Do it")
    dialog.open()
    settle()
    assert dialog.height() == ROOM.height()
    assert dialog.rect().contains(app.find("confirm", within=dialog).geometry())
    assert dialog.findChild(QScrollArea).findChildren(QLabel) == lines
    assert dialog.findChild(QScrollArea).horizontalScrollBar().maximum() == 0


@pytest.mark.parametrize(("tab", "rows"), [("1", 12), ("2", 4)])
def test_the_row_that_the_arrows_reach_is_scrolled_into_sight(small, tab, rows):
    app = small()
    app.click("demo_tiantang")
    for keys in (f"Ctrl+{tab}", f"Ctrl+{tab}", *["Down"] * rows):
        press(keys)
    view = app.window.focusWidget()
    assert view.currentIndex().row() == rows
    assert view.viewport().visibleRegion().boundingRect().contains(view.visualRect(view.currentIndex()))


def test_a_whole_partys_real_dice_are_asked_for_without_growing_the_window(small):
    app = small()
    app.click("demo_tiantang")
    for _ in range(4):
        app.menu("duplicate")
    app.desk.switch(real_dice=True)
    app.desk.roll("sc 1/1D6", [one.id for one in roster_of(app.campaign) if one.role == "player"])
    inspector = Inspector(app, ROOM)
    inspector.read(app.window)
    assert (len(app.tray.prompt.lines), inspector.faults) == (8, set())


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_maps_tools_fold_into_a_menu_only_when_they_must(small, language):
    app = small(language)
    app.click("demo_tiantang")
    app.tab("map")
    app.find("tools").menu().aboutToShow.emit()
    app.find("tools").menu().findChild(QAction, "tool_fog").trigger()
    assert app.find("cover_all")
    app.window.resize(1366, 768)
    settle()
    assert app.find("tool_fog").isChecked()


def test_a_players_library_fits(table):
    app = table(investigator(), rules="tiantang", library=True, language="ja")
    app.window.resize(ROOM)
    inspector = Inspector(app, ROOM)
    inspector.read(app.window)
    assert inspector.faults == set()
    assert app.find("name").width() >= 100


def test_the_roster_is_a_rail_that_keeps_its_buttons_and_widens_again(small):
    app = small()
    app.click("demo_tiantang")
    roster, count = app.window.workspace.roster, len(app.names())
    assert roster.width() < 100
    app.click("add_to_roster")
    (menu,) = [one for one in roster.children() if one.inherits("QMenu")]
    click(menu, menu.actionGeometry(next(one for one in menu.actions() if one.text() == "New NPC")).center())
    assert len(app.names()) == count + 1
    app.window.resize(1366, 768)
    settle()
    assert roster.width() == 212
