"""Settings of rounds that are played with action points."""

from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.settings import Formula, Group, Switch, Whole, Words

POINTS = Whole(
    key="action_points.each_round",
    label=N_("Action points in a round"),
    help=N_("Unspent points are not kept."),
    default=2,
    low=1,
    high=6,
)


def _cost(key: str, label: str, default: int) -> Whole:
    explanation = N_("In action points (AP).")
    return Whole(key=f"action_points.{key}", label=label, help=explanation, default=default, low=1, high=24)


ATTACK_COST = _cost("attack", N_("Cost of an attack or a parry"), 1)
DODGE_COST = _cost("dodge", N_("Cost of a dodge"), 1)
MOVE_COST = _cost("move", N_("Cost of a move"), 1)
FULL_MOVE_COST = _cost("full_move", N_("Cost of a full move"), 2)
FLEE_COST = _cost("flee", N_("Cost of fleeing"), 2)
FIRST_AID_COST = _cost("first_aid", N_("Cost of First Aid"), 2)
TREATMENT_COST = _cost("treatment", N_("Cost of other treatment"), 1)
READY_COST = _cost("ready", N_("Cost of readying or sheathing a weapon"), 1)
CARTRIDGE_COST = _cost("cartridge", N_("Cost of loading a cartridge"), 1)
MAGAZINE_COST = _cost("magazine", N_("Cost of changing a magazine"), 4)
OTHER_COST = _cost("other", N_("Cost of any other action"), 1)

MOVE_CELLS = Whole(
    key="action_points.move_cells",
    label=N_("Cells for a move"),
    help=N_("Difficult terrain costs more."),
    default=1,
    low=1,
    high=99,
)
FULL_MOVE_CELLS = Whole(
    key="action_points.full_move_cells",
    label=N_("Cells for a full move"),
    help=N_("Nobody makes one in two rounds running."),
    default=2,
    low=1,
    high=99,
)
ANSWERS_EVERY_ATTACK = Switch(
    key="action_points.answers_every_attack",
    label=N_("A dodge or parry answers every attack"),
    help=N_("When off, each declared dodge or parry answers one attack."),
    default=False,
)
CARE_BARS_MOVING = Switch(
    key="action_points.care_bars_moving",
    label=N_("Treating or casting bars dodge and move"),
    help=N_("They cannot be declared in the same round."),
    default=True,
)
EARLY_SKILLS = Words(
    key="action_points.early_skills",
    label=N_("Skills for either phase"),
    help=N_("These may be used in the pre-emptive phase too."),
    default=["spot_hidden", "listen"],
    ids_of="skills",
)
SOCIAL_SKILLS = Words(
    key="action_points.social_skills",
    label=N_("Skills for a negotiation"),
    help=N_("One of them is rolled if the KP asks."),
    default=["persuade", "fast_talk", "credit_rating", "bargain"],
    ids_of="skills",
)
COVER_CHANCE = Formula(
    key="action_points.cover_chance",
    label=N_("Chance to cover from another cell"),
    help=N_("In the same cell no roll is needed."),
    default="DEX*5",
    variables=CHARACTERISTICS,
)
TAUNT_CHANCE = Formula(
    key="action_points.taunt_chance",
    label=N_("Chance of a taunt"),
    help=N_("A success draws the target's attack, unless someone else is within its reach."),
    default="APP*5",
    variables=CHARACTERISTICS,
)

POINTS_GROUP = Group(
    N_("Action points"),
    (
        POINTS,
        ATTACK_COST,
        DODGE_COST,
        MOVE_COST,
        FULL_MOVE_COST,
        FLEE_COST,
        FIRST_AID_COST,
        TREATMENT_COST,
        READY_COST,
        CARTRIDGE_COST,
        MAGAZINE_COST,
        OTHER_COST,
        MOVE_CELLS,
        FULL_MOVE_CELLS,
        ANSWERS_EVERY_ATTACK,
        CARE_BARS_MOVING,
        EARLY_SKILLS,
        SOCIAL_SKILLS,
        COVER_CHANCE,
        TAUNT_CHANCE,
    ),
)
