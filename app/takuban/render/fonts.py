"""The font for each language. One character is drawn differently in Japanese and in either Chinese."""

import sys

from PySide6.QtGui import QFont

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


def families(language: str) -> list[str]:
    """The language's own first, then the others, for names in another script."""
    by_language = _FAMILIES.get(sys.platform, _FAMILIES["linux"])
    return list(dict.fromkeys([by_language[language], *by_language.values()]))


def font_for(language: str, pixels: int) -> QFont:
    font = QFont()
    font.setFamilies(families(language))
    font.setPixelSize(pixels)
    return font
