import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from takuban.common.facts import verbatim
from takuban.ui import theme
from takuban.ui.gallery import Gallery
from takuban.ui.map.figures import FigurePainter, badge_words
from takuban.ui.map.labels import Room, ever_shorter
from takuban.ui.map.view import Spot
from takuban.ui.widgets import painting
from tests.support import investigator
from tests.ui.map_driver import place


@pytest.mark.parametrize("words", ["Unconscious, Bleeding out", "Unconscious +1", "Unconscious"])
def test_a_badge_drops_whole_conditions_to_fit(qapp, words):
    font, conditions = theme.font(10), (verbatim("Unconscious"), verbatim("Bleeding out"))
    assert badge_words(conditions, font, painting.text_width(words, font)) == words


@pytest.mark.parametrize(("room", "whole"), [(46, False), (52, False), (64, False), (100, True)])
def test_large_type_in_a_crowd_shrinks_or_leaves_both_ends_of_a_name(table, monkeypatch, room, whole):
    app = table(investigator(name="夜班的老护工"))
    place(app, "夜班的老护工", (2, 2))
    figures = FigurePainter(Gallery({}.get))
    figures.least_type = 18
    drawn, spot = [], Spot(app.tab("map").canvas.scene.figures[0], 100, 100, 44, room)
    monkeypatch.setattr(painting, "draw_text", lambda painter, rect, text, *_, **__: drawn.append(text))
    image = QImage(200, 200, QImage.Format.Format_ARGB32)
    with QPainter(image) as painter:
        figures.paint(painter, [spot], QRectF(image.rect()))
    assert (drawn[0][0], drawn[0][-1]) == ("夜", "工")
    assert ("…" not in drawn[0]) == whole


@pytest.mark.parametrize(
    ("name", "forms"),
    [
        ("森田 薫（学生時代）", ["森田 薫", "森田"]),
        ("アン・マリー・ロウ", ["アン・マリー", "アン"]),
        ("Hooded cultist 12", ["Hooded 12"]),
        ("Dr. Vale", []),
        ("GhoulA", []),
        ("(?)", []),
    ],
)
def test_a_name_is_shortened_by_whole_words(name, forms):
    assert list(dict.fromkeys(ever_shorter(name))) == [name, *forms]


def test_names_in_a_melee_each_get_a_place_of_their_own():
    block = [(5, 5), (6, 5), (5, 6), (6, 6)]
    room = Room(block, 20)
    sides = [room.for_name(cell, badge_above=False) for cell in block]
    assert sides == [("above", 3), ("right", 3), ("below", 3), ("right", 3)]


def test_neighbours_on_the_map_write_their_names_on_different_sides(table):
    app = table(investigator(), investigator(name="Ren"))
    place(app, "Aoi", (2, 2))
    place(app, "Ren", (3, 2))
    assert [spot.side for spot in app.tab("map").canvas.spots()] == ["below", "above"]
