"""The Map tab: the choice of map, the tools, and the canvas."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from takuban.campaign import maps
from takuban.common.facts import fact
from takuban.common.messages import N_
from takuban.render.words import tr
from takuban.rules.grid import DIFFICULT, WALL
from takuban.rules.map_settings import FIRST_MAP
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.map.canvas import ZOOM_STEP, Canvas, Tool
from takuban.ui.map.templates import new_map
from takuban.ui.map.tool_row import ToolRow
from takuban.ui.map.tools import Brush, Labeller, Ruler, Select
from takuban.ui.map.view import CELL
from takuban.ui.map.zone_bar import ZoneBar
from takuban.ui.menus import add_action
from takuban.ui.screen.controls import ScreenButtons
from takuban.ui.widgets.basics import (
    ElidedLabel,
    button,
    column,
    frame,
    icon_button,
    label,
    literal,
    row,
)

_BRUSH_HINT = N_("Drag to paint. Start on paint to erase it. Shift fills a rectangle.")
# Each tool's name, and how it is used.
_TOOLS = {
    "select": (
        N_("Select", "map tool"),
        N_("Drag or use the arrow keys; Shift selects several. Drag the ground to pan, scroll to zoom."),
    ),
    "wall": (N_("Walls"), _BRUSH_HINT),
    "terrain": (N_("Terrain"), _BRUSH_HINT),
    "zone": (N_("Zones"), _BRUSH_HINT),
    "fog": (N_("Fog"), _BRUSH_HINT),
    "label": (N_("Labels"), N_("Click a cell and type. An emptied label is removed.")),
    "ruler": (N_("Ruler"), N_("Drag to measure.")),
}
_FOR_LANES = ("select", "zone")
_LOWEST_MAP = 60
_WIDEST_NAME = 140


class MapTab(QWidget):
    """`top`, `foot` and `body` are layouts that other features, such as a fight, add to."""

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk = desk
        canvas = self.canvas = Canvas(desk)
        # On a low screen the map gives way to a fight's controls.
        canvas.setMinimumHeight(_LOWEST_MAP)
        self._zones = ZoneBar(canvas)
        self.tools: dict[str, Tool] = {
            "select": Select(canvas),
            "wall": Brush(canvas, "ground", fact("field.walls"), lambda board: (board, WALL)),
            "terrain": Brush(canvas, "ground", fact("field.terrain"), lambda board: (board, DIFFICULT)),
            "zone": Brush(canvas, "zoning", fact("field.zones"), self._zones.paint_of),
            "fog": Brush(canvas, "fog", fact("field.fog"), lambda board: (board, 1)),
            "label": Labeller(canvas),
            "ruler": Ruler(canvas),
        }
        self._buttons = {key: self._tool_button(key) for key in _TOOLS}
        self._chooser = button("", look="menu", name="maps")
        self.maps_menu = QMenu(self)
        self.maps_menu.aboutToShow.connect(self._list_maps)
        self._chooser.setMenu(self.maps_menu)
        self._hint = ElidedLabel(look="caption")
        self._scale = label(look="caption")
        cover, uncover = partial(self._fill_fog, 1), partial(self._fill_fog, 0)
        self._fog = frame(
            row(
                button(tr("Cover all"), cover, name="cover_all"),
                button(tr("Reveal all"), uncover, name="reveal_all"),
                gap=4,
            )
        )
        self._zoom = frame(
            row(
                self._scale,
                icon_button("minus", tr("Zoom out"), partial(canvas.zoom, 1 / ZOOM_STEP), name="zoom_out"),
                icon_button("plus", tr("Zoom in"), partial(canvas.zoom, ZOOM_STEP), name="zoom_in"),
                icon_button("fit", tr("Fit the map"), partial(canvas.look, None), name="fit"),
                gap=0,
            )
        )
        self._tool_row = ToolRow(list(self._buttons.values()))
        self.top = row(self._chooser, (self._tool_row, 1), ScreenButtons(canvas))
        self.foot = row(self._zones, self._fog, (self._hint, 1), self._zoom)
        foot = self._foot = frame(self.foot)
        foot.setFixedHeight(30)
        self._crowded = False
        self.body = column(self.top, (canvas, 1), foot, gap=6, margin=(theme.MARGIN, 10, theme.MARGIN, 4))
        self.setLayout(self.body)
        canvas.map_shown.connect(self._describe_map)
        canvas.view_changed.connect(self._describe_scale)
        self.use("select")
        self._describe_map()

    def use(self, key: str) -> None:
        self.canvas.cell_cursor.put_away()
        if self._tool_row.isAncestorOf(self.window().focusWidget() or self):
            self.canvas.setFocus()
        put_down, self.canvas.tool = self.canvas.tool, self.tools[key]
        for own, tool_button in self._buttons.items():
            tool_button.setChecked(own == key)
        self._tool_row.refresh()
        self._zones.setVisible(key == "zone")
        self._scale.setHidden(key == "zone")
        self._fog.setVisible(key == "fog")
        self._describe_tool()
        # Last, since a brush redraws the map as it goes, and that looks at which tool is in hand.
        put_down.abandon()
        self.canvas.update()

    def make_room(self, crowded: bool) -> None:
        """Do without the hint and, on lanes, the tools and the choice of map."""
        if crowded != self._crowded:
            self._crowded = crowded
            self._describe_map()

    def _tool_button(self, key: str) -> QPushButton:
        made = button(
            tr(_TOOLS[key][0]), partial(self.use, key), "tool", name=f"tool_{key}", tip=tr(_TOOLS[key][1])
        )
        made.setCheckable(True)
        return made

    def _describe_tool(self) -> None:
        key = next(key for key, tool in self.tools.items() if tool is self.canvas.tool)
        no_zoom = key == "select" and self.canvas.map.lanes
        self._hint.show_text(
            tr("Drag or use the arrow keys; Shift selects several.") if no_zoom else tr(_TOOLS[key][1])
        )

    def _describe_map(self) -> None:
        self._describe_tool()
        board = self.canvas.map
        name = self.fontMetrics().elidedText(board.name, Qt.TextElideMode.ElideRight, _WIDEST_NAME)
        self._chooser.setText(literal(name))
        self._zoom.setHidden(board.lanes)
        self._hint.setHidden(self._crowded)
        for needless in (self._foot, self._chooser, self._tool_row):
            needless.setHidden(self._crowded and board.lanes)
        for key, tool_button in self._buttons.items():
            tool_button.setHidden(board.lanes and (self._crowded or key not in _FOR_LANES))
            if key != "select" and tool_button.isChecked() and tool_button.isHidden():
                self.use("select")
        self._tool_row.refresh()
        self._describe_scale()

    def _describe_scale(self) -> None:
        metres, zoom = f"{self.canvas.map.metres_per_cell:g}", round(100 * self.canvas.view.width / CELL)
        self._scale.setText(tr("1 cell = {metres} m · {zoom}%", metres=metres, zoom=zoom))

    def _list_maps(self) -> None:
        menu, shown = self.maps_menu, self.canvas.map
        menu.clear()
        for board in maps.maps_of(self._desk.campaign) or [shown]:
            add_action(menu, board.name, partial(self.canvas.turn_to, board.id), checked=board.id == shown.id)
        menu.addSeparator()
        add_action(menu, tr("Size, scale and background…"), self._edit_map, name="map_settings")
        for kind, words in FIRST_MAP.choices.items():
            add_action(
                menu, tr("New map: {kind}", kind=tr(words)), partial(self._add_map, kind), name=f"new_{kind}"
            )
        add_action(menu, tr("Duplicate this map"), self._duplicate_map, name="duplicate_map")
        add_action(menu, tr("Delete this map"), self._remove_map, name="delete_map")
        menu.addSeparator()
        keepers = tr("Save the {referee}'s picture…", referee=tr(self._desk.rules.engine.referee))
        add_action(
            menu,
            tr("Save the players' picture…"),
            partial(self._export, for_players=True),
            name="players_picture",
        )
        add_action(menu, keepers, partial(self._export, for_players=False), name="keepers_picture")

    def _export(self, *, for_players: bool) -> None:
        from takuban.ui.printing.map_picture import export

        export(self, self._desk, self.canvas.map, for_players=for_players)

    def _edit_map(self) -> None:
        from takuban.ui.map.settings_dialog import MapSettings

        MapSettings(self.canvas).open()

    def _add_map(self, kind: str) -> None:
        with self._desk.guarded():
            board = new_map(kind, len(maps.maps_of(self._desk.campaign)) + 1)
            maps.add(self._desk.campaign, [board])
            self.canvas.turn_to(board.id)

    def _duplicate_map(self) -> None:
        with self._desk.guarded():
            board = self.canvas.map
            self.canvas.turn_to(
                maps.duplicate(self._desk.campaign, board, tr("{name} (copy)", name=board.name))
            )

    def _remove_map(self) -> None:
        with self._desk.guarded():
            maps.remove(self._desk.campaign, self.canvas.map)

    def _fill_fog(self, value: int) -> None:
        with self._desk.guarded():
            board = self.canvas.map
            maps.update(self._desk.campaign, board.painted("fog", board.cells(), value), fact("field.fog"))
