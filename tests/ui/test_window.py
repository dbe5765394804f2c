import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QUrl
from PySide6.QtGui import QFont, QFontInfo, QGuiApplication
from PySide6.QtWidgets import QApplication, QDialog, QListWidget, QSpinBox

from takuban.ui import theme
from takuban.ui.start import StartPage
from tests.support import FIXTURES, investigator
from tests.ui.driver import click, fill, press, settle, type_text
from tests.ui.map_driver import drop

TOUKO = "霧島 透子"


def at_start_page(app):
    return isinstance(app.window.centralWidget(), StartPage)


def choose_rules(app, row):
    app.dialog().findChild(QListWidget).setCurrentRow(row)
    app.confirm()


def test_a_new_campaign_takes_a_name_and_rules_and_is_reopened(launch):
    app = launch()
    app.click("new_campaign")
    type_text("CON")
    choose_rules(app, 2)
    assert (app.window.windowTitle(), app.campaign.rules.stored.ancestor) == ("CON – Takuban", "tiantang")
    app.quit()
    again = launch()
    assert again.campaign.info.title == "CON"
    again.menu("close")
    again.click("recent")
    assert again.campaign.info.title == "CON"


def test_a_players_characters_share_a_library_without_the_keepers_tools(launch):
    app = launch()
    for _ in range(2):
        app.click("new_character")
        choose_rules(app, 1)
        assert app.window.workspace.tabs.keys == ["sheet"]
        assert not app.tray.switches.secret.isVisible()
        count = len(app.names())
        app.menu("close")
    assert count == 2


def test_a_character_comes_in_by_the_open_dialog(launch):
    app = launch()
    app.click("open")
    app.pick_file(FIXTURES / "hokanjo.txt")
    assert (app.names(), app.notice, app.desk.is_keeper) == ([TOUKO], None, True)


def test_dropped_files_come_in_as_one_undo_step(table):
    app = table()
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(FIXTURES / name) for name in ("hokanjo.txt", "ccfolia.json")])
    drop(app.window, data, QPoint(600, 300))
    assert len(app.names()) == 2
    press("Ctrl+Z")
    assert app.names() == []


@pytest.mark.parametrize("name", ["hokanjo.txt", "ccfolia.json"])
@pytest.mark.parametrize("in_campaign", [False, True])
def test_a_character_is_pasted_wherever_the_cursor_is(launch, table, name, in_campaign):
    app = table() if in_campaign else launch()
    QGuiApplication.clipboard().setText((FIXTURES / name).read_text(encoding="utf-8"))
    press("Ctrl+V")
    assert (len(app.names()), app.tray.line.text()) == (1, "")


def test_the_same_file_again_does_not_double_the_character(launch):
    launch(FIXTURES / "hokanjo.txt").quit()
    app = launch(FIXTURES / "hokanjo.txt")
    assert (app.names(), app.notice) == ([TOUKO], f"{TOUKO} is already here, unchanged.")


def test_a_file_that_is_no_character_says_why_and_changes_nothing(launch, tmp_path):
    (tmp_path / "list.txt").write_text("eggs, milk")
    app = launch(tmp_path / "list.txt")
    assert app.notice.startswith("list.txt: No character was found")
    assert at_start_page(app)
    assert not list(tmp_path.rglob("*.takuban"))


def test_a_campaign_that_has_gone_leaves_the_start_page_and_a_reason(table, launch):
    app = table()
    path = app.campaign.file.path
    app.quit()
    path.unlink()
    app = launch()
    assert at_start_page(app)
    assert "is not there" in app.notice


def test_the_language_switches_live_and_rewords_the_log(table, launch):
    app = table(investigator(), investigator(name="Ren"))
    app.choose("Ren")
    app.roll("Spot Hidden", 100)
    app.tab("map")
    fill(app.tray.line, "2D6", then=None)
    for code, card, font in (
        ("ja", "目星 25\n  100 → ファンブル", "JP"),
        ("zh_CN", "侦查 25\n  100 → 大失败", "SC"),
        ("zh_TW", "偵查 25\n  100 → 大失敗", "TC"),
    ):
        app.menu(f"language_{code}")
        assert app.cards()[0].startswith(f"Ren {card}")
        family = QFontInfo(QApplication.font()).family()
        assert not family.startswith("Noto") or family.endswith(font)
    assert (app.desk.character.name, app.tray.line.text(), app.find("maps").isVisible()) == (
        "Ren",
        "2D6",
        True,
    )
    app.quit()
    assert launch(language=None).window.windowTitle() == "Test – 卓番"


def test_both_themes_paint_the_window(table):
    app = table(investigator())
    for name, colours in (("dark", theme.DARK), ("light", theme.LIGHT)):
        app.menu(f"theme_{name}")
        assert app.window.grab().toImage().pixelColor(100, 500).name() == colours.panel


def test_typing_a_name_is_saved_unprompted_and_undone_as_one_step(table, qtbot):
    app = table(investigator())
    field = app.find("name")
    fill(field, "Mi", then=None)
    qtbot.waitUntil(lambda: app.names() == ["Mi"])
    type_text("dori")
    press("Ctrl+Z")
    assert (app.names(), field.text()) == (["Aoi"], "Aoi")
    press("Ctrl+Y")
    assert app.names() == ["Midori"]


def test_typing_goes_to_the_character_it_was_typed_for(table):
    app = table(investigator(), investigator(name="Ren"))
    fill(app.find("name"), "Midori", then=None)
    app.choose("Ren")
    assert app.names() == ["Midori", "Ren"]


def test_a_gauge_takes_a_change_and_refuses_words(table):
    app = table(investigator())
    fill(app.find("hp"), "ー３")
    assert app.cards() == ["Aoi: HP 12 → 9"]
    fill(app.find("hp"), "many")
    assert "not “many”" in app.notice
    assert app.find("hp").text() == "9"


def test_enter_takes_a_choice_on_the_start_page(launch):
    app = launch()
    app.find("new_campaign").setFocus()
    press("Return")
    app.confirm()
    assert app.desk.is_keeper


def test_the_roster_gives_way_on_a_small_screen_and_comes_back(table):
    app = table(investigator())
    narrow = app.window.workspace.tabs.width()
    press("F9")
    app.window.choose_theme("dark")
    settle()
    assert app.window.workspace.tabs.width() > narrow + 150
    press("F9")
    assert app.window.workspace.roster.width() > 150


def test_menus_take_the_languages_font_and_not_the_systems(launch):
    app = launch(language="ja")
    # As Windows does whenever the style is set.
    QApplication.setFont(QFont("System", 8), "QMenuBar")
    app.menu("theme_dark")
    font = app.window.menuBar().font()
    assert (font.families(), font.pixelSize()) == (theme.font().families(), theme.NORMAL)


def test_a_campaign_that_a_dialog_opens_starts_in_the_command_line(launch, new_campaign):
    window = launch().window
    dialog = QDialog(window)
    dialog.open()
    settle()
    dialog.close()
    window.activateWindow()
    settle()
    window.show_campaign(new_campaign())
    command_line = window.focusWidget()
    # On Windows the closing dialog gives the keyboard back before the new page is shown.
    QApplication.sendEvent(window, QEvent(QEvent.Type.ActivationChange))
    settle()
    assert window.workspace.tray.isAncestorOf(command_line)
    assert window.focusWidget() is command_line


def test_a_number_field_has_a_margin_that_is_no_button(launch):
    box = QSpinBox(launch().window, value=5)
    box.show()
    margin = box.lineEdit().x()
    assert margin >= 6
    for y in range(box.height()):
        click(box, QPoint(margin // 2, y))
    assert box.value() == 5
