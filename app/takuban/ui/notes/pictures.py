"""A note's pictures, as thumbnails that open large."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.gallery import Gallery
from takuban.ui.widgets.basics import button, clear
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.flow import FlowLayout

_FEW = 5


class PictureStrip(QWidget):
    def __init__(self, desk: Desk, remove: Callable[[str], None]) -> None:
        super().__init__()
        self._desk = desk
        self._remove = remove
        self._shown: tuple[str, ...] = ()
        self._flow = FlowLayout()
        self.setLayout(self._flow)
        self.hide()

    def show_pictures(self, pictures: tuple[str, ...]) -> None:
        if pictures == self._shown:
            return
        self._shown = pictures
        clear(self._flow)
        room = QSize(150, 100) if len(pictures) <= _FEW else QSize(56, 42)
        for number, digest in enumerate(pictures, 1):
            thumbnail = button("", partial(self._open, digest), "tight", name="picture")
            thumbnail.setAccessibleName(tr("Picture {number}", number=number))
            _Fitted(thumbnail, self._desk.gallery, digest, room, partial(_set_icon, thumbnail))
            self._flow.addWidget(thumbnail)
        self.setVisible(bool(pictures))

    def _open(self, digest: str) -> None:
        large = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        _Fitted(large, self._desk.gallery, digest, self.window().size() * 0.72, large.setPixmap)
        dialog = Dialog(self, tr("Picture {number}", number=self._shown.index(digest) + 1), large)
        remove = button(tr("Remove"), partial(self._remove, digest), name="remove_picture")
        remove.clicked.connect(dialog.reject)
        dialog.buttons.insertWidget(0, remove)
        dialog.open()


class _Fitted(QObject):
    """Gives a widget a picture that fills `room`: a blank at once, and itself when it has loaded."""

    def __init__(
        self, widget: QWidget, gallery: Gallery, digest: str, room: QSize, show: Callable[[QPixmap], None]
    ) -> None:
        super().__init__(widget)
        self._ratio, self._show = widget.devicePixelRatioF(), show
        self._room = room * self._ratio
        self._picture = gallery.fitted(digest, max(self._room.width(), self._room.height()))
        if self._picture.loading:
            gallery.arrived.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if image := self._picture.get():
            keep, smooth = Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            pixmap = QPixmap.fromImage(image.scaled(self._room, keep, smooth))
        else:
            pixmap = QPixmap(self._room)
            pixmap.fill(theme.colour("plain_soft"))
        pixmap.setDevicePixelRatio(self._ratio)
        self._show(pixmap)


def _set_icon(thumbnail: QPushButton, pixmap: QPixmap) -> None:
    thumbnail.setIcon(pixmap)
    thumbnail.setIconSize(pixmap.deviceIndependentSize().toSize())
