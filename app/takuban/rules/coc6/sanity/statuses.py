"""Insanity as conditions that the KP can see, retime and end."""

from msgspec.structs import replace

from takuban.common.facts import fact
from takuban.rules.coc6.derived import current_san
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import tally
from takuban.rules.coc6.sanity.onset import NAMES
from takuban.rules.coc6.sanity.state import Illness
from takuban.rules.conditions import Status
from takuban.rules.countdown import Countdown
from takuban.rules.ruleset import Ruleset

BOUT = "insanity"
DUE = "insanity_due"


def statuses(rules: Ruleset, investigator: Investigator) -> list[Status]:
    # A creature that never had any SAN has not lost it.
    if investigator.role == "player" and current_san(rules, investigator) == 0:
        return [Status(key="permanent", badge=fact("insanity.permanent"), grave=True, endable=False)]
    found = []
    if bout := investigator.sanity.bout:
        badge, name = fact("insanity.temporary_badge"), NAMES["temporary"]
        found.append(
            Status(key=BOUT, badge=badge, name=name, detail=bout.symptom, left=bout.left, grave=True)
        )
    found += [_status(at, illness) for at, illness in enumerate(investigator.sanity.illnesses)]
    if tally.distance(rules, investigator) == 0:
        found.append(Status(key=DUE, badge=fact("insanity.due"), detail=fact("insanity.due_how"), grave=True))
    return found


def _status(at: int, illness: Illness) -> Status:
    status = Status(key=_key(at), badge=fact("insanity.after_effect"), detail=illness.symptom)
    match illness.stage:
        case "active":
            badge = fact("insanity.indefinite_badge")
            return replace(status, badge=badge, name=NAMES["indefinite"], left=illness.left, grave=True)
        case "lifted":
            return replace(status, badge=fact("insanity.lifted"), left=illness.relief)
        case "over":
            return replace(status, badge=fact("insanity.treatment_due"))
    return status


def with_time_left(investigator: Investigator, key: str, left: Countdown | None) -> Investigator:
    sanity = investigator.sanity
    if key == DUE:
        return tally.with_sanity(investigator, struck=True)
    if key == BOUT and sanity.bout:
        return tally.with_sanity(investigator, bout=replace(sanity.bout, left=left) if left else None)
    changed = (_retimed(one, left) if _key(at) == key else one for at, one in enumerate(sanity.illnesses))
    return tally.with_sanity(investigator, illnesses=tuple(filter(None, changed)))


def _retimed(illness: Illness, left: Countdown | None) -> Illness | None:
    if illness.stage == "lifted":
        # What is shown is the relief, so ending it is a relapse.
        return replace(illness, stage="lifted" if left else "active", relief=left)
    return replace(illness, stage="active", left=left) if left else None


def _key(at: int) -> str:
    return f"illness:{at}"


def illness_of(investigator: Investigator, key: str) -> Illness | None:
    return next((one for at, one in enumerate(investigator.sanity.illnesses) if _key(at) == key), None)
