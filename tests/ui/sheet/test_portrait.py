import struct
import zlib

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from takuban.ui.sheet.portrait import LONGEST_SIDE
from tests.support import investigator
from tests.ui.driver import press
from tests.ui.sheet.tables import pick


def red(width, height):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(Qt.GlobalColor.red)
    return image


def drop(widget, data):
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(widget, kind(QPointF(5, 5), *how))


def test_a_picture_is_chosen_scaled_down_shown_and_removed(table, tmp_path):
    red(1600, 800).save(str(tmp_path / "face.png"))
    app = table(investigator())
    app.click("portrait")
    pick(app, "choose_picture")
    app.pick_file(tmp_path / "face.png")
    stored = QImage.fromData(app.campaign.file.picture(app.desk.character.portrait))
    assert stored.size().toTuple() == (LONGEST_SIDE, LONGEST_SIDE // 2)
    app.wait_for_pictures()
    assert app.find("portrait").grab().toImage().pixelColor(30, 30).red() > 240
    app.click("portrait")
    pick(app, "remove_picture")
    assert app.desk.character.portrait is None
    press("Ctrl+Z")
    assert app.desk.character.portrait is not None


def test_a_dropped_picture_is_taken_and_one_past_the_limit_is_refused_by_its_header(table, tmp_path):
    path = tmp_path / "huge.png"
    red(1, 1).save(str(path))
    png = path.read_bytes()
    header = b"IHDR" + struct.pack(">II", 9000, 8000) + png[24:29]
    path.write_bytes(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])
    app, huge, small = table(investigator()), QMimeData(), QMimeData()
    huge.setUrls([QUrl.fromLocalFile(str(path))])
    drop(app.find("portrait"), huge)
    assert app.notice == "This picture is 9000×8000, past the limit of 64 megapixels."
    assert app.desk.character.portrait is None
    small.setImageData(red(20, 30))
    drop(app.find("portrait"), small)
    assert QImage.fromData(app.campaign.file.picture(app.desk.character.portrait)).height() == 30


def test_the_colour_is_chosen(table):
    app = table(investigator())
    app.click("portrait")
    pick(app, "colour_3")
    assert app.desk.character.colour == 3
