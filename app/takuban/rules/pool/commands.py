"""The game's commands that are not pools: initiative, and damage of a named kind."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.commands import Sum
from takuban.dice.expressions import Chain, Handful, Number, Step
from takuban.dice.odds import Odds
from takuban.dice.problems import Solver
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.gauges import Change
from takuban.rules.pool import health
from takuban.rules.pool.combat_settings import INITIATIVE_DIE
from takuban.rules.pool.names import DERIVED_NAMES
from takuban.rules.pool.sheet import Reincarnator, Wounds
from takuban.rules.pool.values import intact_of, term_of
from takuban.rules.tray import GameCommand, Turn


def _sheet(turn: Turn) -> Reincarnator:
    return turn.draft.get(Reincarnator, turn.needs_character().id)


class Initiative(GameCommand, frozen=True):
    """`先攻+2` or `.ri+2`."""

    added: tuple[Step, ...] = ()

    def title(self) -> Fact:
        return DERIVED_NAMES["initiative"].fact()

    def dice_count(self) -> int:
        return 1

    def modified(self, amount: int) -> "Initiative":
        return replace(self, added=(*self.added, Step("+" if amount > 0 else "-", Number(abs(amount)))))

    def play(self, turn: Turn, dice: Dice) -> Roll:
        return self._sum(turn).roll(dice)

    def odds(self, turn: Turn, solve: Solver) -> Odds:
        return self._sum(turn).odds(solve)

    def _sum(self, turn: Turn) -> Sum:
        own = Step("+", term_of(turn.rules, _sheet(turn), "initiative"))
        return Sum(Chain(Handful(1, turn.rules[INITIATIVE_DIE]), (own, *self.added)))


class Wounding(Change, frozen=True):
    """`:HP-2B 1L`"""

    damage: Wounds

    def play(self, turn: Turn, dice: Dice) -> Roll:
        rules, before = turn.rules, _sheet(turn)
        after = health.hurt(rules, before, self.damage)
        turn.draft.put(after)
        intact, left = intact_of(rules, before), intact_of(rules, after)
        outcome = (health.boxes_now(rules, after), *health.new_states(rules, before, after))
        return Roll(
            value=left,
            summary=fact("changed", what=self.label, before=intact, after=left),
            notes=(fact("pool.leading_to", what=health.worded(self.damage), outcome=outcome),),
            extra={"change": left - intact},
        )
