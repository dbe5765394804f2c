"""Rolling a weapon's attack and its damage from the sheet."""

from msgspec.structs import replace

from takuban.common.facts import Fact, fact, verbatim
from takuban.common.messages import Refusal
from takuban.dice import expressions
from takuban.dice.arithmetic import parse_formula
from takuban.dice.expressions import Brackets, Chain, Expression, Number, Step, Value, plus, values_in
from takuban.dice.results import Roll
from takuban.dice.source import Dice
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.checks import Check
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.judging import bands_of
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.vocabulary import InvestigatorVocabulary
from takuban.rules.coc6.weapon_settings import HALF_BONUS_ROUNDS_UP
from takuban.rules.draft import Draft, Procedure
from takuban.rules.records import Entry, new_id
from takuban.rules.ruleset import Ruleset
from takuban.rules.tray import Turn


def copy_of(weapon: Weapon) -> Weapon:
    """A sheet's own copy of a row of the ruleset's table."""
    return replace(weapon, id=new_id())


def weapon_of(investigator: Investigator, weapon_id: str) -> Weapon:
    weapon = next((weapon for weapon in investigator.weapons if weapon.id == weapon_id), None)
    if weapon is None:
        raise Refusal("This weapon is no longer on the sheet.")
    return weapon


def with_weapon(investigator: Investigator, weapon: Weapon) -> Investigator:
    """The sheet with this in place of its weapon of the same id."""
    return replace(
        investigator, weapons=tuple(weapon if own.id == weapon.id else own for own in investigator.weapons)
    )


def skill_for(rules: Ruleset, investigator: Investigator, weapon: Weapon) -> str | None:
    """The best of the weapon's skills. None for a weapon with a chance of its own, or with no skill."""
    usable = [key for key in (weapon.skill, *weapon.other_skills) if key and weapon.chance is None]
    return max(usable, key=lambda key: skills.total_of(rules, investigator, key), default=None)


def chance_of(rules: Ruleset, investigator: Investigator, weapon: Weapon) -> int | None:
    skill_id = skill_for(rules, investigator, weapon)
    return weapon.chance if skill_id is None else skills.total_of(rules, investigator, skill_id)


def impales(rules: Ruleset, weapon: Weapon, attack: Roll) -> bool:
    """A special impales, and where there are no specials, a critical does."""
    has_specials = bands_of(rules, "combat").special_divisor is not None
    return weapon.impales and (attack.special if has_specials else attack.critical)


def tells_of_impaling(entry: Entry, weapon: Weapon) -> bool:
    """Whether this is the card of an attack with the weapon that impaled."""
    return entry.title == weapon.name.fact() and any(
        fact("weapon.impales") in roll.notes for roll in entry.rolls
    )


def damage_bands(weapon: Weapon) -> list[tuple[int, str]]:
    """The damage up to each range in metres. Only shot has more than one."""
    further = ((weapon.middle_range, weapon.middle_damage), (weapon.far_range, weapon.far_damage))
    return [(weapon.range, weapon.damage), *(band for band in further if band[1])]


def damage_text(weapon: Weapon) -> str:
    """As a sheet shows it: `1D6+DB`, `4D6/2D6/1D6`."""
    dice = "/".join(damage for _, damage in damage_bands(weapon))
    bonus = {"full": "+DB", "half": "+DB/2", "none": ""}[weapon.bonus]
    return dice if not dice or "DB" in dice.upper() else dice + bonus


def damage_of(
    rules: Ruleset, investigator: Investigator, weapon: Weapon, dice: str, *, impaling: bool = False
) -> Expression:
    """The weapon's `dice`, twice if it impales, and its share of the damage bonus once."""
    try:
        own = parse_formula(dice, InvestigatorVocabulary(rules, investigator))
    except Refusal as refusal:
        raise Refusal(
            "The damage of {weapon}, “{damage}”, cannot be rolled. Write it as dice, such as 1D6+1.",
            weapon=weapon.name,
            damage=dice,
        ) from refusal
    steps = []
    bonus = derived.damage_bonus(rules, investigator)
    # Another tool's sheet may have the bonus written into the dice.
    written_in = any(value.key == "db" for value in values_in(own))
    if weapon.bonus != "none" and bonus not in (None, derived.NO_BONUS) and not written_in:
        share: Expression = Value("db", verbatim("DB"), parse_formula(bonus or ""))
        if weapon.bonus == "half":
            share = Chain(share, (Step("/", Number(2), "up" if rules[HALF_BONUS_ROUNDS_UP] else "down"),))
        steps.append(Step("+", share))
    if impaling:
        # These come last, so that changing a hit to an impale keeps the faces already rolled.
        steps.append(Step("+", Brackets(expressions.substituted(own, "db", Number(0)))))
    return Chain(own, tuple(steps)) if steps else own


