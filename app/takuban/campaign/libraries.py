"""Finding a character among a player's libraries."""

from contextlib import closing, suppress
from pathlib import Path

from takuban.campaign.folder import DataFolder
from takuban.common.messages import Refusal
from takuban.rules.records import Character
from takuban.store.file import SUFFIX, refuse_if_open_elsewhere


def holding(folder: DataFolder, character_id: str) -> Path | None:
    """The library that has this character. One that is in use elsewhere may, so that is a refusal."""
    recent = [Path(one.path) for one in folder.preferences.recent if one.library]
    in_use = None
    for path in dict.fromkeys((*recent, *sorted(folder.libraries.glob(f"*{SUFFIX}")))):
        try:
            refuse_if_open_elsewhere(path)
        except Refusal as refusal:
            in_use = refusal
            continue
        # A library that is damaged or gone must not stop every other's sheets.
        with suppress(Refusal), closing(folder.open(path)) as library:
            if library.find(Character, character_id):
                return path
    if in_use:
        raise in_use
    return None
