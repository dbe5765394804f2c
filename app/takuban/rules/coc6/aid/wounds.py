"""Taking damage, shock, unconsciousness and death."""

from msgspec import Struct
from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.common.messages import Refusal
from takuban.dice.results import Die
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6.aid import settings
from takuban.rules.coc6.aid.state import Health
from takuban.rules.coc6.derived import current_hp, derived
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.judging import Bands
from takuban.rules.conditions import Status, with_condition
from takuban.rules.countdown import Elapsed
from takuban.rules.draft import Draft
from takuban.rules.records import Condition
from takuban.rules.ruleset import Ruleset
from takuban.rules.shared_settings import ROUND_SECONDS

KNOCKED_OUT = Condition(key="unconscious", label=fact("wound.unconscious"), grave=True)


class Injury(Struct, frozen=True, kw_only=True):
    """What a wound did, ready for a card."""

    change: Fact
    dice: tuple[Die, ...] = ()
    notes: tuple[Fact, ...] = ()
    # Unconscious, dying or dead, if that is how it left them.
    state: Fact | None = None


def hp_of(rules: Ruleset, investigator: Investigator) -> int:
    hp = current_hp(rules, investigator)
    if hp is None:
        raise Refusal("{name} has no HP yet. Give it a value on the sheet.", name=name_of(investigator))
    return hp


def untreated_wounds(rules: Ruleset, investigator: Investigator) -> int:
    hp, most = current_hp(rules, investigator), derived(rules, investigator, "max_hp")
    return 0 if hp is not None and most is not None and hp >= most else investigator.health.untreated_wounds


def with_hp(rules: Ruleset, investigator: Investigator, value: int) -> Investigator:
    """Any fall is a wound. Any HP above 0 is life, since the KP has the last word."""
    before = current_hp(rules, investigator)
    wounds = untreated_wounds(rules, investigator) + (before is not None and value < before)
    still_down = value <= 0 and before is not None and before <= 0
    health = replace(investigator.health if still_down else Health(), untreated_wounds=wounds)
    return replace(investigator, hp=value, health=health)


def is_down(rules: Ruleset, investigator: Investigator) -> bool:
    """Dying or dead."""
    hp = current_hp(rules, investigator)
    return hp is not None and hp <= 0


def is_dead(rules: Ruleset, investigator: Investigator) -> bool:
    return investigator.health.dead and is_down(rules, investigator)


def is_knocked_out(investigator: Investigator) -> bool:
    return any(condition.key == KNOCKED_OUT.key for condition in investigator.conditions)


def incapacity(rules: Ruleset, investigator: Investigator) -> Fact | None:
    """Why they cannot act, if their body is why."""
    if is_down(rules, investigator):
        return fact("wound.dead") if investigator.health.dead else fact("wound.dying")
    hp = current_hp(rules, investigator)
    too_weak = hp is not None and hp <= rules[settings.UNCONSCIOUS_HP]
    return KNOCKED_OUT.label if too_weak or is_knocked_out(investigator) else None


def hurt(draft: Draft, investigator_id: str, damage: int, dice: Dice) -> Injury:
    """One wound, after armour, with its shock roll."""
    rules, investigator = draft.rules, draft.get(Investigator, investigator_id)
    before = hp_of(rules, investigator)
    damage = max(damage, 0)
    injury = Injury(change=fact("changed", what="HP", before=before, after=before - damage))
    if not damage:
        return injury
    investigator = with_hp(rules, investigator, before - damage)
    share, chance = rules[settings.SHOCK_PERCENT], evaluate(rules[settings.SHOCK_CHANCE], investigator)
    if (
        share
        and 100 * damage >= share * before
        and chance is not None
        and not incapacity(rules, investigator)
    ):
        dice.of(investigator_id).tell(injury.change)
        purpose = fact("wound.shock", chance=chance)
        die = dice.of(investigator_id).about("shock", purpose).one(100)
        # That an NPC has to roll at all would tell the players how few HP it has.
        die = replace(die, secret=investigator.role != "player")
        grade = Bands().grade(die.face, chance)
        injury = replace(injury, dice=(die,), notes=(fact("about", name=purpose, what=grade.fact()),))
        if not grade.success:
            investigator = with_condition(investigator, KNOCKED_OUT)
    draft.put(investigator)
    return replace(injury, state=incapacity(rules, investigator))


def after_time(
    rules: Ruleset, investigator: Investigator, elapsed: Elapsed
) -> tuple[Investigator, list[Fact]]:
    if not is_down(rules, investigator) or investigator.health.dead:
        return investigator, []
    rounds = investigator.health.rounds_dying + elapsed.seconds // rules[ROUND_SECONDS]
    dead = rounds > rules[settings.DYING_ROUNDS]
    health = replace(investigator.health, rounds_dying=rounds, dead=dead)
    return replace(investigator, health=health), [fact("wound.dead")] if dead else []


def statuses(rules: Ruleset, investigator: Investigator) -> list[Status]:
    """What follows from the hit points. Being knocked out is a stored condition."""
    state = incapacity(rules, investigator)
    if state is None or (state == KNOCKED_OUT.label and is_knocked_out(investigator)):
        return []
    rounds = rules[settings.DYING_ROUNDS] + 1 - investigator.health.rounds_dying
    dying = is_down(rules, investigator) and not investigator.health.dead
    detail = fact("wound.dies_in", time=Elapsed(0, max(rounds, 1)).fact()) if dying else None
    return [Status(key="hp", badge=state, detail=detail, grave=True, endable=False)]
