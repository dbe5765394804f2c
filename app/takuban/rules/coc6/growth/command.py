"""`.en`, the chat bots' growth roll."""

import re

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.arithmetic import read_fixed
from takuban.dice.commands import Command
from takuban.dice.cursor import Cursor, Mistake
from takuban.dice.expressions import constant
from takuban.dice.grammar import Form
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6.growth import gains, marks, rolls
from takuban.rules.coc6.growth.state import Mark
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.vocabulary import is_skill
from takuban.rules.tray import GameCommand, Turn

_GIVEN_VALUE = re.compile(r"\s*(?=[0-9])")


class Improve(GameCommand, frozen=True):
    """`.en 侦查`, `.en 侦查 60`. It uses up one of the skill's marks, if there is one."""

    skill: str
    label: Fact
    against: int | None

    def title(self) -> Fact:
        return fact("growth.roll_for", skill=self.label)

    def play(self, turn: Turn, dice: Dice) -> Roll:
        rules = turn.rules
        if self.against is None:
            turn.needs_character()
        own = turn.draft.find(Investigator, turn.actor)
        investigator = own or Investigator()
        held = [mark for mark in investigator.growth.due(hidden=turn.secret) if mark.skill == self.skill]
        if not held and (reason := gains.why_not_growing(rules, investigator, self.skill)):
            raise Refusal(reason.template, **reason.args)
        mark = rolls.in_rolling_order(held)[0] if held else Mark(self.skill, "success")
        attempt = rolls.attempt_for(rules, investigator, mark)
        attempt = replace(
            attempt,
            against=attempt.against if self.against is None else self.against,
            cause=attempt.cause if held else None,
        )
        if own is None:
            thrown = rolls.throw(attempt, dice)
            after = gains.capped(attempt.against, thrown.gain.total if thrown.gain else 0, attempt.cap)
            return rolls.shown(attempt, thrown, attempt.against, after)
        if held:
            turn.draft.put(marks.without_mark(own, mark))
        roll, *mastery = rolls.grow(turn.draft, own.id, [attempt], dice)
        return replace(roll, notes=(*roll.notes, *rolls.in_brief(mastery)))


def _read(cursor: Cursor, _keyword: re.Match[str]) -> Command:
    cursor.bot = True
    cursor.commit()
    start = cursor.at
    if cursor.done():
        raise cursor.here(Mistake("Say which skill grows, as in .en 侦查."))
    term = cursor.name(before_digit=True)
    if term is None:
        raise cursor.unknown_word()
    if not is_skill(term.key):
        raise cursor.here(Mistake("{name} is not a skill, and only skills grow.", name=term.label), start)
    return Improve(term.key, term.label, constant(read_fixed(cursor)) if cursor.take(_GIVEN_VALUE) else None)


GROWTH_FORMS = (Form(re.compile(r"\.en\s*"), _read),)
