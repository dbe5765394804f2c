"""Backups, copies, and what to do when a file fails."""
