"""Settings for wounds and fights."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.settings import (
    NAME,
    NEVER,
    Formula,
    Group,
    Option,
    RowId,
    Switch,
    Table,
    Whole,
    Wording,
    Words,
)

_KINDS = {"bashing": N_("Bashing"), "lethal": N_("Lethal"), "aggravated": N_("Aggravated")}

PLAIN_DAMAGE = Option(
    key="combat.plain_damage",
    label=N_("Kind of damage when none is given"),
    help=N_("As when a number is taken off health by hand."),
    default="lethal",
    choices=_KINDS,
)
UNARMED_DAMAGE = Option(
    key="combat.unarmed_damage",
    label=N_("Kind of unarmed damage"),
    help=N_("An unarmed attack is of the first sort in the table of attacks."),
    default="bashing",
    choices=_KINDS,
)
BLEEDING = Whole(
    key="combat.bleeding",
    label=N_("Boxes that bleed out each round"),
    help=N_("With no intact box and any aggravated one, this many turn aggravated until treated."),
    default=1,
    high=20,
    meanings={0: NEVER},
)
HOLD_ON_ROUNDS = Whole(
    key="combat.hold_on_rounds",
    label=N_("Rounds awake for one willpower"),
    help=N_("For a character with no intact box."),
    default=1,
    low=1,
    high=20,
)
INITIATIVE_DIE = Whole(
    key="combat.initiative_die",
    label=N_("Sides of the initiative die"),
    help=N_("It also settles a tie that the attributes leave."),
    default=10,
    low=2,
    high=100,
)
TIE_BREAKERS = Words(
    key="combat.tie_breakers",
    label=N_("Attributes that settle a tie of initiative"),
    help=N_("They are compared in this order."),
    default=["composure", "dexterity"],
    ids_of="attributes",
)


def _actions(key: str, label: str) -> Whole:
    return Whole(key=f"combat.{key}_actions", label=label, help=N_("For each fighter."), default=1, high=5)


ACTIONS = {
    "standard": _actions("standard", N_("Standard actions in a round")),
    "move": _actions("move", N_("Move actions in a round")),
    "swift": _actions("swift", N_("Swift actions in a round")),
}
STANDARD_AS_MOVE = Switch(
    key="combat.standard_as_move",
    label=N_("A standard action can be spent on moving"),
    help=N_("It is taken once the move action is gone."),
    default=True,
)
REACH = Whole(
    key="combat.reach",
    label=N_("Reach of a melee attack, in cells"),
    help=N_("A melee weapon with a range of its own reaches that many metres."),
    default=1,
    high=10,
)
RANGE_PENALTY = Whole(
    key="combat.range_penalty",
    label=N_("Dice lost for each range past the first"),
    help=N_("A range that is only begun counts in full."),
    default=2,
    high=20,
)
DEFENCE_WEAR = Whole(
    key="combat.defence_wear",
    label=N_("Defence lost for each attack suffered"),
    help=N_("It comes back when the next round begins."),
    default=1,
    high=20,
)
WILLPOWER_DEFENCE = Whole(
    key="combat.willpower_defence",
    label=N_("Defence for one willpower"),
    help=N_("It holds against one attack."),
    default=3,
    high=20,
)


class AttackRow(Struct, frozen=True):
    name: Names
    attribute: str
    skill: str
    ranged: bool
    cap: str


ATTACKS = Table(
    key="attacks",
    label=N_("Sorts of attack"),
    help=N_("What each rolls, and the most damage that it can do. “requirement” is a bow's Strength."),
    default={},
    row=AttackRow,
    columns=(
        Wording(key=NAME, label=N_("Name"), default=""),
        RowId(key="attribute", label=N_("Attribute"), default="strength", ids_of="attributes"),
        RowId(key="skill", label=N_("Skill"), default="", ids_of="skills"),
        Switch(key="ranged", label=N_("At range"), default=False),
        Formula(
            key="cap",
            label=N_("Damage cap"),
            default="attribute+skill+weapon",
            variables=("attribute", "skill", "weapon", "requirement"),
        ),
    ),
)

COMBAT_GROUP = Group(
    N_("Wounds and fights"),
    (
        PLAIN_DAMAGE,
        UNARMED_DAMAGE,
        BLEEDING,
        HOLD_ON_ROUNDS,
        INITIATIVE_DIE,
        TIE_BREAKERS,
        *ACTIONS.values(),
        STANDARD_AS_MOVE,
        REACH,
        RANGE_PENALTY,
        DEFENCE_WEAR,
        WILLPOWER_DEFENCE,
        ATTACKS,
    ),
)
