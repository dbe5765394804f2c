"""Wounds, and what investigators do to and for each other outside a fight."""
