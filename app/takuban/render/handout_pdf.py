"""The handout on A4."""

from takuban.render.handout import Handout, blocks
from takuban.render.paper import Paper, pdf_of
from takuban.render.rich_text import Inks

_MARGIN, _TEXT = 68, 13


def handout_pdf(handout: Handout) -> bytes:
    paper = Paper(title=handout.title, language=handout.language, margin=_MARGIN, text_size=_TEXT)
    return pdf_of(blocks(handout, Inks()), paper)
