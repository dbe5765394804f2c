"""Telling a 7th-edition sheet from a 6th-edition one."""

from statistics import median

from takuban.common.messages import Refusal
from takuban.exchange.card import Card
from takuban.exchange.investigators import traits, value_key
from takuban.rules.ruleset import Ruleset

_HIGHEST_MEDIAN = 30


class SeventhEdition(Refusal):
    pass


def is_seventh(rules: Ruleset, card: Card) -> bool:
    if card.edition:
        return card.edition == 7
    own = traits(rules, card)
    if not own or median(own.values()) <= _HIGHEST_MEDIAN:
        return False
    # A 6th-edition monster has large numbers too, but its HP is half of CON + SIZ, not a tenth.
    hp = max(
        (score.maximum or score.value for score in card.scores if value_key(score.label) == "hp"), default=0
    )
    return not ("CON" in own and "SIZ" in own and hp * 4 > own["CON"] + own["SIZ"])


def refusal() -> SeventhEdition:
    return SeventhEdition("This is a Call of Cthulhu 7th edition sheet, and these rules are 6th edition.")
