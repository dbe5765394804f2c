"""The pool of an attack, and the damage that it can do."""

from math import ceil
from typing import cast

from msgspec import Struct

from takuban.common.facts import Fact, Names, fact, joined, verbatim
from takuban.dice.expressions import Chain, Expression, Number, Step, Value
from takuban.rules.pool import combat_settings as settings
from takuban.rules.pool.combat_settings import ATTACKS, AttackRow
from takuban.rules.pool.modifiers import Figure, modified, plain
from takuban.rules.pool.names import GAUGE_NAMES, KIND_NAMES, SPECIALTY, label_of
from takuban.rules.pool.pools import Pool
from takuban.rules.pool.settings import SPECIALTY_DICE
from takuban.rules.pool.sheet import Kind, Reincarnator, Weapon
from takuban.rules.pool.values import term_of, value_of, worked_out
from takuban.rules.pool.vocabulary import SPECIALTY_KEY
from takuban.rules.ruleset import Ruleset

UNARMED = "unarmed"

_NO_SORT = AttackRow(Names(), "strength", "", False, "attribute+skill+weapon")


def weapons_of(rules: Ruleset, character: Reincarnator) -> tuple[Weapon, ...]:
    """Those on the sheet, and then bare hands."""
    return (*character.weapons, Weapon(id=UNARMED, kind=cast(Kind, rules[settings.UNARMED_DAMAGE])))


def sort_of(rules: Ruleset, weapon: Weapon) -> AttackRow:
    """The first of the table stands in for one that is not in it."""
    return rules[ATTACKS].get(weapon.attack) or next(iter(rules[ATTACKS].values()), _NO_SORT)


def weapon_name(rules: Ruleset, weapon: Weapon) -> Fact:
    if weapon.id == UNARMED:
        return fact("pool.unarmed")
    return verbatim(weapon.name) if weapon.name else sort_of(rules, weapon).name.fact()


def damage_of(weapon: Weapon) -> Fact:
    """Its kind, and the dice that it adds: the successes decide how much damage it does."""
    return joined((KIND_NAMES[weapon.kind].fact(), f" +{weapon.damage}"))


def range_of(character: Reincarnator, weapon: Weapon) -> int:
    return max(modified(character, "range", plain(weapon.range)).value, 0) if weapon.range else 0


def cap_of(rules: Ruleset, character: Reincarnator, weapon: Weapon) -> Figure:
    sort = sort_of(rules, weapon)
    terms = {
        "attribute": (label_of(rules, sort.attribute), value_of(rules, character, sort.attribute)),
        "skill": (label_of(rules, sort.skill), value_of(rules, character, sort.skill)),
        "weapon": (fact("pool.weapon"), weapon.damage),
        "requirement": (fact("pool.requirement"), weapon.requirement),
    }
    cap = worked_out(sort.cap, terms)
    return Figure(max(cap.value, 0), cap.working)


def defence_of(rules: Ruleset, character: Reincarnator, suffered: int, *, willpower: bool) -> int:
    """Against one more attack, in a round in which they have `suffered` this many."""
    worn = max(value_of(rules, character, "defence") - suffered * rules[settings.DEFENCE_WEAR], 0)
    return worn + (rules[settings.WILLPOWER_DEFENCE] if willpower else 0)


class Attack(Struct, frozen=True, kw_only=True):
    weapon: Weapon
    defence: int = 0
    metres: float = 0
    specialty: bool = False
    willpower: bool = False
    modifier: int = 0

    def pool(self, rules: Ruleset, attacker: Reincarnator) -> Pool:
        sort = sort_of(rules, self.weapon)
        steps = [Step("+", term_of(rules, attacker, sort.skill))] if sort.skill else []
        for amount, label, key in (
            (self.weapon.damage, fact("pool.weapon"), ""),
            (rules[SPECIALTY_DICE] if self.specialty else 0, SPECIALTY.fact(), SPECIALTY_KEY),
            (int(self.willpower), GAUGE_NAMES["willpower"].fact(), "willpower"),
            (-self.defence, label_of(rules, "defence"), ""),
            (-self._range_penalty(rules, attacker), fact("pool.distance"), ""),
            (self.modifier, fact("pool.modifier"), ""),
        ):
            if amount:
                steps.append(Step("+" if amount > 0 else "-", Value(key, label, Number(abs(amount)))))
        size: Expression = Chain(term_of(rules, attacker, sort.attribute), tuple(steps))
        return Pool(size=size, named=True, willpower=self.willpower, again_min=self.weapon.again)

    def _range_penalty(self, rules: Ruleset, attacker: Reincarnator) -> int:
        base = range_of(attacker, self.weapon)
        if not (base and sort_of(rules, self.weapon).ranged):
            return 0
        return max(ceil(round(self.metres / base, 6)) - 1, 0) * rules[settings.RANGE_PENALTY]
