"""Placing what a card says on an investigator's sheet."""

import re

from msgspec.structs import astuple, replace

from takuban.common.messages import Refusal
from takuban.common.text import fold, narrow
from takuban.dice.arithmetic import parse_formula
from takuban.exchange.card import Card, Score
from takuban.exchange.possessions import with_possessions
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.investigator import CHARACTERISTICS, LARGEST_VALUE, Investigator, Skill
from takuban.rules.coc6.life import BackgroundField, CharacteristicChange, HistoryItem
from takuban.rules.coc6.skill_names import CUSTOM, skill_names
from takuban.rules.coc6.vocabulary import VALUE_KEYS
from takuban.rules.gauges import LARGEST_VALUE as LARGEST_GAUGE
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset

_KEYS = VALUE_KEYS | {
    **dict.fromkeys(("hpmax", "maxhp", "生命值上限", "体力上限"), "max_hp"),
    **dict.fromkeys(("mpmax", "maxmp", "魔法值上限", "魔法上限"), "max_mp"),
    # These follow from SAN and Mythos.
    **dict.fromkeys(
        map(fold, ("不定領域", "sanmax", "maxsan", "最大SAN", "最大正気度", "理智上限")), "implied"
    ),
    **dict.fromkeys(map(fold, ("現在SAN値", "現在SAN", "正気度ポイント")), "san"),
}
_GAUGES = ("hp", "mp", "san", "max_hp", "max_mp")


def value_key(label: str) -> str | None:
    return _KEYS.get(fold(label))


def knows(rules: Ruleset, label: str) -> bool:
    return bool(value_key(label) or skill_names(rules).identify(label))


def characteristics_of(card: Card) -> dict[str, int]:
    """The characteristics that the card states."""
    found = {key: score for score in card.scores[::-1] if (key := value_key(score.label)) in CHARACTERISTICS}
    # Another game's piece may well have a 筋力 or two, on a scale of its own.
    if card.piece and len(found) < 3:
        found = {key: score for key, score in found.items() if score.label.isascii()}
    return {key: found[key].value for key in CHARACTERISTICS if key in found}


def build(rules: Ruleset, card: Card) -> Investigator:
    """What has no place is added to the card's `unread`."""
    characteristics = characteristics_of(card)
    values: dict[str, Score] = {}
    others = []
    for score in card.scores:
        key = value_key(score.label)
        if key is None:
            others.append(score)
        elif key in CHARACTERISTICS and key not in characteristics:
            card.unread.append(score.worded())
        elif key == "db":
            card.damage_bonus = card.damage_bonus or str(score.value)
        elif key != "implied":
            score.check(
                -LARGEST_GAUGE if key == "hp" else 0, LARGEST_GAUGE if key in _GAUGES else LARGEST_VALUE
            )
            card.settle(values.setdefault(key, score), score)
    investigator = Investigator(characteristics=characteristics)
    investigator = _with_values(rules, investigator, card, values)
    investigator = _with_damage_bonus(rules, investigator, card)
    investigator = _with_changes(rules, _with_skills(rules, investigator, card, others), values)
    return _with_profile(with_possessions(rules, investigator, card), card)


def _with_changes(rules: Ruleset, sheet: Investigator, values: dict[str, Score]) -> Investigator:
    """Files do not say when a characteristic changed: in play, unless points were spent on it."""

    def overspent(one: Investigator) -> tuple[bool, bool]:
        return skills.occupation_budget(rules, one).overspent, skills.interest_budget(rules, one).overspent

    for name, total in sheet.characteristics.items():
        initial = values[name].initial
        if initial and initial != total and 0 < initial <= LARGEST_VALUE:
            change = CharacteristicChange(characteristic=name, amount=total - initial, cause="growth")
            changed = replace(sheet, characteristic_changes=(*sheet.characteristic_changes, change))
            sheet = changed if overspent(changed) <= overspent(sheet) else sheet
    return sheet


