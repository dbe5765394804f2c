"""The Party tab of the D10 pool game."""
