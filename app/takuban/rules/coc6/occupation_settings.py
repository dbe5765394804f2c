"""The ruleset's list of occupations, and its limits on them."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.coc6.sheet_settings import ALIASES_COLUMN, CATEGORIES, NAME_COLUMN
from takuban.rules.settings import Formula, Group, Options, Table, Whole, Words

TAGS = {
    "student": N_("Student"),
    "school": N_("High school or younger"),
    "security": N_("Information security"),
    "criminal": N_("Criminal"),
    "religious": N_("Religious"),
}


class OccupationRow(Struct, frozen=True):
    name: Names
    skills: tuple[str, ...]
    # How many more skills the player picks: from `choices` and `categories`, or any if both are empty.
    choose: int
    choices: tuple[str, ...]
    categories: frozenset[str]
    # In place of the ruleset's formula, unless empty.
    points: str
    tags: frozenset[str]
    aliases: tuple[str, ...]


OCCUPATIONS = Table(
    key="occupations",
    label=N_("Occupations"),
    help=N_("The KP's list. Where an occupation names nothing to choose from, any skill may be chosen."),
    default={},
    row=OccupationRow,
    columns=(
        NAME_COLUMN,
        Words(key="skills", label=N_("Skills"), default=[], ids_of="skills"),
        Whole(key="choose", label=N_("Skills to choose"), default=0, high=99),
        Words(key="choices", label=N_("From the skills"), default=[], ids_of="skills"),
        Options(key="categories", label=N_("From the categories"), default=[], choices=CATEGORIES),
        Formula(
            key="points", label=N_("Own points formula"), default="", variables=CHARACTERISTICS, optional=True
        ),
        Options(key="tags", label=N_("Tags"), default=[], choices=TAGS),
        ALIASES_COLUMN,
    ),
)

OCCUPATIONS_GROUP = Group(N_("Occupations"), (OCCUPATIONS,))
