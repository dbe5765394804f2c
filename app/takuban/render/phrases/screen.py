"""Phrases of the player screen."""

from takuban.common.messages import N_

PHRASES = {"screen.check": N_("Check", "noun"), "screen.handout": N_("Handout shown: {title}")}
