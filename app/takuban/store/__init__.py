"""The campaign file: one SQLite database that holds rows of bytes and knows nothing of their meaning."""
