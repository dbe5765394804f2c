"""The dice tray, on the right: the log, the prompt for real dice, and the command line."""
