"""The Help window: the guides and their tasks in a list, beside the page."""

import re
from collections.abc import Iterator, Mapping

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QImage, QResizeEvent, QTextBlock, QTextBlockFormat, QTextCursor, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QTreeWidget, QTreeWidgetItem, QWidget

from takuban.common.bundle import GUIDES
from takuban.render.words import language, tr
from takuban.ui import theme
from takuban.ui.widgets.basics import row
from takuban.ui.widgets.dialogs import BareDialog

# docs/screenshots.py takes the pictures at 200%.
PICTURE_SCALE = 2
_MARGIN = 20
_TASK = re.compile(r"^## (.+)", re.MULTILINE)


def anchor_of(heading: str) -> str:
    """As a repository's web page names it, so that one link serves there and here."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class GuideViewer(BareDialog):
    """It blocks nothing, so that its steps can be followed in the window beside it."""

    def __init__(self, parent: QWidget, titles: Mapping[str, str], first: str) -> None:
        super().__init__(parent, tr("Guides"))
        self._page = _Page()
        self._contents = contents = QTreeWidget()
        contents.setHeaderHidden(True)
        contents.setIndentation(0)
        contents.setObjectName("guide_contents")
        contents.setAccessibleName(tr("Guides"))
        contents.setItemsExpandable(False)
        contents.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._texts: dict[QTreeWidgetItem, str] = {}
        self._links: dict[str, QTreeWidgetItem] = {}
        for key, title in titles.items():
            self._list(f"{key}-{language()}.md", tr(title))
        contents.expandAll()
        contents.setFixedWidth(contents.sizeHintForColumn(0) + 32)
        contents.currentItemChanged.connect(self._turn_to)
        # A second click on a task comes back to it after scrolling.
        contents.itemClicked.connect(self._turn_to)
        self._page.anchorClicked.connect(self._follow)
        self.setLayout(row(contents, (self._page, 1), margin=theme.GAP))
        self.resize(contents.width() + 700, min(720, parent.height() - 40))
        self._follow(QUrl(f"{first}-{language()}.md"))
        self._page.setFocus()

    def _list(self, name: str, title: str) -> None:
        guide = self._links[name] = QTreeWidgetItem(self._contents, [title])
        guide.setFont(0, theme.font(bold=True))
        self._texts[guide] = (GUIDES / name).read_text("utf-8")
        for task in _TASK.findall(self._texts[guide]):
            self._links[f"{name}#{anchor_of(task)}"] = QTreeWidgetItem(guide, [f"\u3000{task}"])

    def _follow(self, link: QUrl) -> None:
        self._contents.setCurrentItem(self._links[link.toString()])

    def _turn_to(self, item: QTreeWidgetItem) -> None:
        guide = item.parent() or item
        self._page.show_text(self._texts[guide])
        self._page.setAccessibleName(guide.text(0))
        self._page.scroll_to_heading(guide.indexOfChild(item) + 1)


class _Page(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setObjectName("guide_page")
        self._text = ""
        # A bar that came and went would change the pictures' width, and with it the need for the bar.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSearchPaths([str(GUIDES)])
        document = self.document()
        document.setDefaultFont(theme.font(theme.NORMAL + 1))
        document.setDocumentMargin(_MARGIN)
        document.setIndentWidth(26)

    def show_text(self, markdown: str) -> None:
        if markdown == self._text:
            return
        self._text = markdown
        self.setMarkdown(markdown)
        # Qt sets Markdown with no air between its parts.
        for block in self._blocks():
            spacing = block.blockFormat()
            spacing.setTopMargin({0: 7, 1: 0}.get(spacing.headingLevel(), 24))
            spacing.setLineHeight(2, QTextBlockFormat.LineHeightTypes.LineDistanceHeight.value)
            QTextCursor(block).setBlockFormat(spacing)
        for cursor in self._runs():
            if (look := cursor.charFormat()).fontFixedPitch():
                look.setFont(self.document().defaultFont())
                look.setBackground(theme.colour("plain_soft"))
                cursor.setCharFormat(look)
        self._fit_pictures()
        self._leave_room()

    def scroll_to_heading(self, number: int) -> None:
        """The title is number 0."""
        self.verticalScrollBar().setValue(self._heading_tops()[number] - _MARGIN)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self._fit_pictures()
        self._leave_room()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self._fit_pictures()
        return super().event(event)

    def _fit_pictures(self) -> None:
        """Each is scaled to the screen's own pixels here, since the page would do it coarsely."""
        room, ratio = self.viewport().width() - 2 * _MARGIN, self.devicePixelRatioF()
        for cursor in self._runs():
            if (look := cursor.charFormat().toImageFormat()).isValid():
                picture = QImage(str(GUIDES / look.name()))
                width = min(picture.width() // PICTURE_SCALE, max(room, 1))
                picture = picture.scaledToWidth(
                    round(width * ratio), Qt.TransformationMode.SmoothTransformation
                )
                self.document().addResource(
                    QTextDocument.ResourceType.ImageResource, QUrl(look.name()), picture
                )
                look.setWidth(width)
                look.setHeight(picture.height() / ratio)
                cursor.setCharFormat(look)

    def _leave_room(self) -> None:
        """Under the last task, so that it too can come to the top."""
        if tops := self._heading_tops():
            document = self.document()
            height = document.documentLayout().blockBoundingRect(document.lastBlock()).bottom() - tops[-1]
            margins = document.rootFrame().frameFormat()
            margins.setBottomMargin(max(self.viewport().height() - height - _MARGIN, _MARGIN))
            document.rootFrame().setFrameFormat(margins)

    def _heading_tops(self) -> list[int]:
        headings = (block for block in self._blocks() if block.blockFormat().headingLevel())
        return [int(self.document().documentLayout().blockBoundingRect(one).top()) for one in headings]

    def _blocks(self) -> Iterator[QTextBlock]:
        return map(self.document().findBlockByNumber, range(self.document().blockCount()))

    def _runs(self) -> list[QTextCursor]:
        """A selection of each stretch that has one format."""
        runs = []
        for block in self._blocks():
            for run in block.textFormats():
                runs.append(cursor := QTextCursor(self.document()))
                cursor.setPosition(block.position() + run.start)
                cursor.setPosition(cursor.position() + run.length, QTextCursor.MoveMode.KeepAnchor)
        return runs
