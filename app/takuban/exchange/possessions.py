"""Placing a card's weapons, belongings and money on an investigator's sheet."""

import re

from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.common.text import fold, whole_number
from takuban.exchange.card import MONEY, Card, ListedItem, ListedWeapon
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.investigator import LARGEST_VALUE, Investigator
from takuban.rules.coc6.possessions import Belonging, BonusShare, Money, Weapon
from takuban.rules.coc6.skill_names import CUSTOM, skill_names
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset

_BONUS = re.compile(r"\+?(?:(?P<half>1/2\{?db\}?|\(?\{?db\}?\)?/2|半db)|\{?db\}?|ダメージボーナス)$")
_NOTHING = ("", "-", "ー", "なし", "タッチ", "接触", "touch")
# The label that keeps a cell's text in the notes, when it is not a plain number.
_NUMBERS = {
    "range": ("range", "射程"),
    "attacks": ("shots", "攻撃回数"),
    "ammunition": ("capacity", "装弾数"),
    "durability": ("durability", "耐久力"),
    "malfunction": ("malfunction", "故障"),
}
_MONEY_KEYS = {label: key for key, names in MONEY.items() for label in names.spellings()} | {
    **dict.fromkeys(("現在の所持金", "手持ち現金", "現金"), "cash"),
    "預金・借金": "savings",
}


def with_possessions(rules: Ruleset, sheet: Investigator, card: Card) -> Investigator:
    money: dict[str, str] = {}
    for label, text in card.money:
        if text and label in _MONEY_KEYS and _MONEY_KEYS[label] not in money:
            money[_MONEY_KEYS[label]] = text
        else:
            card.describe(label, text)
    return replace(
        sheet,
        weapons=tuple(
            replace(_weapon(rules, sheet, listed), id=str(number))
            for number, listed in enumerate(card.weapons, 1)
        ),
        belongings=tuple(map(_belonging, card.items)),
        money=Money(**money),
    )


def _belonging(item: ListedItem) -> Belonging:
    count = whole_number(item.count or "1")
    price = item.unit_price or ("" if item.price == "0" else item.price)
    if count is None or not 0 <= count <= LARGEST_VALUE:
        return Belonging(name=item.name, price=price, notes=f"×{item.count} {item.note}".strip())
    return Belonging(name=item.name, count=count, price=price, notes=item.note)


def _weapon(rules: Ruleset, sheet: Investigator, listed: ListedWeapon) -> Weapon:
    """The ruleset's weapon of that name knows what the file leaves out, and the file beats it."""
    weapon = replace(_like(rules, sheet, listed.name[:LONGEST_NAME]), name=Names(en=listed.name))
    notes = [listed.note]
    for column, (field, label) in _NUMBERS.items():
        text = getattr(listed, column)
        number = whole_number(re.sub("(?:m|メートル|回|発)$", "", fold(text)))
        if number is not None and 0 < number <= LARGEST_VALUE:
            weapon = replace(weapon, **{field: number})
        elif fold(text) not in (*_NOTHING, "0"):
            notes.append(f"{label}: {text}")
    chance = whole_number(listed.chance.rstrip("%％"))
    if chance is None or not 0 <= chance <= LARGEST_VALUE:
        notes += [f"成功率: {listed.chance}"] if fold(listed.chance) not in _NOTHING else []
    elif not weapon.skill or chance != skills.total_of(rules, sheet, weapon.skill):
        weapon = replace(weapon, chance=chance)
    bands = "/".join(filter(None, (weapon.damage, weapon.middle_damage, weapon.far_damage)))
    if listed.damage and not (
        weapon.middle_damage and fold(listed.damage) in (fold(bands), fold(weapon.damage))
    ):
        dice, bonus = _damage(listed.damage, derived.damage_bonus(rules, sheet))
        weapon = replace(weapon, damage=dice, bonus=bonus or weapon.bonus, middle_damage="", far_damage="")
    return replace(weapon, notes=" ".join(filter(None, notes)))


def _like(rules: Ruleset, sheet: Investigator, name: str) -> Weapon:
    rows = rules[WEAPONS].values()
    for row in rows:
        if _bare(name) in map(_bare, row.name.spellings()):
            return row
    names = skill_names(rules)
    skill_id = names.identify(name) or (f"{CUSTOM}:{name}" if f"{CUSTOM}:{name}" in sheet.skills else None)
    # ペーパーナイフ is used as a ナイフ. The longest name wins, so that a サブマシンガン is no マシンガン.
    within = [
        (len(label), row.skill)
        for row in rows
        for label in names.names(row.skill).spellings()
        if len(label) > 1 and fold(label) in fold(name)
    ]
    skill_id = skill_id or max(within, default=(0, ""))[1]
    kin = next((row for row in rows if row.skill == skill_id), None)
    if kin is None:
        return Weapon(skill=skill_id, bonus="none")
    return Weapon(skill=skill_id, kind=kin.kind, bonus=kin.bonus, impales=kin.impales, blunt=kin.blunt)


def _bare(name: str) -> str:
    return re.sub("[・.-]|口径", "", fold(name))


def _damage(text: str, own_bonus: str | None) -> tuple[str, BonusShare | None]:
    """The weapon's own dice, and the share of the damage bonus that the text adds, if it does."""
    simple = fold(text)
    if (bonus := _BONUS.search(simple)) and bonus.start():
        return simple[: bonus.start()].upper(), "half" if bonus["half"] else "full"
    if own_bonus and own_bonus != derived.NO_BONUS and simple[1:].endswith(own_bonus.lower()):
        return simple[: -len(own_bonus)].upper(), "full"
    return (simple.upper() if simple.isascii() else text), None
