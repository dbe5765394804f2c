"""What reading a file gives."""

from msgspec import Struct

from takuban.common.messages import Message
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules


class Imported(Struct, frozen=True):
    character: Character
    # What the file holds that the sheet has no place for, in the file's own words. A clean import has none.
    # It is in the sheet's notes too.
    unread: tuple[str, ...] = ()
    # The picture's file, as it came: it has not been decoded.
    portrait: bytes | None = None
    # What the user should be told, such as what a conversion changed. A clean import has none.
    notices: tuple[Message, ...] = ()
    # Only Takuban's own file has these, and only its character keeps the id that it had.
    made_under: StoredRules | None = None
