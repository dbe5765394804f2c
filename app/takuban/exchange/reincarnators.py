"""The D10 pool game's sheet, from a card and for other tools."""

from takuban.common.messages import Message
from takuban.exchange.card import Card, Score
from takuban.exchange.outline import Line, Outline, Wording, as_label
from takuban.rules.gauges import LARGEST_VALUE
from takuban.rules.pool.settings import AGAIN_MIN, ATTRIBUTES, SKILLS, SUCCESS_MIN
from takuban.rules.pool.sheet import (
    CUSTOM,
    GAUGE_NAMES,
    LARGEST_RANK,
    Reincarnator,
    identify,
    name_of,
    rank_of,
    skill_ids,
)
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset


def knows(rules: Ruleset, label: str) -> bool:
    return identify(rules, label) is not None


def build(rules: Ruleset, card: Card) -> Reincarnator:
    """What has no place is added to the card's `unread`."""
    values: dict[str, Score] = {}
    for score in card.scores:
        key = identify(rules, score.label)
        if key is None and not (
            score.rolled and score.value <= LARGEST_RANK and len(score.label) <= LONGEST_NAME
        ):
            card.unread.append(score.worded())
            continue
        score.check(0, LARGEST_VALUE if key in GAUGE_NAMES else LARGEST_RANK)
        card.settle(values.setdefault(key or f"{CUSTOM}:{score.label}", score), score)
    attributes = {key: values.pop(key).value for key in rules[ATTRIBUTES] if key in values}
    gauges = {key: values.pop(key).value for key in GAUGE_NAMES if key in values}
    skills = {key: score.value for key, score in values.items() if score.value or ":" in key}
    character = Reincarnator(attributes=attributes, skills=skills)
    for key, value in gauges.items():
        character = rules.engine.with_gauge(rules, character, key, value)
    for field in card.profile.values():
        card.note(": ".join(field))
    for title, text in card.secrets:
        card.unread.append(f"{title}: {text}")
    card.unread += [f"{weapon.name}: {weapon.damage}" for weapon in card.weapons]
    return character


def outline(rules: Ruleset, character: Reincarnator, wording: Wording) -> Outline:
    def score(key: str) -> Score:
        return Score(as_label(name_of(rules, key).pick(wording.language)), rank_of(rules, character, key))

    again, success = rules[AGAIN_MIN], rules[SUCCESS_MIN]
    dice = f"B10>={success}" if again > 10 else f"R10[{again}]>={success}"
    attributes = {key: score(key) for key in rules[ATTRIBUTES]}
    trained = {key: score(key) for key in skill_ids(rules, character) if rank_of(rules, character, key)}
    lines = [Line(f"({{{one.label}}}){dice}", one.label) for one in attributes.values()]
    for key, skill in trained.items():
        # Any attribute can go with any skill. Those of the skill's own category are the usual ones.
        row = rules[SKILLS].get(key.partition(":")[0])
        lines += [
            Line(f"({{{one.label}}}+{{{skill.label}}}){dice}", f"{one.label}+{skill.label}")
            for attribute, one in attributes.items()
            if row is None or rules[ATTRIBUTES][attribute].group == row.group
        ]
    return Outline(
        say=wording.say,
        name=character.name,
        rules_name=rules.name.pick(wording.language),
        dice_system="DiceBot",
        initiative=attributes["dexterity"].value + attributes["composure"].value,
        traits_heading=wording.say(Message("Attributes")),
        traits=[*attributes.values()],
        gauges=[
            Score(GAUGE_NAMES[one.key].pick(wording.language), one.value or 0, one.maximum)
            for one in rules.engine.gauges(rules, character)
            if one.key in GAUGE_NAMES
        ],
        skills=[*map(score, skill_ids(rules, character))],
        lines=lines + [Line(" ".join(roll.split())) for roll in character.pinned_rolls],
        looked_up=[*trained.values()],
        sections=[("", character.notes)] if character.notes.strip() else [],
    )
