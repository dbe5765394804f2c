"""The ruleset's table of weapons."""

from takuban.common.messages import N_
from takuban.rules.coc6.possessions import Weapon
from takuban.rules.coc6.sheet_settings import NAME_COLUMN
from takuban.rules.settings import Formula, Group, Option, RowId, Switch, Table, Whole, Words

KINDS = {
    "unarmed": N_("Unarmed"),
    "melee": N_("Melee"),
    "thrown": N_("Thrown"),
    "firearm": N_("Firearm"),
}
BONUS_SHARES = {
    "full": N_("Full", "damage bonus"),
    "half": N_("Half", "damage bonus"),
    "none": N_("None", "damage bonus"),
}
MAGAZINES = {
    "none": N_("None", "magazine"),
    "detachable": N_("Detachable"),
    "cylinder": N_("Cylinder"),
    "fixed": N_("Fixed", "magazine"),
}


def _damage(key: str, label: str) -> Formula:
    return Formula(key=key, label=label, default="", dice=True, optional=True)


def _metres(key: str, label: str) -> Whole:
    return Whole(key=key, label=label, default=0, high=9999)


WEAPONS = Table(
    key="weapons",
    label=N_("Weapons"),
    help=N_("The weapons that a sheet can pick. A sheet keeps its own copy of each."),
    default={},
    row=Weapon,
    columns=(
        NAME_COLUMN,
        Option(key="kind", label=N_("Kind"), default="melee", choices=KINDS),
        RowId(key="skill", label=N_("Skill"), default="", ids_of="skills"),
        Words(key="other_skills", label=N_("Other skills"), default=[], ids_of="skills"),
        _damage("damage", N_("Damage")),
        Option(key="bonus", label=N_("Damage bonus"), default="full", choices=BONUS_SHARES),
        Switch(key="impales", label=N_("Impales"), default=False),
        Switch(key="blunt", label=N_("Blunt"), default=False),
        Switch(key="sword", label=N_("Sword"), default=False),
        Whole(key="durability", label=N_("Durability"), default=0),
        _metres("range", N_("Range (m)")),
        _metres("middle_range", N_("Middle range (m)")),
        _damage("middle_damage", N_("Damage at middle range")),
        _metres("far_range", N_("Far range (m)")),
        _damage("far_damage", N_("Damage at far range")),
        Whole(key="shots", label=N_("Shots"), default=1, low=1, high=99),
        Switch(key="burst", label=N_("Burst"), default=False),
        Whole(key="capacity", label=N_("Holds"), default=0),
        Option(key="magazine", label=N_("Magazine"), default="none", choices=MAGAZINES),
        Whole(key="malfunction", label=N_("Malfunction"), default=0, high=100),
        Switch(key="jams", label=N_("Jams"), default=False),
    ),
)

HALF_BONUS_ROUNDS_UP = Switch(
    key="weapon.half_bonus_rounds_up",
    label=N_("Half a damage bonus rounds up"),
    help=N_("A thrown weapon adds half of what the damage bonus rolls. When off, the half rounds down."),
    default=True,
)

WEAPONS_GROUP = Group(N_("Weapons"), (WEAPONS, HALF_BONUS_ROUNDS_UP))
