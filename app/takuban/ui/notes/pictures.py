"""A note's pictures, as thumbnails that open large."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap, QPixmapCache
from PySide6.QtWidgets import QLabel, QWidget

from takuban.render.words import tr
from takuban.ui.desk import Desk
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
            pixmap = self._scaled(digest, room)
            thumbnail.setIcon(pixmap)
            thumbnail.setIconSize(pixmap.deviceIndependentSize().toSize())
            self._flow.addWidget(thumbnail)
        self.setVisible(bool(pictures))

    def _scaled(self, digest: str, room: QSize) -> QPixmap:
        ratio = self.devicePixelRatioF()
        key, pixmap = f"note:{digest}:{room.width()}:{ratio}", QPixmap()
        if not QPixmapCache.find(key, pixmap) and pixmap.loadFromData(
            self._desk.campaign.file.picture(digest) or b""
        ):
            pixmap = pixmap.scaled(
                room * ratio, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            pixmap.setDevicePixelRatio(ratio)
            QPixmapCache.insert(key, pixmap)
        return pixmap

    def _open(self, digest: str) -> None:
        large = QLabel(alignment=Qt.AlignmentFlag.AlignCenter)
        large.setPixmap(self._scaled(digest, self.window().size() * 0.72))
        dialog = Dialog(self, tr("Picture {number}", number=self._shown.index(digest) + 1), large)
        remove = button(tr("Remove"), partial(self._remove, digest), name="remove_picture")
        remove.clicked.connect(dialog.reject)
        dialog.buttons.insertWidget(0, remove)
        dialog.open()
