"""Phrases of edits to a sheet, and of the archive and the bin."""

from takuban.common.messages import N_

PHRASES = {
    "sheet.gained": N_("{what} added"),
    "sheet.lost": N_("{what} removed"),
    "sheet.ammo": N_("Ammo in {weapon}"),
    "sheet.mended": N_("{weapon} works again"),
    "money.cash": N_("Cash"),
    "money.savings": N_("Savings"),
    "money.debt": N_("Debt"),
    "money.income": N_("Yearly income"),
    "undo.duplicate": N_("copy of {name}"),
    "undo.archive": N_("archiving of {name}"),
    "undo.restore": N_("return of {name}"),
    "undo.reorder": N_("change of the roster's order"),
    "undo.empty_bin": N_("emptying of the bin"),
    "field.portrait": N_("Portrait"),
    "field.notes": N_("Notes"),
    "field.background": N_("Background"),
    "field.history": N_("History", "of a character"),
    "field.derived": N_("Derived values"),
    "field.max_hp": N_("Maximum HP"),
    "field.max_mp": N_("Maximum MP"),
    "field.starting_san": N_("Starting SAN"),
}
