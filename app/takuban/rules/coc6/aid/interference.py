"""Rolling a skill to help or hinder someone's next check."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.expressions import divide
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6 import skills
from takuban.rules.coc6.aid import settings
from takuban.rules.coc6.aid.influence import influenced, label_of
from takuban.rules.coc6.aid.rolls import log_roll, roll_skill, skill_label
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.draft import Draft, Procedure
from takuban.rules.tray import Turn


class Interfere(Procedure, frozen=True, kw_only=True, tag="interfere"):
    actor: str
    target: str
    skill: str
    hinder: bool = False
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        turn = Turn(draft, self.actor, self.secret)
        act = fact("act.hindrance") if self.hinder else fact("act.help")
        title = fact("about", name=act, what=skill_label(draft, self.actor, self.skill))
        log_roll(turn, title, interfere(turn, self.target, self.skill, dice, hinder=self.hinder))
        return fact("undo.roll", what=title)


def interfere(turn: Turn, target_id: str, skill_id: str, dice: Dice, *, hinder: bool) -> Roll:
    draft, rules = turn.draft, turn.rules
    actor = draft.get(Investigator, turn.needs_character().id)
    total, base = skills.total_of(rules, actor, skill_id), skills.base_of(rules, actor, skill_id)
    roll = roll_skill(turn, skill_id, dice, situation="interference")
    target = draft.get(Investigator, target_id)
    if not roll.success:
        return replace(
            roll, notes=(fact("about", name=name_of(target), what=fact("wound.no_help")), *roll.notes)
        )
    better = settings.CRITICAL_DIVISOR if roll.critical else settings.SPECIAL_DIVISOR
    divisor = rules[better if roll.critical or roll.special else settings.SUCCESS_DIVISOR]
    size = divide(max(total - base, 0), divisor, "up")
    amount = -size if hinder else size
    source = fact("act.source", name=name_of(actor), skill=skill_label(draft, actor.id, skill_id))
    draft.put(influenced(target, amount, source))
    return replace(
        roll,
        summary=fact("about", name=name_of(target), what=label_of(amount)),
        reasons=(*roll.reasons, fact("working", working=f"({total} − {base}) ÷ {divisor}", total=size)),
    )
