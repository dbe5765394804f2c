"""Phrases of the map."""

from takuban.common.messages import N_

PHRASES = {
    "map.placed": N_("{name} is placed at {place}"),
    "map.moved": N_("{name} moves {start} → {end}"),
    "map.moved_many": N_("Moved on the map: {names}"),
    "map.lifted": N_("Taken off the map: {names}"),
    "map.hidden": N_("Hidden: {names}"),
    "map.shown": N_("No longer hidden: {names}"),
    "field.token": N_("Token"),
    "field.map": N_("Map"),
    "field.walls": N_("Walls"),
    "field.terrain": N_("Terrain"),
    "field.zones": N_("Zones"),
    "field.fog": N_("Fog"),
    "field.captions": N_("Labels"),
    "undo.new_map": N_("new map"),
    "undo.place": N_("placing of {names}"),
    "undo.move": N_("move of {names}"),
    "undo.lift": N_("taking {names} off the map"),
}
