"""Guided creation of an investigator: a bar of steps on the sheet."""
