"""Sheets that come into a campaign or a library from a file, and that go out to a referee or a player."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from takuban.campaign import versions
from takuban.campaign.campaign import Campaign
from takuban.common.facts import fact
from takuban.exchange import own_file
from takuban.exchange.imported import Imported, Trip
from takuban.exchange.writing import shareable
from takuban.rules.cast import enrol_all, name_of, roster_of
from takuban.rules.draft import Draft
from takuban.rules.merging import merged
from takuban.rules.records import LONGEST_NAME, Character, Waiver, new_id

# "both" joins the two sides' changes in one sheet, and "apart" keeps two characters.
Choice = Literal["mine", "theirs", "both", "apart"]

# What a sheet has from the place where it is kept, which no file changes.
_PLACE = ("id", "revision", "role", "shelf", "order", "colour")


class Arrival(Struct, frozen=True, kw_only=True):
    """A file's sheet beside the one here. All its sheets have this side's secrets and waivers."""

    imported: Imported
    theirs: Character
    # None for a character who is new here.
    mine: Character | None = None
    # What both started from, if that is known, and with both sides' changes.
    ancestor: Character | None = None
    joined: Character | None = None
    # The sheet here has already grown out of this version.
    outdated: bool = False
    # Waivers in this campaign's name that it has not given.
    disowned: tuple[Waiver, ...] = ()

    @property
    def brings_nothing(self) -> bool:
        return self.mine is not None and self.theirs in (self.mine, self.ancestor)

    @property
    def choices(self) -> tuple[Choice, ...]:
        """The first is the one to suggest."""
        if self.mine is None or self.mine == self.ancestor:
            return ("theirs",)
        if self.outdated:
            return ("mine", "theirs", "apart")
        return ("both", "mine", "theirs", "apart") if self.joined else ("theirs", "mine", "apart")

    def outcome(self, choice: Choice) -> Character:
        """With "apart", the second character."""
        return {"mine": self.mine, "both": self.joined}.get(choice) or self.theirs


def outgoing(campaign: Campaign, character: Character) -> bytes:
    """The file that a player hands in or, from a campaign, that the referee returns without the secrets."""
    file, keep = prepared(campaign, character)
    keep()
    return file


def prepared(campaign: Campaign, character: Character) -> tuple[bytes, Callable[[], None]]:
    """`outgoing` in two parts: the file, and noting in the campaign that it has gone out."""
    returned = not campaign.info.library
    sheet = shareable(campaign.rules, character) if returned else character
    trip = Trip(returned=returned, version=new_id(), follows=versions.followed(campaign, sheet.id))
    portrait = campaign.file.picture(sheet.portrait) if sheet.portrait else None
    keep = partial(versions.keep, campaign, trip.version, sheet, own=True, arrived=False)
    return own_file.write(sheet, campaign.rules, portrait, trip), keep


def add(campaign: Campaign, sheets: Sequence[Imported]) -> None:
    """Characters who are new here, as one undo step."""
    label = fact("undo.import", names=tuple(name_of(one.character) for one in sheets))
    with campaign.atomically(), campaign.edit(label) as draft:
        for one in sheets:
            _store(campaign, draft, one)
        _join(draft, *(_newcomer(campaign, one) for one in sheets))


def has_namesake(campaign: Campaign, sheet: Character) -> bool:
    """Two people who each imported one sheet have two characters, alike in name alone."""

    def plain(name: str) -> str:
        return "".join(name.split())

    return bool(plain(sheet.name)) and any(
        one.id != sheet.id and plain(one.name) == plain(sheet.name) for one in roster_of(campaign)
    )


def compare(campaign: Campaign, imported: Imported) -> Arrival:
    sheet, trip = imported.character, imported.trip
    mine = campaign.find(Character, sheet.id)
    given = mine.waivers if mine else ()
    disowned = tuple(one for one in sheet.waivers if one.campaign == campaign.info.id and one not in given)
    if mine is None:
        return Arrival(imported=imported, theirs=_newcomer(campaign, imported), disowned=disowned)
    rules, public = campaign.rules, shareable(campaign.rules, mine)
    # Secrets that came from the other side are theirs to change. They know of no others.
    last = versions.last_arrived(campaign, sheet.id)
    known = merged(shareable(rules, last), last, public) if last else public

    def placed(other: Character) -> Character:
        whole = merged(known, mine, other)
        return _with_own_waivers(
            campaign, replace(whole, **{one: getattr(mine, one) for one in _PLACE}), mine
        )

    theirs = placed(sheet)
    outdated = trip is not None and trip.version in versions.followed(campaign, sheet.id)
    ancestor = versions.ancestor(campaign, sheet.id, trip) if trip and not outdated else None
    joined = None
    if ancestor:
        # What went out in a returned file lacked even the player's own secrets.
        ancestor = placed(merged(public, known, shareable(rules, ancestor)))
        # The referee has the last word.
        joined = merged(ancestor, mine, theirs) if campaign.info.library else merged(ancestor, theirs, mine)
    return Arrival(
        imported=imported,
        theirs=theirs,
        mine=_with_own_waivers(campaign, mine, mine),
        ancestor=ancestor,
        joined=joined,
        outdated=outdated,
        disowned=disowned,
    )


def acknowledge(campaign: Campaign, arrival: Arrival) -> None:
    """For a file that brings nothing: the next one may follow it. One who was put away comes back."""
    if trip := arrival.imported.trip:
        versions.keep(
            campaign, trip.version, arrival.imported.character, own=True, arrived=True, follows=trip.follows
        )
    if arrival.mine and arrival.mine.shelf != "roster":
        accept(campaign, arrival, "mine")


def accept(campaign: Campaign, arrival: Arrival, choice: Choice) -> str:
    """One undo step. Gives the id of the character who has taken the file's sheet."""
    sheet = arrival.outcome(choice)
    name = name_of(sheet)
    with campaign.atomically(), campaign.edit(fact("undo.import", names=(name,))) as draft:
        _store(campaign, draft, arrival.imported)
        if arrival.mine is None:
            _join(draft, sheet)
        elif choice == "apart":
            # A waiver was given to the original alone.
            copy = replace(sheet, id=new_id(), name=_free_name(draft, sheet.name))
            sheet = _with_own_waivers(campaign, copy, None)
            _join(draft, sheet)
        else:
            if sheet.shelf != "roster":
                last = max((one.order for one in roster_of(draft)), default=0)
                sheet = replace(sheet, shelf="roster", order=last + 1)
            draft.put(sheet)
            draft.note(fact("about", name=name, what=fact(f"handing.{choice}")), sheet)
    return sheet.id


