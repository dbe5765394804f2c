"""Character sheets on paper: one module for each game."""
