"""Making a PDF, which takes seconds when it has dozens of pages."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from takuban.render.paper import Paper, typesetting
from takuban.render.rich_text import Block
from takuban.render.words import tr
from takuban.ui.widgets.saving import Tell
from takuban.ui.widgets.stepwise import StepsDialog
from takuban.ui.widgets.toast import Notice


def make_pdf(
    parent: QWidget, pages: tuple[Sequence[Block], Paper], take: Callable[[bytes], object], tell: Tell
) -> None:
    StepsDialog(
        parent, tr("Making the PDF…"), typesetting(*pages), take, lambda refusal: tell(Notice.of(refusal))
    ).open()