def _with_values(rules: Ruleset, sheet: Investigator, card: Card, values: dict[str, Score]) -> Investigator:
    stated: dict[str, int | None] = {key: values[key].value for key in derived.FORMULAS if key in values}
    stated["starting_san"] = card.starting_san and max(0, min(card.starting_san, LARGEST_VALUE))
    for gauge, key in (("hp", "max_hp"), ("mp", "max_mp")):
        if gauge in values and key not in stated:
            # A value below the formula's may be a wound; one above it must be the maximum.
            least = max(values[gauge].value, derived.by_formula(rules, sheet, key) or 0)
            stated[key] = least if values[gauge].maximum is None else values[gauge].maximum
    overrides = {
        key: value
        for key, value in stated.items()
        if value is not None and value != derived.by_formula(rules, sheet, key)
    }
    current = {key: values[key].value for key in ("hp", "mp", "san") if key in values}
    return replace(sheet, overrides=overrides, **current)


def _with_damage_bonus(rules: Ruleset, sheet: Investigator, card: Card) -> Investigator:
    text = fold(card.damage_bonus)
    if not text:
        return sheet
    bonus = derived.signed_bonus("0" if text in ("なし", "無し", "无", "無", "none", "±0", "-") else text)
    try:
        parse_formula(bonus)
    except Refusal:
        card.unread.append(f"DB: {card.damage_bonus}")
        return sheet
    return sheet if bonus == derived.bonus_by_table(rules, sheet) else replace(sheet, damage_bonus=bonus)


def _with_skills(rules: Ruleset, sheet: Investigator, card: Card, scores: list[Score]) -> Investigator:
    names = skill_names(rules)
    taken = {names.identify(score.label) for score in scores}
    rolled = {fold(score.label) for score in scores if score.rolled}
    chosen: dict[str, tuple[Score, str]] = {}
    for score in scores:
        skill_id, detail = names.identify(score.label), ""
        if skill_id is None:
            # 母国語(日本語) is the skill itself, unless the card lists that apart.
            family, inner = names.split(score.label)
            if family and (family not in taken or chosen.get(family, (score, ""))[1] == inner):
                skill_id, detail = family, inner
                taken.add(family)
            elif fold(score.label) in rolled and 0 < len(score.label) <= LONGEST_NAME:
                skill_id = f"{CUSTOM}:{score.label}"
        if skill_id is None or not 0 <= score.value <= LARGEST_VALUE:
            card.unread.append(score.worded())
            continue
        base = skills.base_of(rules, sheet, skill_id)
        earlier = chosen.setdefault(skill_id, (score, detail))[0]
        # A skill that is listed twice is usually once untouched, and once as the player raised it.
        if earlier.value == base and score.value > base:
            chosen[skill_id] = (score, detail)
        elif score.value not in (earlier.value, base):
            card.unread.append(score.worded())
    marks = tuple(Mark(skill_id, "success") for skill_id, (score, _) in chosen.items() if score.marked)
    sheet = replace(sheet, growth=Growth(marks=marks))
    placed = {skill_id: _skill(rules, sheet, skill_id, *found) for skill_id, found in chosen.items()}
    return replace(
        sheet, skills={key: skill for key, skill in placed.items() if skill != skills.UNTOUCHED or ":" in key}
    )


def _skill(rules: Ruleset, sheet: Investigator, skill_id: str, score: Score, detail: str) -> Skill:
    base, split = skills.base_of(rules, sheet, skill_id), score.split
    if split is None or any(abs(points) > LARGEST_VALUE for points in astuple(split)):
        return Skill(stated=None if score.value == base else score.value, detail=detail)
    return Skill(
        base=None if split.base == base else split.base,
        occupation=split.occupation,
        interest=split.interest,
        growth=split.growth,
        # The total is what was played with, whatever the columns add up to.
        other=score.value - split.base - split.occupation - split.interest - split.growth,
        detail=detail,
    )


def _with_profile(sheet: Investigator, card: Card) -> Investigator:
    profile = {key: text for key, (_, text) in card.profile.items()}
    occupation, age = profile.pop("occupation", ""), profile.pop("age", "")
    years = re.fullmatch(r"([0-9]{1,3}) *[歳才岁歲]?", narrow(age))
    if age and not years:
        card.note(": ".join(card.profile["age"]))
    background = (
        *(BackgroundField(topic=topic, text=text) for topic, text in card.background),
        *(BackgroundField(topic=topic, text=text, secret=True) for topic, text in card.secrets),
    )
    return replace(
        sheet,
        occupation=occupation,
        age=int(years[1]) if years else None,
        profile=profile,
        background=background,
        history=tuple(HistoryItem(title=title, notes=text) for title, text in card.history),
    )
