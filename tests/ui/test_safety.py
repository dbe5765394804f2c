import shutil
import sys
import threading
import time

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QFileDialog, QTableView, QTreeView

from takuban.campaign.backups import Backups, backups_in
from takuban.campaign.campaign import Campaign
from takuban.rules.cast import roster_of
from takuban.store import migrations
from takuban.ui import crashes
from takuban.ui.party.lengths import LengthField
from takuban.ui.widgets.background import BackgroundWork
from tests.campaign.support import sql
from tests.support import investigator
from tests.ui.driver import fill, press


@pytest.fixture
def app(table):
    return table(investigator())


def shelved(tmp_path):
    return backups_in(tmp_path / "data" / "backups")


def ten_minutes_pass(app):
    app.window.backups.timer.timeout.emit()
    app.window.backups.wait()


def hp_in(path):
    campaign = Campaign.open(path)
    try:
        return roster_of(campaign)[0].hp
    finally:
        campaign.close()


def ruin(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))


def test_a_backup_is_made_in_play_and_on_closing_but_only_after_a_change(app, launch, tmp_path):
    app.roll(":HP-1")
    ten_minutes_pass(app)
    ten_minutes_pass(app)
    app.roll(":HP-1")
    app.quit()
    launch().quit()
    assert [hp_in(backup.path) for backup in shelved(tmp_path)] == [10, 11]


def test_the_browser_shows_what_each_holds_and_restores_a_copy(app, tmp_path, qtmodeltester):
    original = app.campaign.file.path
    app.roll(":HP-1")
    ten_minutes_pass(app)
    app.roll(":HP-5")
    app.menu("backups")
    model = app.dialog().findChild(QTableView).model()
    qtmodeltester.check(model)
    assert [model.index(0, column).data() for column in range(1, 6)] == ["Test", "1 · Aoi", "0", "0", "1"]
    app.confirm()
    assert (app.character("Aoi").hp, hp_in(original)) == (11, 6)
    assert app.window.windowTitle().startswith("Test (as of ")
    assert app.notice.endswith("is open as a new file.")
    assert hp_in(shelved(tmp_path)[0].path) == 6
    press("Ctrl+Z")
    assert app.character("Aoi").hp is None


def test_a_damaged_campaign_is_left_alone_and_offers_the_latest_good_backup(app, launch, tmp_path):
    path = app.campaign.file.path
    app.roll(":HP-1")
    ten_minutes_pass(app)
    app.roll(":HP-1")
    app.quit()
    for victim in (path, shelved(tmp_path)[0].path):
        ruin(victim)
    ruined = path.read_bytes()
    app = launch()
    assert "is damaged" in app.notice
    app.click("toast_action")
    assert (app.character("Aoi").hp, path.read_bytes()) == (11, ruined)


def test_the_file_dialog_is_labelled_in_the_windows_language(app):
    app.window.choose_language("ja")
    app.menu("save_copy")
    dialog = app.window.findChild(QFileDialog)
    labels = QFileDialog.DialogLabel
    assert [dialog.labelText(one) for one in (labels.LookIn, labels.FileType)] == ["場所:", "ファイルの種類:"]
    files = dialog.findChild(QTreeView)
    shown = [at for at in range(files.model().columnCount()) if not files.isColumnHidden(at)]
    assert [files.model().headerData(at, Qt.Orientation.Horizontal) for at in shown] == [
        "名前",
        "サイズ",
        "更新日",
    ]
    dialog.reject()


