"""From another tool's file to a token on the map, and all of it there after the process is killed."""

import shutil

from tests.support import FIXTURES
from tests.ui.driver import press
from tests.ui.map_driver import cells, drag, place
from tests.ui.sheet.tables import click_chip, section, shown

TOUKO = "霧島 透子"


def test_a_first_game(launch, tmp_path):
    app = launch(FIXTURES / "hokanjo.txt")
    skills = section(app, "skills").view
    assert (app.find("name").text(), app.find("san").text()) == (TOUKO, "62")
    assert (shown(skills, "library_use", "total"), app.notice) == ("75", None)
    app.load_dice(80)
    click_chip(skills, "library_use", "roll", "roll")
    place(app, TOUKO, (3, 3))
    drag(app.tab("map").canvas, (3, 3), (8, 5))
    press("Ctrl+Z")

    # What a kill leaves behind: the files as they are on disk now, with nothing closed or flushed.
    shutil.copytree(
        tmp_path / "data" / "campaigns", tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm", "*.lock")
    )
    app.quit()
    shutil.rmtree(tmp_path / "data" / "campaigns")
    shutil.move(tmp_path / "killed", tmp_path / "data" / "campaigns")

    app = launch()
    assert shown(section(app, "skills").view, "library_use", "total") == "75"
    assert f"{TOUKO} Library Use 75\n  80 → Failure" in app.cards()
    assert cells(app) == {TOUKO: (3, 3)}
    press("Ctrl+Y")
    assert cells(app) == {TOUKO: (8, 5)}
