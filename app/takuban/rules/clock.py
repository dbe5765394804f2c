"""The game clock, and what happens as it moves on."""

from takuban.common.facts import Fact, fact
from takuban.rules.cast import roster_of
from takuban.rules.conditions import report
from takuban.rules.countdown import DAY, HOUR, MINUTE, Countdown, Elapsed
from takuban.rules.draft import Draft, State
from takuban.rules.records import Record
from takuban.rules.ruleset import Ruleset
from takuban.rules.shared_settings import ROUND_SECONDS

LAST_DAY = 99_999
UNITS = ("rounds", "minutes", "hours", "days")

_SECONDS = {"minutes": MINUTE, "hours": HOUR, "days": DAY}


class Clock(Record, frozen=True, kw_only=True):
    kind = "clock"

    id: str = "clock"
    # Since the midnight that began the first day.
    seconds: int = 9 * HOUR

    @property
    def day(self) -> int:
        return self.seconds // DAY + 1

    def fact(self) -> Fact:
        minutes, seconds = divmod(self.seconds % DAY, MINUTE)
        time = f"{minutes // 60:02}:{minutes % 60:02}"
        return fact("clock", day=self.day, time=f"{time}:{seconds:02}" if seconds else time)


def clock_of(state: State) -> Clock:
    return state.records(Clock).get("clock") or Clock()


def elapsed_in(rules: Ruleset, count: int, unit: str) -> Elapsed:
    """`unit` is one of `UNITS`."""
    return (
        Elapsed(count * rules[ROUND_SECONDS], count) if unit == "rounds" else Elapsed(count * _SECONDS[unit])
    )


def countdown_of(rules: Ruleset, count: int, unit: str) -> Countdown:
    return Countdown(elapsed_in(rules, count, unit).seconds, rules[ROUND_SECONDS] if unit == "rounds" else 0)


def pass_time(draft: Draft, elapsed: Elapsed) -> None:
    """Move the clock on, count everyone's conditions down, and log those that end."""
    draft.put(Clock(seconds=clock_of(draft).seconds + elapsed.seconds))
    for character in roster_of(draft):
        changed, news = draft.rules.engine.after_time(draft.rules, character, elapsed)
        if changed != character:
            draft.put(changed)
        for item in news:
            report(draft, character, item)
