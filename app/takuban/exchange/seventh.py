"""Telling a 7th-edition sheet from a 6th-edition one, and converting it."""

from statistics import median

from msgspec.structs import replace

from takuban.common.messages import Message, Refusal
from takuban.common.text import fold, narrow
from takuban.exchange.card import Card, Score
from takuban.exchange.investigators import characteristics_of, value_key
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.coc6.skill_names import family_of, skill_names
from takuban.rules.ruleset import Ruleset

_HIGHEST_MEDIAN = 30
_SCALE = 5

# Skills that the 6th edition has under another name, and those that it lacks, each with its 7th-edition base.
_RENAMED = {
    "fist": (25, "近接戦闘 格闘 斗殴 鬥毆 格斗 格鬥 Fighting Brawl"),
    "handgun": (20, "射撃 射击 射擊 Firearms"),
    "rifle": (25, "ライフル/ショットガン 步枪/霰弹枪 步槍/霰彈槍 步霰 Rifle/Shotgun"),
    "sneak": (20, "隠密 Stealth"),
    "conceal": (10, "手さばき 妙手 巧手 SleightofHand"),
    "natural_history": (10, "自然 NaturalWorld"),
    "art": (5, "芸術/製作 艺术与手艺 藝術與手藝 技艺 Art/Craft"),
}
_LACKING = {
    15: "威圧 魅惑 恐吓 恐嚇 威嚇 取悦 取悅 Intimidate Charm",
    5: "鑑定 估价 估價 驯兽 馴獸 動物使い Appraise",
    1: "科学 科學 潜水 潛水 爆破 读唇 讀唇 読唇術 催眠 催眠術 炮术 炮術 Science",
}
_NAMES: dict[str, tuple[str | None, int]] = {
    **{fold(label): (key, base) for key, (base, labels) in _RENAMED.items() for label in labels.split()},
    **{fold(label): (None, base) for base, labels in _LACKING.items() for label in labels.split()},
}
# Where the 7th edition's base is above the 6th's. Any total up to the 6th's base takes that anyway.
_HIGHER_BASES = {"sneak": 20, "computer_use": 5, "disguise": 5, "psychology": 10}
_NO_LONGER_USED = ("mov", "bld", "build", "ビルド", "移动力", "移動力")


class SeventhEdition(Refusal):
    """Reading again with `from_7th` converts it. `changes` says what that would do."""

    changes: tuple[Message, ...] = ()


def refusal(changes: list[Message]) -> SeventhEdition:
    refused = SeventhEdition("This is a Call of Cthulhu 7th edition sheet, and these rules are 6th edition.")
    refused.changes = tuple(changes)
    return refused


def is_seventh(card: Card) -> bool:
    own = characteristics_of(card)
    if card.edition == 7:
        return True
    if not own:
        labels = {_parts(score.label)[0] for score in card.scores}
        return card.edition is None and len(labels & {*_NAMES, *_NO_LONGER_USED}) > 1
    if median(own.values()) <= _HIGHEST_MEDIAN:
        return False
    # A 6th-edition monster has large numbers too, but its HP is half of CON + SIZ, not a tenth.
    hp = [score.maximum or score.value for score in card.scores if value_key(score.label) in ("hp", "max_hp")]
    if hp and "CON" in own and "SIZ" in own:
        return max(hp) * 4 <= own["CON"] + own["SIZ"]
    return card.edition != 6


def convert(rules: Ruleset, card: Card) -> list[Message]:
    """Bring the card to the 6th edition's scale, and say what that changed."""
    before = characteristics_of(card)
    sheet = Investigator(characteristics={name: value // _SCALE for name, value in before.items()})
    scaled = [
        f"{name} {before[name]} → {before[name] // _SCALE}" for name in CHARACTERISTICS if name in before
    ]
    converted: list[Score] = []
    recomputed: dict[str, str] = {}
    renamed: list[Message] = []
    raised: dict[str, str] = {}
    left_out: list[str] = []
    for score in card.scores:
        key = value_key(score.label)
        if key in CHARACTERISTICS:
            converted.append(Score(score.label, score.value // _SCALE))
        elif key == "san":
            converted.append(score)
        elif key:
            formula = f"max_{key}" if key in ("hp", "mp") else key
            value = derived.by_formula(rules, sheet, formula) if formula in derived.FORMULAS else None
            if value is None and key in ("hp", "mp"):
                converted.append(score)
            elif value is not None and value != score.value:
                recomputed.setdefault(formula, f"{score.label} {score.value} → {value}")
        elif (skill := _skill(rules, sheet, score)) is None:
            left_out.append(f"{score.label} {score.value}")
        else:
            converted.append(skill)
            if skill.label != score.label:
                name = skills.name_of(rules, sheet, skill_names(rules).identify(skill.label) or skill.label)
                renamed.append(Message("{before} → {after}", before=score.label, after=name))
            if skill.value != score.value:
                identity = skill_names(rules).identify(skill.label) or skill.label
                raised.setdefault(identity, f"{score.label} {score.value} → {skill.value}")
    bonus = derived.bonus_by_table(rules, sheet)
    if card.damage_bonus and bonus:
        if derived.signed_bonus(narrow(card.damage_bonus)) != bonus:
            recomputed["db"] = f"DB {card.damage_bonus} → {bonus}"
        card.damage_bonus = ""
    changes = [
        (scaled, Message("Characteristics are divided by 5: {changes}", changes=scaled)),
        (
            recomputed,
            Message("These follow the 6th edition's formulas: {changes}", changes=[*recomputed.values()]),
        ),
        (renamed, Message("Skills take their 6th edition names: {changes}", changes=renamed)),
        (raised, Message("Skills take their 6th edition base: {changes}", changes=[*raised.values()])),
        (left_out, Message("The 6th edition has no use for these: {changes}", changes=left_out)),
        (
            [score for score in card.scores if score.split],
            Message("Skills keep their totals, but not their split of points."),
        ),
    ]
    card.scores = converted
    return [message for found, message in changes if found]


def _skill(rules: Ruleset, sheet: Investigator, score: Score) -> Score | None:
    """None for what the 6th edition lacks and the player never raised."""
    names = skill_names(rules)
    label, (head, inner) = score.label, _parts(score.label)
    if head in _NO_LONGER_USED:
        return None
    skill_id = names.identify(label)
    base = _HIGHER_BASES.get(skill_id or "", 0)
    if skill_id is None and head in _NAMES:
        skill_id, base = _NAMES[head]
        if skill_id == "art":
            skill_id = names.specialised(skill_id, inner) if inner else skill_id
        elif inner:
            # 射撃（拳銃） and 科学（化学） are skills of their own in the 6th edition.
            skill_id, base = _NAMES.get(fold(inner), (names.identify(inner), 0))
        if skill_id is None and score.value <= base:
            return None
        skill_id = skill_id if skill_id and family_of(skill_id) in rules[SKILLS] else None
        label = skill_id or label
    if skill_id is None:
        return replace(score, split=None)
    own_base = skills.base_of(rules, sheet, skill_id)
    return Score(label, own_base if score.value <= base else max(score.value, own_base))


def _parts(label: str) -> tuple[str, str]:
    head, _, inner = narrow(label).replace(":", "(", 1).partition("(")
    return fold(head), inner.strip("() ")
