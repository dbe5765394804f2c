import os
from threading import Event, current_thread

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from takuban.exchange.archive import pack, unpack
from takuban.rules.pool.sheet import Reincarnator
from takuban.ui import importing
from tests.exchange.support import POOL, piece, written
from tests.support import FIXTURES, investigator
from tests.ui.exchange.files import asks_nothing, drop_files, picture, saved, text_of
from tests.ui.scenario_driver import words

TOUKO = "霧島 透子"


def portrait_size(app, name):
    image = QImage.fromData(app.campaign.file.picture(app.character(name).portrait))
    return image.width(), image.height()


def test_a_large_archive_of_the_other_game_opens_under_its_rules_with_a_shrunk_portrait(launch, tmp_path):
    sheet = Reincarnator(name="阿青", attributes={"dexterity": 4}, skills={"firearms": 3})
    files = unpack(written("udonarium", sheet, POOL, portrait=picture(1536, 768)))
    app = launch(saved(tmp_path / "piece.zip", pack({"song.mp3": os.urandom(200_000)} | files)))
    assert (app.campaign.rules.engine.id, portrait_size(app, "阿青")) == ("pool", (768, 384))
    assert (app.notice, asks_nothing(app)) == (None, True)


def test_a_bad_portrait_does_not_lose_the_character(table, tmp_path):
    app = table()
    drop_files(app, saved(tmp_path / "a.json", written("takuban", investigator(), portrait=b"no picture")))
    assert app.character("Aoi").portrait is None
    assert app.notice.startswith("Aoi: The portrait was left out. This is not a picture")


def test_what_was_not_read_is_listed_beside_the_files_that_failed(table, tmp_path):
    app = table()
    odd = piece("CCB<=60 【目星】", params={"STR": 9, "Pet": "<b>cat</b>"}, name="Ren")
    drop_files(app, saved(tmp_path / "bad.txt", "eggs"), saved(tmp_path / "ren.json", odd))
    assert (app.names(), asks_nothing(app)) == (["Ren"], True)
    assert app.notice.startswith("bad.txt: No character was found")
    app.click("toast_action")
    assert "<b>cat</b>" in text_of(app, "details")


@pytest.mark.parametrize(("answer", "count"), [("confirm", 2), ("cancel", 1)])
def test_a_seventh_edition_sheet_is_converted_only_if_asked_in_the_same_undo_step(table, answer, count):
    app = table()
    drop_files(app, FIXTURES / "st-7th.txt", FIXTURES / "hokanjo.txt")
    assert app.dialog().windowTitle() == "Call of Cthulhu 7th edition"
    assert "Characteristics are divided by 5" in text_of(app, "conversion")
    app.click(answer)
    assert len(app.names()) == count
    app.menu("undo")
    assert app.names() == []


@pytest.mark.parametrize("library", [False, True])
def test_a_character_of_the_other_game_is_offered_a_place_of_its_own(table, library):
    app = table(rules="infinite-horror", library=library)
    drop_files(app, FIXTURES / "hokanjo.txt")
    assert "This character is for Call of Cthulhu" in words(app.dialog())
    app.click("cancel")
    assert (app.names(), app.campaign.rules.engine.id) == ([], "pool")
    drop_files(app, FIXTURES / "hokanjo.txt")
    app.confirm()
    assert (app.names(), app.campaign.rules.engine.id, app.desk.is_keeper) == ([TOUKO], "coc6", not library)


def test_the_limit_on_characters_holds_across_files(table, tmp_path):
    app, many = table(), saved(tmp_path / "many.json", piece(params={"STR": 9}) * 251)
    drop_files(app, many, many)
    assert (app.names(), app.notice) == ([], "Up to 500 characters can be imported at once.")


def test_a_dropped_picture_is_offered_as_the_portrait(table, tmp_path):
    app = table(investigator())
    drop_files(app, saved(tmp_path / "face.dat", picture()))
    assert (app.notice, app.window.toast.notice.kind) == ("face.dat is a picture, not a character.", "news")
    app.click("toast_action")
    assert portrait_size(app, "Aoi") == (40, 40)


def test_a_picture_that_comes_with_one_character_is_their_portrait(launch, tmp_path):
    app = launch(FIXTURES / "hokanjo.txt", saved(tmp_path / "face.png", picture()))
    assert (portrait_size(app, TOUKO), app.notice) == ((40, 40), None)


@pytest.mark.parametrize("cancelled", [False, True])
def test_slow_reading_shows_its_progress_and_can_be_cancelled(table, qtbot, monkeypatch, cancelled):
    app, go_on, read_source, threads = table(), Event(), importing.read_source, []

    def slowly(*arguments):
        threads.append(current_thread())
        go_on.wait()
        return read_source(*arguments)

    monkeypatch.setattr(importing, "read_source", slowly)
    app.window.opener.open_paths([FIXTURES / "hokanjo.txt", FIXTURES / "ccfolia.json"])
    progress = app.window.findChild(QWidget, "reading")
    qtbot.waitUntil(progress.isVisible)
    if cancelled:
        QTest.mouseClick(progress.findChild(QWidget, "cancel"), Qt.MouseButton.LeftButton)
    go_on.set()
    threads[0].join()
    assert (asks_nothing(app), len(threads), len(app.names())) == (
        (True, 1, 0) if cancelled else (True, 2, 2)
    )


def test_identical_files_in_one_batch_come_in_once(table, tmp_path):
    app = table()
    drop_files(
        app, FIXTURES / "hokanjo.txt", saved(tmp_path / "b.txt", (FIXTURES / "hokanjo.txt").read_bytes())
    )
    assert (app.names(), app.notice) == ([TOUKO], f"{TOUKO} is already here, unchanged.")


def test_many_characters_are_counted_and_are_one_undo_step(table, tmp_path):
    app = table()
    pieces = "".join(piece(params={"STR": 9}, name=f"Guest {number}") for number in range(50))
    drop_files(app, saved(tmp_path / "many.json", pieces))
    assert app.notice == "50 characters were added."
    app.menu("undo")
    assert app.names() == []
