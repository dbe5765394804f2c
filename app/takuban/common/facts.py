"""Facts: what happened, as codes and numbers. They are stored as they are and worded when shown."""

from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

LANGUAGES = ("en", "ja", "zh_CN", "zh_TW")


class Fact(Struct, frozen=True, omit_defaults=True):
    """`code` picks a phrase from `render.phrases`. Campaigns store it, so it never changes meaning."""

    code: str
    args: "dict[str, int | str | Fact | tuple[int | str | Fact, ...]]" = {}

    def walk(self) -> "Iterator[int | str | Fact]":
        """This fact and everything inside it."""
        yield self
        for argument in self.args.values():
            for part in argument if isinstance(argument, tuple) else (argument,):
                yield from part.walk() if isinstance(part, Fact) else (part,)


Part = int | str | Fact


def fact(code: str, /, **args: Part | tuple[Part, ...]) -> Fact:
    """A tuple is worded as a list: "a, b, c"."""
    return Fact(code, args)


def joined(parts: Iterable[Part]) -> Fact:
    """Parts written one after the other, with nothing between them."""
    return Fact("joined", {"parts": tuple(parts)})


def verbatim(text: str) -> Fact:
    return Fact("joined", {"parts": (text,)})


class Names(Struct, frozen=True, omit_defaults=True):
    """A name that comes from data, in as many of the four languages as its author gave."""

    en: str = ""
    ja: str = ""
    zh_CN: str = ""
    zh_TW: str = ""

    def spellings(self) -> list[str]:
        return [text for text in astuple(self) if text]

    def pick(self, language: str) -> str:
        sibling = {"zh_CN": self.zh_TW, "zh_TW": self.zh_CN}.get(language)
        return getattr(self, language) or sibling or next(iter(self.spellings()), "")

    def fact(self) -> Fact:
        """A copy for the log, which a later change of the rules must not alter."""
        return Fact("names", {code: text for code in LANGUAGES if (text := getattr(self, code))})
