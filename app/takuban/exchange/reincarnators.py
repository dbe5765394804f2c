"""Placing what a card says on the sheet of the D10 pool game."""

from takuban.exchange.card import Card, Score
from takuban.rules.gauges import LARGEST_VALUE
from takuban.rules.pool.settings import ATTRIBUTES
from takuban.rules.pool.sheet import CUSTOM, GAUGE_NAMES, LARGEST_RANK, Reincarnator, identify
from takuban.rules.records import LONGEST_NAME
from takuban.rules.ruleset import Ruleset


def knows(rules: Ruleset, label: str) -> bool:
    return identify(rules, label) is not None


def traits(rules: Ruleset, card: Card) -> dict[str, int]:
    """The attributes that the card states."""
    found = ((identify(rules, score.label), score.value) for score in card.scores)
    return {key: value for key, value in found if key and key in rules[ATTRIBUTES]}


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
        score.check_agrees(values.setdefault(key or f"{CUSTOM}:{score.label}", score))
    attributes = {key: values.pop(key).value for key in rules[ATTRIBUTES] if key in values}
    gauges = {key: values.pop(key).value for key in GAUGE_NAMES if key in values}
    skills = {key: score.value for key, score in values.items() if score.value or ":" in key}
    character = Reincarnator(attributes=attributes, skills=skills)
    for key, value in gauges.items():
        character = rules.engine.with_gauge(rules, character, key, value)
    for field in card.profile.values():
        card.note(": ".join(field))
    return character
