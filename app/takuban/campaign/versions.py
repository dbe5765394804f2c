"""The versions of a sheet that went out of a campaign or came into it.

Undo rolls a sheet's revision back, so revisions cannot tell which side has changed it. Instead each file
names the versions that it follows, and the latest of those that is kept here is what both sides started from.
"""

from collections.abc import Collection

import msgspec
from msgspec import Raw, Struct

from takuban.campaign.campaign import Campaign
from takuban.exchange.imported import Trip
from takuban.rules.draft import Draft
from takuban.rules.records import Character, Record

_SHEETS_KEPT = 20
_NAMES_KEPT = 200


class Taken(Record, frozen=True, kw_only=True):
    """The versions that the character of this id has taken in. It is a record, so that undo forgets one."""

    kind = "versions_taken"

    versions: tuple[str, ...] = ()


class _Version(Struct, frozen=True):
    id: str
    sheet: Raw
    # The sheet here was once just this, which no undo can alter.
    own: bool
    # It came in a file.
    arrived: bool
    # For a file that brought nothing, and so left no `Taken`: the versions that it had grown out of.
    follows: tuple[str, ...] = ()


def followed(campaign: Campaign, character_id: str) -> tuple[str, ...]:
    """The versions that the sheet here has grown out of."""
    taken = campaign.find(Taken, character_id)
    own = (name for one in _kept(campaign, character_id) if one.own for name in (*one.follows, one.id))
    return tuple(dict.fromkeys((*(taken.versions if taken else ()), *own)))


def ancestor(campaign: Campaign, character_id: str, trip: Trip) -> Character | None:
    """The latest version that both the sheet here and the file's have grown out of."""
    return _latest(campaign, character_id, trip.follows)


def last_arrived(campaign: Campaign, character_id: str) -> Character | None:
    return _latest(campaign, character_id, [one.id for one in _kept(campaign, character_id) if one.arrived])


def keep(
    campaign: Campaign,
    version: str,
    sheet: Character,
    *,
    own: bool,
    arrived: bool,
    follows: tuple[str, ...] = (),
) -> None:
    earlier = _kept(campaign, sheet.id)
    own = own or any(one.own for one in earlier if one.id == version)
    newest = _Version(version, Raw(msgspec.json.encode(sheet)), own, arrived, follows[-_NAMES_KEPT:])
    kept = [*(one for one in earlier if one.id != version), newest]
    campaign.remember(_key(sheet.id), kept[-_SHEETS_KEPT:])


def take(draft: Draft, character_id: str, trip: Trip) -> None:
    earlier = draft.find(Taken, character_id)
    versions = dict.fromkeys((*(earlier.versions if earlier else ()), *trip.follows, trip.version))
    draft.put(Taken(id=character_id, versions=tuple(versions)[-_NAMES_KEPT:]))


def _latest(campaign: Campaign, character_id: str, among: Collection[str]) -> Character | None:
    wanted = set(among).intersection(followed(campaign, character_id))
    for version in reversed(_kept(campaign, character_id)):
        if version.id in wanted:
            try:
                sheet: Character = msgspec.json.decode(
                    version.sheet, type=campaign.rules.engine.character_type
                )
            except msgspec.DecodeError:
                # Kept by a Takuban whose sheets had another shape.
                return None
            return sheet
    return None


def _kept(campaign: Campaign, character_id: str) -> list[_Version]:
    return campaign.remembered(_key(character_id), [], list[_Version])


def _key(character_id: str) -> str:
    return f"versions {character_id}"
