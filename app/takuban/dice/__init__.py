"""Dice notation, rolling and odds. Nothing here knows a game."""
