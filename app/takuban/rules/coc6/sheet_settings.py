"""Settings of the investigator's sheet: characteristics, derived values, budgets and skills."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.settings import Formula, Group, Option, Switch, Table, Whole, Wording, Words

_DICE_HELP = N_("The dice rolled for this characteristic when a character is made.")
_DICE = {"SIZ": "2D6+6", "INT": "2D6+6", "EDU": "3D6+3"}

CHARACTERISTIC_DICE = {
    name: Formula(
        key=f"characteristics.{name}", label=name, help=_DICE_HELP, default=_DICE.get(name, "3D6"), dice=True
    )
    for name in CHARACTERISTICS
}


def _derived(key: str, label: str, default: str) -> Formula:
    explanation = N_("Worked out from the characteristics. U after a division rounds up.")
    return Formula(
        key=f"derived.{key}", label=label, help=explanation, default=default, variables=CHARACTERISTICS
    )


MAX_HP = _derived("hp", N_("Hit points"), "(CON+SIZ)/2U")
MAX_MP = _derived("mp", N_("Magic points"), "POW")
STARTING_SAN = _derived("san", N_("Starting SAN"), "POW*5")
IDEA = _derived("idea", N_("Idea"), "INT*5")
LUCK = _derived("luck", N_("Luck"), "POW*5")
KNOW = _derived("know", N_("Know"), "EDU*5")
DERIVED_CAP = Whole(
    key="derived.cap",
    label=N_("Highest starting SAN, Idea, Luck and Know"),
    help=N_("These four stop here, whatever their formulas give."),
    default=99,
    low=1,
)
SAN_CEILING = Whole(
    key="derived.san_ceiling",
    label=N_("Maximum SAN before Mythos"),
    help=N_("Maximum SAN is this less the Cthulhu Mythos skill."),
    default=99,
    low=1,
)


class DamageBonusRow(Struct, frozen=True):
    up_to: int
    bonus: str


DAMAGE_BONUS = Table(
    key="damage_bonus",
    label=N_("Damage bonus"),
    help=N_("The bonus for each range of STR+SIZ."),
    default={},
    row=DamageBonusRow,
    columns=(
        Whole(key="up_to", label=N_("STR+SIZ up to"), default=0),
        Formula(key="bonus", label=N_("Bonus"), default="0", dice=True),
    ),
)
DAMAGE_BONUS_STEP = Whole(
    key="derived.damage_bonus_step",
    label=N_("STR+SIZ for each further D6"),
    help=N_("Past the end of the damage bonus table, each step of this size adds one D6."),
    default=16,
    low=1,
)

OCCUPATION_POINTS = Formula(
    key="points.occupation",
    label=N_("Occupation points"),
    help=N_("The points that a new character spends on occupation skills."),
    default="EDU*20",
    variables=CHARACTERISTICS,
)
INTEREST_POINTS = Formula(
    key="points.interest",
    label=N_("Interest points"),
    help=N_("The points that a new character spends on any skills."),
    default="INT*10",
    variables=CHARACTERISTICS,
)
SKILL_CAP = Whole(
    key="points.cap",
    label=N_("Highest skill at creation"),
    help=N_("Points may not raise a skill above this. A higher base value, and later growth, are legal."),
    default=99,
    low=1,
)
NO_POINTS = Words(
    key="points.barred_skills",
    label=N_("Skills that take no points"),
    help=N_("Neither occupation nor interest points may go on these."),
    default=["cthulhu_mythos"],
    ids_of="skills",
)

CATEGORIES = {
    "combat": N_("Combat", "skill category"),
    "exploration": N_("Exploration", "skill category"),
    "action": N_("Action", "skill category"),
    "social": N_("Social", "skill category"),
    "knowledge": N_("Knowledge", "skill category"),
    "weapon": N_("Weapons", "skill category"),
    "supplement": N_("Supplements", "skill category"),
}
NAME_COLUMN = Wording(key="name", label=N_("Name"), default="")
ALIASES_COLUMN = Words(key="aliases", label=N_("Other names"), default=[])


class SkillRow(Struct, frozen=True):
    name: Names
    category: str
    base: str
    specialised: bool
    aliases: tuple[str, ...]


SKILLS = Table(
    key="skills",
    label=N_("Skills"),
    help=N_("Every skill with its base value. Any of its names can be typed in the dice tray."),
    default={},
    row=SkillRow,
    columns=(
        NAME_COLUMN,
        Option(key="category", label=N_("Category"), default="knowledge", choices=CATEGORIES),
        Formula(key="base", label=N_("Base"), default=1, variables=CHARACTERISTICS),
        Switch(key="specialised", label=N_("Takes a specialisation"), default=False),
        ALIASES_COLUMN,
    ),
)


class SpecialisationRow(Struct, frozen=True):
    name: Names
    skills: tuple[str, ...]
    aliases: tuple[str, ...]
    whole_names: tuple[str, ...]
    alone: bool
    usual: bool


SPECIALISATIONS = Table(
    key="specialisations",
    label=N_("Specialisations"),
    help=N_("Common specialisations, so that each is one skill in every language. Sheets may add any other."),
    default={},
    row=SpecialisationRow,
    columns=(
        NAME_COLUMN,
        Words(key="skills", label=N_("Of the skills"), default=[], ids_of="skills"),
        ALIASES_COLUMN,
        Words(key="whole_names", label=N_("Names of the whole skill"), default=[]),
        Switch(key="alone", label=N_("Its name alone means the skill"), default=False),
        Switch(key="usual", label=N_("Meant when none is given"), default=False),
    ),
)

DERIVED_GROUP = Group(
    N_("Derived values"),
    (
        MAX_HP,
        MAX_MP,
        STARTING_SAN,
        IDEA,
        LUCK,
        KNOW,
        DERIVED_CAP,
        SAN_CEILING,
        DAMAGE_BONUS,
        DAMAGE_BONUS_STEP,
    ),
)
SKILLS_GROUP = Group(N_("Skills"), (SKILLS, SPECIALISATIONS))
