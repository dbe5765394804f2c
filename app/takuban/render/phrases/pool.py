"""Phrases of the D10 pool game."""

from takuban.common.messages import N_

PHRASES = {
    "grade.mishap": N_("Mishap"),
    "pool_size": N_("Pool: {working} = {total}"),
    "chance_die": N_("Chance die"),
    "untrained_loses": N_("{skill} is untrained: successes −{count}"),
    "untrained_fails": N_("{skill} is untrained: the check fails"),
    "bonus_successes": N_("Successes {count}"),
    "margin": N_("DC {difficulty}, margin {margin}"),
}
