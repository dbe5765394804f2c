"""The steps that end a scenario. Each is one action for all whom it names, with their dice due at once."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6.growth import gains, rolls, settings
from takuban.rules.coc6.growth.mythos import add_mythos
from takuban.rules.coc6.growth.parts import Part, Step
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.draft import Draft, Procedure
from takuban.rules.engine import Gauge
from takuban.rules.gauges import set_gauge
from takuban.rules.ruleset import Ruleset

MOST_WEEKS = 52


class RollMarks(Procedure, frozen=True, kw_only=True, tag="coc6.roll_marks"):
    characters: tuple[str, ...]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        dice.each(self.characters, lambda actor, own: self._roll(draft, actor, own.of(actor)))
        return fact("ending.growth")

    def _roll(self, draft: Draft, actor: str, dice: Dice) -> None:
        investigator = draft.get(Investigator, actor)
        due = rolls.in_rolling_order(investigator.growth.due())
        if due:
            attempts = [rolls.attempt_for(draft.rules, investigator, mark) for mark in due]
            draft.put(gains.with_growth(investigator, marks=()))
            gains.log_card(draft, actor, fact("ending.growth"), rolls.grow(draft, actor, attempts, dice))


class Lesson(Struct, frozen=True):
    """What one investigator learnt of the Mythos."""

    amount: int
    first_scenario: bool
    maddened: bool


class AwardMythos(Procedure, frozen=True, kw_only=True, tag="coc6.award_mythos"):
    lessons: dict[str, Lesson]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        for actor, lesson in self.lessons.items():
            _once(draft, actor, "mythos")
            draft.put(replace(draft.get(Part, actor), first_scenario=lesson.first_scenario))
            investigator = draft.get(Investigator, actor)
            ever = investigator.growth.ever_maddened or lesson.maddened
            draft.put(gains.with_growth(investigator, maddened=lesson.maddened, ever_maddened=ever))
            if changes := add_mythos(draft, actor, lesson.amount):
                draft.note(fact("about", name=name_of(investigator), what=changes), investigator)
        return fact("ending.mythos")


class RewardSan(Procedure, frozen=True, kw_only=True, tag="coc6.reward_san"):
    # Dice or a number for each investigator; empty for none.
    rewards: dict[str, str]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        title = fact("ending.reward")

        def reward(actor: str, own: Dice) -> None:
            _once(draft, actor, "reward")
            if formula := self.rewards[actor].strip():
                worked = gains.rolled(formula, own.of(actor).about("reward", title))
                gains.log_card(draft, actor, title, [gains.reward_san(draft, actor, worked)])

        dice.each(self.rewards, reward)
        return title


class Rest(Procedure, frozen=True, kw_only=True, tag="coc6.rest"):
    """MP comes back in full. So does HP, unless the weeks are counted."""

    characters: tuple[str, ...]
    weeks: int | None = None

    def run(self, draft: Draft, dice: Dice) -> Fact:
        dice.each(self.characters, lambda actor, own: self._rest(draft, actor, own.of(actor)))
        return fact("ending.healing")

    def _rest(self, draft: Draft, actor: str, dice: Dice) -> None:
        _once(draft, actor, "healing")
        rules, investigator = draft.rules, draft.get(Investigator, actor)
        changes, rolled = [], []
        for gauge in run_down(rules, investigator):
            sheet, full = draft.get(Investigator, actor), gauge.maximum or 0
            if gauge.key == "hp" and self.weeks:
                why = fact("ending.weeks", count=self.weeks)
                formula = "+".join([f"({rules[settings.WEEKLY_HEALING]})"] * self.weeks)
                worked = gains.rolled(formula, dice.about("hp", why))
                healed = set_gauge(draft, sheet, "hp", gains.capped(gauge.value or 0, worked.total, full))
                rolled.append(gains.worked_roll(worked, healed, why))
            else:
                changes.append(set_gauge(draft, sheet, gauge.key, full))
        if rolled:
            gains.log_card(draft, actor, fact("ending.healing"), rolled, *changes)
        elif changes:
            draft.note(fact("about", name=name_of(investigator), what=tuple(changes)), investigator)


def run_down(rules: Ruleset, investigator: Investigator) -> list[Gauge]:
    """The gauges that rest would restore."""
    return [
        gauge
        for gauge in rules.engine.gauges(rules, investigator)
        if gauge.key in ("hp", "mp") and gauge.value is not None and gauge.value < (gauge.maximum or 0)
    ]


def _once(draft: Draft, actor: str, step: Step) -> None:
    part = draft.get(Part, actor)
    if step in part.done:
        name = name_of(draft.get(Investigator, actor))
        raise Refusal("{name} has had this already. Undo it to do it again.", name=name)
    draft.put(replace(part, done=(*part.done, step)))
