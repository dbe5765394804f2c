"""The house-rule editor, and sharing a ruleset as a file or a handout."""

# The key under which a campaign remembers edits that have not been applied.
UNAPPLIED = "unapplied_rules"
