"""Phrases of wounds, healing, interference and Psychology."""

from takuban.common.messages import N_

PHRASES = {
    "wound.damage": N_("Damage {amount}"),
    "wound.shock": N_("Shock roll {chance}"),
    "wound.unconscious": N_("Unconscious"),
    "wound.wounded": N_("Wounded"),
    "wound.untreated": N_("Wounds not yet treated: {count}"),
    "wound.dying": N_("Dying"),
    "wound.dead": N_("Dead"),
    "wound.dies_in": N_("Dies in {time} unless healed to 1 HP"),
    "wound.healing": N_("HP healed"),
    "wound.with_kit": N_("With a first-aid kit"),
    "wound.no_help": N_("No effect"),
    "wound.none_untreated": N_("No untreated wound"),
    "wound.heal_nothing": N_("Heal nothing"),
    "wound.heal_anyway": N_("Heal anyway"),
    "act.help": N_("Help", "interference"),
    "act.hindrance": N_("Hindrance"),
    "act.helped": N_("Help +{amount}"),
    "act.hindered": N_("Hindrance −{amount}"),
    "act.source": N_("{name}'s {skill}"),
    "act.psychology": N_("Psychology"),
    "act.asks": N_("{name} uses Psychology: {question}"),
    "act.answer": N_("The KP answers {name}: {answer}"),
    "undo.answer": N_("answer to Psychology"),
}
