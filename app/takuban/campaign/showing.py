"""The log as players may read it."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.campaign.log import Logged, Reveal
from takuban.rules.projection import Projection

_PAGE = 40
# However long the KP has worked in secret, the screen does not read the whole log to find an open roll.
_MOST_PAGES = 10


def open_entries(campaign: Campaign, projection: Projection, log: Iterable[Logged]) -> Iterator[Logged]:
    revealed = campaign.records(Reveal)
    for logged in log:
        if entry := projection.entry(logged.entry, revealed=str(logged.id) in revealed):
            yield replace(logged, entry=entry)


def latest_open_entries(campaign: Campaign, projection: Projection, count: int) -> list[Logged]:
    """Newest first, without those that were undone."""
    found: list[Logged] = []
    before = None
    for _ in range(_MOST_PAGES):
        page = campaign.log.newest(_PAGE, before=before)
        found += open_entries(campaign, projection, (logged for logged in page if not logged.struck))
        if len(found) >= count or len(page) < _PAGE:
            break
        before = page[-1].id
    return found[:count]
