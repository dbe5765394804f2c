"""Settings of wounds, healing, interference and Psychology."""

from takuban.common.messages import N_
from takuban.rules.coc6.investigator import CHARACTERISTICS
from takuban.rules.settings import NEVER, Formula, Group, Switch, Whole, Words

PSYCHOLOGY = "psychology"

SHOCK_PERCENT = Whole(
    key="wounds.shock_percent",
    label=N_("Shock from a wound of (%)"),
    help=N_("One wound of this share of current HP calls for a shock roll. 0 means never."),
    default=50,
    high=100,
    meanings={0: NEVER},
)
SHOCK_CHANCE = Formula(
    key="wounds.shock_chance",
    label=N_("Chance of the shock roll"),
    help=N_("A failure leaves the character unconscious."),
    default="CON*5",
    variables=CHARACTERISTICS,
)
UNCONSCIOUS_HP = Whole(
    key="wounds.unconscious_hp",
    label=N_("Unconscious at HP up to"),
    help=N_("With so few hit points a character is unconscious, with no roll."),
    default=2,
    high=99,
)
DYING_ROUNDS = Whole(
    key="wounds.dying_rounds",
    label=N_("Rounds to save the dying"),
    help=N_("At 0 HP or less, death comes this many rounds after the end of the present one."),
    default=1,
    high=99,
)
HEALING_SKILLS = Words(
    key="wounds.healing_skills",
    label=N_("Skills that heal"),
    help=N_("A success treats one wound."),
    default=["first_aid", "medicine"],
    ids_of="skills",
)
HEALING = Formula(
    key="wounds.healing",
    label=N_("HP healed"),
    help=N_("Once for each wound."),
    default="1D3",
    dice=True,
)
KITS = Switch(
    key="wounds.kits",
    label=N_("First-aid kits help"),
    help=N_("With a kit, the healer chooses each time between a better chance and better healing."),
    default=False,
)
KIT_BONUS = Whole(
    key="wounds.kit_bonus",
    label=N_("A kit adds to the chance"),
    help=N_("Used only when first-aid kits help."),
    default=20,
    high=100,
)
KIT_HEALING = Formula(
    key="wounds.kit_healing",
    label=N_("HP healed with a kit"),
    help=N_("Used only when first-aid kits help."),
    default="1D3+1",
    dice=True,
)

INTERFERENCE = Switch(
    key="acts.interference",
    label=N_("Interference is allowed"),
    help=N_("A skill roll can raise or lower the chance of someone's next check."),
    default=False,
)


def _divisor(key: str, label: str, default: int) -> Whole:
    explanation = N_("The skill less its base value is divided by this, and rounded up.")
    return Whole(key=f"acts.{key}", label=label, help=explanation, default=default, low=1, high=99)


SUCCESS_DIVISOR = _divisor("interference_success", N_("Interference divisor on a success"), 3)
SPECIAL_DIVISOR = _divisor("interference_special", N_("Interference divisor on a special"), 2)
CRITICAL_DIVISOR = _divisor("interference_critical", N_("Interference divisor on a critical"), 1)
SECRET_PSYCHOLOGY = Switch(
    key="acts.secret_psychology",
    label=N_("Psychology is always rolled in secret"),
    help=N_("Players see the question and the KP's answer, never the die."),
    default=False,
)

GROUPS = (
    Group(
        N_("Wounds and healing"),
        (
            SHOCK_PERCENT,
            SHOCK_CHANCE,
            UNCONSCIOUS_HP,
            DYING_ROUNDS,
            HEALING_SKILLS,
            HEALING,
            KITS,
            KIT_BONUS,
            KIT_HEALING,
        ),
    ),
    Group(
        N_("Interference and Psychology"),
        (INTERFERENCE, SUCCESS_DIVISOR, SPECIAL_DIVISOR, CRITICAL_DIVISOR, SECRET_PSYCHOLOGY),
    ),
)
