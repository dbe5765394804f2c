"""A map's name, size, scale and background. The map behind the dialog shows each change as it is made."""

import math
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDoubleSpinBox, QFormLayout, QLineEdit, QSpinBox

from takuban.campaign import maps
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.render import pictures
from takuban.render.words import tr
from takuban.rules.grid import LARGEST_SIDE, Background, Map
from takuban.rules.records import LONGEST_NAME
from takuban.ui.map.canvas import Canvas
from takuban.ui.widgets.background import work_on_pictures
from takuban.ui.widgets.basics import STRETCH, button, frame, label, row
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.picking import pick_files

_MOST_LANES = 12


def _whole(name: str, value: int, high: int) -> QSpinBox:
    box = QSpinBox(minimum=1, maximum=high, value=value)
    box.setObjectName(name)
    return box


def _decimal(name: str, value: float, low: float, high: float, step: float = 1) -> QDoubleSpinBox:
    box = QDoubleSpinBox(decimals=2, minimum=low, maximum=high, singleStep=step, value=value)
    box.setObjectName(name)
    return box


class MapSettings(Dialog):
    def __init__(self, canvas: Canvas) -> None:
        board = self._board = canvas.map
        background = board.background or Background("", 50)
        self._canvas = canvas
        self._picture = background.picture
        self._picture_size = QSize()
        self._name = QLineEdit(board.name, maxLength=LONGEST_NAME)
        self._name.setObjectName("name")
        self._columns = _whole("columns", board.columns, _MOST_LANES if board.lanes else LARGEST_SIDE)
        self._rows = _whole("rows", board.rows, LARGEST_SIDE)
        self._metres = _decimal("metres", board.metres_per_cell, 0.1, 1000, 0.5)
        self._cell_pixels = _decimal("cell_pixels", background.cell_pixels, 2, 4000, 0.25)
        self._left = _decimal("left", background.left, -8000, 8000)
        self._top = _decimal("top", background.top, -8000, 8000)
        self._remove = button(tr("Remove"), lambda: self._use_picture("", QSize()), name="remove_picture")
        form = QFormLayout()
        form.addRow(tr("Name"), self._name)
        form.addRow(tr("Cells across"), self._columns)
        if not board.lanes:
            form.addRow(tr("Cells down"), self._rows)
        form.addRow(tr("Metres for a cell"), self._metres)
        if not board.lanes:
            form.addRow(
                tr("Background", "map"),
                row(
                    button(tr("Choose a picture…"), self._pick, name="choose_picture"), self._remove, STRETCH
                ),
            )
        fit = QFormLayout()
        fit.setContentsMargins(0, 0, 0, 0)
        fit.addRow(
            label(
                tr("Enter the picture's cells across above, or nudge these with the arrow keys."),
                "muted",
                wrap=True,
            )
        )
        fit.addRow(tr("Pixels for a cell"), self._cell_pixels)
        fit.addRow(tr("Grid starts from the left"), self._left)
        fit.addRow(tr("Grid starts from the top"), self._top)
        self._fit = frame(fit)
        super().__init__(canvas, tr("Map settings"), form, self._fit, verb=tr("OK"), confirm=self._save)
        self._columns.valueChanged.connect(self._fit_to_columns)
        for box in (self._rows, self._cell_pixels, self._left, self._top):
            box.valueChanged.connect(self._preview)
        self.finished.connect(canvas.refresh)
        self._preview()

    def wanted(self) -> Map:
        background = Background(
            self._picture, self._cell_pixels.value(), self._left.value(), self._top.value()
        )
        return replace(
            self._board.resized(self._columns.value(), self._rows.value()),
            name=storable(self._name.text()).strip() or self._board.name,
            metres_per_cell=self._metres.value(),
            background=background if self._picture else None,
        )

    def _save(self) -> None:
        maps.update(self._canvas.desk.campaign, self.wanted(), fact("field.map"))

    def _pick(self) -> None:
        pick_files(
            self,
            tr("Choose a picture…"),
            self._take_picture,
            f"{tr('Pictures')} ({pictures.PATTERNS})",
            many=False,
        )

    def _take_picture(self, paths: list[Path]) -> None:
        def read() -> tuple[bytes, QSize]:
            data = pictures.as_background(pictures.picture_file(paths[0]))
            return data, pictures.size_of(data)

        def store(found: tuple[bytes, QSize]) -> None:
            try:
                self._use_picture(self._canvas.desk.campaign.file.add_picture(found[0]), found[1])
            except Refusal as refusal:
                self.refuse(refusal)

        work_on_pictures(self, read, store, self.refuse)

    def _use_picture(self, picture: str, size: QSize) -> None:
        self.error.hide()
        self._picture, self._picture_size = picture, size
        self._left.setValue(0)
        self._top.setValue(0)
        self._canvas.look(None)
        self._fit_to_columns()

    def _fit_to_columns(self) -> None:
        if self._picture and not self._picture_size.isValid():
            self._picture_size = pictures.size_of(
                self._canvas.desk.campaign.file.picture(self._picture) or b""
            )
        if self._picture:
            cell_pixels = (self._picture_size.width() - self._left.value()) / self._columns.value()
            self._cell_pixels.setValue(cell_pixels)
            self._rows.setValue(
                math.ceil(
                    (self._picture_size.height() - self._top.value()) / self._cell_pixels.value() - 0.05
                )
            )
        self._preview()

    def _preview(self) -> None:
        self._fit.setVisible(bool(self._picture))
        self._remove.setEnabled(bool(self._picture))
        self._canvas.show_scene(replace(self._canvas.scene, map=self.wanted()))
