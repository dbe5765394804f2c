"""The Sheet tab, with a page for each game."""
