"""Taking in a user's picture."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QIODevice, QSize, Qt
from PySide6.QtGui import QImage, QImageIOHandler, QImageReader, QImageWriter

from takuban.common.files import reason_of
from takuban.common.messages import Refusal

MOST_MEGAPIXELS = 64
PATTERNS = "*.png *.jpg *.jpeg *.webp *.gif *.bmp"

_LARGEST_FILE = 100 * 1024 * 1024
_HEAVIEST_BACKGROUND = 16 * 1024 * 1024
_FINE_QUALITY = 90
_FACE_PIXELS = 256
_SMALLEST_HALVING = 64
_SMOOTH = Qt.TransformationMode.SmoothTransformation


def picture_file(path: Path) -> bytes:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise Refusal("This file is larger than the limit of {limit} MB.", limit=_LARGEST_FILE >> 20)
        return path.read_bytes()
    except OSError as error:
        raise Refusal("The file cannot be read: {reason}", reason=reason_of(error)) from error


def is_picture(data: bytes) -> bool:
    """By its first bytes. It may still be too large or damaged."""
    with _reading(data) as reader:
        return f"*.{reader.format().toStdString()}" in PATTERNS.split() and reader.size().isValid()


def size_of(data: bytes) -> QSize:
    """Upright, and by its first bytes alone."""
    with _reading(data) as reader:
        turned = reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90
        return reader.size().transposed() if turned else reader.size()


@contextmanager
def _reading(data: bytes) -> Iterator[QImageReader]:
    """A reader does not keep its buffer alive."""
    buffer = QBuffer()
    buffer.setData(QByteArray(data))
    reader = QImageReader(buffer)
    reader.setAutoTransform(True)
    try:
        yield reader
    finally:
        reader.setDevice(None)  # type: ignore[arg-type]


def decoded(data: bytes, longest_side: int | None = None) -> QImage:
    """The picture, upright and shrunk to `longest_side`. One past the limit is refused unread."""
    with _reading(data) as reader:
        size = reader.size()
        if size.width() * size.height() > MOST_MEGAPIXELS * 1_000_000:
            raise Refusal(
                "This picture is {width}×{height}, past the limit of {limit} megapixels.",
                width=size.width(),
                height=size.height(),
                limit=MOST_MEGAPIXELS,
            )
        if longest_side is not None and _longest(size) > longest_side:
            # The reader lets other Python threads run while it shrinks, and `QImage.scaled` does not.
            fitting = size.scaled(longest_side, longest_side, Qt.AspectRatioMode.KeepAspectRatio)
            reader.setScaledSize(fitting.expandedTo(QSize(1, 1)))
        image = reader.read()
    if image.isNull():
        raise Refusal("This is not a picture that Takuban can read. Use PNG, JPEG, WebP, GIF or BMP.")
    return image


def _longest(size: QSize) -> int:
    return max(size.width(), size.height())


def halvings(data: bytes) -> list[QImage]:
    """The picture at full size, half size and so on, in the format that is quickest to draw."""
    image, kind = decoded(data), QImage.Format
    image.convertTo(kind.Format_ARGB32_Premultiplied if image.hasAlphaChannel() else kind.Format_RGB32)
    sizes = [image]
    while min(sizes[-1].width(), sizes[-1].height()) > _SMALLEST_HALVING:
        sizes.append(sizes[-1].scaledToWidth(sizes[-1].width() // 2, _SMOOTH))
    return sizes


def face(data: bytes) -> QImage:
    """The top square of a character's picture, where a face usually is."""
    image = decoded(data)
    side = min(image.width(), image.height())
    return image.copy((image.width() - side) // 2, 0, side, side).scaledToWidth(_FACE_PIXELS, _SMOOTH)


def shrunk(data: bytes, longest_side: int) -> bytes:
    """The picture's file as it is if it is small enough, or else a smaller one."""
    image = decoded(data, longest_side)
    if _longest(size_of(data)) <= longest_side:
        return data
    return encoded(image, b"png" if image.hasAlphaChannel() else b"jpeg")


def as_background(data: bytes) -> bytes:
    """At its full size. A heavy file is compressed anew, or storing it would hold the window."""
    if len(data) <= _HEAVIEST_BACKGROUND:
        # Small, since this is only to refuse a file that cannot be read.
        decoded(data, _SMALLEST_HALVING)
        return data
    image = decoded(data)
    lighter = encoded(image, b"webp" if image.hasAlphaChannel() else b"jpeg", _FINE_QUALITY)
    # WebP cannot hold a very long picture.
    return lighter if 0 < len(lighter) < len(data) else data


def taken_in(source: Path | QImage, longest_side: int) -> bytes:
    """What is stored of a picture that was chosen or pasted."""
    return shrunk(picture_file(source) if isinstance(source, Path) else encoded(source, b"png"), longest_side)


def encoded(image: QImage, file_format: bytes, quality: int = -1) -> bytes:
    """A `quality` of -1 is the format's usual one."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QImageWriter(buffer, QByteArray(file_format))
    writer.setQuality(quality)
    writer.write(image)
    return bytes(buffer.data().data())
