"""Secret Psychology: an open question, a secret roll, and the KP's open answer."""

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.common.text import storable
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6.aid.rolls import log_roll, roll_skill, skill_label
from takuban.rules.coc6.aid.settings import PSYCHOLOGY
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.draft import Draft, Procedure
from takuban.rules.records import Record
from takuban.rules.tray import Turn


class Reading(Record, frozen=True, kw_only=True):
    """A question that waits for the KP's answer. Its id is that of who asked."""

    kind = "reading"

    question: str
    success: bool
    grade: Fact


class ReadSomeone(Procedure, frozen=True, kw_only=True, tag="psychology"):
    askers: tuple[str, ...]
    question: str

    def run(self, draft: Draft, dice: Dice) -> Fact:
        question = storable(self.question).strip()
        if not question:
            raise Refusal("Say whose words, which, and what the player wants to know.")

        def read(asker_id: str, own: Dice) -> None:
            asker, turn = draft.get(Investigator, asker_id), Turn(draft, asker_id, secret=True)
            roll = roll_skill(turn, PSYCHOLOGY, own)
            draft.note(fact("act.asks", name=name_of(asker), question=question), asker)
            log_roll(turn, skill_label(draft, asker_id, PSYCHOLOGY), roll)
            grade = roll.grade() or fact("grade.failure")
            draft.put(Reading(id=asker_id, question=question, success=bool(roll.success), grade=grade))

        dice.each(self.askers, read)
        return fact("undo.roll", what=fact("act.psychology"))


class AnswerReading(Procedure, frozen=True, kw_only=True, tag="psychology_answer"):
    """With no text, the answer was given aloud and nothing is logged."""

    asker: str
    answer: str

    def run(self, draft: Draft, dice: Dice) -> Fact:
        draft.delete(draft.get(Reading, self.asker))
        asker = draft.get(Investigator, self.asker)
        if answer := storable(self.answer).strip():
            draft.note(fact("act.answer", name=name_of(asker), answer=answer), asker)
        return fact("undo.answer")
