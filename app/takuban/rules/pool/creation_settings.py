"""Settings for making a character."""

from takuban.common.messages import N_
from takuban.rules.pool.settings import ATTRIBUTE_IDS
from takuban.rules.settings import NEVER, Formula, Group, Whole

_SHARE = N_("The three shares go to the three categories in any order.")
_FREE = N_("These go to any category.")
_AT_CREATION = N_("It holds for the character as first made.")
_DEAR = N_("The step up to this, and each one after it, costs more than 1.")


def _number(key: str, label: str, explanation: str, default: int) -> Whole:
    return Whole(key=f"creation.{key}", label=label, help=explanation, default=default, high=99)


ATTRIBUTE_SHARES = (
    _number("attributes_first", N_("Attribute points: first share"), _SHARE, 3),
    _number("attributes_second", N_("Attribute points: second share"), _SHARE, 2),
    _number("attributes_third", N_("Attribute points: third share"), _SHARE, 1),
)
ATTRIBUTES_FREE = _number("attributes_free", N_("Free attribute points"), _FREE, 3)
ATTRIBUTE_TOP = _number("attribute_top", N_("Highest attribute at creation"), _AT_CREATION, 5)
ATTRIBUTE_DEAR_FROM = _number("attribute_dear_from", N_("An attribute costs more from"), _DEAR, 5)
SKILL_SHARES = (
    _number("skills_first", N_("Skill points: first share"), _SHARE, 6),
    _number("skills_second", N_("Skill points: second share"), _SHARE, 5),
    _number("skills_third", N_("Skill points: third share"), _SHARE, 4),
)
SKILLS_FREE = _number("skills_free", N_("Free skill points"), _FREE, 5)
SKILL_TOP = _number("skill_top", N_("Highest skill rank at creation"), _AT_CREATION, 3)
SKILL_TOP_IN_PLAY = _number(
    "skill_top_in_play", N_("Highest skill rank in play"), N_("Modifiers do not count toward it."), 15
)
SPECIALTIES = _number("specialties", N_("Specialties at creation"), _AT_CREATION, 3)
SPECIALTY_RANK = _number(
    "specialty_rank", N_("Rank that a specialty needs"), N_("Modifiers do not count toward it."), 1
)
FEAT_POINTS = _number("feat_points", N_("Feat points"), _AT_CREATION, 5)
FEAT_DEAR_FROM = _number("feat_dear_from", N_("A feat or language costs more from level"), _DEAR, 4)
DEAR_COST = _number(
    "dear_cost", N_("Cost of a dearer step"), N_("For attributes, feats and languages alike."), 2
)
LANGUAGE_POINTS = Formula(
    key="creation.language_points",
    label=N_("Language points"),
    help=N_("They go on languages and nothing else."),
    default="intelligence*2",
    variables=ATTRIBUTE_IDS,
)
ONE_TONGUE_UP_TO = Whole(
    key="creation.one_tongue_up_to",
    label=N_("Mother tongue only, up to Intelligence"),
    help=N_("Such a character puts every language point on the first language."),
    default=1,
    high=99,
    meanings={0: NEVER},
)

CREATION_GROUP = Group(
    N_("Making a character"),
    (
        *(*ATTRIBUTE_SHARES, ATTRIBUTES_FREE, ATTRIBUTE_TOP, ATTRIBUTE_DEAR_FROM),
        *(*SKILL_SHARES, SKILLS_FREE, SKILL_TOP, SKILL_TOP_IN_PLAY, SPECIALTIES, SPECIALTY_RANK),
        *(FEAT_POINTS, FEAT_DEAR_FROM, DEAR_COST, LANGUAGE_POINTS, ONE_TONGUE_UP_TO),
    ),
)
