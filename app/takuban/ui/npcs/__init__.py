"""NPCs in any game: making them, and their templates."""
