"""Phrases of the roster, the map, the rules and the Undo menu."""

from takuban.common.messages import N_

PHRASES = {
    "who": "{name}",
    "unnamed": N_("Unnamed"),
    "changed": "{what} {before} → {after}",
    "about": N_("{name}: {what}"),
    "joined_table": N_("{name} joined the table"),
    "left_table": N_("{name} left the table"),
    "field.name": N_("Name", "of a character"),
    "field.role": N_("Role"),
    "field.pins": N_("Pinned rolls"),
    "undo.reveal": N_("reveal of a secret roll"),
    "rules.changed": N_("The rules changed: {name}"),
    "rules.more": N_("and {count} more"),
    "undo.rules": N_("change of rules"),
    "undo.roll": N_("roll of {what}"),
    "undo.edit": N_("change to {what}"),
    "undo.import": N_("import of {names}"),
    "undo.new_character": N_("new character"),
    "undo.remove": N_("removal of {name}"),
}
