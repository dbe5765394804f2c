"""The font for each language. One character is drawn differently in Japanese and in either Chinese."""

import sys
from functools import cache

from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics

from takuban.common.bundle import RESOURCES

_FAMILIES = {
    "win32": {
        "en": "Segoe UI",
        "ja": "Yu Gothic UI",
        "zh_CN": "Microsoft YaHei UI",
        "zh_TW": "Microsoft JhengHei UI",
    },
    "darwin": {"en": "Helvetica Neue", "ja": "Hiragino Sans", "zh_CN": "PingFang SC", "zh_TW": "PingFang TC"},
    "linux": {
        "en": "Noto Sans CJK JP",
        "ja": "Noto Sans CJK JP",
        "zh_CN": "Noto Sans CJK SC",
        "zh_TW": "Noto Sans CJK TC",
    },
}


@cache
def _load_bundled_fonts() -> None:
    """The portable Linux archive brings fonts, for a system that has none for Japanese and Chinese."""
    files = sorted((RESOURCES / "fonts").glob("*.ttc"))
    if files and not QFontDatabase.hasFamily(_FAMILIES["linux"]["ja"]):
        for file in files:
            QFontDatabase.addApplicationFont(str(file))


def families(language: str) -> list[str]:
    """The language's own first, then the others, for names in another script."""
    _load_bundled_fonts()
    by_language = _FAMILIES.get(sys.platform, _FAMILIES["linux"])
    # Windows may lack another language's font. macOS has them all, and warns of one that it has not.
    spare = [_FAMILIES["linux"][language]] if sys.platform == "win32" else []
    # Left to itself, Qt there looks for a sign such as ⚠ among the coloured emoji first.
    signs = ["Segoe UI Symbol"] if sys.platform == "win32" else []
    return list(dict.fromkeys([by_language[language], *spare, *by_language.values(), *signs]))


def font_for(language: str, pixels: int) -> QFont:
    font = QFont()
    font.setFamilies(families(language))
    font.setPixelSize(pixels)
    return font


def undrawable(text: str, language: str) -> str:
    """The characters that no font on this computer has."""
    metrics = QFontMetrics(font_for(language, 12))
    return "".join(one for one in dict.fromkeys(text) if one.isalpha() and not metrics.inFontUcs4(ord(one)))
