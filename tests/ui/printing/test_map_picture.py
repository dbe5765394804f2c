from threading import Event

from PySide6.QtGui import QAction, QImage

from takuban.render.pictures import MOST_MEGAPIXELS
from takuban.rules.grid import LARGEST_SIDE, Map
from takuban.rules.scene import Scene
from takuban.ui.gallery import Gallery
from takuban.ui.printing import map_picture
from takuban.ui.printing.map_picture import picture_of
from takuban.ui.widgets.background import BackgroundWork
from tests.support import investigator
from tests.ui.driver import click, press
from tests.ui.map_driver import SHIFT, centre, drag, place


def saved(app, version, path):
    menu = app.tab("map").maps_menu
    menu.aboutToShow.emit()
    menu.findChild(QAction, f"{version}_picture").trigger()
    app.pick_file(path)
    picture = QImage(str(path))
    path.unlink()
    assert not picture.isNull()
    return picture


def test_secrets_change_the_kps_picture_and_not_the_players(table, tmp_path):
    app = table(investigator(), *(investigator(name=name, role="npc") for name in ("Lurker", "Sleeper")))
    canvas = app.tab("map").canvas

    def pictures():
        return [saved(app, version, tmp_path / "map.png") for version in ("players", "keepers")]

    app.click("tool_fog")
    drag(canvas, (10, 0), (19, 13), SHIFT)
    empty = saved(app, "players", tmp_path / "map.png")
    app.click("tool_select")
    place(app, "Aoi", (1, 1))
    before = pictures()
    assert before[0] != empty
    place(app, "Sleeper", (10, 5))
    place(app, "Lurker", (2, 4))
    click(canvas, centre(canvas, (2, 4)))
    press("H")
    app.click("tool_wall")
    drag(canvas, (10, 2), (14, 2))
    players, keepers = pictures()
    assert players == before[0]
    assert keepers != before[1]


def test_a_slow_picture_shows_progress_and_can_be_cancelled(table, tmp_path, monkeypatch):
    app, go_on, shown = table(investigator()), Event(), []
    monkeypatch.setattr(map_picture, "encoded", lambda *_: go_on.wait(10) and b"picture")

    def cancel():
        (work,) = app.window.findChildren(BackgroundWork)
        shown.append(work.isVisible())
        work.reject()
        go_on.set()

    menu = app.tab("map").maps_menu
    menu.aboutToShow.emit()
    menu.findChild(QAction, "keepers_picture").trigger()
    app.dialog().accepted.connect(cancel)
    app.pick_file(tmp_path / "map.png")
    assert (shown, (tmp_path / "map.png").exists()) == ([True], False)


def test_the_largest_map_makes_a_picture_that_the_app_would_take(qapp):
    scene = Scene(Map(columns=LARGEST_SIDE, rows=LARGEST_SIDE), ())
    picture = picture_of(scene, Gallery({}.get), opaque_fog=True)
    assert picture.width() * picture.height() <= MOST_MEGAPIXELS * 1_000_000
