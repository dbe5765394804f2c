"""Automatic backups. They are kept in the data folder, to outlast the disk that a campaign is on."""

from collections.abc import Callable, Iterable
from pathlib import Path

import msgspec
from msgspec import Struct

from takuban.campaign.campaign import Campaign, Info
from takuban.campaign.folder import DataFolder, backup_name, unused_path
from takuban.rules.grid import Map
from takuban.rules.notes import Note
from takuban.rules.records import Character
from takuban.store import copies
from takuban.store.faults import decoding, explained
from takuban.store.file import SUFFIX

_HOUR, _DAY = 3600, 86_400
_KEPT_NEWEST = 6
# Up to each age, one backup is kept for every span of this length.
_THINNING = ((_DAY, _HOUR), (14 * _DAY, _DAY), (91 * _DAY, 7 * _DAY), (float("inf"), 30 * _DAY))


class Backup(Struct, frozen=True):
    path: Path
    time: float


class Holdings(Struct, frozen=True):
    title: str
    library: bool
    characters: list[str]
    maps: int
    notes: int
    entries: int


def backups_in(shelf: Path) -> list[Backup]:
    """Newest first, from every folder beneath."""
    found = []
    for path in shelf.rglob(f"*{SUFFIX}"):
        stamp = path.stem.rpartition(" ")[2]
        if stamp.isascii() and stamp.isdecimal():
            found.append(Backup(path, int(stamp) / 1000))
    return sorted(found, key=lambda backup: -backup.time)


def kept(times: Iterable[float]) -> set[float]:
    """Ages count from the newest, so that a campaign that rests for a year loses nothing by it."""
    newest_first = sorted(times, reverse=True)
    keeping = set(newest_first[:_KEPT_NEWEST])
    spans = set()
    for moment in newest_first:
        length = next(length for age, length in _THINNING if newest_first[0] - moment < age)
        if (length, moment // length) not in spans:
            spans.add((length, moment // length))
            keeping.add(moment)
    return keeping


class Backups:
    """One campaign's. It keeps no hold on the open file, so `take` can run on any thread."""

    def __init__(self, folder: DataFolder, campaign: Campaign) -> None:
        self._source = campaign.file.path
        # A new campaign may take the name of a deleted one, and must not thin out its backups.
        self.shelf = folder.shelf_of(self._source) / campaign.info.id[:8]

    def latest(self) -> Backup | None:
        return next(iter(backups_in(self.shelf)), None)

    def take(
        self, report: Callable[[int, int], None] | None = None, copy_to: Callable[[Path], None] | None = None
    ) -> None:
        """`copy_to` makes the copy, when the file cannot be read from its place."""
        name = backup_name()
        if copy_to:
            copy_to(self.shelf / name)
        else:
            copies.copy_file(self._source, self.shelf / name, report)
        backups = backups_in(self.shelf)
        keeping = kept(backup.time for backup in backups)
        with explained(self.shelf):
            for backup in backups:
                if backup.time not in keeping:
                    copies.remove(backup.path)


def latest_sound(folder: DataFolder, campaign_path: Path) -> Backup | None:
    return next(
        (backup for backup in backups_in(folder.shelf_of(campaign_path)) if copies.is_sound(backup.path)),
        None,
    )


def holdings(backup: Backup) -> Holdings:
    contents = copies.contents_of(backup.path, (Info.kind, Character.kind))
    with decoding(backup.path):
        info = next((msgspec.json.decode(body, type=Info) for body in contents.bodies[Info.kind]), Info())
        characters = [msgspec.json.decode(body, type=Character) for body in contents.bodies[Character.kind]]
    names = [one.name for one in sorted(characters, key=lambda one: one.order) if one.shelf == "roster"]
    counts = contents.counts
    return Holdings(
        info.title, info.library, names, counts.get(Map.kind, 0), counts.get(Note.kind, 0), contents.entries
    )


def restore(
    folder: DataFolder, backup: Backup, title: str, report: Callable[[int, int], None] | None = None
) -> Path:
    """As a new file beside the other campaigns. Nothing is ever restored over anything."""
    path = unused_path(folder.campaigns, title, SUFFIX)
    copies.copy_file(backup.path, path, report)
    return path
