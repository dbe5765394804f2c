"""The user's data folder: preferences, the player's libraries, and the campaigns."""

import re
import time
import zlib
from itertools import count
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from takuban.campaign.campaign import Campaign
from takuban.common.bundle import portable_data
from takuban.common.facts import LANGUAGES
from takuban.common.files import put_in_place
from takuban.common.text import fold, storable
from takuban.rules.ruleset import Ruleset
from takuban.store.file import SUFFIX, refuse_if_open_elsewhere

_RECENT = 12
# In bytes: of the 255 that a name may have, this leaves room for a number, a backup's date and a suffix.
_LONGEST_STEM = 180
_UNSAFE = re.compile(r'[\x00-\x1f\ud800-\udfff<>:"/\\|?*]')
_DEVICES = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?")


class Recent(Struct, frozen=True):
    path: str
    title: str
    rules: dict[str, str]
    library: bool = False


class Preferences(Struct, omit_defaults=True):
    # None follows the system.
    language: str | None = None
    theme: Literal["system", "light", "dark"] = "system"
    tumble: bool = True
    # Newest first. The first is opened at the next start if `reopen`.
    recent: list[Recent] = []
    reopen: bool = False
    # Qt's own record of the window's place, and the widths of its three columns.
    geometry: bytes = b""
    columns: list[int] = []
    # Where the last file dialog ended.
    last_folder: str = ""

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            self.language = None


def safe_file_name(name: str, fallback: str = "takuban") -> str:
    """A name that every system accepts as a file's, made of one such as `a/b` or `CON`."""
    safe = _UNSAFE.sub("_", name)[:60].encode()[:_LONGEST_STEM].decode(errors="ignore").strip(" .")
    return f"_{safe}" if _DEVICES.fullmatch(fold(safe)) else safe or fallback


def unused_path(folder: Path, name: str, suffix: str) -> Path:
    stem = safe_file_name(name)
    paths = (folder / f"{stem}{f' {number}' if number > 1 else ''}{suffix}" for number in count(1))
    return next(path for path in paths if not path.exists())


def backup_name() -> str:
    """For one that is made now. The milliseconds are what is read back."""
    now = time.time()
    return f"{time.strftime('%Y-%m-%d %H%M', time.localtime(now))} {round(now * 1000)}{SUFFIX}"


def table_stem(rules: Ruleset) -> str:
    """A built-in ruleset goes by its id. A table goes by its game and name, whatever else it changes."""
    from takuban.rules.ruleset_files import built_in

    ancestor = rules.stored.ancestor
    if not rules.stored.changes and rules.name == built_in(ancestor).name:
        return ancestor
    return f"{rules.engine.id} {safe_file_name(rules.name.pick('en'))}"


class DataFolder:
    def __init__(self, path: Path | None = None) -> None:
        path = path or portable_data()
        if path is None:
            from platformdirs import user_data_path

            path = user_data_path("Takuban", appauthor=False)
        self.path = path.resolve()
        self.campaigns = self.path / "campaigns"
        self.libraries = self.path / "characters"
        self._preferences_path = self.path / "preferences.json"
        try:
            self.preferences = msgspec.json.decode(self._preferences_path.read_bytes(), type=Preferences)
        except (OSError, msgspec.DecodeError, UnicodeDecodeError):
            self.preferences = Preferences()
        self.preferences.recent = [
            replace(one, path=str(self.path / one.path)) for one in self.preferences.recent
        ]

    def relative(self, path: Path) -> Path:
        """Relative if it is inside this folder, which may be on a stick whose drive letter changes."""
        return path.relative_to(self.path) if path.is_relative_to(self.path) else path

    def save_preferences(self) -> bool:
        """False if they could not be saved, which is no reason to stop a game."""
        unfinished = self._preferences_path.with_suffix(".new")
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            recent = [
                replace(one, path=str(self.relative(Path(one.path)))) for one in self.preferences.recent
            ]
            unfinished.write_bytes(msgspec.json.encode(replace(self.preferences, recent=recent)))
            put_in_place(unfinished, self._preferences_path)
        except OSError:
            return False
        return True

    def note_opened(self, campaign: Campaign) -> None:
        path, info = storable(str(campaign.file.path.resolve())), campaign.info
        opened = Recent(path, info.title, msgspec.to_builtins(campaign.rules.name), info.library)
        others = [recent for recent in self.preferences.recent if recent.path != path]
        self.preferences.recent = [opened, *others][:_RECENT]
        self.preferences.reopen = True
        self.save_preferences()

    def shelf_of(self, campaign_path: Path) -> Path:
        """Of backups. Named after the file's place, so that it is found when the file cannot be read."""
        place = self.relative(campaign_path.resolve())
        return self.path / "backups" / f"{safe_file_name(place.stem)} {zlib.crc32(bytes(place)):08x}"

    def open(self, path: Path) -> Campaign:
        """The backup made before an upgrade has a folder to itself, which is never thinned."""
        refuse_if_open_elsewhere(path)
        return Campaign.open(path, self.shelf_of(path) / "upgrades" / backup_name())

    def new_campaign(self, rules: Ruleset, title: str) -> Campaign:
        return Campaign.create(unused_path(self.campaigns, title, SUFFIX), rules, title)

    def library_path(self, rules: Ruleset) -> Path:
        """A player's characters share one file for each ruleset."""
        return self.libraries / f"{table_stem(rules)}{SUFFIX}"

    def library(self, rules: Ruleset) -> Campaign:
        return self.library_at(self.library_path(rules), rules)

    def library_at(self, path: Path, rules: Ruleset) -> Campaign:
        """`rules` are for a library that is not there yet."""
        return self.open(path) if path.exists() else Campaign.create(path, rules, library=True)
