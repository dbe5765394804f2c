"""The start page."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QLabel, QLayout, QPushButton, QWidget

from takuban.campaign.folder import Recent
from takuban.common.facts import Names
from takuban.render.words import LANGUAGE_NAMES, language, say, tr
from takuban.ui import theme
from takuban.ui.demos import Demo, likeliest_first
from takuban.ui.opening import Opener, recent_title
from takuban.ui.widgets.basics import STRETCH, ElidedLabel, button, column, frame, label, row, scroll_area

_WIDTH = 780
_SHOWN_RECENT = 4


class StartPage(QWidget):
    def __init__(
        self, opener: Opener, recent: Sequence[Recent], choose_language: Callable[[str], None]
    ) -> None:
        super().__init__()
        tagline = label(tr("Sheets, dice and a map that know your table's rules."), "muted")
        heading = row(
            _picture("takuban", 64),
            column(STRETCH, label(tr("Takuban"), "title"), tagline, STRETCH, gap=0),
            STRETCH,
            gap=16,
        )
        choices = row(
            _choice(
                "new_character",
                "person",
                tr("New character"),
                tr("For a player: make a sheet under your table's rules."),
                opener.new_character,
            ),
            _choice(
                "new_campaign",
                "table",
                tr("New campaign"),
                tr("For whoever runs the game: characters, dice and maps in one file."),
                opener.new_campaign,
            ),
            _choice(
                "open",
                "folder",
                tr("Open or drop a file"),
                tr("A campaign, a ruleset, or a character from another tool. Pasting works too."),
                opener.pick,
            ),
            gap=12,
        )
        demos = row(*(_demo(one, partial(opener.open_demo, one)) for one in likeliest_first()), gap=12)
        page = column(heading, column(label(tr("Try the demo"), "heading"), demos, gap=6), choices, gap=16)
        if recent:
            rows = [
                _recent(one, recent_title(one, recent), partial(opener.open_paths, [Path(one.path)]))
                for one in recent[:_SHOWN_RECENT]
            ]
            page.addLayout(column(label(tr("Recent"), "muted"), *rows, gap=6))
        page.addLayout(row(STRETCH, *(_language(code, choose_language) for code in LANGUAGE_NAMES), STRETCH))
        body = frame(page)
        body.setFixedWidth(_WIDTH)
        centred = frame(column(STRETCH, row(STRETCH, body, STRETCH), STRETCH, gap=0, margin=theme.GAP))
        self.setLayout(column(scroll_area(centred)))
        buttons = body.findChildren(QPushButton)
        self.setFocusProxy(next((one for one in buttons if one.objectName() == "recent"), buttons[0]))


def _picture(name: str, size: int) -> QLabel:
    picture = QLabel()
    picture.setPixmap(theme.icon(name, "accent").pixmap(QSize(size, size), picture.devicePixelRatioF()))
    return picture


def _big_button(
    name: str, spoken: str, content: QLayout, height: int, pressed: Callable[[], object]
) -> QPushButton:
    made = button("", pressed, "card", name=name)
    made.setAccessibleName(spoken)
    # Enter presses it, as well as Space.
    made.setAutoDefault(True)
    made.setCursor(Qt.CursorShape.PointingHandCursor)
    made.setLayout(content)
    # The style sheet's minimum would win over one set on the widget.
    made.setStyleSheet(f"QPushButton {{ min-height: {height}px; }}")
    return made


def _choice(name: str, icon: str, title: str, advice: str, pressed: Callable[[], object]) -> QPushButton:
    content = column(
        _picture(icon, 28),
        label(title, "heading"),
        label(advice, "muted", wrap=True),
        STRETCH,
        gap=6,
        margin=(18, 16, 12, 4),
    )
    return _big_button(name, title, content, 146, pressed)


def _demo(demo: Demo, pressed: Callable[[], object]) -> QPushButton:
    words = column(
        STRETCH, label(tr(demo.title), "strong"), label(tr(demo.game), "muted", wrap=True), STRETCH, gap=2
    )
    content = row(_picture(demo.icon, 28), (words, 1), gap=10, margin=(14, 0, 6, 0))
    spoken = f"{tr('Try the demo')} · {tr(demo.title)}"
    return _big_button(f"demo_{demo.ruleset}", spoken, content, 60, pressed)


def _recent(recent: Recent, title: str, pressed: Callable[[], object]) -> QPushButton:
    rules = ElidedLabel("" if recent.library else say(Names(**recent.rules)), "muted")
    rules.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    icon = _picture("person" if recent.library else "table", 18)
    content = row(icon, (ElidedLabel(title, "strong"), 3), (rules, 1), margin=(14, 0, 14, 0))
    return _big_button("recent", title, content, 32, pressed)


def _language(code: str, choose: Callable[[str], None]) -> QPushButton:
    made = button(LANGUAGE_NAMES[code], partial(choose, code), "flat", name=f"language_{code}")
    made.setCheckable(True)
    made.setChecked(code == language())
    return made
