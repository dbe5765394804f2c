"""Lengths of game time. What runs out keeps its time left, so that it travels with a sheet."""

from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR

_LONGEST_IN_MINUTES = 3 * HOUR


class Elapsed(Struct, frozen=True):
    """Time that has passed. `rounds` is how many combat rounds those seconds were, if they were any."""

    seconds: int
    rounds: int = 0

    def fact(self) -> Fact:
        return rounds_fact(self.rounds) if self.rounds else span_fact(self.seconds)


class Countdown(Struct, frozen=True, omit_defaults=True):
    seconds: Annotated[int, Meta(ge=1)]
    # What a combat round takes off, for something that is counted in rounds too.
    round_worth: Annotated[int, Meta(ge=0)] = 0

    def after(self, elapsed: Elapsed) -> Self | None:
        """None once it has run out."""
        spent = elapsed.rounds * self.round_worth or elapsed.seconds
        return replace(self, seconds=self.seconds - spent) if spent < self.seconds else None

    @property
    def rounds(self) -> int:
        return -(-self.seconds // self.round_worth) if self.round_worth else 0

    def fact(self) -> Fact:
        if not self.round_worth:
            return span_fact(self.seconds)
        if self.round_worth < MINUTE:
            return rounds_fact(self.rounds)
        return fact("time.either", time=span_fact(self.seconds), rounds=rounds_fact(self.rounds))


def rounds_fact(count: int) -> Fact:
    return fact("time.round") if count == 1 else fact("time.rounds", count=count)


def span_fact(seconds: int) -> Fact:
    """In its two largest units, a started minute counting as a whole one."""
    minutes = -(-seconds // MINUTE)
    hours, odd_minutes = divmod(minutes, 60)
    days, odd_hours = divmod(hours, 24)
    if days:
        large = fact("time.day") if days == 1 else fact("time.days", count=days)
        return joined((large, " ", fact("time.hours", count=odd_hours))) if odd_hours else large
    if hours and not odd_minutes:
        return fact("time.hours", count=hours)
    if seconds < _LONGEST_IN_MINUTES:
        return fact("time.minutes", count=minutes)
    return joined((fact("time.hours", count=hours), " ", fact("time.minutes", count=odd_minutes)))
