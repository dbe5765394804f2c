"""Settings of growth, of a scenario's end, and of the time between scenarios."""

from takuban.common.messages import N_
from takuban.rules.coc6.growth.state import Kind
from takuban.rules.coc6.skill_names import MYTHOS
from takuban.rules.settings import NEVER, Formula, Group, Option, Options, Switch, Whole, Words

_RESULTS = {
    "success": N_("Success"),
    "special": N_("Special"),
    "critical": N_("Critical"),
    "fumble": N_("Fumble"),
    "base_value": N_("Success at base value"),
}

EARNED_BY = Options(
    key="growth.earned_by",
    label=N_("Results that earn a growth mark"),
    help=N_("One roll earns one mark at most. With none chosen, only the KP gives marks."),
    default=["success"],
    choices=_RESULTS,
)
ONE_A_SKILL = Switch(
    key="growth.one_mark_a_skill",
    label=N_("One mark a skill in a scenario"),
    help=N_("When off, marks add up, and each is a growth roll of its own."),
    default=True,
)
TIMING = Option(
    key="growth.timing",
    label=N_("Growth is rolled"),
    help=N_("The mark from a secret roll always waits for the end."),
    default="end",
    choices={"end": N_("At the end of the scenario"), "at_once": N_("As soon as it is earned")},
)
WITHOUT_ROLL = Options(
    key="growth.without_roll",
    label=N_("Marks that always grow"),
    help=N_("These need no D100 over the skill."),
    default=[],
    choices=_RESULTS,
)


def _gain(kind: Kind, label: str) -> Formula:
    help_text = N_("What a skill gains when the growth roll is over its value.")
    return Formula(key=f"growth.gain.{kind}", label=label, help=help_text, default="1D10", dice=True)


GAINS: dict[Kind, Formula] = {
    "success": _gain("success", N_("Gain from a success")),
    "special": _gain("special", N_("Gain from a special")),
    "critical": _gain("critical", N_("Gain from a critical")),
    "fumble": _gain("fumble", N_("Gain from a fumble")),
    "base_value": _gain("base_value", N_("Gain from a success at base value")),
}
CAP = Whole(
    key="growth.cap",
    label=N_("Skills grow up to"),
    help=N_("A skill that is already higher is never lowered."),
    default=99,
)
BASE_VALUE_CAP = Whole(
    key="growth.base_value_cap",
    label=N_("Successes at base value raise a skill up to"),
    help=N_("These marks are rolled first, so that the others can take the skill further."),
    default=99,
)
NEVER_GROW = Words(
    key="growth.never",
    label=N_("Skills that never grow"),
    help=N_("They earn no marks and cannot be chosen between scenarios."),
    default=[MYTHOS],
    ids_of="skills",
)
OCCUPATION_ONLY = Words(
    key="growth.occupation_only",
    label=N_("Skills that grow only as occupation skills"),
    help=N_("They earn no marks unless they are among the investigator's occupation skills."),
    default=[],
    ids_of="skills",
)
MASTERY_AT = Whole(
    key="growth.mastery_at",
    label=N_("A skill is mastered at"),
    help=N_("A growth roll that takes a skill to this value restores SAN."),
    default=90,
    low=1,
)
MASTERY_SAN = Formula(
    key="growth.mastery_san",
    label=N_("SAN for mastering a skill"),
    help=N_("Leave it empty for none."),
    default="2D6",
    dice=True,
    optional=True,
)

_AT_ONCE = N_("Added at once, when the KP says that the Mythos was the cause.")
_AT_THE_END = N_("Added at the end of a scenario. Maximum SAN falls with it.")
MYTHOS_FIRST_INSANITY = Whole(
    key="mythos.first_insanity", label=N_("Mythos for the first insanity"), help=_AT_ONCE, default=5, high=99
)
MYTHOS_LATER_INSANITY = Whole(
    key="mythos.later_insanity", label=N_("Mythos for each later insanity"), help=_AT_ONCE, default=1, high=99
)


def _finishing(key: str, label: str) -> Whole:
    return Whole(key=f"mythos.{key}", label=label, help=_AT_THE_END, default=0, high=99)


