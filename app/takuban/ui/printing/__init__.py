"""Sheets, maps and logs as files to print or hand out."""
