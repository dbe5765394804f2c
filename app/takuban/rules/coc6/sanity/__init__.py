"""SAN checks, insanity and its treatment."""
