"""Edits of an investigator's sheet."""

from takuban.campaign import roster
from takuban.campaign.campaign import Campaign
from takuban.common.facts import Fact, fact
from takuban.rules.coc6.investigator import Investigator

Shown = int | str | None


def update(campaign: Campaign, changed: Investigator, what: Fact | str, note: Fact | None = None) -> None:
    """`note` is logged once the investigator is in play. Making one is no news to the table."""
    roster.update(campaign, changed, what, note if changed.creation_step is None else None)


def update_value(
    campaign: Campaign, changed: Investigator, what: Fact | str, before: Shown, after: Shown
) -> None:
    update(campaign, changed, what, None if before == after else moved(what, before, after))


def moved(what: Fact | str, before: Shown, after: Shown) -> Fact:
    return fact("changed", what=what, before=_or_dash(before), after=_or_dash(after))


def _or_dash(value: Shown) -> int | str:
    return "—" if value is None or value == "" else value
