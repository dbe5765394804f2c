"""Pieces of rich text, for paper and for its previews."""

from html import escape

from msgspec import Struct


class Inks(Struct, frozen=True):
    """The colours on paper. A preview in the window passes the theme's."""

    muted: str = "#666a73"
    accent: str = "#2f6f73"
    line: str = "#d9d7cf"
    tint: str = "#eef4f3"


class Block(Struct, frozen=True):
    """A piece of rich text. It is split over pages only if it `flows`, or is taller than half of one."""

    html: str
    space_before: int = 0
    # A heading stays on the page of what follows it.
    leads: bool = False
    flows: bool = False
    # Set above it when it opens a page, as a table's headings are.
    continued: str = ""


def plain(text: str) -> str:
    """Markup that shows just this text."""
    return "<br>".join(escape(text).splitlines())
