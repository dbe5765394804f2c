"""Damage and first aid as actions of their own."""

from typing import Literal

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.common.text import narrow
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6.aid import settings, wounds
from takuban.rules.coc6.aid.rolls import log_roll, roll_skill, skill_label
from takuban.rules.coc6.derived import derived
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.judging import Situation
from takuban.rules.conditions import ended, without
from takuban.rules.draft import Draft, Procedure
from takuban.rules.tray import Turn

Kit = Literal["none", "chance", "healing"]


class Damage(Procedure, frozen=True, kw_only=True, tag="damage"):
    """A fall, a trap, a fire. Each target rolls the dice for themselves."""

    targets: tuple[str, ...]
    amount: str
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        if not self.amount.strip():
            raise Refusal("Give the damage as dice or a number, such as 1D6.")
        formula = parse_formula(self.amount)
        title = fact("wound.damage", amount=narrow(self.amount).strip().upper())

        def strike(target: str, own: Dice) -> None:
            worked = expressions.roll(formula, own.of(target))
            injury = wounds.hurt(draft, target, worked.total, own)
            roll = Roll(
                dice=(*worked.dice, *injury.dice),
                value=max(worked.total, 0),
                verdict=injury.state,
                dire=injury.state is not None,
                summary=injury.change,
                notes=injury.notes,
                reasons=(fact("working", working=worked.working, total=worked.total),),
            )
            log_roll(Turn(draft, target, self.secret), title, roll)

        dice.about("damage", title).each(self.targets, strike)
        return title


class Heal(Procedure, frozen=True, kw_only=True, tag="heal"):
    healer: str
    patient: str
    skill: str
    kit: Kit = "none"
    secret: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        turn = Turn(draft, self.healer, self.secret)
        title = skill_label(draft, self.healer, self.skill)
        log_roll(turn, title, treat_wound(turn, self.patient, self.skill, self.kit, dice))
        return fact("undo.roll", what=title)


def treat_wound(
    turn: Turn, patient_id: str, skill_id: str, kit: Kit, dice: Dice, situation: Situation = "ordinary"
) -> Roll:
    """The healer's check, and on a success the healing of one wound."""
    draft, rules = turn.draft, turn.rules
    patient = draft.get(Investigator, patient_id)
    name, before = name_of(patient), wounds.hp_of(rules, patient)
    if wounds.is_dead(rules, patient):
        raise Refusal("{name} is dead. To overrule that, set their HP above 0.", name=name)
    bonus = rules[settings.KIT_BONUS] if kit == "chance" else 0
    roll = roll_skill(turn, skill_id, dice, bonus=bonus, situation=situation)
    notes = [] if kit == "none" else [fact("wound.with_kit")]
    if not roll.success:
        return replace(
            roll, notes=(fact("about", name=name, what=fact("wound.no_help")), *notes, *roll.notes)
        )

    # The check may have changed the sheet of one who treats themselves.
    patient = draft.get(Investigator, patient_id)
    if wounds.is_knocked_out(patient):
        patient = without(patient, wounds.KNOCKED_OUT.key)
        notes.append(ended(wounds.KNOCKED_OUT.label))
    untreated = wounds.untreated_wounds(rules, patient)
    result = fact("wound.none_untreated")
    options = {"nothing": fact("wound.heal_nothing"), "heal": fact("wound.heal_anyway")}
    if untreated or dice.ask("anyway", result, options, "nothing") == "heal":
        formula = parse_formula(rules[settings.KIT_HEALING if kit == "healing" else settings.HEALING])
        worked = expressions.roll(formula, dice.of(turn.actor).about("healing", fact("wound.healing")))
        after, most = before + max(worked.total, 0), derived(rules, patient, "max_hp")
        patient = wounds.with_hp(rules, patient, after if most is None else min(after, max(most, before)))
        patient = replace(patient, health=replace(patient.health, untreated_wounds=max(untreated - 1, 0)))
        result = fact("changed", what="HP", before=before, after=wounds.hp_of(rules, patient))
        working = fact("working", working=worked.working, total=worked.total)
        roll = replace(roll, dice=(*roll.dice, *worked.dice), reasons=(*roll.reasons, working))
    draft.put(patient)
    return replace(roll, summary=fact("about", name=name, what=result), notes=(*notes, *roll.notes))
