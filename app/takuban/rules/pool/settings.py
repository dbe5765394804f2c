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

SPECIALTY_DICE = Whole(
    key="pools.specialty_dice",
    label=N_("Dice for a specialty"),
    help=N_("Added to a check that one of the character's specialties fits."),
    default=1,
    high=20,
)
HALVE_WITHOUT_SPECIALTY = Switch(
    key="pools.halve_without_specialty",
    label=N_("Halve a skill when no specialty fits"),
    help=N_("The fraction is dropped. Bonus successes still follow the whole rank."),
    default=False,
)
WILLPOWER_DICE = Whole(
    key="pools.willpower_dice",
    label=N_("Dice for one willpower"),
    help=N_("What spending one willpower adds to an action."),
    default=3,
    high=20,
)
OPPOSED_LEAST = Whole(
    key="pools.opposed_least",
    label=N_("Least DC of an opposed check"),
    help=N_("At 1, whoever acts needs a success even when the opponent has none."),
    default=0,
    high=10,
)
BONUS_STEP = Whole(
    key="pools.bonus_step",
    label=N_("Attribute points for a bonus success"),
    help=N_("An attribute less 1, divided by this, gives its bonus successes."),
    default=5,
    high=99,
    meanings={0: NEVER},
)
BONUS_RANKS = Words(
    key="pools.bonus_ranks",
    label=N_("Skill ranks that give a bonus success"),
    help=N_("A skill gives one for each of these ranks that it has reached."),
    default=["5", "10", "11", "13", "15"],
)

SIZE = Whole(
    key="derived.size",
    label=N_("Size", "of a body"),
    help=N_("That of a grown human. A sheet can state another."),
    default=5,
    high=99,
)


def _derived(key: str, label: str, default: str) -> Formula:
    return Formula(
        key=f"derived.{key}",
        label=label,
        help=N_("Worked out from the attributes."),
        default=default,
        variables=(*ATTRIBUTE_IDS, "size"),
    )


FORMULAS = {
    "hp": _derived("health", N_("Health"), "stamina+size"),
    "willpower": _derived("willpower", N_("Willpower"), "resolve+composure"),
    "initiative": _derived("initiative", N_("Initiative bonus"), "dexterity+composure"),
    "speed": _derived("speed", N_("Metres in one move"), "strength+dexterity+size"),
}
DEFENCE = Words(
    key="derived.defence",
    label=N_("Attributes for defence"),
    help=N_("Defence is the lowest of these."),
    default=["dexterity", "perception"],
    ids_of="attributes",
)


class RankRow(Struct, frozen=True):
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
    row=RankRow,
    columns=_COLUMNS,
)
SKILLS = Table(
    key="skills",
    label=N_("Skills"),
    help=N_("Any of these names can be typed in the dice tray."),
    default={},
    row=RankRow,
    columns=_COLUMNS,
)
FAMILIES = Words(
    key="sheet.families",
    label=N_("Families of sub-skills"),
    help=N_("Each sub-skill of these has a rank of its own."),
    default=["craft", "expression"],
    ids_of="skills",
)

POOLS_GROUP = Group(
    N_("Checks", "of a pool"),
    (
        SUCCESS_MIN,
        AGAIN_MIN,
        STRICT_CHANCE_DIE,
        *UNTRAINED.values(),
        SPECIALTY_DICE,
        HALVE_WITHOUT_SPECIALTY,
        WILLPOWER_DICE,
        OPPOSED_LEAST,
        BONUS_STEP,
        BONUS_RANKS,
    ),
)
SHEET_GROUP = Group(N_("Sheet"), (SIZE, *FORMULAS.values(), DEFENCE, FAMILIES, ATTRIBUTES, SKILLS))
