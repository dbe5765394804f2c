"""Characters into and out of the window, and between player and referee."""
