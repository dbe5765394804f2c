"""Settings of the D10 pool game."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.settings import (
    NEVER,
    Formula,
    Group,
    Option,
    Switch,
    Table,
    Whole,
    Wording,
    Words,
)

ATTRIBUTE_IDS = (
    *("strength", "dexterity", "stamina"),
    *("intelligence", "perception", "resolve"),
    *("presence", "manipulation", "composure"),
)
GROUPS = {
    "physical": N_("Physical", "attribute group"),
    "mental": N_("Mental", "attribute group"),
    "social": N_("Social", "attribute group"),
}

SUCCESS_MIN = Whole(
    key="pools.success_min",
    label=N_("A die succeeds from"),
    help=N_("Each die that shows this or more is one success."),
    default=8,
    low=1,
    high=10,
)
AGAIN_MIN = Whole(
    key="pools.again_min",
    label=N_("A die adds another from"),
    help=N_("Each die that shows this or more adds a die, without end. 11 means never."),
    default=10,
    low=5,
    high=11,
    meanings={11: NEVER},
)
STRICT_CHANCE_DIE = Switch(
    key="pools.strict_chance_die",
    label=N_("Dice added by a chance die need a 10 too"),
    help=N_("When off, they succeed like any other die."),
    default=False,
)


def _untrained(group: str, label: str, default: int) -> Whole:
    explanation = N_(
        "The successes that a check loses at rank 0. At 99 the check fails outright, with no roll."
    )
    return Whole(
        key=f"untrained.{group}",
        label=label,
        help=explanation,
        default=default,
        high=OUTRIGHT,
        meanings={OUTRIGHT: N_("Automatic failure")},
    )


OUTRIGHT = 99
UNTRAINED = {
    "physical": _untrained("physical", N_("Untrained physical skill"), 1),
    "mental": _untrained("mental", N_("Untrained mental skill"), OUTRIGHT),
    "social": _untrained("social", N_("Untrained social skill"), 2),
}

HEALTH = Formula(
    key="derived.health",
    label=N_("Health"),
    help=N_("Worked out from the attributes."),
    default="stamina+5",
    variables=ATTRIBUTE_IDS,
)
WILLPOWER = Formula(
    key="derived.willpower",
    label=N_("Willpower"),
    help=N_("Worked out from the attributes."),
    default="resolve+composure",
    variables=ATTRIBUTE_IDS,
)


class TraitRow(Struct, frozen=True):
    name: Names
    group: str
    aliases: tuple[str, ...]


_COLUMNS = (
    Wording(key="name", label=N_("Name"), default=""),
    Option(key="group", label=N_("Category"), default="physical", choices=GROUPS),
    Words(key="aliases", label=N_("Other names"), default=[]),
)
ATTRIBUTES = Table(
    key="attributes",
    label=N_("Attributes"),
    help=N_("Any of these names can be typed in the dice tray."),
    default={},
    row=TraitRow,
    columns=_COLUMNS,
)
SKILLS = Table(
    key="skills",
    label=N_("Skills"),
    help=N_("Any of these names can be typed in the dice tray."),
    default={},
    row=TraitRow,
    columns=_COLUMNS,
)

POOLS_GROUP = Group(N_("Checks"), (SUCCESS_MIN, AGAIN_MIN, STRICT_CHANCE_DIE, *UNTRAINED.values()))
SHEET_GROUP = Group(N_("Sheet"), (HEALTH, WILLPOWER, ATTRIBUTES, SKILLS))
