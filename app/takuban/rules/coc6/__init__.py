"""Call of Cthulhu, 6th edition."""
