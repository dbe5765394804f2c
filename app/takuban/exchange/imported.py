"""What reading a file gives."""

from msgspec import Struct

from takuban.rules.records import Character


class Imported(Struct, frozen=True):
    character: Character
    # What the file holds that the sheet has no place for, in the file's own words. A clean import has none.
    unread: tuple[str, ...] = ()
