"""Settings of SAN checks, insanity and treatment."""

from msgspec import Struct

from takuban.common.facts import Names
from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.settings import Formula, Group, Switch, Table, Whole, Wording

GRADED = Switch(
    key="sanity.graded",
    label=N_("SAN checks have criticals and fumbles"),
    help=N_("When off, a SAN check only succeeds or fails."),
    default=True,
)
CRITICAL_SPARES = Switch(
    key="sanity.critical_spares",
    label=N_("A critical loses no SAN"),
    help=N_("No loss is rolled after a critical SAN check."),
    default=False,
)
FUMBLE_LOSES_MOST = Switch(
    key="sanity.fumble_loses_most",
    label=N_("A fumble loses the most SAN"),
    help=N_("A fumbled SAN check loses the most that its failure side can roll."),
    default=False,
)
LOSS_LIMIT = Formula(
    key="sanity.loss_limit",
    label=N_("One SAN check takes less than"),
    help=N_("Leave it empty for no limit."),
    default="",
    variables=CHARACTERISTICS,
    optional=True,
)
LIMIT_REACHABLE = Switch(
    key="sanity.limit_reachable",
    label=N_("A loss may equal that limit"),
    help=N_("When off, the most that one check takes is the limit minus 1."),
    default=False,
)
MYTHOS_HELPS = Switch(
    key="sanity.mythos_helps",
    label=N_("Mythos may be added to a SAN check"),
    help=N_("The player may add part of their Cthulhu Mythos to the chance, and then loses more."),
    default=False,
)
MYTHOS_BONUS = Formula(
    key="sanity.mythos_bonus",
    label=N_("Mythos adds to the chance"),
    help=N_("Used only when Mythos is added to a SAN check."),
    default="MYTHOS/2U",
    variables=("MYTHOS",),
)
MYTHOS_SUCCESS_COST = Formula(
    key="sanity.mythos_success_cost",
    label=N_("Mythos adds to the loss on a success"),
    help=N_("Used only when Mythos is added to a SAN check."),
    default=1,
    variables=("MYTHOS",),
)
MYTHOS_FAILURE_COST = Formula(
    key="sanity.mythos_failure_cost",
    label=N_("Mythos adds to the loss on a failure"),
    help=N_("Used only when Mythos is added to a SAN check."),
    default="MYTHOS/10U+1",
    variables=("MYTHOS",),
)

SHOCKING_LOSS = Whole(
    key="insanity.shocking_loss",
    label=N_("Idea roll from a loss of"),
    help=N_("Losing this much at once risks temporary insanity, and brings on a relapse."),
    default=5,
    low=1,
    high=99,
)
TEMPORARY_UNITS = Formula(
    key="insanity.temporary_units",
    label=N_("Length of temporary insanity"),
    help=N_("In units. Each is one combat round, or the minutes below."),
    default="1D10+4",
    dice=True,
)
UNIT_MINUTES = Whole(
    key="insanity.unit_minutes",
    label=N_("Minutes in a unit"),
    help=N_("How long one unit of temporary insanity lasts outside combat."),
    default=15,
    low=1,
    high=1440,
)
SLAP_CURES = Switch(
    key="insanity.slap_cures",
    label=N_("A slap ends temporary insanity"),
    help=N_("It does nothing for indefinite insanity."),
    default=False,
)
INDEFINITE_PERCENT = Whole(
    key="insanity.indefinite_percent",
    label=N_("Indefinite insanity from a loss of (%)"),
    help=N_("Of the SAN held at the start of the scenario, or at the KP's last reset."),
    default=20,
    low=1,
    high=100,
)
INDEFINITE_ROUNDS_DOWN = Switch(
    key="insanity.indefinite_rounds_down",
    label=N_("Round that loss down"),
    help=N_("A fifth of 52 is then reached at 10 lost, not at 11."),
    default=False,
)
INDEFINITE_MONTHS = Formula(
    key="insanity.indefinite_months",
    label=N_("Months of indefinite insanity"),
    help=N_("Each month takes one treatment roll."),
    default="1D6",
    dice=True,
)
MONTH_DAYS = Whole(
    key="insanity.month_days",
    label=N_("Days in a month"),
    help=N_("For counting indefinite insanity down on the game clock."),
    default=30,
    low=1,
    high=99,
)
RELIEF_HOURS = Whole(
    key="insanity.relief_hours",
    label=N_("Hours of relief from Psychoanalysis"),
    help=N_("How long a success lifts indefinite insanity."),
    default=24,
    low=1,
)
FUMBLE_RELAPSES = Switch(
    key="insanity.fumble_relapses",
    label=N_("A fumbled SAN check brings on a relapse"),
    help=N_("Of an insanity that is lifted, or that stayed as an after-effect."),
    default=True,
)
TREATMENT_CHANCE = Whole(
    key="insanity.treatment_chance",
    label=N_("A month of treatment succeeds up to"),
    help=N_("On a D100. A failed month leaves the illness as an after-effect."),
    default=95,
    high=100,
)
TREATMENT_GAIN = Formula(
    key="insanity.treatment_gain",
    label=N_("SAN regained in a good month"),
    help=N_("Rolled for each month of treatment that succeeds."),
    default="1D3",
    dice=True,
)
TREATMENT_LOSS = Formula(
    key="insanity.treatment_loss",
    label=N_("SAN lost in a bad month"),
    help=N_("This loss triggers no insanity."),
    default="1D6",
    dice=True,
)


class SymptomRow(Struct, frozen=True):
    name: Names


def _symptoms(key: str, label: str) -> Table[SymptomRow]:
    return Table(
        key=key,
        label=label,
        help=N_("The die has as many sides as the table has rows."),
        default={},
        row=SymptomRow,
        columns=(Wording(key="name", label=N_("Symptom"), default=""),),
    )


TEMPORARY_SYMPTOMS = _symptoms("temporary_symptoms", N_("Symptoms of temporary insanity"))
INDEFINITE_SYMPTOMS = _symptoms("indefinite_symptoms", N_("Symptoms of indefinite insanity"))

GROUPS = (
    Group(
        N_("SAN checks"),
        (
            GRADED,
            CRITICAL_SPARES,
            FUMBLE_LOSES_MOST,
            LOSS_LIMIT,
            LIMIT_REACHABLE,
            MYTHOS_HELPS,
            MYTHOS_BONUS,
            MYTHOS_SUCCESS_COST,
            MYTHOS_FAILURE_COST,
        ),
    ),
    Group(
        N_("Insanity"),
        (
            SHOCKING_LOSS,
            TEMPORARY_UNITS,
            UNIT_MINUTES,
            SLAP_CURES,
            INDEFINITE_PERCENT,
            INDEFINITE_ROUNDS_DOWN,
            INDEFINITE_MONTHS,
            MONTH_DAYS,
            RELIEF_HOURS,
            FUMBLE_RELAPSES,
            TREATMENT_CHANCE,
            TREATMENT_GAIN,
            TREATMENT_LOSS,
            TEMPORARY_SYMPTOMS,
            INDEFINITE_SYMPTOMS,
        ),
    ),
)
