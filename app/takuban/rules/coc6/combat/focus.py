"""The chance of a focused dodge. The sheet shows it too, and needs none of a fight's rules for that."""

from takuban.rules.coc6.combat.settings import FOCUS, FOCUS_CAP
from takuban.rules.coc6.formulas import evaluate
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.ruleset import Ruleset


def focus_chance(rules: Ruleset, sheet: Investigator, dodge: int, *, lifted: bool = False) -> int:
    chance = evaluate(rules[FOCUS], sheet) or 0
    return max(chance if lifted else min(chance, rules[FOCUS_CAP]), dodge)
