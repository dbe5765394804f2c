"""The window with no mouse. test_small_screens.py checks each control's name and reach."""

import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from takuban.rules.grid import WALL
from takuban.rules.scenarios import current_scenario
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.focus import stops_in
from tests.support import investigator
from tests.ui.driver import press, settle, type_text
from tests.ui.inspector import described


def focus():
    settle()
    return QApplication.focusWidget()


def place_of(widget):
    return QRect(widget.mapTo(widget.window(), QPoint()), widget.size())


def press_menu_key():
    if sys.platform == "win32":
        event = QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, QPoint(5, 5), QPoint(5, 5))
        QApplication.sendEvent(focus(), event)
    else:
        press("Shift+F10")
    menu = QApplication.activePopupWidget()
    texts = [action.text() for action in menu.actions()]
    menu.close()
    return texts


@pytest.fixture
def demo(launch):
    def start(ruleset="tiantang"):
        app = launch()
        app.click(f"demo_{ruleset}")
        return app

    return start


@pytest.mark.parametrize("ruleset", ["tiantang", "infinite-horror"])
def test_tab_goes_round_every_control_of_every_page_and_never_back_up(demo, ruleset):
    app = demo(ruleset)
    workspace, ring = app.window.workspace, app.window.keyboard.ring
    for key in workspace.tabs.keys:
        page = app.tab(key)
        app.tray.line.setFocus()
        stops, visited = stops_in(app.window), []
        while len(visited) < 2 * len(stops) and app.tray.line not in visited:
            press("Tab")
            # A table's cell is typed in a line that stands inside it.
            visited.append(next((one for one in stops[::-1] if one.isAncestorOf(focus())), focus()))
            assert isinstance(focus(), QLineEdit) or ring.geometry().intersects(place_of(focus()))
            assert ring.isVisible() != isinstance(focus(), QLineEdit)
        assert [described(one) for one in stops if one not in visited] == []
        for before, after in pairwise(stops_in(page)):
            first, second = place_of(before), place_of(after)
            scrolled = before.visibleRegion().isEmpty() or after.visibleRegion().isEmpty()
            assert scrolled or second.bottom() > first.top() or second.left() > first.right(), described(
                after
            )


def test_f6_goes_round_the_panes_and_a_tabs_key_twice_enters_it(demo):
    app = demo()
    workspace = app.window.workspace
    press("Ctrl+3")
    assert focus() is app.tray.line
    press("Ctrl+3")
    canvas = app.tab("map").canvas
    assert focus() is canvas
    for expected in (workspace.tabs.tabBar(), workspace.roster.view):
        press("Shift+F6")
        assert focus() is expected
    for expected in (workspace.tabs.tabBar(), canvas, app.tray.log_view, app.tray.line):
        press("F6")
        assert focus() is expected
    press("Alt+Down")
    assert app.desk.character.name == app.names()[1]
    press("Alt+Up")
    press("Alt+Up")
    assert app.desk.character.name == app.names()[-1]


def test_enter_presses_the_button_that_has_the_focus_and_not_the_default(table):
    app, done = table(), []
    dialog = Dialog(app.window, "Sure?", label("It goes."), verb="Discard", confirm=lambda: done.append(1))
    dialog.open()
    dialog.activateWindow()
    assert focus().objectName() == "confirm"
    press("Tab")
    press("Return")
    app.activate()
    assert done == []
    app.find("new_character").setFocus()
    press("Return")
    assert len(app.names()) == 1


def test_a_new_character_is_named_and_rolled_and_the_focus_stays_in_the_guide(table):
    app = table(rules="tiantang")
    press("Ctrl+N")
    settle()
    type_text("Aoi")
    press("Return")
    assert not app.character("Aoi").characteristics
    press("Return")
    assert len(app.character("Aoi").characteristics) == 8
    assert focus() is app.find("next_step")
    app.tray.line.setFocus()
    press("Alt+Right")
    assert app.character("Aoi").creation_step == "reroll"


def test_the_focus_outlives_a_change_of_language(launch):
    app = launch()
    app.find("language_ja").setFocus()
    press("Return")
    settle()
    assert focus() is app.find("language_ja")
    assert focus().isChecked()


