"""A map as a picture file."""

from pathlib import Path
from typing import Any

from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QWidget

from takuban.render.pictures import encoded
from takuban.render.words import tr
from takuban.rules.grid import Map
from takuban.rules.projection import Projection
from takuban.rules.scene import Scene, scene_of
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.gallery import Gallery, Picture
from takuban.ui.map.figures import FigurePainter
from takuban.ui.map.ground import GroundPainter, paint_coordinates
from takuban.ui.map.view import CELL, View, spots
from takuban.ui.printing.choices import file_name
from takuban.ui.widgets import painting
from takuban.ui.widgets.background import work_on_pictures
from takuban.ui.widgets.picking import pick_save_path
from takuban.ui.widgets.saving import write_file

# In the window's pixels, each of which is `_SHARPNESS` of the picture's.
_SHARPNESS = 2
_LONGEST_SIDE = 2_800
# Room for the names of tokens at the edge.
_MARGIN = 36
_LANE = (170, 440)
# Drawing a larger one has kept the window waiting already.
_QUICK_PIXELS = 16_000_000


def export(parent: QWidget, desk: Desk, board: Map, *, for_players: bool) -> None:
    def save(path: Path) -> None:
        with desk.guarded():
            campaign = desk.campaign
            scene = Projection(campaign, board).scene() if for_players else scene_of(campaign, board)
            assert scene is not None
            # Held until the drawing is done, which keeps them decoded.
            needed = _pictures_in(scene, desk.gallery)
            if any(one.loading for one in needed):
                work_on_pictures(
                    parent,
                    lambda: [one.get(None) for one in needed],
                    lambda _: draw(path, scene),
                    desk.refuse,
                )
            else:
                draw(path, scene)

    def draw(path: Path, scene: Scene) -> None:
        picture = picture_of(scene, desk.gallery, opaque_fog=for_players)
        file_format = b"jpeg" if path.suffix.lower() in (".jpg", ".jpeg") else b"png"
        work_on_pictures(
            parent,
            lambda: encoded(picture, file_format),
            lambda data: write_file(path, data, desk.noticed.emit),
            desk.refuse,
            slow=picture.width() * picture.height() > _QUICK_PIXELS,
        )

    # A map's name is the KP's own, and may give something away.
    name = file_name(desk, tr("Map") if for_players else board.name, ".png", secret=not for_players)
    pick_save_path(parent, tr("Save as a picture"), name, save, "PNG, JPEG (*.png *.jpg *.jpeg)")


def _pictures_in(scene: Scene, gallery: Gallery) -> list[Picture[Any]]:
    ground = [gallery.background(scene.map.background.picture)] if scene.map.background else []
    return [*ground, *(gallery.portrait(one.portrait) for one in scene.figures if one.portrait)]


def picture_of(scene: Scene, gallery: Gallery, *, opaque_fog: bool) -> QImage:
    """Its background and portraits must have been loaded, and be held."""
    board = scene.map
    width, height = _LANE if board.lanes else (CELL, CELL)
    shrink = min(1, _LONGEST_SIDE / max(width * board.columns, height * board.rows))
    view = View(_MARGIN, _MARGIN, round(width * shrink), round(height * shrink))
    room = view.whole(board).adjusted(-_MARGIN, -_MARGIN, _MARGIN, _MARGIN)
    picture = QImage(room.size().toSize() * _SHARPNESS, QImage.Format.Format_RGB32)
    picture.setDevicePixelRatio(_SHARPNESS)
    picture.fill(theme.colour("page"))
    ground = GroundPainter()
    ground.background = gallery.background(board.background.picture) if board.background else None
    with QPainter(picture) as painter:
        ground.paint(painter, board, view, room, opaque_fog=opaque_fog)
        with painting.smooth(painter):
            paint_coordinates(painter, board, view, room)
        FigurePainter(gallery).paint(painter, spots(scene, view), room)
    return picture
