"""New maps, named in the language of the moment, and which map is on the table."""

from takuban.campaign.maps import maps_of
from takuban.render.words import tr
from takuban.rules.grid import Map, Zone
from takuban.rules.map_settings import FIRST_MAP
from takuban.rules.records import new_id
from takuban.ui.desk import Desk

_ALLIES_START_FROM = 2


def new_map(kind: str, number: int, map_id: str | None = None) -> Map:
    """`kind` is one of the choices of `FIRST_MAP`."""
    map_id, name = map_id or new_id(), tr("Map {number}", number=number)
    if kind == "grid":
        return Map(id=map_id, name=name)
    names = (
        tr("Abyss", "lane"),
        tr("Hell", "lane"),
        tr("Purgatory", "lane"),
        tr("Garden", "lane"),
        tr("Paradise", "lane"),
    )
    zones = tuple(Zone(lane, place >= _ALLIES_START_FROM) for place, lane in enumerate(names))
    board = Map(id=map_id, name=name, columns=len(zones), rows=1, metres_per_cell=10, lanes=True, zones=zones)
    return board.with_layer("zoning", bytes(range(1, len(zones) + 1)))


def current_map(desk: Desk) -> Map:
    """A campaign with no map shows an empty one, which is saved when it is first changed."""
    chosen = desk.campaign.find(Map, desk.recall("map", ""))
    return chosen or next(iter(maps_of(desk.campaign)), None) or new_map(desk.rules[FIRST_MAP], 1, "first")
