"""The handout on A4."""

from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from takuban.render.fonts import font_for
from takuban.render.handout import Block, Handout, Inks, blocks

# In pixels of a 96th of an inch, the unit of rich text.
_RESOLUTION = 96
_MARGIN = 68
_FOOTER = 20
_TEXT, _SMALL = 13, 10

# A document, how far down the page its top is, and which of its own pages is drawn.
Piece = tuple[QTextDocument, float, int]


def handout_pdf(handout: Handout) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_RESOLUTION)
    writer.setTitle(handout.title)
    writer.setCreator("Takuban")
    room = QSizeF(writer.width() - 2 * _MARGIN, writer.height() - 2 * _MARGIN - _FOOTER)
    parts = blocks(handout, Inks())
    pages = _pages(
        [(block, _document(block, handout.language, writer, room)) for block in parts], room.height()
    )
    with QPainter(writer) as painter:
        painter.translate(_MARGIN, _MARGIN)
        for number, pieces in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            for piece in pieces:
                _draw(painter, piece, room)
            _draw_footer(painter, handout, f"{number} / {len(pages)}", room)
    return bytes(buffer.data().data())


def _font(language: str, pixels: int) -> QFont:
    font = font_for(language, pixels)
    # Hinting fits letters to a screen's pixels, and spaces them unevenly on paper.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return font


def _document(block: Block, language: str, writer: QPdfWriter, room: QSizeF) -> QTextDocument:
    document = QTextDocument()
    document.documentLayout().setPaintDevice(writer)
    document.setDefaultFont(_font(language, _TEXT))
    document.setUseDesignMetrics(True)
    document.setDocumentMargin(0)
    document.setHtml(block.html)
    document.setTextWidth(room.width())
    if document.size().height() > room.height():
        document.setPageSize(room)
    return document


def _pages(parts: list[tuple[Block, QTextDocument]], room: float) -> list[list[Piece]]:
    pages: list[list[Piece]] = [[]]
    top = 0.0
    for index, (block, document) in enumerate(parts):
        if top and top + _needed(parts[index:]) > room and not parts[index - 1][0].leads:
            pages.append([])
            top = 0
        if top and top + block.space_before + document.size().height() > room:
            pages.append([])
            top = 0
        top += block.space_before if top else 0
        pages[-1].append((document, top, 0))
        pages += [[(document, 0, own_page)] for own_page in range(1, document.pageCount())]
        top += document.size().height()
    return pages


def _needed(parts: list[tuple[Block, QTextDocument]]) -> float:
    """The height of the first block, with all that it leads."""
    height = 0.0
    for block, document in parts:
        height += block.space_before + document.size().height()
        if not block.leads:
            break
    return height


def _draw(painter: QPainter, piece: Piece, room: QSizeF) -> None:
    document, top, own_page = piece
    context = QAbstractTextDocumentLayout.PaintContext()
    # The window's palette may be the dark one.
    context.palette = QPalette(QColor("white"))
    context.clip = QRectF(0, own_page * room.height(), room.width(), room.height())
    painter.save()
    painter.translate(0, top - context.clip.top())
    painter.setClipRect(context.clip)
    document.documentLayout().draw(painter, context)
    painter.restore()


def _draw_footer(painter: QPainter, handout: Handout, page: str, room: QSizeF) -> None:
    painter.setFont(_font(handout.language, _SMALL))
    painter.setPen(QColor(Inks().muted))
    place = QRectF(0, room.height() + _FOOTER, room.width(), _FOOTER)
    title = QFontMetricsF(painter.font()).elidedText(
        handout.title, Qt.TextElideMode.ElideRight, room.width() * 0.8
    )
    painter.drawText(place, Qt.AlignmentFlag.AlignLeft, title)
    painter.drawText(place, Qt.AlignmentFlag.AlignRight, page)
