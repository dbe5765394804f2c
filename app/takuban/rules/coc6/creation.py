"""Making an investigator: the steps, and the rolls that stay on the sheet."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import get_args

from msgspec import field
from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined, verbatim
from takuban.common.messages import Message, Refusal
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Worked
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import creation_settings as settings
from takuban.rules.coc6.characteristics import (
    as_rolled,
    has_played,
    standing_rolls,
    was_made_here,
    with_rolled,
)
from takuban.rules.coc6.investigator import CHARACTERISTICS, CreationRoll, Investigator, Step
from takuban.rules.coc6.occupation_settings import SECRET_CRIMINALS
from takuban.rules.coc6.sheet_settings import CHARACTERISTIC_DICE
from takuban.rules.coc6.skills import interest_budget, occupation_budget, total_of, unsplit_points
from takuban.rules.draft import Draft, Procedure
from takuban.rules.records import Entry, new_id
from takuban.rules.ruleset import Ruleset

WEALTH = "wealth"


def steps(rules: Ruleset) -> list[Step]:
    """Those that these rules give something to do."""
    adjustable = rules[settings.METHOD] != "buy" and (rules[settings.REROLLS] or rules[settings.SWAPS])
    wanted = {"reroll": adjustable, "wealth": rules[settings.WEALTH_DICE]}
    return [step for step in get_args(Step) if wanted.get(step, True)]


def finished(rules: Ruleset, investigator: Investigator) -> Investigator:
    values = {
        key: total_of(rules, investigator, key) - skill.growth for key, skill in investigator.skills.items()
    }
    return replace(investigator, creation_step=None, finished_with=values)


def loose_ends(rules: Ruleset, investigator: Investigator) -> Iterator[Message]:
    if has_played(investigator) or not was_made_here(investigator):
        return
    lacking: list[Fact | str] = [] if investigator.name else [fact("field.name")]
    lacking += [one for one in CHARACTERISTICS if one not in investigator.characteristics]
    if rules[settings.WEALTH_DICE] and investigator.wealth is None:
        lacking.append(fact(WEALTH))
    if not investigator.occupation:
        lacking.append(fact("occupation"))
    if investigator.age is None:
        lacking.append(fact("age"))
    if lacking:
        yield Message("Not filled in yet: {fields}.", fields=tuple(lacking))
    # A bare total does not show which points paid for it.
    if all(unsplit_points(rules, investigator, key) <= 0 for key in investigator.skills):
        for budget, title in (
            (occupation_budget(rules, investigator), fact("occupation_points")),
            (interest_budget(rules, investigator), fact("interest_points")),
        ):
            if (left := (budget.allowed or 0) - budget.spent) > 0:
                yield Message("{points}: {count} not yet spent.", points=title, count=left)


def flags_in_use(rules: Ruleset) -> list[str]:
    """The sheet's flags that these rules read."""
    read = {
        "beginner": rules[settings.BEGINNER_CAP],
        "table_only": rules[settings.TABLE_ONLY_FREEDOMS],
        "secret_criminal": not rules[SECRET_CRIMINALS],
    }
    return [flag for flag, used in read.items() if used]


def dice_range(rules: Ruleset, name: str) -> tuple[int, int]:
    return _bounds(rules[CHARACTERISTIC_DICE[name]])


@lru_cache(maxsize=64)
def _bounds(formula: str) -> tuple[int, int]:
    return expressions.bounds(parse_formula(formula))


def is_bought(rules: Ruleset, investigator: Investigator) -> bool:
    method = rules[settings.METHOD]
    return method == "buy" or (method == "either" and not standing_rolls(investigator))


def bought_total(investigator: Investigator) -> int:
    return sum(as_rolled(investigator).characteristics.get(name, 0) for name in CHARACTERISTICS)


def rerolls_used(investigator: Investigator, subjects: Iterable[str] = CHARACTERISTICS) -> int:
    """Every roll after a subject's first. An undone one was seen, and counts; a corrected face does not."""
    attempts = {
        (roll.subject, roll.action or roll.id)
        for roll in investigator.creation_rolls
        if not roll.swapped_with
    }
    counts = Counter(subject for subject, _ in attempts)
    return sum(max(0, counts[subject] - 1) for subject in subjects)


def rerolls_left(rules: Ruleset, investigator: Investigator) -> int | None:
    """None where there is no limit. Below 0 when too many were used."""
    limit = rules[settings.REROLLS]
    return None if limit == settings.UNLIMITED else limit - rerolls_used(investigator)


