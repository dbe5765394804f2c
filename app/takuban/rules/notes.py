"""The referee's notes and the players' handouts."""

from functools import lru_cache

from takuban.common.text import fold
from takuban.rules.draft import State
from takuban.rules.records import Record

MOST_PICTURES = 24

# Each key that is typed into the search looks through every note again.
_folded = lru_cache(maxsize=256)(fold)


class Note(Record, frozen=True, kw_only=True):
    kind = "note"

    title: str = ""
    text: str = ""
    # Hashes of pictures in the campaign.
    pictures: tuple[str, ...] = ()
    # Meant for the players' eyes.
    handout: bool = False
    order: int = 0


def notes_of(state: State, search: str = "") -> list[Note]:
    """Those that hold every word of `search`: the referee's own first, then the handouts."""
    notes = list(state.records(Note).values())
    for word in map(fold, search.split()):
        notes = [note for note in notes if word in fold(note.title) or word in _folded(note.text)]
    return sorted(notes, key=lambda note: (note.handout, note.order, note.id))
