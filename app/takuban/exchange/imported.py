"""What reading a file gives."""

from msgspec import Struct

from takuban.common.messages import Message
from takuban.rules.records import Character
from takuban.rules.ruleset import StoredRules


class Trip(Struct, frozen=True, kw_only=True):
    """What a file says of itself when a player hands it in, or a referee returns it."""

    returned: bool
    # Names this version of the sheet.
    version: str
    # The versions that it has grown out of.
    follows: tuple[str, ...] = ()


class Imported(Struct, frozen=True):
    character: Character
    # What the file holds that the sheet has no place for, in the file's own words. A clean import has none.
    # It is in the sheet's notes too.
    unread: tuple[str, ...] = ()
    # The picture's file, as it came: it has not been decoded.
    portrait: bytes | None = None
    # What the user should be told. A clean import has none.
    notices: tuple[Message, ...] = ()
    # Only Takuban's own file has these, and only its character keeps the id that it had.
    made_under: StoredRules | None = None
    trip: Trip | None = None
    # What was changed to bring it from the 7th edition. Empty for any other sheet.
    conversion: tuple[Message, ...] = ()
