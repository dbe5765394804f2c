"""Fights on the map, for any game. The rules say what is possible, and these parts show it."""
