"""Characteristics as they were at creation, and what age and play have made of them."""

from typing import Literal

from msgspec.structs import replace

from takuban.rules.coc6.investigator import CHARACTERISTICS, CreationRoll, Investigator
from takuban.rules.coc6.life import CharacteristicChange

Cause = Literal["age", "growth"]


def change_of(investigator: Investigator, name: str, cause: Cause) -> int:
    changes = investigator.characteristic_changes
    return sum(one.amount for one in changes if (one.characteristic, one.cause) == (name, cause))


def with_change(investigator: Investigator, name: str, amount: int, cause: Cause) -> Investigator:
    """Move a characteristic by `amount`, and remember why. One that is absent stays so."""
    if name not in investigator.characteristics:
        return investigator
    total = change_of(investigator, name, cause) + amount
    changes = [
        one for one in investigator.characteristic_changes if (one.characteristic, one.cause) != (name, cause)
    ]
    if total:
        changes.append(CharacteristicChange(characteristic=name, amount=total, cause=cause))
    value = investigator.characteristics[name] + amount
    return replace(
        investigator,
        characteristics=investigator.characteristics | {name: value},
        characteristic_changes=tuple(changes),
    )


def _without(investigator: Investigator, *causes: Cause) -> Investigator:
    if not investigator.characteristic_changes:
        return investigator
    values = {
        name: value - sum(change_of(investigator, name, cause) for cause in causes)
        for name, value in investigator.characteristics.items()
    }
    kept = tuple(one for one in investigator.characteristic_changes if one.cause not in causes)
    return replace(investigator, characteristics=values, characteristic_changes=kept)


def at_creation(investigator: Investigator) -> Investigator:
    """With the characteristics that the points were spent under."""
    return _without(investigator, "growth")


def as_rolled(investigator: Investigator) -> Investigator:
    """With the characteristics as they were rolled or bought, before age."""
    return _without(investigator, "growth", "age")


def with_rolled(investigator: Investigator, name: str, value: int) -> Investigator:
    """Set what was rolled or bought. The changes since stay on top of it."""
    since = change_of(investigator, name, "age") + change_of(investigator, name, "growth")
    return replace(investigator, characteristics=investigator.characteristics | {name: value + since})


def with_characteristic(investigator: Investigator, name: str, value: int | None) -> Investigator:
    """A total typed on the sheet. Once creation is over, the difference counts as a change in play."""
    current = investigator.characteristics.get(name)
    if value is None:
        return replace(
            investigator,
            characteristics={key: one for key, one in investigator.characteristics.items() if key != name},
            characteristic_changes=tuple(
                one for one in investigator.characteristic_changes if one.characteristic != name
            ),
        )
    roll = standing_rolls(investigator).get(name)
    # A value that differs from its roll is still being corrected.
    settled = (
        roll.total == as_rolled(investigator).characteristics.get(name) if roll else has_played(investigator)
    )
    if current is not None and settled and investigator.creation_step is None:
        return with_change(investigator, name, value - current, "growth")
    return replace(investigator, characteristics=investigator.characteristics | {name: value})


def standing_rolls(investigator: Investigator) -> dict[str, CreationRoll]:
    """For each characteristic that has one, the roll or swap that it should now show."""
    return {
        roll.subject: roll
        for roll in investigator.creation_rolls
        if not roll.undone and roll.subject in CHARACTERISTICS
    }


def was_made_here(investigator: Investigator) -> bool:
    """Then the sheet shows how it began, as one from another tool does not."""
    guided = investigator.creation_step is not None or investigator.finished_with is not None
    return guided or bool(standing_rolls(investigator))


def has_played(investigator: Investigator) -> bool:
    return (
        bool(investigator.history)
        or any(skill.growth for skill in investigator.skills.values())
        or any(one.cause == "growth" for one in investigator.characteristic_changes)
    )
