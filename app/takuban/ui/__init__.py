"""The window."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide hooks every later import, and reads and keeps its source to look for `from __feature__ import`.
# Nothing here uses that, and it costs a start 7 MB.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
