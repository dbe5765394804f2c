"""The handout on A4."""

from takuban.render.handout import Handout, blocks
from takuban.render.paper import Paper
from takuban.render.rich_text import Block, Inks

_MARGIN, _TEXT = 68, 13


def handout_pages(handout: Handout) -> tuple[list[Block], Paper]:
    paper = Paper(title=handout.title, language=handout.language, margin=_MARGIN, text_size=_TEXT)
    return blocks(handout, Inks()), paper