def test_save_a_copy_gives_one_whole_file(app, tmp_path):
    (tmp_path / "stick").mkdir()
    app.roll(":HP-4")
    app.menu("save_copy")
    app.pick_file(tmp_path / "stick" / "控え.takuban")
    assert [path.name for path in (tmp_path / "stick").iterdir()] == ["控え.takuban"]
    assert hp_in(tmp_path / "stick" / "控え.takuban") == 8


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize("typed", [True, False])
def test_a_vanished_file_refuses_actions_and_play_goes_on_in_a_copy(app, launch, tmp_path, typed):
    stick = tmp_path / "stick"
    stick.mkdir()
    app.campaign.file.copy_to(stick / "game.takuban")
    app.quit()
    app = launch(stick / "game.takuban")
    app.roll(":HP-2")
    shutil.rmtree(stick)
    (app if typed else app.desk).roll(":HP-3")
    assert "has gone from its place" in app.notice
    assert (app.find("hp").text(), len(app.cards())) == ("10", 1)
    app.click("toast_action")
    app.pick_file(tmp_path / "rescued.takuban")
    assert app.notice == "Play goes on in rescued.takuban."
    app.roll(":HP-3")
    assert (app.campaign.file.path.name, app.character("Aoi").hp) == ("rescued.takuban", 7)


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize("where", ["dialog", "prompt"])
def test_the_remedy_for_a_vanished_file_is_offered_wherever_it_is_met(app, tmp_path, where):
    if where == "dialog":
        app.menu("move_clock")
        fill(app.dialog().findChild(LengthField).line, "5", then=None)
        app.campaign.file.path.unlink()
        app.click("confirm", app.dialog())
        assert "has gone from its place" in app.dialog().error.text()
        error = app.dialog().error
        assert error.height() >= error.heightForWidth(error.width())
        app.click("remedy", app.dialog())
    else:
        app.desk.switch(real_dice=True)
        app.roll("1D6")
        app.campaign.file.path.unlink()
        app.answer(4)
        app.click("toast_action")
    app.pick_file(tmp_path / "rescued.takuban")
    assert (app.notice, app.names()) == ("Play goes on in rescued.takuban.", ["Aoi"])


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted there")
@pytest.mark.parametrize("closing", [False, True])
def test_a_deleted_campaign_is_still_backed_up(app, tmp_path, closing):
    app.roll(":HP-2")
    app.campaign.file.path.unlink()
    if closing:
        app.menu("close")
    else:
        ten_minutes_pass(app)
        assert "has gone from its place" in app.notice
    assert [hp_in(backup.path) for backup in shelved(tmp_path)] == [10]


def test_the_backup_before_an_upgrade_is_in_the_browser(app, launch, tmp_path, monkeypatch):
    path, older = app.campaign.file.path, migrations.FORMAT
    app.quit()
    shutil.rmtree(tmp_path / "data" / "backups")
    monkeypatch.setattr(migrations, "LADDER", (*migrations.LADDER, lambda _: None))
    monkeypatch.setattr(migrations, "FORMAT", older + 1)
    app = launch(path)
    (backup,) = shelved(tmp_path)
    assert sql(backup.path, "PRAGMA user_version") == [(older,)]
    assert not list(path.parent.glob("*.format*"))
    app.menu("backups")
    assert app.find("backup_characters", within=app.dialog()).toPlainText() == "Aoi"
    app.confirm()
    app.qtbot.waitUntil(lambda: app.campaign.file.path != path)
    assert app.names() == ["Aoi"]


def test_an_unexpected_error_is_logged_and_play_goes_on(app, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    crashes.report_to(app.window.tell, app.window.folder)

    def broken_generator(sides):
        raise ZeroDivisionError(f"no D{sides}")

    app.desk.rolling.generate = broken_generator
    app.roll(":HP-1D4")
    assert "Something went wrong" in app.notice
    assert "ZeroDivisionError: no D4" in (tmp_path / "data" / crashes.LOG_NAME).read_text(encoding="utf-8")
    app.roll(":HP-1D4", 2)
    assert (app.character("Aoi").hp, len(app.cards())) == (10, 1)


def test_slow_work_leaves_the_window_alive_and_can_be_cancelled(app, qtbot):
    outcomes, never = [], threading.Event()

    def endless(report):
        while not never.wait(0.01):
            report(1, 2)

    work = BackgroundWork(app.window, "Working", endless, outcomes.append, outcomes.append)
    work.start()
    assert QApplication.activeModalWidget() is work
    app.click("cancel", work)
    assert (outcomes, QApplication.activeModalWidget()) == ([], None)


def test_a_slow_backup_on_closing_can_be_cancelled_and_is_made_the_next_time(
    app, launch, monkeypatch, tmp_path
):
    def endless(self, report):
        while True:
            report(1, 2)
            time.sleep(0.01)

    app.roll(":HP-1")
    with monkeypatch.context() as slowed:
        slowed.setattr(Backups, "take", endless)
        QTimer.singleShot(0, lambda: app.click("cancel", app.dialog()))
        app.window.close()
    assert shelved(tmp_path) == []
    launch().quit()
    assert [hp_in(backup.path) for backup in shelved(tmp_path)] == [11]


def test_the_browser_names_every_character_of_the_chosen_backup(table):
    names = [f"Guest {number}" for number in range(12)]
    app = table(*(investigator(name=name) for name in names))
    app.roll(":HP-1")
    ten_minutes_pass(app)
    app.menu("backups")
    assert sorted(app.find("backup_characters").toPlainText().split(", ")) == sorted(names)
