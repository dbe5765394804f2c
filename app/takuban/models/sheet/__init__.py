"""The tables of an investigator's sheet."""
