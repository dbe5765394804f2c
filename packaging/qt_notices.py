"""Renew licences/Qt-third-party.txt from the unpacked sources of the Qt modules that are bundled.

    python3 packaging/qt_notices.py QTBASE QTSVG

Qt's wheels carry no notices, and a build should not need its sources, so the result is committed.
"""

import json
import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

NOTICES = Path(__file__).resolve().parent / "licences/Qt-third-party.txt"
# The Wayland plugin's protocols are filed under the compositor.
BUNDLED = {"qtcore", "qtdbus", "qtgui", "qtnetwork", "qtsvg", "qtwaylandcompositor", "qtwidgets"}


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def parts(source: Path) -> Iterator[tuple[str, list[Path]]]:
    """The credit of each piece of others' work, and the files of its licence."""
    for path in sorted((source / "src").rglob("qt_attribution.json")):
        for part in as_list(json.loads(path.read_text(encoding="utf-8"), strict=False)):
            if part["QDocModule"] not in BUNDLED or "libs" not in part.get("QtParts", ["libs"]):
                continue
            holders = as_list(part.get("Copyright"))
            holders += [
                (path.parent / name).read_text(encoding="utf-8").strip()
                for name in as_list(part.get("CopyrightFile"))
            ]
            own = [path.parent / name for name in as_list(part.get("LicenseFiles", part.get("LicenseFile")))]
            names = [name for name in part["LicenseId"].split() if name not in ("AND", "OR", "WITH")]
            credit = "\n".join([f"{part['Name']} ({part['LicenseId']})", *holders])
            yield credit, own or [source / f"LICENSES/{name}.txt" for name in names]


def main(sources: list[Path]) -> None:
    credits_by_text = defaultdict(list)
    for source in sources:
        for credit, files in parts(source):
            text = "\n\n".join(file.read_text(encoding="utf-8").strip() for file in files)
            credits_by_text[text].append(credit)
    heading = f"The work of others inside Qt, as listed in {', '.join(source.name for source in sources)}."
    sections = ["\n\n".join([*credits, text]) for text, credits in credits_by_text.items()]
    NOTICES.write_text(f"\n\n{'=' * 79}\n".join([heading, *sections]) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main([Path(argument) for argument in sys.argv[1:]] or sys.exit(__doc__))
