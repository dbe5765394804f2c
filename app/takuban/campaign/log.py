"""The log, as entries."""

import time
from collections.abc import Iterator, Sequence

import msgspec
from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.text import fold
from takuban.rules.cast import named_in
from takuban.rules.records import Entry, Record
from takuban.store.faults import decoding, explained
from takuban.store.file import CampaignFile

_DECODER = msgspec.json.Decoder(Entry)
_PAGE = 500


class Logged(Struct, frozen=True):
    id: int
    time: float
    struck: bool
    entry: Entry


class Reveal(Record, frozen=True, kw_only=True):
    """Its id is that of a secret entry that has since been shown to all. The entry itself stays as it was."""

    kind = "reveal"


def code_word(code: str) -> str:
    """How a fact's code appears in an entry's search text, where no folded word can match it."""
    return f" {code.upper()} "


class Log:
    def __init__(self, file: CampaignFile) -> None:
        self._file = file

    def append(self, entry: Entry, *, struck: bool = False) -> int:
        return self._file.log.append(
            time.time(), entry.actor, msgspec.json.encode(entry), _search_text(entry), struck=struck
        )

    def newest(
        self,
        limit: int,
        *,
        after: int = 0,
        before: int | None = None,
        actor: str | None = None,
        words: Sequence[Sequence[str]] = (),
    ) -> list[Logged]:
        """Newest first. Each item of `words` lists alternatives: folded text, or a `code_word`."""
        with explained(self._file.path), decoding(self._file.path):
            rows = self._file.log.newest(limit, after=after, before=before, actor=actor, words=words)
            return [
                Logged(row_id, when, struck, _DECODER.decode(body)) for row_id, when, struck, body in rows
            ]

    def pages(self, *, after: int = 0) -> Iterator[list[Logged]]:
        """The whole log, newest first, a page at a time."""
        before = None
        while page := self.newest(_PAGE, after=after, before=before):
            yield page
            before = page[-1].id


def _search_text(entry: Entry) -> str:
    facts = [entry.title, *entry.notes]
    texts = [entry.actor_name, entry.command, entry.comment]
    for roll in entry.rolls:
        facts += [part for part in (roll.grade(), roll.summary, *roll.notes) if part]
        texts += (
            roll.value if isinstance(roll.value, tuple) else ["" if roll.value is None else str(roll.value)]
        )
    parts = [part for whole in facts for part in whole.walk()]
    ids = {named for whole in facts for named in named_in(whole)}
    texts += [str(part) for part in parts if not isinstance(part, Fact) and part not in ids]
    codes = [code_word(part.code) for part in parts if isinstance(part, Fact)]
    return "\n".join(dict.fromkeys([*map(fold, texts), *codes]))
