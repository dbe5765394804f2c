"""The Party tab and the game clock."""
