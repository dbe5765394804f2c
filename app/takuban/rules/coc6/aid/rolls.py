"""What the acts of this package share: a plain skill check, and its card."""

from takuban.common.facts import Fact
from takuban.dice.expressions import Number, Value, plus
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import skills
from takuban.rules.coc6.checks import Check
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.judging import Situation
from takuban.rules.draft import Draft
from takuban.rules.records import Character, Entry
from takuban.rules.tray import Turn


def skill_label(draft: Draft, investigator_id: str, skill_id: str) -> Fact:
    return skills.name_of(draft.rules, draft.get(Investigator, investigator_id), skill_id).fact()


def roll_skill(
    turn: Turn, skill_id: str, dice: Dice, *, bonus: int = 0, situation: Situation = "ordinary"
) -> Roll:
    """A check like any other, so it takes interference and earns its growth mark."""
    investigator = turn.draft.get(Investigator, turn.needs_character().id)
    label = skill_label(turn.draft, investigator.id, skill_id)
    value = Value(skill_id, label, Number(skills.total_of(turn.rules, investigator, skill_id)))
    check = Check(chance=plus(value, bonus), checked=skill_id, label=label, situation=situation)
    return check.play(turn, dice.of(investigator.id).about(skill_id, label))


def log_roll(turn: Turn, title: Fact, roll: Roll) -> None:
    character = turn.draft.get(Character, turn.needs_character().id)
    turn.draft.log(
        Entry(title=title, actor=character.id, actor_name=character.name, secret=turn.secret, rolls=(roll,))
    )