def _newcomer(campaign: Campaign, imported: Imported) -> Character:
    role = "player" if imported.trip else imported.character.role
    return _with_own_waivers(campaign, replace(imported.character, role=role), None)


def _with_own_waivers(campaign: Campaign, sheet: Character, present: Character | None) -> Character:
    """Anyone can write a campaign's id into a file, so its waivers come from its own copy alone."""
    here = campaign.info.id
    foreign = (one for one in sheet.waivers if one.campaign != here)
    own = (one for one in (present.waivers if present else ()) if one.campaign == here)
    return replace(sheet, waivers=(*foreign, *own))


def _store(campaign: Campaign, draft: Draft, imported: Imported) -> None:
    if imported.portrait:
        campaign.file.add_picture(imported.portrait)
    if trip := imported.trip:
        versions.keep(campaign, trip.version, imported.character, own=False, arrived=True)
        versions.take(draft, imported.character.id, trip)


def _join(draft: Draft, *sheets: Character) -> None:
    for enrolled in enrol_all(draft, sheets):
        draft.note(fact("joined_table", name=name_of(enrolled)), enrolled)


def _free_name(draft: Draft, name: str) -> str:
    taken = {one.name for one in roster_of(draft)}
    numbered = (f"{name[: LONGEST_NAME - 5]} {number}" for number in count(2))
    return next(one for one in numbered if one not in taken) if name in taken else name
