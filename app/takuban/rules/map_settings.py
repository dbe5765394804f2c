"""Settings of the map, in every game."""

from takuban.common.messages import N_
from takuban.rules.settings import Group, Option, Whole

DIAGONAL_STEPS = Whole(
    key="map.diagonal_steps",
    label=N_("Steps for a diagonal"),
    help=N_("How many cells a diagonal counts as, for movement and for reach."),
    default=1,
    low=1,
    high=2,
)
DIFFICULT_COST = Whole(
    key="map.difficult_cost",
    label=N_("Cost of difficult terrain"),
    help=N_("A step into difficult terrain counts this many times."),
    default=2,
    low=1,
    high=10,
)
FIRST_MAP = Option(
    key="map.first",
    label=N_("A campaign's first map"),
    help=N_("Maps of either kind can be added at any time."),
    default="grid",
    choices={"grid": N_("Square grid"), "line": N_("Line of five cells")},
)

MAP_GROUP = Group(N_("Map"), (DIAGONAL_STEPS, DIFFICULT_COST, FIRST_MAP))
