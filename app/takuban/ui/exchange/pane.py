"""A pane of text to read and copy from. Whatever these are given stays text."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from takuban.ui import theme


def pane(name: str, spoken: str, html: str = "") -> QTextBrowser:
    view = QTextBrowser(openLinks=False)
    view.setObjectName(name)
    view.setAccessibleName(spoken)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.document().setDocumentMargin(8)
    view.setHtml(html)
    return view


def inked(text: str, tone: str = "text", style: str = "") -> str:
    colour = theme.colour(tone).name()
    return f'<span style="white-space:pre-wrap; color:{colour}; {style}">{escape(text)}</span>'


def heading(text: str) -> str:
    return f'<p style="margin:14px 0 3px 0">{inked(text, style="font-weight:bold")}</p>'


def paragraph(text: str, tone: str = "text", *, indent: int = 0) -> str:
    return f'<p style="margin:3px 0 3px {indent}px">{inked(text, tone)}</p>'


def grid(rows: Iterable[Sequence[str]], shares: Sequence[int]) -> str:
    """The cells are markup from `inked`, and `shares` the columns' widths in per cent."""
    style = f"border-bottom:1px solid {theme.colours().line}; padding:3px 8px 3px 0"
    lines = (
        "".join(
            f'<td width="{share}%" style="{style}">{cell}</td>'
            for cell, share in zip(row, shares, strict=True)
        )
        for row in rows
    )
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<table width="100%" cellspacing="0" style="border-collapse:collapse">{body}</table>'
