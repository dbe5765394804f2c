"""Finding the dice commands in a line of prose."""

import re
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.messages import Refusal
from takuban.dice.commands import Calculation, Counted
from takuban.dice.cursor import Term, Vocabulary, plain_text
from takuban.dice.expressions import Number
from takuban.dice.grammar import Line, parse
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import grammar_for

_BRACKETED = re.compile(r"[【〈《\[]([^【】〈〉《》\[\]]{1,60})[】〉》\]]|[<＜]([^<>＜＞]{1,60})[>＞]")
_MODIFIER = re.compile(r"[+\-*/][0-9]{1,3}(?![0-9a-z])")
_ADDRESS = re.compile(r"[a-z]{2,8}://[!-~]+")
# It starts a word, and has a digit or a {value} in its first two.
_START = re.compile(r"(?<![a-z0-9])(?=[.:]?[a-z]{0,12} ?[a-z0-9<>=(*+\-]{0,8}[0-9{])[.:a-z0-9]")
_RUN = re.compile(r"(?:[a-z0-9+\-*/<>=≤≥(),.:#\[\] ]|\{[^{}]{1,40}\}){1,80}")
_NO_ROLL = re.compile(r"s?[0-9]+d|[^0-9{]*")
_TRAILING = " .,:-)]"


class Link(Struct, frozen=True):
    start: int
    end: int
    command: str


class _AnySheet:
    """Every name has a value, since a note is written before it is known who will roll."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.digit_led = vocabulary.digit_led

    def find(self, label: str) -> Term | None:
        term = self._vocabulary.find(label)
        return term and replace(term, worth=Number(1))

    def labels(self) -> tuple[str, ...]:
        return ()


class LinkFinder:
    """`character` adds the names of their own skills."""

    def __init__(self, rules: Ruleset, character: Character | None = None) -> None:
        self._idioms = rules.engine.idioms
        self._grammar = grammar_for(rules, _AnySheet(rules.engine.vocabulary(rules, character)))

    def links(self, text: str) -> list[Link]:
        plain = plain_text(text)
        found: list[Link] = []
        taken = [match.span() for match in _ADDRESS.finditer(text)]
        for link in (*self._idiomatic(plain), *self._bracketed(text, plain), *self._written(text, plain)):
            if all(link.end <= start or end <= link.start for start, end in taken):
                found.append(link)
                taken.append((link.start, link.end))
        return sorted(found, key=lambda link: link.start)

    def _idiomatic(self, plain: str) -> Iterator[Link]:
        for pattern, template in self._idioms:
            for match in pattern.finditer(plain):
                command = match.expand(template).upper()
                if self._line(command):
                    yield Link(match.start(), match.end(), command)

    def _bracketed(self, text: str, plain: str) -> Iterator[Link]:
        """A modifier may follow the closing bracket, as in 〈目星〉-20."""
        for match in _BRACKETED.finditer(text):
            modifier = _MODIFIER.match(plain, match.end())
            for suffix in (modifier[0], "") if modifier else ("",):
                line = self._line((match[1] or match[2]) + suffix)
                if line and not line.comment:
                    yield Link(match.start(), match.end() + len(suffix), line.written)
                    break

    def _written(self, text: str, plain: str) -> Iterator[Link]:
        end = 0
        for start in (match.start() for match in _START.finditer(plain)):
            run = _RUN.match(plain, start) if start >= end else None
            line = self._longest(text[start : run.end()], run[0]) if run else None
            if line and not _NO_ROLL.fullmatch(plain_text(line.written)):
                end = start + len(line.written)
                yield Link(start, end, line.written)

    def _longest(self, text: str, plain: str) -> Line | None:
        """Punctuation may touch the command's end, as in "takes 1D6, then"."""
        stops = sorted(
            {match.start() for match in re.finditer(r"[.,:)\]](?![0-9a-z])|\)(?=.)|-$", plain)}
            # No space follows these, so the next command may touch them.
            | {match.start() for match in re.finditer("[、。，]", text)}
        )
        for stop in dict.fromkeys((len(plain), len(plain.rstrip(_TRAILING)), *reversed(stops[:4]))):
            if line := self._line(text[:stop]):
                return line
        return None

    def _line(self, text: str) -> Line | None:
        try:
            line = parse(text, self._grammar)
        except Refusal:
            return None
        # Rooms and models have names such as C4 and 2B1.
        command = line.command
        return (
            None
            if isinstance(command, Calculation) or (isinstance(command, Counted) and not command.success)
            else line
        )
