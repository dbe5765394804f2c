"""The About box."""

from PySide6.QtWidgets import QWidget

from takuban import __version__
from takuban.render.words import tr
from takuban.ui.widgets.basics import label
from takuban.ui.widgets.dialogs import Dialog


def about_dialog(parent: QWidget) -> Dialog:
    paragraphs = (
        tr("An unofficial fan tool. The games belong to their publishers, and you need their books to play."),
        tr("It works offline and sends nothing anywhere."),
        tr("The translations were made by a language model and have had no native review."),
        tr("Free software under the MIT licence. It uses Qt and PySide6 under the LGPL 3."),
    )
    return Dialog(parent, f"{tr('Takuban')} {__version__}", *(label(text, wrap=True) for text in paragraphs))
