"""Phrases of rolls in any game."""

from takuban.common.messages import N_

PHRASES = {
    "listed": "{items}",
    "working": "{working} = {total}",
    "modified": "{command} ({modifier})",
    "needs": N_("Needs {condition}"),
    "succeeds_on": N_("A die succeeds on {condition}"),
    "adds_on": N_("A die adds another on {condition}"),
    "successes": N_("Successes: {count}"),
    "die_totals": N_("Each die comes to {totals}"),
    "highest_and_total": N_("Highest {highest}, total {total}"),
    "chosen_from": N_("Chosen from {options}"),
    "cancelled": N_("Cancelled"),
    "grade.success": N_("Success"),
    "grade.failure": N_("Failure"),
    "grade.critical": N_("Critical"),
    "grade.special": N_("Special"),
    "grade.fumble": N_("Fumble"),
}
