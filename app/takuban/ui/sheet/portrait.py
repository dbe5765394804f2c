"""A character's picture and colour: a click offers them, and a picture can be dropped here."""

from functools import partial
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QMimeData, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QIcon,
    QImage,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QAbstractButton, QMenu

from takuban.campaign import roster
from takuban.common.facts import fact
from takuban.common.messages import N_
from takuban.render import pictures
from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import plain_tip

LONGEST_SIDE = 768

_RADIUS = 10
# In the order of the theme's portrait colours.
_COLOURS = (
    N_("Teal"),
    N_("Amber"),
    N_("Purple"),
    N_("Blue"),
    N_("Green"),
    N_("Rose"),
    N_("Brown"),
    N_("Grey"),
)


class Portrait(QAbstractButton):
    def __init__(self, desk: Desk, side: int) -> None:
        super().__init__()
        self._desk = desk
        self.setObjectName("portrait")
        self.setAccessibleName(tr("Portrait"))
        self.setToolTip(plain_tip(tr("Click to choose a picture or a colour, or drop a picture here")))
        self.setFixedSize(side, side)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAcceptDrops(True)
        self.clicked.connect(self._offer)

    def paintEvent(self, event: QPaintEvent) -> None:
        if character := self._desk.character:
            picture, rect = self._desk.gallery.face(character.portrait), QRectF(self.rect())
            with QPainter(self) as painter, painting.smooth(painter):
                if self.hasFocus():
                    painting.draw_box(painter, rect, "page", "accent", _RADIUS)
                    rect.adjust(3, 3, -3, -3)
                painting.draw_portrait(painter, rect, character.name, character.colour, picture, _RADIUS)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(_holds_picture(event.mimeData()))

    def dropEvent(self, event: QDropEvent) -> None:
        event.acceptProposedAction()
        self._take(event.mimeData())

    def _offer(self) -> None:
        if (character := self._desk.character) is None:
            return
        menu, clipboard = QMenu(self), QGuiApplication.clipboard()
        menu.aboutToHide.connect(menu.deleteLater)
        add_action(menu, tr("Choose a picture…"), self._pick, name="choose_picture")
        paste = add_action(
            menu, tr("Paste a picture"), lambda: self._take(clipboard.mimeData()), name="paste_picture"
        )
        paste.setEnabled(_holds_picture(clipboard.mimeData()))
        remove = add_action(
            menu, tr("Remove the picture"), partial(self._change, portrait=None), name="remove_picture"
        )
        remove.setEnabled(character.portrait is not None)
        menu.addSeparator()
        for colour, name in enumerate(_COLOURS):
            swatch = QPixmap(14, 14)
            swatch.fill(QColor(theme.PORTRAITS[colour]))
            text = tr(name) + ("\t✓" if colour == character.colour else "")
            add_action(menu, text, partial(self._change, colour=colour), name=f"colour_{colour}").setIcon(
                QIcon(swatch)
            )
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

    def _pick(self) -> None:
        from takuban.ui.widgets.picking import pick_files

        patterns = f"{tr('Pictures')} ({pictures.PATTERNS})"
        pick_files(self, tr("Portrait"), lambda paths: self._use(paths[0]), patterns, many=False)

    def _take(self, data: QMimeData) -> None:
        if paths := _paths(data):
            self._use(paths[0])
        elif data.hasImage():
            self._use(QImage(data.imageData()))

    def _use(self, source: Path | QImage) -> None:
        from takuban.ui.widgets.background import work_on_pictures

        def store(data: bytes) -> None:
            with self._desk.guarded():
                self._change(portrait=self._desk.campaign.file.add_picture(data))

        work_on_pictures(self, lambda: pictures.taken_in(source, LONGEST_SIDE), store, self._desk.refuse)

    def _change(self, **change: str | int | None) -> None:
        with self._desk.guarded():
            if character := self._desk.character:
                roster.update(self._desk.campaign, replace(character, **change), fact("field.portrait"))


def _paths(data: QMimeData) -> list[Path]:
    """Any other file is for the window, which imports it."""
    paths = (Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile())
    return [path for path in paths if f"*{path.suffix.lower()}" in pictures.PATTERNS.split()]


def _holds_picture(data: QMimeData | None) -> bool:
    return data is not None and (data.hasImage() or bool(_paths(data)))
