"""Fitting a table's columns into less room than they would like."""

from collections.abc import Sequence
from math import ceil

from takuban.ui import theme
from takuban.ui.widgets import painting

# The height of a header whose titles wrap.
TWO_LINES = 36


def title_width(title: str) -> int:
    return ceil(painting.text_width(title, theme.font(theme.SMALL)))


def wrapped_width(title: str) -> int:
    """On two lines. Japanese and Chinese may break anywhere."""
    if title.isascii():
        breaks = [at for at, letter in enumerate(title) if letter == " "]
    else:
        breaks = [(len(title) + 1) // 2] if len(title) > 4 else []
    halves = (max(title_width(title[:at]), title_width(title[at:].strip())) for at in breaks)
    return min(halves, default=title_width(title))


def squeezed(liked: Sequence[int], least: Sequence[int], room: int) -> list[int]:
    """Each gives up the same share of what it can spare."""
    slack = sum(liked) - sum(least)
    share = min(max((room - sum(least)) / slack, 0), 1) if slack > 0 else 0
    return [low + int((high - low) * share) for high, low in zip(liked, least, strict=True)]
