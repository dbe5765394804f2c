"""The statistics' verdicts, in plain words."""

from takuban.campaign.statistics import Count, FaceGroup, chance_of_such_unevenness
from takuban.render.words import tr

# Chance alone passes these about one time in twenty, and one in a hundred.
_NOTABLE_DEVIATIONS = 2
_UNUSUAL_CHANCE = 0.01


def luck(successes: Count) -> str:
    deviations = successes.deviations()
    if deviations is None:
        return tr("Too few checks to tell")
    if abs(deviations) < _NOTABLE_DEVIATIONS:
        return tr("As chance predicts")
    return tr("Luckier than usual") if deviations > 0 else tr("Unluckier than usual")


def fairness(groups: list[FaceGroup]) -> str:
    chance = chance_of_such_unevenness(groups)
    if chance is None:
        return tr("Too few dice to judge yet. Uneven bars are normal this early.")
    if chance < _UNUSUAL_CHANCE:
        return tr("Unusually uneven: fair dice stray this far less than one time in a hundred.")
    return tr("Nothing unusual: fair dice fall like this.")
