"""Phrases of the notes."""

from takuban.common.messages import N_

PHRASES = {"note.untitled": N_("Untitled"), "undo.new_note": N_("new note")}
