"""Settings of making an investigator: how characteristics are got, wealth, age, and limits on points."""

from msgspec import Struct

from takuban.common.messages import N_
from takuban.rules.coc6 import sheet_settings
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.coc6.occupation_settings import TAGS
from takuban.rules.settings import (
    NEVER,
    NO_LIMIT,
    Formula,
    Group,
    Option,
    Options,
    Switch,
    Table,
    Whole,
    Wording,
    Words,
)

UNLIMITED = 99

METHOD = Option(
    key="creation.method",
    label=N_("How characteristics are got"),
    help=N_("A bought characteristic stays within what its dice could give."),
    default="roll",
    choices={"roll": N_("Rolled"), "buy": N_("Bought from a total"), "either": N_("Rolled or bought")},
)
BUYING_TOTAL = Whole(
    key="creation.total",
    label=N_("Total to buy characteristics from"),
    help=N_("The eight bought characteristics add up to this at most."),
    default=92,
    low=1,
    high=9999,
)
REROLLS = Whole(
    key="creation.rerolls",
    label=N_("Rerolls"),
    help=N_("Each rerolls one characteristic, and an undone roll counts too. 99 means no limit."),
    default=UNLIMITED,
    high=UNLIMITED,
    meanings={UNLIMITED: NO_LIMIT},
)
SWAPS = Whole(
    key="creation.swaps",
    label=N_("Swaps"),
    help=N_("How many times two rolled characteristics may change places. 99 means no limit."),
    default=0,
    high=UNLIMITED,
    meanings={UNLIMITED: NO_LIMIT},
)

WEALTH_DICE = Formula(
    key="wealth.dice",
    label=N_("Wealth roll"),
    help=N_("Rolled for a new character's yearly income. Empty means that wealth is not rolled."),
    default="",
    dice=True,
    optional=True,
)
WEALTH_REROLLS = Whole(
    key="wealth.rerolls",
    label=N_("Rerolls of wealth"),
    help=N_("How many times wealth may be rolled again. 99 means no limit."),
    default=0,
    high=UNLIMITED,
    meanings={UNLIMITED: NO_LIMIT},
)


class IncomeRow(Struct, frozen=True):
    up_to: int
    income: int


INCOME = Table(
    key="wealth.income",
    label=N_("Yearly income"),
    help=N_("The income for each result of the wealth roll."),
    default={},
    row=IncomeRow,
    columns=(
        Whole(key="up_to", label=N_("Roll up to"), default=0),
        Whole(key="income", label=N_("Yearly income"), default=0, high=999_999_999),
    ),
)
INCOME_UNIT = Wording(
    key="wealth.unit", label=N_("Unit of income"), help=N_("Written after the amount."), default=""
)

AGE_RULES = Options(
    key="age.rules",
    label=N_("Rules of age"),
    help=N_("Which of the rules of age apply to a new character."),
    default=["minimum", "education", "decline"],
    choices={"minimum": N_("Minimum age"), "education": N_("EDU for age"), "decline": N_("Decline with age")},
)
MINIMUM_AGE = Formula(
    key="age.minimum",
    label=N_("Minimum age"),
    help=N_("Worked out from the characteristics, before age changes them."),
    default="EDU+6",
    variables=CHARACTERISTICS,
)
YEARS_PER_EDU = Whole(
    key="age.years_per_edu",
    label=N_("Years for each point of EDU"),
    help=N_("Each full span of this many years above the minimum age adds 1 EDU."),
    default=10,
    low=1,
)
DECLINE_FROM = Whole(
    key="age.decline_from",
    label=N_("Decline is counted from the age of"),
    help=N_("The first point is lost one full span of years after this age."),
    default=40,
)
YEARS_PER_DECLINE = Whole(
    key="age.years_per_decline",
    label=N_("Years for each point of decline"),
    help=N_("Each full span of this many years takes 1 from a characteristic of the player's choice."),
    default=10,
    low=1,
)
DECLINING = Options(
    key="age.declining",
    label=N_("Characteristics that decline"),
    help=N_("The player takes each point of decline from one of these."),
    default=["STR", "CON", "DEX", "APP"],
    choices={name: name for name in CHARACTERISTICS},
)