def test_the_keyboard_enters_the_log_at_the_newest_card(table):
    app = table(investigator())
    for command in ("1D6", "S1D8"):
        app.roll(command)
        press("Shift+F6")
        assert focus().currentIndex().row() == len(app.cards()) - 1
    assert "Reveal" in press_menu_key()


def test_a_digit_in_the_list_of_templates_says_how_many(table):
    app = table()
    press("Ctrl+Shift+M")
    app.dialog().activateWindow()
    settle()
    for keys in ("Down", "3", "Return"):
        press(keys)
    assert app.names() == ["Thug 1", "Thug 2", "Thug 3"]


def test_a_scenario_is_ended_with_enter_alone_and_a_rebuilt_card_keeps_the_focus(demo):
    app = demo()
    app.tab("scenario")
    app.find("end").setFocus()
    press("Return")
    assert focus().objectName() == "go"
    card = f"card.{app.character(app.names()[2]).id}"
    app.find("lost", within=app.find(card)).setFocus()
    press("Space")
    assert focus() is app.find("lost", within=app.find(card))
    app.find("go").setFocus()
    for _ in range(10):
        if current_scenario(app.campaign):
            press("Return", focus())
    assert current_scenario(app.campaign) is None


def test_a_pool_is_picked_by_arrows_and_a_wound_healed_from_its_box(demo):
    app = demo("infinite-horror")
    press("Shift+F6")
    press("Shift+F6")
    press("Ctrl+2")
    assert focus() is app.find("party")
    press("Ctrl+1")
    assert focus() is app.find("pick:strength")
    for keys in ("Right", "Down", "Space", "Left", "Down", "Down", "Space", "Ctrl+Return"):
        press(keys)
    assert "Perception" in app.cards()[-1]
    assert "Athletics" in app.cards()[-1]
    app.click("hurt_lethal")
    app.click("hurt_bashing")
    app.find("boxes").setFocus()
    press("Right")
    press("Space")
    assert (app.desk.character.wounds.lethal, app.desk.character.wounds.bashing) == (1, 0)


def test_escape_closes_a_notice(table):
    app = table()
    app.desk.roll("nonsense")
    assert app.notice
    press("Escape")
    assert app.notice is None


def test_a_characteristics_rolls_are_on_the_menu_key(table):
    app = table(investigator())
    app.find("DEX").setFocus()
    assert any(text.startswith("DEX×3") for text in press_menu_key())


def test_a_notes_links_are_reached_and_rolled(demo):
    app = demo()
    press("Ctrl+4")
    for keys in ("Ctrl+Down", "Ctrl+Down", "Ctrl+Up", "Ctrl+Return"):
        press(keys)
    assert app.latest().entry.rolls[0].checked == "spot_hidden"
    assert "Roll for the whole party" in press_menu_key()


def test_the_maps_tools_work_by_arrows_and_space(table):
    app = table(investigator())
    press("Ctrl+M")
    canvas = app.tab("map").canvas
    assert "Hidden from players" in press_menu_key()
    app.activate()
    app.find("tool_wall").setFocus()
    for keys in ("Return", "Up", "Up", "Up", "Shift+Right", "Shift+Right", "Shift+Up", "Space"):
        press(keys)
    column, row = canvas.cell_cursor.cell
    walls = {cell for cell in canvas.map.cells() if canvas.map.at("ground", cell) == WALL}
    assert walls == {(column - across, row + down) for across in range(3) for down in range(2)}
    press("Ctrl+Z")
    assert not any(canvas.map.at("ground", cell) for cell in walls)
    app.find("tool_label").setFocus()
    for keys in ("Return", "Space", "Space"):
        press(keys)
    type_text("Well")
    press("Return")
    assert ([caption.text for caption in canvas.map.captions], focus()) == (["Well"], canvas)


def test_enter_on_the_start_page_opens_what_was_just_closed(table):
    app = table(investigator())
    press("Ctrl+W")
    assert app.window.campaign is None
    press("Return", focus())
    assert app.campaign.info.title == "Test"
