"""Phrases of sheets that travel between player and referee."""

from takuban.common.messages import N_

PHRASES = {
    "handing.theirs": N_("the sheet was updated from a file"),
    "handing.both": N_("a file's changes were joined with those made here"),
    "handing.mine": N_("the sheet here was kept in place of a file's"),
}