def swaps_used(investigator: Investigator) -> int:
    return len({roll.action for roll in investigator.creation_rolls if roll.swapped_with and not roll.undone})


def swaps_left(rules: Ruleset, investigator: Investigator) -> int | None:
    limit = rules[settings.SWAPS]
    return None if limit == settings.UNLIMITED else limit - swaps_used(investigator)


def swapped(investigator: Investigator, first: str, second: str) -> Investigator:
    standing, values = standing_rolls(investigator), as_rolled(investigator).characteristics
    if first == second or not {first, second} <= standing.keys() & values.keys():
        raise Refusal("Choose two different characteristics that have been rolled.")
    action = new_id()
    for name, other in ((first, second), (second, first)):
        total = standing[other].total
        record = CreationRoll(
            id=new_id(), subject=name, dice=(), total=total, action=action, swapped_with=other
        )
        investigator = replace(
            with_rolled(investigator, name, values[other]),
            creation_rolls=(*investigator.creation_rolls, record),
        )
    return investigator


def income(rules: Ruleset, wealth: int | None) -> Fact | None:
    """The yearly income for a wealth roll, with its unit."""
    rows = sorted(rules[settings.INCOME].values(), key=lambda row: row.up_to)
    if wealth is None or not rows:
        return None
    row = next((row for row in rows if wealth <= row.up_to), rows[-1])
    return joined((str(row.income), rules[settings.INCOME_UNIT].fact()))


def _recorded(investigator: Investigator, action: str, subject: str, worked: Worked) -> Investigator:
    roll = CreationRoll(id=new_id(), subject=subject, dice=worked.dice, total=worked.total, action=action)
    rolls = investigator.creation_rolls
    # Correcting one face plays the whole action again. The rolls that it left alone come back as they were.
    again = [
        replace(roll, id=old.id) if replace(roll, id=old.id, undone=True) == old else old for old in rolls
    ]
    return replace(investigator, creation_rolls=tuple(again) if tuple(again) != rolls else (*rolls, roll))


def _logged(worked: Worked, summary: Fact) -> Roll:
    reason = fact("working", working=worked.working, total=worked.total)
    return Roll(dice=worked.dice, value=worked.total, summary=summary, reasons=(reason,))


class RollCharacteristics(Procedure, frozen=True, kw_only=True, tag="coc6.characteristics"):
    character: str
    which: tuple[str, ...] = CHARACTERISTICS
    action: str = field(default_factory=new_id)

    def run(self, draft: Draft, dice: Dice) -> Fact:
        investigator = draft.get(Investigator, self.character)
        used_before = rerolls_used(investigator)

        def roll(name: str, own: Dice) -> Worked:
            formula = parse_formula(draft.rules[CHARACTERISTIC_DICE[name]])
            return expressions.roll(formula, own.about(name, verbatim(name)))

        rolled = dict(zip(self.which, dice.of(investigator.id).each(self.which, roll), strict=True))
        for name, one in rolled.items():
            investigator = _recorded(with_rolled(investigator, name, one.total), self.action, name, one)
        draft.put(investigator)
        title, used = fact("characteristics"), rerolls_used(investigator)
        draft.log(
            Entry(
                title=title,
                actor=investigator.id,
                actor_name=investigator.name,
                rolls=tuple(_logged(one, verbatim(f"{name} {one.total}")) for name, one in rolled.items()),
                notes=(fact("rerolls_used", count=used),) if used > used_before else (),
            )
        )
        return fact("undo.roll", what=title)


class RollWealth(Procedure, frozen=True, kw_only=True, tag="coc6.wealth"):
    character: str
    action: str = field(default_factory=new_id)

    def run(self, draft: Draft, dice: Dice) -> Fact:
        investigator = draft.get(Investigator, self.character)
        if not draft.rules[settings.WEALTH_DICE]:
            raise Refusal("These rules have no wealth roll.")
        title = fact("wealth")
        formula = parse_formula(draft.rules[settings.WEALTH_DICE])
        worked = expressions.roll(formula, dice.of(investigator.id).about(WEALTH, title))
        draft.put(_recorded(replace(investigator, wealth=worked.total), self.action, WEALTH, worked))
        earned = income(draft.rules, worked.total)
        draft.log(
            Entry(
                title=title,
                actor=investigator.id,
                actor_name=investigator.name,
                rolls=(_logged(worked, verbatim(str(worked.total))),),
                notes=(fact("yearly_income", amount=earned),) if earned else (),
            )
        )
        return fact("undo.roll", what=title)