BEGINNER_CAP = Whole(
    key="points.beginner_cap",
    label=N_("Highest skill for a beginner"),
    help=N_("The cap on a beginner's first character. 0 means the same cap as for everyone."),
    default=0,
    meanings={0: N_("As for everyone")},
)
MIXING = Switch(
    key="points.mixing",
    label=N_("Occupation and interest points may mix"),
    help=N_("Whether one skill may take both kinds of points."),
    default=True,
)
MIXING_TAGS = Options(
    key="points.mixing_tags",
    label=N_("Occupations that may always mix"),
    help=N_("A skill that is legally mixed counts as an occupation skill."),
    default=[],
    choices=TAGS,
)
INTEREST_LIMIT = Whole(
    key="interest.limit",
    label=N_("Highest interest skill"),
    help=N_("A skill that takes interest points ends at this or less. 0 means no limit of its own."),
    default=0,
    meanings={0: NO_LIMIT},
)
REASON_ABOVE = Whole(
    key="interest.reason_above",
    label=N_("An interest skill needs a reason above"),
    help=N_("Above this, the player writes how the skill was learnt. 0 means never."),
    default=0,
    meanings={0: NEVER},
)
PROFESSIONAL_FROM = Whole(
    key="interest.professional_from",
    label=N_("An interest skill needs a professional reason from"),
    help=N_("From this on, the reason must be a professional's training. 0 means never."),
    default=0,
    meanings={0: NEVER},
)
INTEREST_MEASURE = Option(
    key="interest.measure",
    label=N_("Limits on interest skills count"),
    help=N_("What the highest interest skill and the two kinds of reason are measured against."),
    default="value",
    choices={"value": N_("The skill's value"), "points": N_("The points spent")},
)
NO_INTEREST = Words(
    key="interest.barred_skills",
    label=N_("Skills that take no interest points"),
    help=N_("Only occupation points may go on these."),
    default=[],
    ids_of="skills",
)
TABLE_ONLY_FREEDOMS = Options(
    key="points.table_only",
    label=N_("A character who plays only at this table may"),
    help=N_("The limits that such a character is free of. The cap, and the need for a reason, stay."),
    default=[],
    choices={
        "mixing": N_("Mix both kinds of points"),
        "barred_skills": N_("Put interest points on any skill"),
        "limit": N_("Raise interest skills to the cap"),
        "professional": N_("Give an ordinary reason at any value"),
    },
)

CHARACTERISTICS_GROUP = Group(
    N_("Characteristics"),
    (METHOD, *sheet_settings.CHARACTERISTIC_DICE.values(), REROLLS, SWAPS, BUYING_TOTAL),
)
WEALTH_GROUP = Group(N_("Wealth"), (WEALTH_DICE, WEALTH_REROLLS, INCOME, INCOME_UNIT))
AGE_GROUP = Group(
    N_("Age"), (AGE_RULES, MINIMUM_AGE, YEARS_PER_EDU, DECLINE_FROM, YEARS_PER_DECLINE, DECLINING)
)
POINTS_GROUP = Group(
    N_("Skill points"),
    (
        sheet_settings.OCCUPATION_POINTS,
        sheet_settings.INTEREST_POINTS,
        sheet_settings.SKILL_CAP,
        BEGINNER_CAP,
        sheet_settings.NO_POINTS,
        MIXING,
        MIXING_TAGS,
        INTEREST_LIMIT,
        REASON_ABOVE,
        PROFESSIONAL_FROM,
        INTEREST_MEASURE,
        NO_INTEREST,
        TABLE_ONLY_FREEDOMS,
    ),
)
