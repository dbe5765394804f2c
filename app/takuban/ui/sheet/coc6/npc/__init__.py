"""The short stat block of an NPC."""
