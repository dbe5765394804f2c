"""Beginning and ending a scenario, which ties it to a day and to its place in the log."""

import time
from collections.abc import Sequence

from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.rules import scenarios


def begin(campaign: Campaign, title: str, cast: Sequence[str]) -> None:
    with campaign.edit(fact("undo.scenario_begun")) as draft:
        scenarios.begin(draft, title, cast, today(), last_entry(campaign))


def revise(campaign: Campaign, title: str, cast: Sequence[str]) -> None:
    with campaign.edit(fact("undo.scenario_revised")) as draft:
        scenarios.revise(draft, title, cast)


def finish(campaign: Campaign) -> None:
    with campaign.edit(fact("undo.scenario_ended")) as draft:
        scenarios.finish(draft, today(), last_entry(campaign))


def begin_next(campaign: Campaign, label: Fact, cast: Sequence[str]) -> None:
    """End the scenario, if one is being played, and begin another, as one undo step."""
    with campaign.edit(label) as draft:
        if scenarios.current_scenario(draft):
            scenarios.finish(draft, today(), last_entry(campaign))
        scenarios.begin(draft, "", cast, today(), last_entry(campaign) + len(draft.entries))


def today() -> str:
    return time.strftime("%Y-%m-%d")


def last_entry(campaign: Campaign) -> int:
    return next((logged.id for logged in campaign.log.newest(1)), 0)
