"""An NPC's characteristics as dice, its SAN cost, and what a template keeps of it."""

import re

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, joined, verbatim
from takuban.common.messages import Refusal
from takuban.common.text import fold, narrow
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Worked
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.cast import name_of
from takuban.rules.coc6 import derived, own_skills, skills
from takuban.rules.coc6.aid.state import Health
from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.growth.state import Growth
from takuban.rules.coc6.investigator import CHARACTERISTICS, LARGEST_VALUE, Investigator
from takuban.rules.coc6.sanity.check import SanCheck
from takuban.rules.coc6.sanity.state import Sanity
from takuban.rules.coc6.skill_names import CUSTOM, skill_names
from takuban.rules.draft import Draft, LooseState, Procedure
from takuban.rules.npcs import log_rolled
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import Turn, read_line

_SKILL = re.compile(r"(.*?[^\d\s:：])[\s:：]*(\d{1,3})\s*[%％]?")
_BETWEEN_SKILLS = re.compile(r"[,，、;；]|(?<=[\d%％])\s+(?=[^\d\s%％])")


def read_dice(name: str, text: str) -> str:
    """Dice as they are kept, such as 2D6+6. `name` is what they are for."""
    dice = "".join(narrow(text).upper().split())
    try:
        low, high = expressions.bounds(parse_formula(dice))
    except Refusal as refusal:
        raise Refusal(
            "{name} takes a number or dice, such as 2D6+6, not “{text}”.", name=name, text=text
        ) from refusal
    if low < 0 or high > LARGEST_VALUE:
        raise Refusal(
            "{name} must stay from 0 to {limit}, but {dice} runs from {low} to {high}.",
            name=name,
            limit=LARGEST_VALUE,
            dice=dice,
            low=low,
            high=high,
        )
    return dice


def read_san_cost(rules: Ruleset, text: str) -> str:
    """As it follows `sc`. Empty if the sight costs nothing."""
    if not text.strip():
        return ""
    refusal = Refusal(
        "A SAN cost is the loss on a success and on a failure, as in 0/1D6, not “{text}”.", text=text
    )
    try:
        line = read_line(f"sc {text}", Turn(Draft(LooseState(rules)), None))
    except Refusal as cause:
        raise refusal from cause
    if not isinstance(line.command, SanCheck) or line.command.given is not None or line.comment:
        raise refusal
    return line.command.written


def with_dice(npc: Investigator, dice: dict[str, str]) -> Investigator:
    """Empty dice leave a characteristic fixed."""
    merged = {name: one for name, one in (npc.creature.characteristic_dice | dice).items() if one}
    return replace(npc, creature=replace(npc.creature, characteristic_dice=merged))


def dice_of(creature: Creature) -> dict[str, str]:
    """In the sheet's order."""
    own = creature.characteristic_dice
    return {name: own[name] for name in CHARACTERISTICS if name in own}


def typical(npc: Investigator) -> Investigator:
    """With the middle of each characteristic's dice, which a template shows in place of a roll."""
    middles = {
        name: (sum(expressions.bounds(parse_formula(read_dice(name, dice)))) + 1) // 2
        for name, dice in dice_of(npc.creature).items()
    }
    return replace(npc, characteristics=npc.characteristics | middles)


def unplayed(rules: Ruleset, npc: Investigator) -> Investigator:
    overrides = dict(npc.overrides)
    for key, typed in (("max_hp", npc.hp), ("max_mp", npc.mp), ("starting_san", npc.san)):
        # With no characteristics to work it out from, the number on the sheet is all that there is.
        if typed is not None and typed > 0 and derived.derived(rules, npc, key) is None:
            overrides[key] = typed
    return replace(
        typical(npc),
        overrides=overrides,
        hp=None,
        mp=None,
        san=None,
        health=Health(),
        sanity=Sanity(),
        growth=Growth(),
        weapons=tuple(replace(one, loaded=None, jammed=False, broken=False) for one in npc.weapons),
        characteristic_changes=(),
        history=(),
        creation_rolls=(),
        creation_step=None,
    )


def rolled(npc: Investigator, formulas: dict[str, str], dice: Dice) -> tuple[Investigator, Roll | None]:
    def roll(name: str, own: Dice) -> Worked:
        return expressions.roll(
            parse_formula(formulas[name]), own.about(name, joined((name_of(npc), " ", name)))
        )

    worked = dict(zip(formulas, dice.each(formulas, roll), strict=True))
    if not worked:
        return npc, None
    totals = {name: one.total for name, one in worked.items()}
    shown = Roll(
        dice=tuple(die for one in worked.values() for die in one.dice),
        notes=(verbatim(" · ".join(f"{name}\u00a0{total}" for name, total in totals.items())),),
        reasons=tuple(
            fact("about", name=name, what=fact("working", working=one.working, total=one.total))
            for name, one in worked.items()
        ),
    )
    return replace(npc, characteristics=npc.characteristics | totals), shown


class RollNpc(Procedure, frozen=True, kw_only=True, tag="coc6.npc_characteristics"):
    """Gives characteristics these dice, and rolls them."""

    character: str
    formulas: dict[str, str]

    def run(self, draft: Draft, dice: Dice) -> Fact:
        npc = with_dice(draft.get(Investigator, self.character), self.formulas)
        npc, roll = rolled(npc, self.formulas, dice)
        draft.put(npc)
        log_rolled(draft, npc, fact("characteristics"), roll)
        return fact("undo.roll", what=fact("characteristics"))


def with_typed_skills(rules: Ruleset, npc: Investigator, text: str) -> Investigator:
    """From a line such as “Listen 50, Hide 40”. A name that the rules do not know is a skill of its own."""
    for part in filter(None, map(str.strip, _BETWEEN_SKILLS.split(text))):
        found = _SKILL.fullmatch(part)
        if found is None:
            raise Refusal("Give a skill's name and its chance, as in Listen 50, not “{text}”.", text=part)
        key = _skill_id(rules, npc, found[1])
        npc = skills.with_total(rules, npc, key, int(found[2]))
        if key not in npc.skills:
            # One that was typed shows in the stat block even at its base.
            npc = skills.with_skill(npc, key, replace(skills.UNTOUCHED, stated=int(found[2])))
    return npc


def _skill_id(rules: Ruleset, npc: Investigator, name: str) -> str:
    own = (key for key in npc.skills if fold(name) in map(fold, skills.name_of(rules, npc, key).spellings()))
    return next(own, None) or skill_names(rules).identify(name) or own_skills.id_for(rules, npc, CUSTOM, name)
