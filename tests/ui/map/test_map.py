import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QColor, QImage, QWheelEvent
from PySide6.QtWidgets import QApplication

from takuban.campaign import maps
from takuban.rules.grid import DIFFICULT, WALL, Map
from tests.support import investigator
from tests.ui.driver import click, fill, press, settle
from tests.ui.map_driver import SHIFT, cells, centre, drag, place


@pytest.fixture
def app(table):
    app = table(investigator(name="Aoi"), investigator(name="Ren"))
    place(app, "Aoi", (2, 2))
    place(app, "Ren", (4, 2))
    return app


@pytest.fixture
def canvas(app):
    return app.tab("map").canvas


def from_maps_menu(app, name):
    menu = app.tab("map").maps_menu
    menu.aboutToShow.emit()
    next(action for action in menu.actions() if name in (action.objectName(), action.text())).trigger()
    settle()


def test_a_dragged_token_snaps_to_a_cell_and_is_logged(app, canvas):
    drag(canvas, (2, 2), centre(canvas, (6, 5)) + QPoint(9, -9))
    assert cells(app)["Aoi"] == (6, 5)
    assert app.cards()[-1] == "Aoi moves C3 → G6"
    assert app.desk.character.name == "Aoi"
    press("Ctrl+Z")
    assert cells(app)["Aoi"] == (2, 2)


def test_a_second_drop_moves_the_token_instead_of_doubling_it(app):
    place(app, "Aoi", (7, 7))
    assert cells(app) == {"Aoi": (7, 7), "Ren": (4, 2)}
    assert len(app.tab("map").canvas.scene.figures) == 2


def test_a_token_shows_the_sheets_hp(app, canvas):
    app.choose("Aoi")
    app.roll(":HP-3")
    assert canvas.spot_of(app.character("Aoi").id).figure.health == (9, 12)


def test_a_boxed_group_keeps_its_formation_at_the_edge(app, canvas):
    drag(canvas, (1, 1), (5, 3), SHIFT)
    drag(canvas, (4, 2), (0, 3))
    assert cells(app) == {"Aoi": (0, 3), "Ren": (2, 3)}


def test_a_walk_by_arrow_keys_is_one_undo_step(app, canvas):
    click(canvas, centre(canvas, (2, 2)))
    for key in ("Down", "Down", "Right"):
        press(key)
    assert cells(app)["Aoi"] == (3, 4)
    press("Ctrl+Z")
    assert cells(app) == {"Aoi": (2, 2), "Ren": (4, 2)}


def test_tokens_in_one_cell_do_not_cover_each_other(app, canvas):
    drag(canvas, (2, 2), (4, 2))
    one, other = canvas.spots()
    assert abs(one.x - other.x) >= (one.diameter + other.diameter) / 2
    assert all(canvas.view.rect((4, 2)).contains(spot.centre()) for spot in (one, other))


def test_hiding_resizing_and_lifting_a_token(app, canvas):
    click(canvas, centre(canvas, (2, 2)), Qt.MouseButton.RightButton)
    canvas.findChild(QAction, "size_2").trigger()
    QApplication.activePopupWidget().close()
    app.activate()
    press("H", canvas)
    token = canvas.spot_of(app.character("Aoi").id).figure.token
    assert (token.size, token.hidden) == (2, True)
    press("Del", canvas)
    assert cells(app) == {"Ren": (4, 2)}
    assert app.latest().entry.secret


