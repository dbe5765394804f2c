"""Wording facts, messages and names in the language of the moment."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from takuban.common.facts import Fact, Names
from takuban.common.messages import N_, Message
from takuban.render.catalogue import catalogue
from takuban.render.phrases import PHRASES

LANGUAGE_NAMES = {"en": "English", "ja": "日本語", "zh_CN": "简体中文", "zh_TW": "繁體中文"}

_language = "en"
_own_words: Mapping[str, str] = {}


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


def set_own_words(words: Mapping[str, str]) -> None:
    """Those of the game that is open, which take the place of shared texts in every language."""
    global _own_words
    _own_words = words


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """Word something, such as a handout, in another language than the window's."""
    previous = _language
    set_language(code)
    try:
        yield
    finally:
        set_language(previous)


def tr(template: str, context: str = "", /, **args: object) -> str:
    """Translate English text, or text that `N_` marked earlier, and fill in its `{fields}`."""
    key = N_(template, context)
    key = _own_words.get(key, key)
    text = catalogue(_language).get(key) or key.rpartition("\x04")[2]
    if not args:
        return text
    return text.format(
        **{name: arg if isinstance(arg, int | float) else say(arg) for name, arg in args.items()}
    )


def say(thing: object) -> str:
    """Words for a fact, a message, names or a list of them. Anything else is taken as it is."""
    match thing:
        case str():
            return thing
        case Fact("joined", args):
            parts = args.get("parts", ())
            return "".join(map(say, parts)) if isinstance(parts, tuple) else say(parts)
        case Fact("names", args):
            return Names(**{code: str(text) for code, text in args.items()}).pick(_language)
        case Fact(code, args):
            try:
                return tr(PHRASES[code], **args)
            except (KeyError, ValueError):
                # A character's file can bring facts from another version, or damaged ones.
                return say([*args.values()])
        case Message():
            return tr(thing.template, **thing.args)
        case Names():
            return thing.pick(_language)
        case tuple() | list():
            return (", " if _language == "en" else "、").join(map(say, thing))
    return str(thing)
