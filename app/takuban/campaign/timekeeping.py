"""The KP's actions on the clock and on conditions."""

from collections.abc import Sequence

from takuban.campaign.campaign import Campaign
from takuban.common.facts import fact, verbatim
from takuban.common.messages import Refusal
from takuban.common.text import fold, storable
from takuban.rules.clock import Clock, clock_of, pass_time
from takuban.rules.conditions import Status, ended, report, stored_statuses, with_condition
from takuban.rules.countdown import Countdown, Elapsed
from takuban.rules.records import LONGEST_NAME, Character, Condition


def move_clock(campaign: Campaign, elapsed: Elapsed) -> None:
    with campaign.edit(fact("undo.time", time=elapsed.fact())) as draft:
        now = Clock(seconds=clock_of(draft).seconds + elapsed.seconds)
        draft.note(fact("clock.moved", time=elapsed.fact(), now=now.fact()))
        pass_time(draft, elapsed)


def set_clock(campaign: Campaign, seconds: int) -> None:
    """A correction: no time passes for anyone."""
    clock = Clock(seconds=seconds)
    if clock != clock_of(campaign):
        with campaign.edit(fact("undo.edit", what=fact("clock.name"))) as draft:
            draft.put(clock)
            draft.note(fact("clock.set", now=clock.fact()))


def add_condition(campaign: Campaign, ids: Sequence[str], name: str, left: Countdown | None) -> None:
    name = storable(name).strip()[:LONGEST_NAME]
    if not name:
        raise Refusal("Give the condition a name.")
    condition = Condition(key=f"own:{fold(name)}", label=verbatim(name), left=left)
    with campaign.edit(fact("undo.edit", what=condition.label)) as draft:
        for character_id in ids:
            character = with_condition(draft.get(Character, character_id), condition)
            draft.put(character)
            report(draft, character, stored_statuses(character)[-1].fact())


def retime_status(campaign: Campaign, character_id: str, status: Status, left: Countdown | None) -> None:
    """Give a condition another time left, or end it with none."""
    name = status.name or status.badge
    with campaign.edit(fact("undo.edit", what=name)) as draft:
        character = draft.get(Character, character_id)
        changed = draft.rules.engine.with_time_left(draft.rules, character, status.key, left)
        if changed != character:
            draft.put(changed)
            news = fact("condition.with_time", condition=name, left=left.fact()) if left else ended(name)
            report(draft, character, news)
