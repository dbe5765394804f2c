"""What the user is told of an import: a few lines at once, and the rest a click away."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from takuban.exchange.imported import Imported
from takuban.render.words import say, tr
from takuban.rules.cast import name_of
from takuban.ui.exchange.pane import heading, pane, paragraph
from takuban.ui.widgets.dialogs import Dialog
from takuban.ui.widgets.toast import Notice

if TYPE_CHECKING:
    from takuban.ui.window import MainWindow

_MOST_LINES = 4
_MOST_UNREAD = 200
_LONGEST_UNREAD = 300
_SIZE = (680, 480)


class Report:
    def __init__(self) -> None:
        self.failures: list[str] = []
        self.news: list[str] = []
        # Markup for the pane behind "Details".
        self.details: list[str] = []
        self.offer: tuple[str, Callable[[], object]] | None = None

    def remark_on(self, imported: Imported) -> None:
        name = name_of(imported.character)
        self.news += [tr("{name}: {what}", name=name, what=notice) for notice in imported.notices]
        if imported.unread:
            count = len(imported.unread)
            self.news.append(
                tr(
                    "{name}: what had no place on the sheet is in its notes ({count}).",
                    name=name,
                    count=count,
                )
            )
            self.details.append(heading(say(name)) + unread_list(imported.unread))

    def show(self, window: "MainWindow") -> None:
        lines = [*self.failures, *self.news]
        if not lines:
            return
        shown, action = lines[:_MOST_LINES], self.offer
        if len(shown) < len(lines):
            shown.append(tr("and {count} more", count=len(lines) - _MOST_LINES))
        if self.details or len(lines) > _MOST_LINES:
            action = tr("Details…"), lambda: self._open(window)
        window.tell(Notice("\n".join(shown), "error" if self.failures else "news", action))

    def _open(self, window: "MainWindow") -> None:
        failures = (paragraph(f"⚠ {line}", "bad") for line in self.failures)
        html = "".join((*failures, *map(paragraph, self.news), *self.details))
        dialog = Dialog(window, tr("What came in"), (pane("details", tr("What came in"), html), 1))
        dialog.resize(*_SIZE)
        dialog.open()


def unread_list(unread: Sequence[str]) -> str:
    lines = [line if len(line) <= _LONGEST_UNREAD else f"{line[:_LONGEST_UNREAD]}…" for line in unread]
    if len(lines) > _MOST_UNREAD:
        lines[_MOST_UNREAD:] = [tr("and {count} more", count=len(lines) - _MOST_UNREAD)]
    intro = paragraph(tr("These had no place on the sheet, and are in its notes:"), "muted")
    return intro + "".join(paragraph(f"• {line}", indent=8) for line in lines)
