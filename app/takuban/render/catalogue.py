"""Reading the Qt Linguist sources in i18n/.

They are read as they are, with no compile step, so that any text can be had in any language at any time,
and without Qt.
"""

from collections.abc import Iterable
from functools import cache
from xml.parsers import expat

from takuban.common.bundle import TRANSLATIONS
from takuban.common.messages import N_

_CHINESE_TRADITIONAL = {"hant", "tw", "hk", "mo"}


def best_language(tags: Iterable[str]) -> str:
    """Ours for the first of the system's tags, such as `zh-Hant-HK` or `ja_JP.UTF-8`, that we speak."""
    for tag in tags:
        language, *details = tag.lower().replace("-", "_").replace(".", "_").split("_")
        if language in ("ja", "japanese"):
            return "ja"
        if language == "zh" or language.startswith("chinese"):
            traditional = "traditional" in language or _CHINESE_TRADITIONAL.intersection(details)
            return "zh_TW" if traditional and "hans" not in details else "zh_CN"
        if language in ("en", "english"):
            return "en"
    return "en"


@cache
def catalogue(language: str) -> dict[str, str]:
    return {} if language == "en" else parse_catalogue((TRANSLATIONS / f"takuban_{language}.ts").read_bytes())


def parse_catalogue(source: bytes) -> dict[str, str]:
    """The translations that have any text, by their `N_` keys."""
    translations: dict[str, str] = {}
    fields: dict[str, str] = {}
    text: list[str] = []

    def end(tag: str) -> None:
        fields[tag] = "".join(text)
        if tag == "message":
            if fields.get("translation"):
                translations[N_(fields["source"], fields.get("comment", ""))] = fields["translation"]
            fields.clear()

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda _tag, _attributes: text.clear()
    parser.CharacterDataHandler = text.append
    parser.EndElementHandler = end
    parser.Parse(source, True)
    return translations
