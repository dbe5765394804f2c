"""The roster, on the left."""
