"""Choosing, naming and removing the zone that the brush paints."""

from msgspec.structs import replace
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from takuban.campaign import maps
from takuban.common.facts import fact
from takuban.common.messages import Refusal
from takuban.render.words import tr
from takuban.rules.grid import MOST_ZONES, Map, Zone
from takuban.ui.map.canvas import Canvas
from takuban.ui.widgets.basics import icon_button, row
from takuban.ui.widgets.fields import LineField


class ZoneBar(QWidget):
    def __init__(self, canvas: Canvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._which = QComboBox()
        self._which.setAccessibleName(tr("Zones"))
        self._name = LineField(canvas.desk, tr("Name"), lambda name: self._edit(name=name))
        self._name.setObjectName("zone_name")
        for field in (self._which, self._name):
            field.setMinimumWidth(80)
            field.setMaximumWidth(130)
        self._start = QCheckBox(tr("Allies start here"))
        self._start.setObjectName("allies_start")
        self._start.clicked.connect(self._toggle_start)
        self._remove = icon_button("close", tr("Remove this zone"), self._remove_zone, name="remove_zone")
        self.setLayout(
            row(
                self._which,
                icon_button("plus", tr("New zone"), self._add, name="new_zone"),
                self._name,
                self._start,
                self._remove,
                gap=4,
            )
        )
        self._which.activated.connect(self._refresh)
        canvas.map_shown.connect(self._refresh)
        self._refresh()

    def paint_of(self, board: Map) -> tuple[Map, int]:
        """The first stroke on a map with no zone makes one."""
        return (board, self._which.currentIndex() + 1) if board.zones else (_with_new_zone(board), 1)

    def _refresh(self) -> None:
        zones = self._canvas.map.zones
        chosen = min(max(self._which.currentIndex(), 0), len(zones) - 1)
        self._which.clear()
        self._which.addItems([zone.name for zone in zones])
        self._which.setCurrentIndex(chosen)
        for part in (self._which, self._name, self._start, self._remove):
            part.setEnabled(bool(zones))
        self._name.show_text(zones[chosen].name if zones else "")
        self._start.setChecked(bool(zones) and zones[chosen].allies_start)

    def _add(self) -> None:
        with self._canvas.desk.guarded():
            if len(self._canvas.map.zones) >= MOST_ZONES:
                raise Refusal("A map can have {limit} zones at most.", limit=MOST_ZONES)
            self._save(_with_new_zone(self._canvas.map))
            self._which.setCurrentIndex(self._which.count() - 1)
            self._refresh()
            self._name.setFocus()
            self._name.selectAll()

    def _toggle_start(self, checked: bool) -> None:
        with self._canvas.desk.guarded():
            self._edit(allies_start=checked)

    def _remove_zone(self) -> None:
        with self._canvas.desk.guarded():
            self._save(self._canvas.map.without_zone(self._which.currentIndex() + 1))

    def _edit(self, **fields: str | bool) -> None:
        board, chosen = self._canvas.map, self._which.currentIndex()
        zones = tuple(
            replace(zone, **fields) if place == chosen else zone for place, zone in enumerate(board.zones)
        )
        self._save(replace(board, zones=zones))

    def _save(self, board: Map) -> None:
        maps.update(self._canvas.desk.campaign, board, fact("field.zones"))


def _with_new_zone(board: Map) -> Map:
    return replace(board, zones=(*board.zones, Zone(tr("Zone {number}", number=len(board.zones) + 1))))
