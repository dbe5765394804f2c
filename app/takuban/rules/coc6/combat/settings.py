"""Settings that both ways to fight read."""

from msgspec import Struct

from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.settings import NEVER, Formula, Group, Option, Switch, Table, Whole, Words

BY_TURNS, BY_POINTS = "turns", "points"

MODE = Option(
    key="combat.mode",
    label=N_("A round is played"),
    help=N_("A change applies from the next fight."),
    default=BY_TURNS,
    choices={BY_TURNS: N_("With one action each"), BY_POINTS: N_("With declared action points")},
)
MOVE_METRES = Whole(
    key="combat.move_metres",
    label=N_("A move in metres"),
    help=N_("With one action each: how far a fighter can go in a round."),
    default=8,
    low=1,
)
MOVE_IS_ACTION = Switch(
    key="combat.move_is_action",
    label=N_("A move is the round's action"),
    help=N_("With one action each. When off, a fighter may move and then act."),
    default=False,
)
DODGES = Whole(
    key="combat.dodges",
    label=N_("Dodges in a round"),
    help=N_("With one action each: how many hits a fighter may try to dodge."),
    default=1,
    high=99,
)
PARRIES = Whole(
    key="combat.parries",
    label=N_("Parries in a round"),
    help=N_("With one action each: how many hits a fighter may try to parry."),
    default=1,
    high=99,
)
DODGE_BARS_ATTACK = Switch(
    key="combat.dodge_bars_attack",
    label=N_("Whoever dodges cannot attack"),
    help=N_("In one round a fighter does one or the other, and may parry besides."),
    default=True,
)
PARRY = Option(
    key="combat.parry",
    label=N_("A successful parry"),
    help=N_("No parry stops a bullet."),
    default="durability",
    choices={"durability": N_("Absorbs the weapon's durability"), "all": N_("Stops all melee damage")},
)
FOCUS = Formula(
    key="combat.focused_dodge",
    label=N_("Chance of a focused dodge"),
    help=N_("It uses up the round, and is never lower than Dodge. Empty means no focused dodge."),
    default="",
    variables=CHARACTERISTICS,
    optional=True,
)
FOCUS_CAP = Whole(
    key="combat.focused_dodge_cap",
    label=N_("A focused dodge is at most"),
    help=N_("The KP can lift this for a fighter."),
    default=50,
    high=100,
)

MARTIAL_SKILLS = Words(
    key="melee.martial_skills",
    label=N_("Martial arts"),
    help=N_("An unarmed attack whose roll is also within one of these skills hits harder."),
    default=["martial_arts", "budo"],
    ids_of="skills",
)
MARTIAL_DAMAGE = Option(
    key="melee.martial_damage",
    label=N_("With martial arts, the attack's dice are"),
    help=N_("The damage bonus counts once either way."),
    default="twice",
    choices={"twice": N_("Rolled twice"), "doubled": N_("Rolled once and doubled")},
)
MARTIAL_PARRY = Switch(
    key="melee.martial_parry",
    label=N_("Martial arts can parry"),
    help=N_("The KP says which attacks it can stop."),
    default=False,
)
KNOCK_OUT_DIVISOR = Whole(
    key="melee.knock_out_divisor",
    label=N_("A knock-out divides the damage by"),
    help=N_("Rounded down."),
    default=3,
    low=1,
    high=99,
)
KNOCK_OUT_HUMANS_ONLY = Switch(
    key="melee.knock_out_humans_only",
    label=N_("Only humans can be knocked out"),
    help=N_("Others take ordinary damage."),
    default=False,
)
GRAPPLE_DAMAGE = Formula(
    key="melee.grapple_damage",
    label=N_("Damage of a grapple that injures"),
    help=N_("The damage bonus is added."),
    default="1D6",
    dice=True,
)
STRANGLE_MULTIPLIER = Whole(
    key="melee.strangle_multiplier",
    label=N_("The strangled first roll CON times"),
    help=N_("They roll as each round ends, and the multiplier falls by 1 each time."),
    default=10,
    low=1,
    high=20,
)
STRANGLE_DAMAGE = Formula(
    key="melee.strangle_damage",
    label=N_("Damage from strangling"),
    help=N_("Taken on each failed roll. Armour does not help."),
    default="1D6",
    dice=True,
)
HEAD_BUTT_PUSH = Whole(
    key="melee.head_butt_push",
    label=N_("Cells that a head butt pushes"),
    help=N_("The attacker picks where. 0 means no push."),
    default=0,
    high=3,
    meanings={0: NEVER},
)
HEAD_BUTT_TIMES = Whole(
    key="melee.head_butt_in_grapple",
    label=N_("In a grapple, a head butt's chance is multiplied by"),
    help=N_("It applies to the one who holds and to the one who is held."),
    default=1,
    low=1,
    high=10,
)
IAI = Switch(
    key="melee.iai",
    label=N_("Iai strikes first"),
    help=N_("Only as the sword is drawn. It allows no dodge, parry or cover."),
    default=False,
)


class ReachBand(Struct, frozen=True):
    metres: int = 0
    cells: int = 0


