"""Where the files that ship with the app are."""

import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel and a frozen build carry them inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "i18n"
GUIDES = _ROOT / "docs" / "guide"


def portable_data() -> Path | None:
    """A portable copy, which has `portable.txt` beside the program, keeps its data there too."""
    home = Path(sys.executable).parent
    return home / "data" if getattr(sys, "frozen", False) and (home / "portable.txt").exists() else None
