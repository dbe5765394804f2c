"""The tables of a sheet of the D10 pool game."""
