"""Phrases of the odds of a roll."""

from takuban.common.messages import N_

PHRASES = {
    "measure.total": N_("Total", "of dice"),
    "measure.successes": N_("Successes"),
    "measure.percentile": "D100",
    "both_succeed": N_("Both succeed"),
}
