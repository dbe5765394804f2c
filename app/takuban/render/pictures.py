"""Taking in a user's picture."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageReader, QImageWriter

from takuban.common.files import reason_of
from takuban.common.messages import Refusal

MOST_MEGAPIXELS = 64
PATTERNS = "*.png *.jpg *.jpeg *.webp *.gif *.bmp"

_LARGEST_FILE = 100 * 1024 * 1024


def picture_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise Refusal("This file is larger than the limit of {limit} MB.", limit=_LARGEST_FILE >> 20)
        return path.read_bytes()
    except OSError as error:
        raise Refusal("The file cannot be read: {reason}", reason=reason_of(error)) from error


def is_picture(data: bytes) -> bool:
    """By its first bytes. It may still be too large or damaged."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    return f"*.{reader.format().toStdString()}" in PATTERNS.split() and reader.size().isValid()


def decoded(data: bytes, longest_side: int | None = None) -> QImage:
    """The picture, upright and shrunk to `longest_side`. One past the limit is refused unread."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    size = reader.size()
    if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
        raise Refusal(
            "This picture is {width}×{height}, past the limit of {limit} megapixels.",
            width=size.width(),
            height=size.height(),
            limit=MOST_MEGAPIXELS,
        )
    image = reader.read()
    if image.isNull():
        raise Refusal("This is not a picture that Takuban can read. Use PNG, JPEG, WebP, GIF or BMP.")
    return _fitted(image, longest_side)


def _fitted(image: QImage, longest_side: int | None) -> QImage:
    if longest_side is None or max(image.width(), image.height()) <= longest_side:
        return image
    room = QSize(longest_side, longest_side)
    return image.scaled(room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)


def shrunk(data: bytes, longest_side: int) -> bytes:
    """The picture's file as it is if it is small enough, or else a smaller one."""
    image = decoded(data)
    if max(image.width(), image.height()) <= longest_side:
        return data
    return encoded(_fitted(image, longest_side), b"png" if image.hasAlphaChannel() else b"jpeg")


def taken_in(source: Path | QImage, longest_side: int) -> bytes:
    """What is stored of a picture that was chosen or pasted."""
    return shrunk(picture_file(source) if isinstance(source, Path) else encoded(source, b"png"), longest_side)


def encoded(image: QImage, file_format: bytes) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, QByteArray(file_format)).write(image)
    return bytes(buffer.data().data())
