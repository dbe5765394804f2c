"""The house-rule editor, and sharing a ruleset as a file or a handout."""
