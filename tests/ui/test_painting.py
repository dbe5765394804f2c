"""Text from the cache of shaped lines looks just as Qt would draw it."""

import pytest
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from takuban.ui import theme
from takuban.ui.widgets import painting

PLACE = QRectF(4, 2, 240, 25)


def drawn(draw):
    image = QImage(250, 30, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.white)
    with QPainter(image) as painter:
        draw(painter)
    return image


@pytest.mark.parametrize("struck", [False, True])
@pytest.mark.parametrize("align", [painting.LEFT, painting.CENTRE, painting.RIGHT])
@pytest.mark.parametrize("text", ["黒田 宗介 HP 14 → 13", "<b>R&D</b>"])
def test_a_line_is_drawn_whole_and_struck_whole(qapp, text, align, struck):
    theme.apply_theme(qapp, "light", "ja")
    font = theme.font()
    font.setStrikeOut(struck)

    def by_qt(painter):
        painter.setFont(font)
        painter.setPen(theme.colour("text"))
        painter.drawText(PLACE, align, text)

    assert drawn(lambda painter: painting.draw_text(painter, PLACE, text, font, "text", align)) == drawn(
        by_qt
    )
