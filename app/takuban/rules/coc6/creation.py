"""Rolling a new investigator's characteristics."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Worked
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.investigator import CHARACTERISTICS, CreationRoll, Investigator
from takuban.rules.coc6.sheet_settings import CHARACTERISTIC_DICE
from takuban.rules.draft import Draft, Procedure
from takuban.rules.records import Entry, new_id


class RollCharacteristics(Procedure, frozen=True, kw_only=True, tag="coc6.characteristics"):
    character: str
    which: tuple[str, ...] = CHARACTERISTICS

    def run(self, draft: Draft, dice: Dice) -> Fact:
        investigator = draft.get(Investigator, self.character)

        def roll(name: str, own: Dice) -> Worked:
            formula = parse_formula(draft.rules[CHARACTERISTIC_DICE[name]])
            return expressions.roll(formula, own.about(name, verbatim(name)))

        rolled = dict(zip(self.which, dice.of(investigator.id).each(self.which, roll), strict=True))
        record = [
            CreationRoll(id=new_id(), subject=name, dice=one.dice, total=one.total)
            for name, one in rolled.items()
        ]
        draft.put(
            replace(
                investigator,
                characteristics=investigator.characteristics
                | {name: one.total for name, one in rolled.items()},
                creation_rolls=(*investigator.creation_rolls, *record),
            )
        )
        rolls = tuple(
            Roll(
                dice=one.dice,
                value=one.total,
                summary=verbatim(f"{name} {one.total}"),
                reasons=(fact("working", working=one.working, total=one.total),),
            )
            for name, one in rolled.items()
        )
        title = fact("characteristics")
        draft.log(Entry(title=title, actor=investigator.id, actor_name=investigator.name, rolls=rolls))
        return fact("undo.roll", what=title)
