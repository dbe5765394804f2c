"""The ways to fight, by the values of their setting."""

from takuban.rules.coc6.combat.by_points import ByPoints
from takuban.rules.coc6.combat.by_turns import ByTurns
from takuban.rules.fights.combat import Combat

MODES: dict[str, Combat] = {combat.mode: combat for combat in (ByTurns(), ByPoints())}
