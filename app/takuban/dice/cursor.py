"""A position in a typed line, and the errors that point at one."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Protocol

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.messages import Refusal
from takuban.common.text import nearest
from takuban.dice.expressions import Expression, Rounding

# What Japanese and Chinese input methods offer for the keys of ASCII operators.
_SYMBOLS = {
    symbol: plain
    for plain, symbols in {
        "-": "−‐‑‒–—―ーｰ",
        "*": "×✕✖",
        "/": "÷・･",
        ".": "。｡",
        ",": "、､",
        "[": "「｢【〔",
        "]": "」｣】〕",
        "{": "『",
        "}": "』",
        "<": "《〈",
        ">": "》〉",
        "≤": "≦⩽",
        "≥": "≧⩾",
    }.items()
    for symbol in symbols
}
_LONGEST_NAME = 120
_NAME_END = re.compile(r"(?<=\S)(?=[\s+\-*/<>=≤≥≠!),\]{]|[xa][0-9]|$)")
_NAME_END_OR_DIGIT = re.compile(rf"{_NAME_END.pattern}|(?<=[^\s0-9])(?=[0-9])")
_VALUE = re.compile(r":?[0-9]")
_WORD = re.compile(r"[^\s+*/<>=≤≥≠{}-]+")


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    if character in _SYMBOLS:
        return _SYMBOLS[character]
    plain = unicodedata.normalize("NFKC", character).lower()
    return plain if len(plain) == 1 else character


def plain_text(text: str) -> str:
    """The line in lower-case ASCII where it can be, character for character, so that positions agree."""
    return text.lower() if text.isascii() else "".join(map(_plain_character, text))


class Term(Struct, frozen=True):
    """A name that the sheet knows. `worth` is None when the sheet has no value for it."""

    key: str
    label: Fact
    worth: Expression | None


class Vocabulary(Protocol):
    """The names that a line may use."""

    # Some name starts with a digit, so that even a number may be the start of one.
    digit_led: bool

    def find(self, label: str) -> Term | None: ...

    def labels(self) -> Iterable[str]: ...


class Mistake(Refusal):
    """A refusal that points at `text[start:end]`, perhaps with what to write there instead."""

    start = 0
    end = 0
    suggestion: str | None = None
    # By language, the suggested name wherever its spelling is a near miss too.
    spellings: Mapping[str, str] = {}

    def suggest(self, typed: str, vocabulary: Vocabulary, keywords: Iterable[str] = ()) -> None:
        self.suggestion = nearest(typed, [*vocabulary.labels(), *keywords])
        term = vocabulary.find(self.suggestion) if self.suggestion else None
        names = term.label.args.items() if term and term.label.code == "names" else ()
        self.spellings = {code: str(name) for code, name in names if nearest(typed, [str(name)])}


class Mismatch(Mistake):
    """The text stops being a command here. After a space that is no error: it is where the comment starts."""

    # The text here could be a misspelt name.
    wants_name = False


class Cursor:
    def __init__(self, text: str, plain: str, vocabulary: Vocabulary | None, rounding: Rounding) -> None:
        self.text = text
        self.plain = plain
        self.vocabulary = vocabulary
        self.rounding = rounding
        self.at = 0
        # Where each bracket that is still open stands.
        self.opened: list[int] = []
        self.committed = 0
        self.secret = False
        self.repeats = 1
        # A chat bot's dialect: a bare D is a D100, and the comment needs no space before it.
        self.bot = False

    def peek(self) -> str:
        return self.plain[self.at : self.at + 1]

    def done(self) -> bool:
        return self.at >= len(self.plain)

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        match = pattern.match(self.plain, self.at)
        if match:
            self.at = match.end()
        return match

    def skip_spaces(self) -> None:
        while self.peek().isspace():
            self.at += 1

    def commit(self) -> None:
        """The word that starts here belongs to the command: a slip in it must not pass as a comment."""
        self.committed = self.at

    def accept(self, symbol: str) -> bool:
        """Take `symbol`, and any spaces before it."""
        start = self.at
        self.skip_spaces()
        if self.plain.startswith(symbol, self.at):
            self.at += len(symbol)
            return True
        self.at = start
        return False

    def expect(self, symbol: str) -> None:
        if not self.accept(symbol):
            raise self.here(Mismatch("“{symbol}” is missing here.", symbol=symbol))

    def name(self, *, before_digit: bool = False) -> Term | None:
        """Take the longest name that the sheet knows, if one starts here."""
        vocabulary = self.vocabulary
        if vocabulary is None or (self.peek().isdigit() and not vocabulary.digit_led):
            return None
        ending = _NAME_END_OR_DIGIT if before_digit else _NAME_END
        ends = ending.finditer(self.plain, self.at + 1, self.at + _LONGEST_NAME)
        for end in reversed([match.start() for match in ends]):
            if term := vocabulary.find(self.text[self.at : end]):
                self.at = end
                return term
        return None

    def word_end(self) -> int:
        """Where the word that starts here ends. Katakana's long vowel is part of it, though also a minus."""
        end = self.at
        while word := _WORD.match(self.plain, end):
            end = word.end()
            if self.text[end : end + 1] != "ー" or self.plain[end + 1 : end + 2].isdigit():
                break
            end += 1
        return end

    def here(self, mistake: Mistake, start: int | None = None) -> Mistake:
        """Point a mistake at the text from `start` up to here, or else at the word that follows."""
        if start is None:
            mistake.start, mistake.end = self.at, max(self.word_end(), self.at + 1)
        else:
            mistake.start, mistake.end = start, self.at
        return mistake

    def unknown_word(self, *, before_digit: bool = False) -> Mistake:
        end = max(self.word_end(), self.at + 1)
        if before_digit and (value := _VALUE.search(self.plain, self.at + 1, end)):
            end = value.start()
        word = self.text[self.at : end]
        mismatch = Mismatch("“{word}” is neither a command nor a name on the sheet.", word=word)
        mismatch.wants_name, mismatch.start, mismatch.end = True, self.at, end
        return mismatch
