"""Fights in any game: what is stored, what the panel shows, and the steps that the KP takes."""
