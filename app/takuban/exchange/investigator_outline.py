"""An investigator, worded for other tools."""

from msgspec.structs import replace

from takuban.common.facts import Names
from takuban.common.messages import Message
from takuban.exchange.card import MONEY, PROFILE, Score
from takuban.exchange.outline import Line, Outline, Wording, as_label
from takuban.exchange.palette import ATTACK, DAMAGE, SANITY_ROLL
from takuban.rules.coc6 import derived, occupations, skills, weapons
from takuban.rules.coc6.check_settings import CHARACTERISTIC_MULTIPLIER, CRITICAL_MAX, FUMBLE_MIN
from takuban.rules.coc6.investigator import CHARACTERISTICS, Investigator
from takuban.rules.coc6.life import BACKGROUND_TOPICS
from takuban.rules.coc6.occupation_settings import SECRET_CRIMINALS
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.sheet_settings import SKILLS
from takuban.rules.ruleset import Ruleset

_DICE_SYSTEMS = {"zh_CN": "Cthulhu:SimplifiedChinese", "zh_TW": "Cthulhu:ChineseTraditional"}
_ROLLED_MOST = ("spot_hidden", "listen", "library_use", "dodge")
_RARE_CATEGORIES = ("weapon", "supplement")
_BONUS = {"full": "+{DB}", "half": "+({DB})/2", "none": ""}


def shareable(investigator: Investigator) -> Investigator:
    return replace(
        investigator,
        background=tuple(field for field in investigator.background if not field.secret),
        secret_criminal=False,
        waivers=tuple(one for one in investigator.waivers if one.setting != SECRET_CRIMINALS.key),
        growth=replace(
            investigator.growth, marks=tuple(one for one in investigator.growth.marks if not one.hidden)
        ),
    )


def outline(rules: Ruleset, investigator: Investigator, wording: Wording) -> Outline:
    language, own = wording.language, investigator.characteristics
    rolled = ((names, derived.derived(rules, investigator, key)) for key, names in derived.ROLLED.items())
    gauges = rules.engine.gauges(rules, investigator)
    result = Outline(
        say=wording.say,
        name=investigator.name,
        rules_name=rules.name.pick(language),
        dice_system=_DICE_SYSTEMS.get(language, "Cthulhu"),
        initiative=own.get("DEX", 0),
        traits_heading=wording.say(Message("Characteristics")),
        traits=[Score(name, own[name]) for name in CHARACTERISTICS if name in own],
        gauges=[Score(one.key.upper(), one.value, one.maximum) for one in gauges if one.value is not None],
        derived=[Score(names.pick(language), value) for names, value in rolled if value is not None],
        skills=_skills(rules, investigator, language),
        lines=[],
        damage_bonus=(derived.damage_bonus(rules, investigator) or "").removeprefix("+"),
        profile=_profile(rules, investigator, language),
        sections=_sections(rules, investigator, wording),
    )
    result.lines = _lines(rules, investigator, result, language)
    return result


def _skills(rules: Ruleset, investigator: Investigator, language: str) -> list[Score]:
    listed = [
        key
        for key in skills.skill_ids(rules, investigator)
        if key in investigator.skills or rules[SKILLS][key].category not in _RARE_CATEGORIES
    ]
    listed.sort(key=lambda key: _ROLLED_MOST.index(key) if key in _ROLLED_MOST else len(_ROLLED_MOST))
    return [
        Score(
            as_label(skills.name_of(rules, investigator, key).pick(language)),
            skills.total_of(rules, investigator, key),
        )
        for key in listed
    ]


def _lines(rules: Ruleset, investigator: Investigator, outline: Outline, language: str) -> list[Line]:
    # BCDice has bands of 1% and of 5% alone: the nearer one stands for the ruleset's.
    check = "CCB<=" if rules[CRITICAL_MAX] + 101 - rules[FUMBLE_MIN] >= 6 else "CC<="
    times = rules[CHARACTERISTIC_MULTIPLIER]
    lines = (
        [Line("1d100<={SAN}", SANITY_ROLL.pick(language))]
        if outline.gauges and outline.gauges[-1].label == "SAN"
        else []
    )
    lines += [Line(check, score.label, score.value) for score in (*outline.derived, *outline.skills)]
    for weapon in investigator.weapons:
        name = as_label(weapon.name.pick(language))
        if weapon.chance is not None:
            lines.append(Line(f"{check}{weapon.chance}", f"{name} {ATTACK.pick(language)}"))
        if weapon.damage:
            lines.append(Line(_damage(weapon, outline), f"{name} {DAMAGE.pick(language)}"))
    lines += [Line(f"{check}{{{one.label}}}*{times}", f"{one.label} × {times}") for one in outline.traits]
    return lines + [Line(" ".join(roll.split())) for roll in investigator.pinned_rolls]


def _damage(weapon: Weapon, outline: Outline) -> str:
    dice = "".join(weapon.damage.upper().split()).replace("{DB}", "DB")
    if "DB" in dice:
        return dice.replace("DB", "{DB}" if outline.damage_bonus else "0")
    return dice + (_BONUS[weapon.bonus] if outline.damage_bonus else "")


def _profile(rules: Ruleset, investigator: Investigator, language: str) -> list[tuple[str, str]]:
    texts = investigator.profile | {
        "occupation": occupations.occupation_name(rules, investigator).pick(language),
        "age": "" if investigator.age is None else str(investigator.age),
    }
    return [
        (names.pick(language), " ".join(texts[key].split("\n")))
        for key, names in PROFILE.items()
        if texts.get(key)
    ]


def _sections(rules: Ruleset, investigator: Investigator, wording: Wording) -> list[tuple[str, str]]:
    def listed(heading: Message, rows: list[tuple[object, ...]]) -> tuple[str, str]:
        texts = (" / ".join(wording.say(cell) for cell in row if cell not in ("", None)) for row in rows)
        return wording.say(heading), "\n".join(filter(None, texts))

    def topic(key: str) -> str:
        return wording.say(Message(BACKGROUND_TOPICS[key])) if key in BACKGROUND_TOPICS else key

    def chance(weapon: Weapon) -> str:
        value = weapons.chance_of(rules, investigator, weapon)
        return "" if value is None else f"{value}%"

    money: list[tuple[Names, str]] = [
        (names, getattr(investigator.money, key)) for key, names in MONEY.items()
    ]
    sections = [
        ("", investigator.notes),
        *((topic(field.topic), field.text) for field in investigator.background),
        listed(Message("Traits"), [(one.name, one.notes) for one in investigator.traits]),
        listed(
            Message("Weapons"),
            [(one.name, chance(one), weapons.damage_text(one), one.notes) for one in investigator.weapons],
        ),
        listed(
            Message("Belongings"),
            [
                (one.name if one.count == 1 else f"{one.name} ×{one.count}", one.price, one.notes)
                for one in investigator.belongings
            ],
        ),
        listed(Message("Money"), [(f"{wording.say(names)}: {text}",) for names, text in money if text]),
        listed(Message("Spells and tomes"), [(one.name, one.notes) for one in investigator.magic]),
        listed(
            Message("Past scenarios"),
            [(one.date, one.title, *one.facts, one.notes) for one in investigator.history],
        ),
    ]
    return [section for section in sections if section[1].strip()]
