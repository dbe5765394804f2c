"""Growth marks: earned by checks, and added or struck by the KP."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6 import skills
from takuban.rules.coc6.growth import gains, rolls, settings
from takuban.rules.coc6.growth.state import KINDS, Kind, Mark
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.vocabulary import is_skill
from takuban.rules.draft import Draft
from takuban.rules.ruleset import Ruleset


def marked(draft: Draft, actor: str | None, roll: Roll, dice: Dice, *, secret: bool = False) -> Roll:
    """Give the mark that a judged roll earns, if any, and return the roll with a note of it.

    Every skill roll passes through here. `roll.checked` names the skill.
    """
    rules, investigator, skill_id = draft.rules, draft.find(Investigator, actor), roll.checked
    if investigator is None or investigator.role != "player" or skill_id is None or not is_skill(skill_id):
        return roll
    kind = _earned(rules, investigator, skill_id, roll)
    if kind is None or gains.why_not_growing(rules, investigator, skill_id):
        return roll
    mark, held = Mark(skill_id, kind, hidden=secret), list(investigator.growth.marks)
    earlier = next((one for one in held if one.skill == skill_id), None)
    if earlier and rules[settings.ONE_A_SKILL]:
        mark = Mark(skill_id, min(kind, earlier.kind, key=KINDS.index), hidden=secret and earlier.hidden)
        if earlier.spent or mark == earlier:
            return roll
        held.remove(earlier)
    if rules[settings.TIMING] == "end" or secret:
        draft.put(gains.with_growth(investigator, marks=(*held, mark)))
        notes: tuple[Fact, ...] = (fact("growth.marked_hidden") if mark.hidden else fact("growth.marked"),)
    else:
        kept = [replace(mark, spent=True)] if rules[settings.ONE_A_SKILL] else []
        draft.put(gains.with_growth(investigator, marks=(*held, *kept)))
        notes = rolls.in_brief(
            rolls.grow(draft, investigator.id, [rolls.attempt_for(rules, investigator, mark)], dice)
        )
    return replace(roll, notes=(*roll.notes, *notes), extra=roll.extra | {"mark": mark.kind})


def _earned(rules: Ruleset, investigator: Investigator, skill_id: str, roll: Roll) -> Kind | None:
    at_base = skills.total_of(rules, investigator, skill_id) <= skills.base_of(rules, investigator, skill_id)
    fits = {
        "critical": roll.critical,
        "fumble": roll.fumble,
        "special": roll.special,
        "base_value": roll.success and at_base,
        "success": roll.success,
    }
    return next((kind for kind in KINDS if fits[kind] and kind in rules[settings.EARNED_BY]), None)


def kinds_of(rules: Ruleset) -> list[Kind]:
    """The kinds of mark that the KP can give."""
    return [kind for kind in KINDS if kind in rules[settings.EARNED_BY]] or ["success"]


def add_mark(draft: Draft, actor: str, mark: Mark) -> None:
    """The KP's gift, which no limit holds back."""
    investigator = draft.get(Investigator, actor)
    draft.put(gains.with_growth(investigator, marks=(*investigator.growth.marks, mark)))
    draft.note(_about("growth.mark_added", draft.rules, investigator, mark), investigator, secret=mark.hidden)


def strike_mark(draft: Draft, actor: str, mark: Mark) -> None:
    investigator = draft.get(Investigator, actor)
    draft.put(without_mark(investigator, mark))
    draft.note(
        _about("growth.mark_struck", draft.rules, investigator, mark), investigator, secret=mark.hidden
    )


def strike_all(draft: Draft, actor: str) -> None:
    investigator = draft.get(Investigator, actor)
    if investigator.growth.due():
        draft.put(gains.with_growth(investigator, marks=()))
        note = fact("growth.marks_struck", name=name_of(investigator))
        draft.note(note, investigator, secret=not investigator.growth.due(hidden=False))


def without_mark(investigator: Investigator, mark: Mark) -> Investigator:
    held = list(investigator.growth.marks)
    held.remove(mark)
    return gains.with_growth(investigator, marks=tuple(held))


def _about(code: str, rules: Ruleset, investigator: Investigator, mark: Mark) -> Fact:
    skill = gains.skill_label(rules, investigator, mark.skill)
    return fact(code, name=name_of(investigator), skill=skill, kind=rolls.kind_fact(mark.kind))
