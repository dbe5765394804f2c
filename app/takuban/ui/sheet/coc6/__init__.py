"""The investigator's sheet."""
