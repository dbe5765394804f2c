"""Settings that every game has."""

from takuban.common.messages import N_
from takuban.rules.settings import Group, Option

ROUNDING = Option(
    key="dice.rounding",
    label=N_("Rounding of divisions"),
    help=N_("How a division in a command is rounded when it has no U, R or F after it."),
    default="down",
    choices={
        "down": N_("Down"),
        "toward_zero": N_("Drop the fraction"),
        "nearest": N_("To the nearest"),
        "up": N_("Up"),
    },
)

DICE_GROUP = Group(N_("Dice"), (ROUNDING,))
