"""The app's icon in each system's format, drawn from its SVG when a package is built."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QImageWriter, QPainter
from PySide6.QtSvg import QSvgRenderer

SVG = Path(__file__).resolve().parent.parent / "resources/icons/takuban.svg"


def png(side: int) -> bytes:
    image = QImage(side, side, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter)
    return _encoded(image, b"png")


def installer_banner() -> bytes:
    """For the side of the Windows installer's last page.

    It is scaled to the page's height. The usual 164 by 314 would then cover the text of a taller page.
    """
    image = QImage(132, 314, QImage.Format.Format_RGB888)
    image.fill(QColor("#dbeae8"))
    with QPainter(image) as painter:
        QSvgRenderer(str(SVG)).render(painter, QRectF(18, 48, 96, 96))
    return _encoded(image, b"bmp")


def _encoded(image: QImage, file_format: bytes) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, QByteArray(file_format)).write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    """Qt's own writer puts only one size in a file."""
    pictures = {side: png(side) for side in (16, 24, 32, 48, 64, 256)}
    header, offset = struct.pack("<HHH", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for side, picture in pictures.items():
        header += struct.pack("<BBBBHHII", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return header + b"".join(pictures.values())


def icns() -> bytes:
    pictures = {kind: png(side) for kind, side in ((b"ic07", 128), (b"ic08", 256), (b"ic09", 512))}
    body = b"".join(
        kind + struct.pack(">I", 8 + len(picture)) + picture for kind, picture in pictures.items()
    )
    return b"icns" + struct.pack(">I", 8 + len(body)) + body
