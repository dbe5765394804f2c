"""What Call of Cthulhu adds to the Party tab."""
