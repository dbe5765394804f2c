"""Setting blocks of rich text on A4 pages, as a PDF with its fonts embedded."""

import sys
from collections.abc import Generator, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct
from PySide6.QtCore import QBuffer, QMarginsF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QFont,
    QFontMetricsF,
    QGuiApplication,
    QImage,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from takuban.render.fonts import font_for
from takuban.render.pdf_text import searchable
from takuban.render.rich_text import Block, Inks

# In pixels of a 96th of an inch, the unit of rich text.
_RESOLUTION = 96
_FOOTER = 20
_FOOTER_TEXT = 10
# No less of a flowing block is set at the foot of a page.
_FIRST_LINES = 40


class Paper(Struct, frozen=True, kw_only=True):
    title: str
    language: str
    margin: int
    text_size: int
    # By the `src` that the blocks know them by.
    pictures: Mapping[str, QImage] = {}


def start_without_screen() -> None:
    """Fonts need a Qt application. On Windows the offscreen platform has none, and no screen is needed."""
    if QGuiApplication.instance() is None:
        QGuiApplication(["takuban", *([] if sys.platform == "win32" else ["-platform", "offscreen"])])


def pdf_of(blocks: Sequence[Block], paper: Paper) -> bytes:
    steps = typesetting(blocks, paper)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        pdf: bytes = end.value
        return pdf


def typesetting(blocks: Sequence[Block], paper: Paper) -> Generator[float, None, bytes]:
    """`pdf_of` in short steps, each of which yields the share that is done."""
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF())
    writer.setResolution(_RESOLUTION)
    writer.setTitle(paper.title)
    writer.setCreator("Takuban")
    room = QSizeF(writer.width() - 2 * paper.margin, writer.height() - 2 * paper.margin - _FOOTER)
    galleys = []
    for block in blocks:
        galleys.append(_Galley(block, paper, writer, room.width()))
        yield len(galleys) / len(blocks) / 2
    pages = _Pages(galleys, room.height()).pages
    with QPainter(writer) as painter:
        painter.translate(paper.margin, paper.margin)
        for number, pieces in enumerate(pages, 1):
            if number > 1:
                writer.newPage()
            for piece in pieces:
                piece.draw(painter)
            _draw_footer(painter, paper, f"{number} / {len(pages)}", room)
            yield (1 + number / len(pages)) / 2
    return searchable(bytes(buffer.data().data()), paper.language)


class _Galley:
    """A block, set in one column of any length."""

    def __init__(self, block: Block, paper: Paper, writer: QPdfWriter, width: float) -> None:
        self.block = block
        self._setting = paper, writer, width
        document = self.document = QTextDocument()
        document.documentLayout().setPaintDevice(writer)
        document.setDefaultFont(_font(paper.language, paper.text_size))
        document.setUseDesignMetrics(True)
        document.setDocumentMargin(0)
        document.setHtml(block.html)
        for name, picture in paper.pictures.items():
            document.addResource(QTextDocument.ResourceType.ImageResource.value, QUrl(name), picture)
        document.setTextWidth(width)
        self.height = document.size().height()

    def continuation(self) -> "_Galley":
        return _Galley(Block(self.block.continued), *self._setting)

    def cut(self, start: float, limit: float) -> float:
        """The lowest place down to `limit` that runs through no line."""
        return max((gap for gap in self._gaps if start < gap <= limit), default=limit)

    @cached_property
    def _gaps(self) -> list[float]:
        gaps, reached = [], 0.0
        for top, bottom in sorted(self._lines()):
            if reached and top > reached - 1:
                gaps.append(top)
            reached = max(reached, bottom)
        return gaps

    def _lines(self) -> Iterator[tuple[float, float]]:
        paragraph = self.document.begin()
        while paragraph.isValid():
            top = self.document.documentLayout().blockBoundingRect(paragraph).top()
            for line in map(paragraph.layout().lineAt, range(paragraph.layout().lineCount())):
                if line.textLength():
                    yield top + line.y(), top + line.y() + line.height()
            paragraph = paragraph.next()


class _Piece(Struct, frozen=True):
    """The part of a galley from `start` to `end`, placed `top` down its page."""

    galley: _Galley
    top: float
    start: float
    end: float

    def draw(self, painter: QPainter) -> None:
        document = self.galley.document
        shown = QRectF(-1, self.start, document.textWidth() + 2, self.end - self.start)
        context = QAbstractTextDocumentLayout.PaintContext()
        # The window's palette may be the dark one.
        context.palette = QPalette(QColor("white"))
        context.clip = shown.adjusted(0, 1, 0, -1)
        painter.save()
        painter.translate(0, self.top - self.start)
        painter.setClipRect(shown.adjusted(0, 0 if self.start else -1, 0, 1))
        document.documentLayout().draw(painter, context)
        painter.restore()


class _Pages:
    def __init__(self, galleys: list[_Galley], height: float) -> None:
        self.pages: list[list[_Piece]] = [[]]
        self._height = height
        self._top = 0.0
        for index, galley in enumerate(galleys):
            led = index > 0 and galleys[index - 1].block.leads
            if self._top + self._needed(galleys[index : index + 1 if led else None]) > height:
                self._turn(galley)
            elif self._top:
                self._top += galley.block.space_before
            start = 0.0
            while galley.height - start > height - self._top:
                end = galley.cut(start, start + height - self._top)
                self._place(galley, start, end)
                self._turn(galley)
                start = end
            self._place(galley, start, galley.height)

    def _needed(self, galleys: list[_Galley]) -> float:
        """The room that the first block needs on this page, with all that it leads."""
        needed = 0.0
        for galley in galleys:
            splits = galley.block.flows or galley.height > self._height / 2
            needed += galley.block.space_before + min(galley.height, _FIRST_LINES if splits else self._height)
            if not galley.block.leads:
                break
        return needed

    def _place(self, galley: _Galley, start: float, end: float) -> None:
        self.pages[-1].append(_Piece(galley, self._top, start, end))
        self._top += end - start

    def _turn(self, galley: _Galley) -> None:
        if self._top:
            self.pages.append([])
            self._top = 0
        if galley.block.continued and (heading := galley.continuation()).height < self._height / 4:
            self._place(heading, 0, heading.height)


def _font(language: str, pixels: int) -> QFont:
    font = font_for(language, pixels)
    # Hinting fits letters to a screen's pixels, and spaces them unevenly on paper.
    font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    # Noto's local forms of the digits have no code in a PDF, and so could be neither copied nor found.
    font.setFeature(QFont.Tag("locl"), 0)
    return font


def _draw_footer(painter: QPainter, paper: Paper, page: str, room: QSizeF) -> None:
    painter.setFont(_font(paper.language, _FOOTER_TEXT))
    painter.setPen(QColor(Inks().muted))
    place = QRectF(0, room.height() + _FOOTER * 0.7, room.width(), _FOOTER)
    title = QFontMetricsF(painter.font()).elidedText(
        paper.title, Qt.TextElideMode.ElideRight, room.width() * 0.8
    )
    painter.drawText(place, Qt.AlignmentFlag.AlignLeft, title)
    painter.drawText(place, Qt.AlignmentFlag.AlignRight, page)
