"""Settings that every game has."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.settings import NAME, Group, Option, Table, Whole, Wording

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

ROUND_SECONDS = Whole(
    key="time.round_seconds",
    label=N_("Seconds in a combat round"),
    help=N_("How far one round moves the game clock."),
    default=12,
    low=1,
    high=600,
)

TIME_GROUP = Group(N_("Game time"), (ROUND_SECONDS,))


class WrittenRule(Struct, frozen=True):
    name: Names
    text: Names


WRITTEN_RULES = Table(
    key="written_rules",
    label=N_("Rules in words"),
    help=N_(
        "Rules that Takuban does not apply itself. They travel in the file and are printed on the handout."
    ),
    default={},
    row=WrittenRule,
    columns=(
        Wording(key=NAME, label=N_("Heading"), default=""),
        Wording(key="text", label=N_("Text", "of a rule"), default="", prose=True),
    ),
)

WRITTEN_GROUP = Group(N_("Rules in words"), (WRITTEN_RULES,))
