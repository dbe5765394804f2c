"""The log as a file: one module for each format."""