class _WeaponRoll(Procedure, frozen=True, kw_only=True):
    character: str
    weapon: str
    secret: bool = False

    def _logged(self, draft: Draft, investigator: Investigator, title: Fact, roll: Roll) -> Fact:
        draft.log(
            Entry(
                title=title,
                actor=investigator.id,
                actor_name=investigator.name,
                secret=self.secret,
                rolls=(roll,),
            )
        )
        return fact("undo.roll", what=title)


class RollAttack(_WeaponRoll, frozen=True, kw_only=True, tag="coc6.weapon_attack"):
    """One attack roll, which spends a cartridge unless the gun malfunctions."""

    modifier: int = 0

    def run(self, draft: Draft, dice: Dice) -> Fact:
        rules, investigator = draft.rules, draft.get(Investigator, self.character)
        weapon = weapon_of(investigator, self.weapon)
        skill_id, chance = skill_for(rules, investigator, weapon), chance_of(rules, investigator, weapon)
        if chance is None:
            raise Refusal(
                "{weapon} has neither a skill nor a chance. Give it one on the sheet.", weapon=weapon.name
            )
        if weapon.capacity and weapon.cartridges <= 0:
            raise Refusal("{weapon} is empty. Reload it first.", weapon=weapon.name)
        title = weapon.name.fact()
        label = title if skill_id is None else skills.name_of(rules, investigator, skill_id).fact()
        check = Check(
            chance=plus(Value(skill_id or "", label, Number(chance)), self.modifier),
            checked=skill_id,
            label=label,
            malfunction=weapon.malfunction or None,
            situation="combat",
        )
        turn = Turn(draft, investigator.id, self.secret)
        roll = check.play(turn, dice.of(investigator.id).about("attack", title))
        notes = [fact("weapon.impales")] if impales(rules, weapon, roll) else []
        if weapon.capacity and not roll.extra.get("malfunction"):
            fired = replace(weapon, loaded=weapon.cartridges - 1)
            draft.put(with_weapon(draft.get(Investigator, self.character), fired))
            notes.append(fact("weapon.cartridges_left", count=fired.cartridges))
        return self._logged(draft, investigator, title, replace(roll, notes=(*roll.notes, *notes)))


class RollDamage(_WeaponRoll, frozen=True, kw_only=True, tag="coc6.weapon_damage"):
    """Its card offers to impale, and another range band."""

    # What the attack before it says.
    impaled: bool = False

    def run(self, draft: Draft, dice: Dice) -> Fact:
        investigator = draft.get(Investigator, self.character)
        weapon = weapon_of(investigator, self.weapon)
        title = fact("weapon.damage", weapon=weapon.name.fact())
        dice = dice.of(investigator.id).about("damage", title)
        bands, band = damage_bands(weapon), 0
        if len(bands) > 1:
            options = {str(at): verbatim(f"{metres} m: {text}") for at, (metres, text) in enumerate(bands)}
            band = int(dice.ask("range", fact("weapon.range"), options, "0"))
        hits = {"plain": fact("weapon.plain_hit"), "impale": fact("weapon.impales")}
        usual = "impale" if self.impaled else "plain"
        impaling = weapon.impales and dice.ask("impale", fact("weapon.hit"), hits, usual) == "impale"
        damage = damage_of(draft.rules, investigator, weapon, bands[band][1], impaling=impaling)
        worked = expressions.roll(damage, dice)
        roll = Roll(
            dice=worked.dice,
            value=max(worked.total, 0),
            notes=(hits["impale"],) if impaling else (),
            reasons=(fact("working", working=worked.working, total=worked.total),),
        )
        return self._logged(draft, investigator, title, roll)
