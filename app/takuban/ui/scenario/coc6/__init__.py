"""What Call of Cthulhu adds to a scenario: growth marks, the ending, and the time between."""