REACH = Option(
    key="reach.measure",
    label=N_("Ranges are measured"),
    help=N_("In metres, a gun reaches past its base range at a lower chance. In cells, it never does."),
    default="metres",
    choices={"metres": N_("In metres"), "cells": N_("In cells")},
)
REACH_BANDS = Table(
    key="reach.bands",
    label=N_("Reach in cells"),
    help=N_("Used when ranges are measured in cells. A longer range than any here reaches the whole map."),
    default={str(cells): {"metres": metres, "cells": cells} for cells, metres in enumerate((3, 10, 20, 30))},
    row=ReachBand,
    columns=(
        Whole(key="metres", label=N_("Base range up to (m)"), default=0, high=9999),
        Whole(key="cells", label=N_("Cells"), default=0),
    ),
)
MELEE_CELLS = Whole(
    key="reach.melee_cells",
    label=N_("Melee and treatment reach, in cells"),
    help=N_("0 is the same cell, and 1 the next one."),
    default=1,
    high=9,
)
THROWN_CELLS = Whole(
    key="reach.thrown_cells",
    label=N_("A throw reaches, in cells"),
    help=N_("Used when ranges are measured in cells."),
    default=3,
)
THROWN_METRES = Whole(
    key="reach.thrown_metres",
    label=N_("A throw reaches, in metres"),
    help=N_("Used for a thrown weapon with no range of its own."),
    default=20,
)
LONG_RANGES = Whole(
    key="reach.long_ranges",
    label=N_("A gun reaches its base range times"),
    help=N_("In metres. Each base range past the first halves the chance."),
    default=4,
    low=1,
    high=10,
)
POINT_BLANK_FEET = Formula(
    key="reach.point_blank_feet",
    label=N_("Point-blank, in feet"),
    help=N_("Used when ranges are measured in metres. In cells, point-blank is the shooter's own cell."),
    default="DEX",
    variables=CHARACTERISTICS,
)

POINT_BLANK_TIMES = Whole(
    key="guns.point_blank",
    label=N_("Point-blank multiplies the chance by"),
    help=N_("For firearms only."),
    default=2,
    low=1,
    high=10,
)
BURST_BONUS = Whole(
    key="guns.burst_bonus",
    label=N_("A burst adds, for each shot"),
    help=N_("The hits are one die with as many sides as shots, and only the first can impale."),
    default=5,
    high=100,
)
BURST_CAP = Whole(
    key="guns.burst_cap",
    label=N_("A burst at most multiplies the chance by"),
    help=N_("Penalties come off afterwards."),
    default=2,
    low=1,
    high=10,
)
SHARED_CAP = Switch(
    key="guns.shared_cap",
    label=N_("That limit includes point-blank"),
    help=N_("When off, point-blank multiplies the chance after a burst has raised it."),
    default=False,
)
JAM_ROUNDS = Formula(
    key="guns.jam_rounds",
    label=N_("Rounds to clear a jam"),
    help=N_("The last of them ends with a roll of Mechanical Repair or the gun's skill."),
    default="1D6",
    dice=True,
)
RELOAD_CARTRIDGES = Whole(
    key="guns.reload_cartridges",
    label=N_("Cartridges loaded in a round"),
    help=N_("With one action each. A detachable magazine takes one round."),
    default=2,
    low=1,
    high=99,
)

CALLED_SHOTS = Switch(
    key="called.allowed",
    label=N_("Called shots are allowed"),
    help=N_("An attack with any weapon may aim at the head, an arm or a leg."),
    default=False,
)


def _penalty(part: str, label: str, default: int) -> Whole:
    explanation = N_("It comes off the chance after any doubling.")
    return Whole(key=f"called.{part}", label=label, help=explanation, default=default, high=100)


PENALTIES = {
    "head": _penalty("head", N_("Penalty for the head"), 20),
    "arm": _penalty("arm", N_("Penalty for an arm"), 15),
    "leg": _penalty("leg", N_("Penalty for a leg"), 10),
}
POINT_BLANK_PENALTY_TIMES = Whole(
    key="called.point_blank",
    label=N_("Point-blank multiplies the penalty by"),
    help=N_("For firearms only."),
    default=2,
    low=1,
    high=10,
)
HEAD_DAMAGE = Formula(
    key="called.head_damage",
    label=N_("Usual extra damage to the head"),
    help=N_("Used for a target with none of its own. The KP can change it on the card."),
    default="1D3",
    dice=True,
)

GROUPS = (
    Group(
        N_("Combat"),
        (MODE, MOVE_METRES, MOVE_IS_ACTION, DODGES, PARRIES, DODGE_BARS_ATTACK, PARRY, FOCUS, FOCUS_CAP),
    ),
    Group(
        N_("Hand to hand"),
        (
            MARTIAL_SKILLS,
            MARTIAL_DAMAGE,
            MARTIAL_PARRY,
            KNOCK_OUT_DIVISOR,
            KNOCK_OUT_HUMANS_ONLY,
            GRAPPLE_DAMAGE,
            STRANGLE_MULTIPLIER,
            STRANGLE_DAMAGE,
            HEAD_BUTT_PUSH,
            HEAD_BUTT_TIMES,
            IAI,
        ),
    ),
    Group(
        N_("Reach"),
        (REACH, REACH_BANDS, MELEE_CELLS, THROWN_CELLS, THROWN_METRES, LONG_RANGES, POINT_BLANK_FEET),
    ),
    Group(
        N_("Firearms"), (POINT_BLANK_TIMES, BURST_BONUS, BURST_CAP, SHARED_CAP, JAM_ROUNDS, RELOAD_CARTRIDGES)
    ),
    Group(N_("Called shots"), (CALLED_SHOTS, *PENALTIES.values(), POINT_BLANK_PENALTY_TIMES, HEAD_DAMAGE)),
)
