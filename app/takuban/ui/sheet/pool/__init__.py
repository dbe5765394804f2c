"""The sheet of the D10 pool game."""
