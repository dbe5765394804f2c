"""Reading a stretch of the log for export, a little at a time."""

from collections.abc import Iterator

from takuban.campaign.campaign import Campaign
from takuban.campaign.log import Logged
from takuban.campaign.showing import open_entries
from takuban.rules.projection import Projection
from takuban.rules.scenarios import Scenario

_PAGE = 500


def transcript(
    campaign: Campaign, scenario: Scenario | None, *, for_players: bool
) -> Iterator[tuple[list[Logged], float]]:
    """Pages of a scenario's log or of the whole, newest first, each with the share that has been read."""
    after, before = (scenario.log_after, scenario.log_before) if scenario else (0, None)
    projection = Projection(campaign, None) if for_players else None
    newest = 0
    while page := campaign.log.newest(_PAGE, after=after, before=before):
        newest, before = newest or page[0].id, page[-1].id
        shown = list(open_entries(campaign, projection, page)) if projection else page
        yield shown, (newest + 1 - before) / (newest - after)
