"""A picture that takes long to decode holds nothing up, and shows when it has come."""

from threading import Event

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QAction, QColor, QImage
from PySide6.QtWidgets import QLabel, QProgressBar, QWidget

from takuban.campaign import maps, notes, roster
from takuban.common.facts import fact
from takuban.render import pictures
from takuban.rules.grid import Background
from takuban.rules.notes import Note
from takuban.ui.screen.director import director_of
from tests.support import investigator
from tests.ui.driver import settle
from tests.ui.map_driver import cells, centre, drag, place

PINK = QColor("#ff00ff")


@pytest.fixture
def decoder(monkeypatch):
    """Every decoding waits until it is set."""
    free, decoded = Event(), pictures.decoded

    def slowly(*arguments, **options):
        assert free.wait(20)
        return decoded(*arguments, **options)

    monkeypatch.setattr(pictures, "decoded", slowly)
    yield free
    free.set()


@pytest.fixture
def app(table, decoder):
    app = table(investigator())
    place(app, "Aoi", (2, 2))
    return app


def pink_file(width=400, height=280):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(PINK)
    return pictures.encoded(image, b"png")


def set_background(app, data):
    canvas = app.tab("map").canvas
    background = Background(app.campaign.file.add_picture(data), 20)
    maps.update(app.campaign, replace(canvas.map, background=background), fact("field.map"))
    settle()
    return canvas


def is_pink(widget, point=None):
    return widget.grab().toImage().pixelColor(widget.rect().center() if point is None else point) == PINK


def strip_shows(canvas):
    return canvas.findChild(QWidget, "loading_picture").isVisible()


def test_play_goes_on_while_a_background_loads_on_both_screens(app, decoder):
    canvas = set_background(app, pink_file())
    app.click("player_screen")
    app.activate()
    players = director_of(app.desk).screen.board
    assert canvas.findChild(QProgressBar).isVisible()
    assert players.findChild(QProgressBar) is None
    drag(canvas, (2, 2), (5, 5))
    assert (cells(app), is_pink(canvas, centre(canvas, (9, 9)))) == ({"Aoi": (5, 5)}, False)
    decoder.set()
    app.wait_for_pictures()
    assert [is_pink(one, centre(one, (9, 9))) for one in (canvas, players)] == [True, True]
    assert not strip_shows(canvas)


def test_loading_is_cancelled_and_taken_up_again_and_changes_no_map(app, decoder):
    canvas = set_background(app, pink_file())
    step = app.campaign.undo_step()
    app.click("toggle_picture")
    decoder.set()
    app.wait_for_pictures()
    assert (strip_shows(canvas), is_pink(canvas, centre(canvas, (9, 9)))) == (True, False)
    assert app.campaign.undo_step() == step
    app.click("toggle_picture")
    app.wait_for_pictures()
    assert (strip_shows(canvas), is_pink(canvas, centre(canvas, (9, 9)))) == (False, True)


def test_a_background_that_cannot_be_read_leaves_a_plain_map(app, decoder):
    canvas = set_background(app, b"no picture")
    decoder.set()
    app.wait_for_pictures()
    assert (strip_shows(canvas), is_pink(canvas)) == (False, False)


def test_a_token_has_its_letter_until_the_portrait_comes(app, decoder):
    canvas, digest = app.tab("map").canvas, app.campaign.file.add_picture(pink_file())
    roster.update(app.campaign, replace(app.character("Aoi"), portrait=digest), fact("field.portrait"))
    assert not is_pink(canvas, centre(canvas, (2, 2)))
    decoder.set()
    app.wait_for_pictures()
    assert is_pink(canvas, centre(canvas, (2, 2)))


def test_a_notes_thumbnail_and_the_handout_fill_in(app, decoder):
    note = Note(title="Letter", handout=True)
    notes.add(app.campaign, note)
    notes.attach(app.campaign, note, [pink_file()])
    app.tab("notes")
    app.click("show_handout")
    app.activate()
    app.click("picture")
    large = next(one for one in app.dialog().findChildren(QLabel) if not one.pixmap().isNull())
    shown = app.find("picture"), large, director_of(app.desk).screen
    assert not any(map(is_pink, shown))
    decoder.set()
    app.wait_for_pictures()
    assert all(map(is_pink, shown))


def test_a_saved_map_waits_for_its_background(app, decoder, tmp_path, qtbot):
    set_background(app, pink_file())
    menu = app.tab("map").maps_menu
    menu.aboutToShow.emit()
    menu.findChild(QAction, "keepers_picture").trigger()
    picker = app.dialog()
    picker.findChild(QWidget, "fileNameEdit").setText(str(tmp_path / "map.png"))
    picker.accept()
    qtbot.waitUntil(lambda: app.window.findChild(QWidget, "reading") is not None)
    decoder.set()
    qtbot.waitUntil((tmp_path / "map.png").exists)
    saved = QImage(str(tmp_path / "map.png"))
    assert saved.pixelColor(saved.width() // 2 + 20, saved.height() // 2 + 20) == PINK


@pytest.mark.parametrize(
    ("size", "shrunk"), [((3000, 2), (100, 1)), ((300, 600), (50, 100)), ((9, 7), (9, 7))]
)
def test_any_shape_is_shrunk_and_halved(size, shrunk):
    assert pictures.decoded(pink_file(*size), 100).size().toTuple() == shrunk
    assert not any(one.isNull() for one in pictures.halvings(pink_file(*size)))


@pytest.mark.parametrize("kind", [QImage.Format.Format_RGB32, QImage.Format.Format_ARGB32])
def test_a_heavy_background_is_stored_lighter_with_its_size_and_transparency(monkeypatch, kind):
    image = QImage(300, 200, kind)
    image.fill(PINK)
    for dot in range(5_000):
        image.setPixel(dot * 7 % 300, dot * dot % 199, dot * 2654435761 % 2**32)
    heavy = pictures.encoded(image, b"png", 100)
    assert pictures.as_background(heavy) == heavy
    monkeypatch.setattr(pictures, "_HEAVIEST_BACKGROUND", len(heavy) - 1)
    lighter = pictures.as_background(heavy)
    stored = pictures.decoded(lighter)
    assert len(lighter) < len(heavy)
    assert (stored.size(), stored.hasAlphaChannel()) == (image.size(), image.hasAlphaChannel())