# By whether it is their first scenario, and whether the Mythos drove them insane in it.
MYTHOS_FOR_FINISHING = {
    (True, False): _finishing("first_scenario", N_("Mythos for a first scenario")),
    (True, True): _finishing("first_scenario_insane", N_("Mythos for a first scenario, if driven insane")),
    (False, False): _finishing("later_scenario", N_("Mythos for a later scenario")),
    (False, True): _finishing("later_scenario_insane", N_("Mythos for a later scenario, if driven insane")),
}
SAN_REWARD = Formula(
    key="ending.san_reward",
    label=N_("Usual SAN reward"),
    help=N_("Offered at the end of a scenario, where the KP can change it for each investigator."),
    default="1D6",
    dice=True,
    optional=True,
)
SAN_LIMIT = Option(
    key="ending.san_limit",
    label=N_("Rewards raise SAN up to"),
    help=N_("This holds for mastering a skill too."),
    default="maximum",
    choices={"maximum": N_("Maximum SAN"), "starting": N_("Starting SAN")},
)
WEEKLY_HEALING = Formula(
    key="ending.weekly_healing",
    label=N_("HP healed in a week of rest"),
    help=N_("Used when the KP counts the weeks after a scenario instead of healing everyone fully."),
    default="1D3",
    dice=True,
)

BETWEEN_SKILLS = Whole(
    key="between.skills",
    label=N_("Growth rolls between scenarios"),
    help=N_("A continuing investigator picks this many different skills. 0 means no such growth."),
    default=0,
    high=20,
    meanings={0: NEVER},
)
BETWEEN_GAIN = Formula(
    key="between.gain",
    label=N_("Gain between scenarios"),
    help=N_("What a skill gains when the growth roll is over its value."),
    default="1D10",
    dice=True,
)

UNIVERSITY = Switch(
    key="university.allowed",
    label=N_("University students may pass years"),
    help=N_("For a student who plays only at this table, with the KP's consent."),
    default=False,
)
YEAR_DICE = Formula(
    key="university.dice",
    label=N_("Roll for each year"),
    help=N_("It decides whether the year was a good one."),
    default="1D6",
    dice=True,
)
GOOD_YEAR_FROM = Whole(
    key="university.good_from",
    label=N_("A good year from"),
    help=N_("A lower roll is an ordinary year."),
    default=3,
)
YEAR_EDU = Whole(
    key="university.edu",
    label=N_("EDU for a good year"),
    help=N_("It raises Know and Own Language, and gives no new skill points."),
    default=1,
    high=9,
)
YEAR_BONUS = Whole(
    key="university.bonus",
    label=N_("Gain for each skill studied"),
    help=N_("Skills stop at the same value as with growth rolls."),
    default=5,
    high=99,
)
_OF_THE_FIELD = N_("The player chooses them from the student's field.")
GOOD_YEAR_SKILLS = Whole(
    key="university.good_year_skills",
    label=N_("Skills in a good year"),
    help=_OF_THE_FIELD,
    default=6,
    high=20,
)
ORDINARY_YEAR_SKILLS = Whole(
    key="university.ordinary_year_skills",
    label=N_("Skills in an ordinary year"),
    help=_OF_THE_FIELD,
    default=4,
    high=20,
)
_ONE_OF_THESE = N_("One of these gains too, besides the skills of the field.")
YEAR_EXTRAS = (
    Words(
        key="university.first_extra",
        label=N_("First extra skill of a good year"),
        help=_ONE_OF_THESE,
        default=["drive:自動車", "drive:バイク"],
        ids_of="skills",
    ),
    Words(
        key="university.second_extra",
        label=N_("Second extra skill of a good year"),
        help=_ONE_OF_THESE,
        default=["library_use", "other_language:英語"],
        ids_of="skills",
    ),
)

GROWTH_GROUPS = (
    Group(
        N_("Growth"),
        (
            EARNED_BY,
            ONE_A_SKILL,
            TIMING,
            WITHOUT_ROLL,
            *GAINS.values(),
            CAP,
            BASE_VALUE_CAP,
            NEVER_GROW,
            OCCUPATION_ONLY,
            MASTERY_AT,
            MASTERY_SAN,
        ),
    ),
    Group(
        N_("Mythos and rewards"),
        (
            MYTHOS_FIRST_INSANITY,
            MYTHOS_LATER_INSANITY,
            *MYTHOS_FOR_FINISHING.values(),
            SAN_REWARD,
            SAN_LIMIT,
            WEEKLY_HEALING,
        ),
    ),
    Group(
        N_("Between scenarios"),
        (
            BETWEEN_SKILLS,
            BETWEEN_GAIN,
            UNIVERSITY,
            YEAR_DICE,
            GOOD_YEAR_FROM,
            YEAR_EDU,
            YEAR_BONUS,
            GOOD_YEAR_SKILLS,
            ORDINARY_YEAR_SKILLS,
            *YEAR_EXTRAS,
        ),
    ),
)
