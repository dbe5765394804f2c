"""What a sheet remembers of its sanity, besides the number."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from takuban.common.facts import Fact
from takuban.rules.countdown import Countdown

# "over" has run its time and still waits for its treatment rolls. "carried" is an after-effect in the
# scenario that follows its treatment, at whose end it goes.
Stage = Literal["active", "lifted", "over", "after_effect", "carried"]

# Each month is a roll of its own in treatment.
MOST_MONTHS = 120


class Bout(Struct, frozen=True, kw_only=True):
    """Temporary insanity."""

    symptom: Fact
    left: Countdown


class Illness(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Indefinite insanity."""

    symptom: Fact
    months: Annotated[int, Meta(ge=1, le=MOST_MONTHS)]
    stage: Stage = "active"
    left: Countdown | None = None
    # How much longer it stays lifted.
    relief: Countdown | None = None


class Sanity(Struct, frozen=True, kw_only=True, omit_defaults=True):
    # SAN at the last reset. None until play begins.
    baseline: int | None = None
    # Since then, whatever was regained.
    lost: int = 0
    # Indefinite insanity strikes once between resets.
    struck: bool = False
    bout: Bout | None = None
    illnesses: tuple[Illness, ...] = ()
