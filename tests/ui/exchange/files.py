"""Getting files into and out of the window."""

from PySide6.QtCore import QMimeData, QPoint, QUrl
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QDialog

from takuban.render.pictures import encoded
from tests.ui.driver import settle
from tests.ui.map_driver import drop


def drop_files(app, *paths):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path) for path in paths])
    drop(app.window, data, QPoint(600, 300))


def asks_nothing(app):
    settle()
    return not any(one.isVisible() for one in app.window.findChildren(QDialog))


def text_of(app, pane):
    """The cells of a table follow each other with a bar between."""
    return " | ".join(filter(None, app.find(pane).toPlainText().split("\n")))


def picture(width=40, height=40):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("teal"))
    return encoded(image, b"png")


def saved(path, content):
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
