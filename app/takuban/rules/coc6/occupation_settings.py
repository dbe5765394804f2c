"""The ruleset's list of occupations, and its limits on them."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.coc6.sheet_settings import ALIASES_COLUMN, CATEGORIES, NAME_COLUMN
from takuban.rules.settings import (
    NO_LIMIT,
    Formula,
    Group,
    Options,
    RowId,
    Switch,
    Table,
    Whole,
    Words,
)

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

RESTRICTED_TAGS = Options(
    key="occupation.restricted_tags",
    label=N_("Occupations that need the KP's consent"),
    help=N_("An occupation with one of these tags needs a waiver."),
    default=[],
    choices=TAGS,
)
UNLISTED = Switch(
    key="occupation.unlisted",
    label=N_("Occupations off the list are allowed"),
    help=N_("When off, an occupation that is not on the list needs a waiver."),
    default=True,
)
SECRET_CRIMINALS = Switch(
    key="occupation.secret_criminals",
    label=N_("Secret criminals are allowed"),
    help=N_("When off, a character who is secretly a criminal needs a waiver."),
    default=True,
)
YOUNGEST = Whole(
    key="occupation.youngest",
    label=N_("Youngest age without the KP's consent"),
    help=N_("A younger character needs a waiver. 0 means any age."),
    default=0,
    meanings={0: NO_LIMIT},
)
MOST_SKILLS = Whole(
    key="occupation.most_skills",
    label=N_("Most occupation skills"),
    help=N_("Counts the skills that are chosen or have occupation points. 0 means no limit."),
    default=0,
    meanings={0: NO_LIMIT},
)


class UnusedSkillRow(Struct, frozen=True):
    skill: str
    instead: str


UNUSED_SKILLS = Table(
    key="occupation.unused_skills",
    label=N_("Skills that are not used"),
    help=N_("No sheet may raise these, and occupations offer the other skill in their place."),
    default={},
    row=UnusedSkillRow,
    columns=(
        RowId(key="skill", label=N_("Skill"), default="", ids_of="skills"),
        RowId(key="instead", label=N_("In its place"), default="", ids_of="skills"),
    ),
)

OCCUPATIONS_GROUP = Group(
    N_("Occupations"),
    (OCCUPATIONS, RESTRICTED_TAGS, UNLISTED, SECRET_CRIMINALS, YOUNGEST, MOST_SKILLS, UNUSED_SKILLS),
)
