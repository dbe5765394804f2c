"""What a sheet remembers about its growth."""

from typing import Literal

from msgspec import Struct

Kind = Literal["critical", "fumble", "special", "base_value", "success"]

# A roll earns a mark of the first kind that fits it: a critical at base value is a critical's.
KINDS: tuple[Kind, ...] = ("critical", "fumble", "special", "base_value", "success")


class Mark(Struct, frozen=True, omit_defaults=True):
    skill: str
    kind: Kind
    # From a secret roll: players learn of it when the scenario ends.
    hidden: bool = False
    # Already rolled for. It stays to the scenario's end, so that the skill earns no second one.
    spent: bool = False


class Growth(Struct, frozen=True, omit_defaults=True, kw_only=True):
    marks: tuple[Mark, ...] = ()
    scenarios_finished: int = 0
    # Whether the Mythos has driven them insane: at any time, and since they last finished a scenario.
    ever_maddened: bool = False
    maddened: bool = False
    # The growth between scenarios has been taken since they last finished one.
    grown_between: bool = False
    # University years that were rolled and wait for their skills to be chosen. True for a good year.
    university_years: tuple[bool, ...] = ()

    def due(self, *, hidden: bool = True) -> list[Mark]:
        """The marks that wait for their rolls. Players see them without the hidden ones."""
        return [mark for mark in self.marks if not mark.spent and (hidden or not mark.hidden)]
