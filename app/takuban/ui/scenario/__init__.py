"""The Scenario tab, with its menu and its place in the status bar."""
