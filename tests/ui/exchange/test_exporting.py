from pathlib import Path

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QMenu

from takuban.campaign.folder import DataFolder
from takuban.exchange.writing import TARGETS
from takuban.rules.coc6.life import BackgroundField
from tests.exchange.support import numbers, read
from tests.support import investigator

SHEET = investigator({"listen": 70}, background=(BackgroundField(topic="secret", text="cult", secret=True),))


def choose(app, name):
    for menu in app.window.menuBar().findChildren(QMenu):
        menu.aboutToShow.emit()
    app.menu(name)


def test_every_format_is_saved_and_those_that_are_pasted_are_copied(table, tmp_path):
    app = table(SHEET)
    for key, target in TARGETS.items():
        choose(app, f"export.{key}")
        app.pick_file(path := tmp_path / f"{key}{target.suffix}")
        assert numbers(read(path.read_bytes()).character) == numbers(SHEET)
        assert ("only the KP may see" in app.notice) == (key == "takuban")
        if target.pasted:
            choose(app, f"copy.{key}")
            assert QGuiApplication.clipboard().text() == path.read_text(encoding="utf-8")


@pytest.mark.parametrize(("name", "file"), [("CON", "_CON.zip"), ("a/b", "a_b.zip"), ("", "Unnamed.zip")])
def test_any_name_makes_a_file_name(table, name, file):
    app = table(investigator(name=name))
    choose(app, "export.udonarium")
    assert app.dialog().findChild(QLineEdit, "fileNameEdit").text() == file


def test_a_failed_write_says_why(table, tmp_path):
    app = table(SHEET)
    choose(app, "export.text")
    app.pick_file(tmp_path / "gone" / "aoi.txt")
    assert app.notice.startswith("aoi.txt cannot be read or written: ")
    assert app.window.toast.notice.kind == "error"


def test_the_next_file_dialog_starts_in_the_last_folder_and_the_notice_goes_with_the_next_change(
    table, tmp_path
):
    app = table(SHEET)
    (tmp_path / "out").mkdir()
    choose(app, "export.text")
    app.pick_file(tmp_path / "out" / "aoi.txt")
    assert app.notice == "Saved aoi.txt."
    app.roll(":HP-1")
    choose(app, "export.udonarium")
    assert (Path(app.dialog().selectedFiles()[0]), app.notice) == (tmp_path / "out" / "Aoi.zip", None)
    assert DataFolder(app.window.folder.path).preferences.last_folder == (tmp_path / "out").as_posix()