def test_the_wheel_zooms_about_the_pointer_and_the_ground_pans(app, canvas):
    point, before = QPointF(centre(canvas, (9, 9))), canvas.view.width
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    wheel = QWheelEvent(
        point, point, QPoint(), QPoint(0, 240), buttons, keys, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(canvas, wheel)
    assert canvas.view.width == pytest.approx(before * 1.25**2)
    assert canvas.view.cell_at(point) == (9, 9)
    drag(canvas, point.toPoint(), point.toPoint() + QPoint(70, 40))
    assert canvas.view.cell_at(point + QPointF(70, 40)) == (9, 9)
    assert app.campaign.undo_step().label.code == "undo.place"
    app.click("fit")
    assert canvas.view.width == before


def test_a_stroke_paints_erases_and_undoes_as_one(app, canvas):
    app.click("tool_wall")
    drag(canvas, (3, 0), (3, 6))
    assert [row for row in range(9) if canvas.map.at("ground", (3, row)) == WALL] == list(range(7))
    drag(canvas, (3, 5), (3, 6))
    assert canvas.map.layer("ground").count(WALL) == 5
    app.click("tool_terrain")
    drag(canvas, (8, 8), (10, 9), SHIFT)
    assert canvas.map.layer("ground").count(DIFFICULT) == 6
    press("Ctrl+Z")
    press("Ctrl+Z")
    assert canvas.map.layer("ground").count(0) == 20 * 14 - 7


def test_the_ruler_gives_metres_and_warns_of_a_wall(app, canvas):
    app.click("tool_wall")
    drag(canvas, (3, 0), (3, 6))
    app.click("tool_ruler")
    drag(canvas, (1, 1), (6, 3))
    assert canvas.tool.reading() == "5 m · Wall in the way"


def test_zones_labels_and_fog(app, canvas):
    app.click("tool_zone")
    drag(canvas, (0, 0), (2, 2), SHIFT)
    fill(app.find("zone_name"), "書斎")
    assert canvas.map.zone_at((1, 1)).name == "書斎"
    app.click("tool_label")
    click(canvas, centre(canvas, (5, 5)))
    fill(canvas.tool.editor, "<b>door</b>")
    assert [(caption.cell, caption.text) for caption in canvas.map.captions] == [((5, 5), "<b>door</b>")]
    app.click("tool_fog")
    app.click("cover_all")
    drag(canvas, (0, 0), (3, 3), SHIFT)
    assert canvas.map.layer("fog").count(0) == 16


def test_each_map_keeps_its_own_tokens(app):
    from_maps_menu(app, "new_line")
    assert cells(app) == {}
    place(app, "Aoi", (3, 0))
    assert app.cards()[-1] == "Aoi is placed at Garden"
    from_maps_menu(app, "Map 1")
    assert cells(app) == {"Aoi": (2, 2), "Ren": (4, 2)}
    from_maps_menu(app, "delete_map")
    assert cells(app) == {"Aoi": (3, 0)}
    press("Ctrl+Z")
    assert len(app.campaign.records(Map)) == 2


def test_the_grid_is_fitted_to_a_background(app, canvas, tmp_path):
    picture = QImage(600, 300, QImage.Format.Format_RGB32)
    picture.fill(QColor("#ff00ff"))
    picture.save(str(tmp_path / "hall.png"))
    (tmp_path / "broken.png").write_text("no picture")
    from_maps_menu(app, "map_settings")
    dialog = app.dialog()
    app.click("choose_picture", dialog)
    app.pick_file(tmp_path / "broken.png")
    assert "not a picture" in dialog.error.text()
    app.click("choose_picture", dialog)
    app.pick_file(tmp_path / "hall.png")
    app.find("columns", within=dialog).setValue(4)
    app.confirm()
    assert (canvas.map.columns, canvas.map.rows, canvas.map.background.cell_pixels) == (4, 2, 150)
    assert cells(app) == {"Aoi": (2, 1), "Ren": (3, 1)}
    app.wait_for_pictures()
    assert canvas.grab().toImage().pixelColor(centre(canvas, (0, 0))) == QColor("#ff00ff")


def test_the_action_point_table_starts_on_its_line_and_places_by_keyboard(table):
    app = table(investigator(), rules="action-points")
    press("Ctrl+M")
    board = app.tab("map").canvas.map
    assert [zone.allies_start for zone in board.zones] == [False, False, True, True, True]
    assert cells(app) == {"Aoi": (2, 0)}


def test_a_crowd_follows_the_zoom_at_once_and_is_drawn_sharp_when_it_stops(table, qtbot):
    crowd = [investigator(name=f"Rat {number}") for number in range(120)]
    app = table(*crowd)
    canvas = app.tab("map").canvas
    maps.place(
        app.campaign, canvas.map, dict(zip((one.id for one in crowd), canvas.map.cells(), strict=False))
    )
    canvas.settle()
    sharp, point = canvas.grab().toImage(), centre(canvas, (3, 3)) + QPoint(11, 0)
    canvas.zoom(1.15)
    canvas.settle()
    canvas.grab()
    canvas.zoom(1 / 1.15)
    moving = canvas.grab().toImage()
    assert moving != sharp
    assert moving.pixelColor(point) == sharp.pixelColor(point)
    qtbot.waitUntil(lambda: canvas.grab().toImage() == sharp)
