"""Who an investigator is, and what has become of them."""

from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact
from takuban.common.messages import N_

BACKGROUND_TOPICS = {
    "story": N_("Life story"),
    "appearance": N_("Appearance"),
    "personality": N_("Personality"),
    "people": N_("Family and friends"),
    "residence": N_("Residence"),
    "education": N_("School and degrees"),
    "scars": N_("Scars and disorders"),
    "encounters": N_("Encounters with the Mythos"),
    "secret": N_("Secret", "background"),
}


class Trait(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A named feature. Its points add to the budgets."""

    name: str = ""
    occupation_points: int = 0
    interest_points: int = 0
    notes: str = ""


class CharacteristicChange(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A part of a characteristic that was not rolled or bought.

    Age is settled at creation, and so counts for the budgets. Growth is any change in play, and does not.
    """

    characteristic: str
    amount: int
    cause: Literal["age", "growth"]


class BackgroundField(Struct, frozen=True, omit_defaults=True, kw_only=True):
    # A key of `BACKGROUND_TOPICS`, or the user's own heading.
    topic: str
    text: str = ""
    # Only the KP sees it.
    secret: bool = False


class HistoryItem(Struct, frozen=True, omit_defaults=True, kw_only=True):
    """A scenario played, or anything else worth remembering."""

    title: str = ""
    # As 2026-12-25, or empty.
    date: str = ""
    facts: tuple[Fact, ...] = ()
    notes: str = ""
