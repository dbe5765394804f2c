"""Settings for what brings willpower back."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.settings import NAME, Group, Option, Switch, Table, Whole, Wording

RESTORED_BY = Option(
    key="willpower.restored_by",
    label=N_("Willpower comes back through"),
    help=N_("With traits, a virtue or vice that is on the sheet counts as one more trait."),
    default="virtue_and_vice",
    choices={"virtue_and_vice": N_("Virtue and vice"), "traits": N_("Character traits")},
)
VIRTUE_GAIN = Whole(
    key="willpower.virtue_gain",
    label=N_("Willpower for a virtue"),
    help=N_("Once in each film."),
    default=0,
    high=99,
    meanings={0: N_("All of it")},
)
VICE_GAIN = Whole(
    key="willpower.vice_gain",
    label=N_("Willpower for a vice"),
    help=N_("Once in each scene."),
    default=1,
    high=99,
)
FEWEST_TRAITS = Whole(
    key="willpower.fewest_traits",
    label=N_("Fewest traits"),
    help=N_("It applies where traits are in use."),
    default=2,
    high=20,
)
MOST_TRAITS = Whole(
    key="willpower.most_traits",
    label=N_("Most traits"),
    help=N_("It applies where traits are in use."),
    default=4,
    high=20,
)
KEPT_SCORE = Whole(
    key="willpower.kept_score",
    label=N_("Score of a virtue or vice kept as a trait"),
    help=N_("It applies where traits are in use."),
    default=1,
    high=99,
)
EACH_TRAIT_ONCE = Switch(
    key="willpower.each_trait_once",
    label=N_("Each trait can be shown once a scene"),
    help=N_("When off, a character gains from only one trait in a scene."),
    default=False,
)


class MotiveRow(Struct, frozen=True):
    name: Names
    trigger: Names


def _motives(key: str, label: str) -> Table[MotiveRow]:
    return Table(
        key=key,
        label=label,
        help=N_("A character has one of these."),
        default={},
        row=MotiveRow,
        columns=(
            Wording(key=NAME, label=N_("Name"), default=""),
            Wording(key="trigger", label=N_("When it counts"), default="", prose=True),
        ),
    )


MOTIVES = {"virtue": _motives("virtues", N_("Virtues")), "vice": _motives("vices", N_("Vices"))}

WILLPOWER_GROUP = Group(
    N_("Willpower"),
    (
        RESTORED_BY,
        VIRTUE_GAIN,
        VICE_GAIN,
        FEWEST_TRAITS,
        MOST_TRAITS,
        KEPT_SCORE,
        EACH_TRAIT_ONCE,
        *MOTIVES.values(),
    ),
)
