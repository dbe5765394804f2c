"""What a roll came to, in the form that the log stores."""

from typing import Literal

from msgspec import Struct

from takuban.common.facts import Fact, fact

Origin = Literal["app", "real", "corrected"]


class Die(Struct, frozen=True, array_like=True, omit_defaults=True):
    sides: int
    face: int
    origin: Origin = "app"
    # False for a die that was dropped, or that is no success where successes are counted.
    counts: bool = True
    # The place, among the dice of the same roll, of the die that earned this one.
    added_by: int | None = None
    # For the referee alone, even on an open card.
    secret: bool = False


class Roll(Struct, frozen=True, omit_defaults=True, kw_only=True):
    dice: tuple[Die, ...] = ()
    value: int | str | tuple[str, ...] | None = None
    target: int | None = None
    success: bool | None = None
    critical: bool = False
    special: bool = False
    fumble: bool = False
    # Stands in for the plain grade, such as "Malfunction" for "Failure".
    verdict: Fact | None = None
    # The verdict is bad news even after a success, as insanity is.
    dire: bool = False
    # The result in words where the bare value would not explain itself, such as "3 successes".
    summary: Fact | None = None
    # Notes are always shown; reasons appear when the card is opened.
    notes: tuple[Fact, ...] = ()
    reasons: tuple[Fact, ...] = ()
    # The id of the sheet's value that was checked.
    checked: str | None = None
    # The chances of success, critical and fumble before the roll, for the statistics.
    expected: tuple[float, float, float] | None = None
    # A game's own results, which `takuban roll --json` passes on.
    extra: dict[str, bool | int | str | tuple[str, ...]] = {}

    def grade(self) -> Fact | None:
        """The one word for how it went, if it was judged at all."""
        if self.verdict or self.success is None:
            return self.verdict
        return grade_fact(self.success, self.critical, self.special, self.fumble)


def grade_fact(success: bool, critical: bool, special: bool, fumble: bool) -> Fact:
    if critical or fumble:
        return fact("grade.critical") if critical else fact("grade.fumble")
    if special:
        return fact("grade.special")
    return fact("grade.success") if success else fact("grade.failure")
