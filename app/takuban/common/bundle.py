"""Where the files that ship with the app are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel and a frozen build carry them inside the package; a checkout has them at its top level.
_ROOT = _PACKAGE if (_PACKAGE / "resources").is_dir() else _PACKAGE.parent.parent

RESOURCES = _ROOT / "resources"
TRANSLATIONS = _ROOT / "i18n"
