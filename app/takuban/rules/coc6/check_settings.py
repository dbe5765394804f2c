"""Settings of D100 checks."""

from takuban.common.messages import N_
from takuban.rules.settings import NEVER, Group, Options, Switch, Whole

CRITICAL_MAX = Whole(
    key="checks.critical_max",
    label=N_("Critical up to"),
    help=N_("A roll from 01 to this number is a critical. 0 means no criticals."),
    default=1,
    high=99,
    meanings={0: NEVER},
)
FUMBLE_MIN = Whole(
    key="checks.fumble_min",
    label=N_("Fumble from"),
    help=N_("A roll from this number to 100 is a fumble. 101 means no fumbles."),
    default=100,
    low=2,
    high=101,
    meanings={101: NEVER},
)
OWN_COMBAT_BANDS = Switch(
    key="checks.own_combat_bands",
    label=N_("Combat has its own criticals and fumbles"),
    help=N_("When on, rolls in combat use the two numbers below."),
    default=False,
)
COMBAT_CRITICAL_MAX = Whole(
    key="checks.combat_critical_max",
    label=N_("Critical in combat up to"),
    help=N_("Used only when combat has its own criticals and fumbles."),
    default=1,
    high=99,
    meanings={0: NEVER},
)
COMBAT_FUMBLE_MIN = Whole(
    key="checks.combat_fumble_min",
    label=N_("Fumble in combat from"),
    help=N_("Used only when combat has its own criticals and fumbles."),
    default=100,
    low=2,
    high=101,
    meanings={101: NEVER},
)
BANDS_NEED_RESULT = Switch(
    key="checks.bands_need_result",
    label=N_("A critical needs a success, and a fumble a failure"),
    help=N_(
        "When off, a roll in the critical range always succeeds, and one in the fumble range always fails."
    ),
    default=True,
)
SPECIALS = Options(
    key="checks.specials",
    label=N_("Specials count"),
    help=N_("Where a very low roll is a special success."),
    default=["ordinary", "combat", "interference"],
    choices={
        "ordinary": N_("Outside combat"),
        "combat": N_("In combat"),
        "interference": N_("For interference"),
    },
)
SPECIAL_DIVISOR = Whole(
    key="checks.special_divisor",
    label=N_("A special is the chance divided by"),
    help=N_("Rounded down, and at least 01."),
    default=5,
    low=1,
    high=100,
)
CHARACTERISTIC_MULTIPLIER = Whole(
    key="checks.characteristic_multiplier",
    label=N_("A characteristic roll is the value times"),
    help=N_("Used when a characteristic is rolled with no multiplier of its own."),
    default=5,
    low=1,
    high=10,
)
RESISTANCE_BASE = Whole(
    key="checks.resistance_base",
    label=N_("Resistance chance between equals"),
    help=N_("The chance on the resistance table when both sides are equal."),
    default=50,
    high=100,
)
RESISTANCE_STEP = Whole(
    key="checks.resistance_step",
    label=N_("Resistance chance for each point"),
    help=N_("What each point of difference adds. Within one step of 0 or 100, nothing is rolled."),
    default=5,
    low=1,
    high=50,
)

CHECKS_GROUP = Group(
    N_("Checks"),
    (
        CRITICAL_MAX,
        FUMBLE_MIN,
        OWN_COMBAT_BANDS,
        COMBAT_CRITICAL_MAX,
        COMBAT_FUMBLE_MIN,
        BANDS_NEED_RESULT,
        SPECIALS,
        SPECIAL_DIVISOR,
        CHARACTERISTIC_MULTIPLIER,
        RESISTANCE_BASE,
        RESISTANCE_STEP,
    ),
)
