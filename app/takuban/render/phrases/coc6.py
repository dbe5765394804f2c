"""Phrases of Call of Cthulhu's checks and sheet."""

from takuban.common.messages import N_

PHRASES = {
    "grade.malfunction": N_("Malfunction"),
    "grade.fumbled_malfunction": N_("Fumble and malfunction"),
    "grade.partial": N_("Partial success"),
    "grade.automatic_success": N_("Automatic success"),
    "grade.automatic_failure": N_("Automatic failure"),
    "chance": N_("Chance"),
    "chance_is": N_("Chance: {chance}"),
    "band": "{grade} {faces}",
    "no_bands": N_("No criticals or fumbles"),
    "malfunction_number": N_("Malfunction from {number}"),
    "resistance": N_("Resistance: {difference} gives {chance}%"),
    "against": N_("Against {chance}: {grade}"),
    "which_skill": N_("Which {skill}?"),
    "which_multiplier": N_("Multiplier"),
    "characteristics": N_("Characteristics"),
}
