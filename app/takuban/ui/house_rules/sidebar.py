"""The editor's list of pages, each with the number of its changes."""

from takuban.render.words import tr
from takuban.rules.ruleset_edit import Place
from takuban.rules.settings import Table
from takuban.ui import theme
from takuban.ui.house_rules.marked_list import MarkedList
from takuban.ui.house_rules.pages import Page, pages_of
from takuban.ui.house_rules.session import Session
from takuban.ui.widgets.basics import plain_tip

_NARROWEST, _WIDEST = 200, 300


class Sidebar(MarkedList):
    def __init__(self, session: Session) -> None:
        super().__init__("pages", tr("Groups of settings"))
        self._session = session
        # None is the page of all that differs.
        self._pages: list[Page | None] = [None, *pages_of(session.rules.engine)]
        self.fill(len(self._pages))
        for page, item in zip(self._pages, self.entries, strict=True):
            title = page.title if page else tr("What differs")
            item.setText(0, f"\u3000{title}" if page and page.nested else title)
            item.setToolTip(0, plain_tip(title))
            item.setFont(0, theme.font(bold=page is None))
        self.setFixedWidth(min(max(self.sizeHintForColumn(0) + 60, _NARROWEST), _WIDEST))
        session.changed.connect(self._refresh)
        self._refresh()

    def page(self) -> Page | None:
        return self._pages[max(self.currentIndex().row(), 0)]

    def turn_to(self, key: str | None) -> None:
        """To the page of a setting, or with None to what differs."""
        for page, item in zip(self._pages, self.entries, strict=True):
            if key in ([setting.key for setting in page.settings] if page else [None]):
                self.setCurrentItem(item)

    def _refresh(self) -> None:
        session = self._session
        faulty = {place.key for place in session.problems if place}
        for page, item in zip(self._pages, self.entries, strict=True):
            keys = [setting.key for setting in page.settings] if page else list(session.rules.engine.settings)
            count, wrong = sum(map(self._changes_in, keys)), not faulty.isdisjoint(keys)
            item.setText(1, "⚠" if wrong else f"● {count}" if count else "")
            item.setForeground(1, theme.colour("bad" if wrong else "gold"))

    def _changes_in(self, key: str) -> int:
        rules = self._session.rules
        if isinstance(rules.engine.settings[key], Table):
            return len(rules.stored.changes.get(key, ()))
        return self._session.edit.differs(Place(key))
