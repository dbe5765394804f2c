"""Keep the Qt Linguist files in step with the source.

    python i18n/catalogues.py           add new texts as unfinished, and drop those no longer used
    python i18n/catalogues.py --check   change nothing; fail if a translation is missing, stale or malformed

The texts are the literal first arguments of `N_`, `tr`, `Message` and the refusals. lupdate would file each
under its enclosing class, where a message that one layer raises and another shows could not be found again.
"""

import ast
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from string import Formatter
from xml.sax.saxutils import escape

from takuban.common.facts import LANGUAGES
from takuban.common.messages import N_
from takuban.render.catalogue import parse_catalogue

FOLDER = Path(__file__).resolve().parent
SOURCE = FOLDER.parent / "app"
MARKERS = {"N_", "tr", "Message"}
TRANSLATED = [language for language in LANGUAGES if language != "en"]


def keys_in(codes: Iterable[str]) -> Iterator[str]:
    nodes = [node for code in codes for node in ast.walk(ast.parse(code))]
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    refusals = _refusals(classes)
    markers = MARKERS | refusals
    calls = [node for node in nodes if isinstance(node, ast.Call) and getattr(node.func, "id", "") in markers]
    # A refusal that always says the same hands its text to its parent.
    calls += [
        node
        for one in classes
        if one.name in refusals
        for node in ast.walk(one)
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "super().__init__"
    ]
    for first, *context in (call.args for call in calls if call.args):
        contexts = [str(arg.value) for arg in context if isinstance(arg, ast.Constant)]
        for text in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
            if isinstance(text, ast.Constant) and isinstance(text.value, str):
                yield N_(text.value, *contexts)


def _refusals(classes: list[ast.ClassDef], name: str = "Refusal") -> set[str]:
    """This class and all that descend from it."""
    children = [one.name for one in classes if name in map(ast.unparse, one.bases)]
    return {name}.union(*(_refusals(classes, child) for child in children))


def source_keys() -> list[str]:
    keys = set(keys_in(path.read_text(encoding="utf-8") for path in SOURCE.rglob("*.py")))
    return sorted(keys, key=lambda key: key.split("\x04")[::-1])


def path_of(language: str) -> Path:
    return FOLDER / f"takuban_{language}.ts"


def write(language: str, keys: list[str], translations: dict[str, str]) -> None:
    lines = ['<?xml version="1.0" encoding="utf-8"?>', "<!DOCTYPE TS>"]
    lines += [
        f'<TS version="2.1" language="{language}" sourcelanguage="en">',
        "<context>",
        "<name>Takuban</name>",
    ]
    for key in keys:
        context, _, source = key.rpartition("\x04")
        comment = f"<comment>{escape(context)}</comment>" if context else ""
        text = translations.get(key)
        translation = (
            f"<translation>{escape(text)}</translation>" if text else '<translation type="unfinished"/>'
        )
        lines += [f"<message><source>{escape(source)}</source>{comment}", f"  {translation}</message>"]
    path_of(language).write_text(
        "\n".join([*lines, "</context>", "</TS>", ""]), encoding="utf-8", newline="\n"
    )


def faults(keys: list[str], translations: dict[str, str]) -> Iterator[str]:
    for key in keys:
        if key not in translations:
            yield f"no translation of {key!r}"
        elif _fields(translations[key]) != _fields(key):
            yield f"the fields of {translations[key]!r} differ from those of {key!r}"
    for key in sorted(translations.keys() - set(keys)):
        yield f"no longer used: {key!r}"


def _fields(template: str) -> set[str] | None:
    try:
        return {field for _, field, _, _ in Formatter().parse(template) if field is not None}
    except ValueError:
        return None


def main(arguments: list[str]) -> int:
    keys = source_keys()
    found = []
    for language in TRANSLATED:
        if "--check" not in arguments:
            path = path_of(language)
            write(language, keys, parse_catalogue(path.read_bytes()) if path.exists() else {})
        found += [
            f"{language}: {fault}" for fault in faults(keys, parse_catalogue(path_of(language).read_bytes()))
        ]
    print(*found, f"{len(keys)} texts in {len(TRANSLATED)} translations, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
