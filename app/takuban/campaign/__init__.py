"""The open campaign: its records, log, undo history and change notices."""
