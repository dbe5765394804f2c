"""Actions on notes and handouts."""

from collections.abc import Sequence

from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.rules.notes import MOST_PICTURES, Note

_LONGEST_HEADING = 40


def add(campaign: Campaign, note: Note) -> str:
    last = max((other.order for other in campaign.records(Note).values()), default=0)
    with campaign.edit(fact("undo.new_note")) as draft:
        draft.put(replace(note, order=last + 1))
    return note.id


def heading_of(text: str) -> str:
    """A pasted text's first line, if it is short enough to be its title."""
    first = text.strip().partition("\n")[0].strip()
    return first if len(first) <= _LONGEST_HEADING else ""


def update(campaign: Campaign, note: Note) -> None:
    with campaign.edit(fact("undo.edit", what=title_of(note))) as draft:
        draft.put(note)


def attach(campaign: Campaign, note: Note, pictures: Sequence[bytes]) -> None:
    if len(note.pictures) + len(pictures) > MOST_PICTURES:
        raise Refusal("A note can hold {limit} pictures at most.", limit=MOST_PICTURES)
    with campaign.atomically():
        added = map(campaign.file.add_picture, pictures)
        update(campaign, replace(note, pictures=tuple(dict.fromkeys((*note.pictures, *added)))))


def swap(campaign: Campaign, note: Note, other: Note) -> None:
    with campaign.edit(fact("undo.edit", what=title_of(note))) as draft:
        draft.put(replace(note, order=other.order))
        draft.put(replace(other, order=note.order))


def remove(campaign: Campaign, note: Note) -> None:
    with campaign.edit(fact("undo.remove", name=title_of(note))) as draft:
        draft.delete(note)


def title_of(note: Note) -> Fact | str:
    return note.title or fact("note.untitled")
