"""Odds before a roll, and statistics after many."""
