import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from takuban.common.facts import verbatim
from takuban.ui import theme
from takuban.ui.map.figures import FigurePainter, badge_words
from takuban.ui.map.view import Spot
from takuban.ui.widgets import painting
from tests.support import investigator
from tests.ui.map_driver import place


@pytest.mark.parametrize("words", ["Unconscious, Bleeding out", "Unconscious +1", "Unconscious"])
def test_a_badge_drops_whole_conditions_to_fit(qapp, words):
    font, conditions = theme.font(10), (verbatim("Unconscious"), verbatim("Bleeding out"))
    assert badge_words(conditions, font, painting.text_width(words, font)) == words


@pytest.mark.parametrize("room", [46, 52, 64])
def test_large_type_in_a_crowd_leaves_both_ends_of_a_name(table, monkeypatch, room):
    app = table(investigator(name="夜班的老护工"))
    place(app, "夜班的老护工", (2, 2))
    figures = FigurePainter(lambda _: None)
    figures.least_type = 18
    drawn = []
    monkeypatch.setattr(painting, "draw_text", lambda painter, rect, text, *_, **__: drawn.append(text))
    image = QImage(200, 200, QImage.Format.Format_ARGB32)
    with QPainter(image) as painter:
        spot = Spot(app.tab("map").canvas.scene.figures[0], 100, 100, 44, room)
        figures.paint(painter, [spot], QRectF(image.rect()))
    assert (drawn[0][0], drawn[0][-1]) == ("夜", "工")
