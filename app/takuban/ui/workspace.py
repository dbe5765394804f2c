"""An open campaign in the window: the roster, the centre tabs and the dice tray."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSplitter, QStatusBar, QWidget

from takuban.campaign.campaign import Campaign
from takuban.campaign.folder import DataFolder
from takuban.render.words import tr
from takuban.ui import features
from takuban.ui.desk import Desk
from takuban.ui.menus import Menus, add_action
from takuban.ui.roster.panel import RosterPanel
from takuban.ui.safety.unentered import TypingKeeper
from takuban.ui.tray.panel import TrayPanel
from takuban.ui.widgets.focus import Keyboard
from takuban.ui.widgets.tabs import LazyTabs, Tab

_COLUMNS = [212, 838, 316]
# In a narrower window the roster shrinks to its portraits.
_ROOMY = 1200
_LEAST_FOR_TABS = (400, 360)


class Workspace(QSplitter):
    """What a feature's `install` is given: `desk`, `menus`, `status`, `tabs`, `roster` and `tray`."""

    import_wanted = Signal()
    # Carries text that looks like a character.
    paste_wanted = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        campaign: Campaign,
        folder: DataFolder,
        menus: Menus,
        status: QStatusBar,
        keyboard: Keyboard,
    ) -> None:
        super().__init__(parent, childrenCollapsible=False, handleWidth=1)
        self.desk = Desk(campaign, folder, self)
        # Delegates all over it paint portraits.
        self.desk.gallery.arrived.connect(self.update)
        self._keyboard = keyboard
        self.menus = menus
        self.status = status
        self.roster = RosterPanel(self.desk, menus["character"], self.import_wanted.emit)
        self.tray = TrayPanel(self.desk, self.paste_wanted.emit)
        shown = [tab for tab in features.TABS if self.desk.is_keeper or not tab.keeper_only]
        self.tabs = LazyTabs(
            self.desk, "main", [Tab(tab.key, tr(tab.title), self._builder(tab.build)) for tab in shown], self
        )
        self.tabs.setTabBarAutoHide(True)
        # Whatever a page holds, it must not push the window off a small screen.
        self.tabs.setMinimumSize(*_LEAST_FOR_TABS)
        self.desk.tab_wanted.connect(self.tabs.turn_to)
        for index, part in enumerate((self.roster, self.tabs, self.tray)):
            self.addWidget(part)
            self.setStretchFactor(index, part is self.tabs)
        self.setSizes(folder.preferences.columns or _COLUMNS)
        self.splitterMoved.connect(self._keep_columns)
        for number, tab in enumerate(shown, 1):
            add_action(menus["view"], tr(tab.title), partial(self._turn_to, tab.key), f"Ctrl+{number}")
        self.roster.setHidden(self.desk.recall("roster_hidden", False))
        add_action(
            menus["view"],
            tr("List of characters"),
            self._toggle_roster,
            "F9",
            checked=not self.roster.isHidden(),
        )
        menus["view"].addSeparator()
        self.tray.add_actions(menus["view"])
        menus["view"].addSeparator()
        for install in features.installers(self.desk):
            install(self)
        TypingKeeper(self, self.desk)

    def panes(self) -> list[QWidget]:
        """What F6 goes through."""
        page = self.tabs.page(self.tabs.keys[self.tabs.currentIndex()])
        return [self.roster, self.tabs.tabBar(), page, self.tray.log_view, self.tray.prompt, self.tray.line]

    def resizeEvent(self, event: QResizeEvent) -> None:
        narrow = self.width() < _ROOMY
        changed = narrow != self.roster.is_narrow
        if changed:
            self.roster.set_narrow(narrow)
        super().resizeEvent(event)
        if changed:
            left, _, right = self.desk.folder.preferences.columns or _COLUMNS
            if narrow:
                left, right = self.roster.minimumWidth(), self.tray.minimumWidth()
            self.setSizes([left, self.width() - left - right, right])

    def _turn_to(self, key: str) -> None:
        """A glance at a tab leaves the keyboard in the tray. The same key again takes it there."""
        focus = self.window().focusWidget()
        again = key == self.tabs.keys[self.tabs.currentIndex()]
        page = self.tabs.turn_to(key)
        if again or not (focus and self.tray.isAncestorOf(focus)):
            self._keyboard.enter(page)

    def _builder(self, build: Callable[["Workspace"], QWidget]) -> Callable[[], QWidget]:
        return lambda: build(self)

    def _toggle_roster(self) -> None:
        """A small screen may need its room for the sheet or the map."""
        self.roster.setHidden(not self.roster.isHidden())
        self.desk.keep("roster_hidden", self.roster.isHidden())

    def _keep_columns(self) -> None:
        if not (self.roster.isHidden() or self.roster.is_narrow):
            self.desk.folder.preferences.columns = self.sizes()
