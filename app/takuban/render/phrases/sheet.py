"""Phrases of edits to a sheet, and of the archive and the bin."""

from takuban.common.messages import N_

PHRASES = {
    "listed": "{items}",
    "sheet.gained": N_("{what} added"),
    "sheet.lost": N_("{what} removed"),
    "field.derived": N_("Derived values"),
    "field.max_hp": N_("Maximum HP"),
    "field.max_mp": N_("Maximum MP"),
    "field.starting_san": N_("Starting SAN"),
}
