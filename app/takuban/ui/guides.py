"""The player's and the KP's guides, which open from the Help menu."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from takuban.common.bundle import GUIDES
from takuban.common.messages import N_
from takuban.render.words import language, tr
from takuban.ui import theme
from takuban.ui.menus import Menus, add_action
from takuban.ui.widgets.basics import column
from takuban.ui.widgets.dialogs import BareDialog

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

TITLES = {"player": N_("Player's guide"), "kp": N_("KP's guide")}


def add_actions(window: "MainWindow", menus: Menus) -> None:
    likeliest = "kp" if window.desk and window.desk.is_keeper else "player"
    titles = {key: tr(title) for key, title in TITLES.items()}
    if window.desk:
        titles["kp"] = tr("{referee}'s guide", referee=tr(window.desk.rules.engine.referee))
    for key, title in titles.items():
        keys = ["F1"] if key == likeliest else []
        add_action(menus["help"], title, partial(_show, window, key), *keys, name=f"guide_{key}")
    menus["help"].addSeparator()


def _show(window: QWidget, key: str) -> None:
    for earlier in window.findChildren(GuideViewer):
        earlier.close()
    GuideViewer(window, key).show()


class GuideViewer(BareDialog):
    """It blocks nothing, so that its steps can be followed in the window beside it."""

    def __init__(self, parent: QWidget, first: str) -> None:
        super().__init__(parent, tr("Guides"))
        tabs = QTabWidget()
        pages = {key: _page(key) for key in TITLES}
        for key, page in pages.items():
            tabs.addTab(page, tr(TITLES[key]))
        tabs.setCurrentWidget(pages[first])
        self.setLayout(column(tabs, margin=8))
        self.resize(680, min(680, parent.height() - 40))
        pages[first].setFocus()


def _page(key: str) -> QTextBrowser:
    view = QTextBrowser(openLinks=False)
    view.setObjectName(f"guide_{key}")
    view.setAccessibleName(tr(TITLES[key]))
    document = view.document()
    document.setDefaultFont(theme.font(theme.NORMAL + 1))
    document.setDocumentMargin(18)
    document.setIndentWidth(26)
    view.setMarkdown((GUIDES / f"{key}-{language()}.md").read_text("utf-8"))
    # Qt sets Markdown with no air between its parts.
    block = document.begin().next()
    while block.isValid():
        spacing = block.blockFormat()
        spacing.setTopMargin(20 if spacing.headingLevel() else 6)
        QTextCursor(block).setBlockFormat(spacing)
        block = block.next()
    return view
