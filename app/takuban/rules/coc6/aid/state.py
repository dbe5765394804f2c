"""What a sheet remembers of its wounds, besides the hit points."""

from msgspec import Struct


class Health(Struct, frozen=True, kw_only=True, omit_defaults=True):
    untreated_wounds: int = 0
    # These two mean something only while HP is 0 or less.
    rounds_dying: int = 0
    dead: bool = False
