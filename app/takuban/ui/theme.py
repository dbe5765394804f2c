"""Colours, spacing, type sizes and icons. Nothing else in the window names a colour."""

from functools import cache, lru_cache
from string import Template

from msgspec import Struct
from msgspec.structs import asdict
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QIcon, QPalette, QPixmap
from PySide6.QtWidgets import QApplication

from takuban.common.bundle import RESOURCES
from takuban.render.fonts import font_for

GAP = 8
MARGIN = 16
RADIUS = 8
SMALL, NORMAL, LARGE, TITLE = 11, 13, 17, 21

PORTRAITS = ("#2f6f73", "#a8622d", "#8a4f93", "#3f66a8", "#5b7040", "#a2445f", "#7a3b3b", "#5c6572")


class Colours(Struct, frozen=True):
    page: str
    panel: str
    card: str
    line: str
    text: str
    muted: str
    # Only for what cannot be chosen.
    faint: str
    accent: str
    on_accent: str
    link: str
    selected: str
    hover: str
    # Each tone has a soft twin, for the ground of a badge.
    good: str
    good_soft: str
    bad: str
    bad_soft: str
    gold: str
    gold_soft: str
    plain: str
    plain_soft: str
    # Gauges.
    health: str
    magic: str
    mind: str
    # The map.
    ground: str
    grid: str
    wall: str
    rough: str
    fog: str
    home: str


LIGHT = Colours(
    page="#f7f6f2",
    panel="#eeede8",
    card="#ffffff",
    line="#d9d7cf",
    text="#23252b",
    muted="#666a73",
    faint="#a3a6ad",
    accent="#2f6f73",
    on_accent="#ffffff",
    link="#256468",
    selected="#d8e7e7",
    hover="#e6e5df",
    good="#1c7449",
    good_soft="#dcf0e4",
    bad="#b52f2f",
    bad_soft="#f8dfdf",
    gold="#8a5c00",
    gold_soft="#faeecd",
    plain="#3c3f47",
    plain_soft="#dfded8",
    health="#d65a5a",
    magic="#4a8fd0",
    mind="#7b6fd0",
    ground="#e3e6d8",
    grid="#cdd1c0",
    wall="#56534b",
    rough="#c9a66b",
    fog="#3a3b40",
    home="#e2eeec",
)
DARK = Colours(
    page="#1a1c21",
    panel="#22252c",
    card="#2b2f38",
    line="#3b404b",
    text="#e9eaee",
    muted="#9da2ae",
    faint="#6b717e",
    accent="#38898d",
    on_accent="#ffffff",
    link="#6cc4c8",
    selected="#274349",
    hover="#30353f",
    good="#63d197",
    good_soft="#27443a",
    bad="#ff8a8a",
    bad_soft="#4b2f34",
    gold="#f2c152",
    gold_soft="#453c25",
    plain="#d5d8df",
    plain_soft="#3b404b",
    health="#d65a5a",
    magic="#5a9fe0",
    mind="#8b7fe0",
    ground="#262b2e",
    grid="#363d41",
    wall="#5a606d",
    rough="#8f7440",
    fog="#0b0c0f",
    home="#1e2b30",
)

_colours = LIGHT


def colours() -> Colours:
    return _colours


def colour(name: str) -> QColor:
    return QColor(getattr(_colours, name))


def font(pixels: int = NORMAL, *, bold: bool = False) -> QFont:
    return QFont(_sized_font(pixels, bold))


@cache
def _sized_font(pixels: int, bold: bool) -> QFont:
    """Copies share the faces that Qt has found for it."""
    sized = QApplication.font()
    sized.setPixelSize(pixels)
    sized.setBold(bold)
    return sized


def icon(name: str, tone: str = "muted") -> QIcon:
    return _tinted_icon(name, getattr(_colours, tone))


@lru_cache(maxsize=128)
def _tinted_icon(name: str, tint: str) -> QIcon:
    drawing = (RESOURCES / "icons" / f"{name}.svg").read_bytes().replace(b"currentColor", tint.encode())
    pixmap = QPixmap()
    # Left to guess the format, Qt would load the reader of every other one.
    pixmap.loadFromData(drawing, "svg")
    return QIcon(pixmap)


def apply_theme(application: QApplication, mode: str, language: str) -> None:
    """`mode` is "light", "dark" or "system". Windows must be rebuilt afterwards."""
    global _colours
    system_is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _colours = DARK if mode == "dark" or (mode == "system" and system_is_dark) else LIGHT
    template = Template((RESOURCES / "style.qss").read_text(encoding="utf-8"))
    sizes = {"radius": RADIUS, "small": SMALL, "large": LARGE, "title": TITLE}
    sheet = template.substitute(asdict(_colours), icons=(RESOURCES / "icons").as_posix(), **sizes)
    restyled = application.styleSheet() != sheet
    if restyled:
        if not application.styleSheet():
            application.setStyle("Fusion")
        application.setPalette(_palette())
        application.setStyleSheet(sheet)
    # Last, because a new style brings back the system's own fonts for menus, lists and tooltips.
    wanted = font_for(language, NORMAL)
    if restyled or application.font().families() != wanted.families():
        application.setFont(wanted)
        _sized_font.cache_clear()


def _palette() -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(colour("card"), colour("page"))
    for name, roles in {
        "page": (role.Window, role.AlternateBase),
        "card": (role.Base, role.Button, role.ToolTipBase),
        "text": (role.WindowText, role.Text, role.ButtonText, role.ToolTipText),
        "muted": (role.PlaceholderText,),
        "line": (role.Mid, role.Dark),
        "accent": (role.Highlight, role.Accent),
        "link": (role.Link,),
        "on_accent": (role.HighlightedText,),
    }.items():
        for one in roles:
            palette.setColor(one, colour(name))
    for one in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, one, colour("muted"))
    return palette
