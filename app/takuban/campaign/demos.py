"""The demo campaigns, built from `resources/demo/RULESET.toml`."""

import tomllib
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from takuban.campaign.campaign import Campaign, Info
from takuban.campaign.folder import DataFolder
from takuban.campaign.scenarios import today
from takuban.common.bundle import RESOURCES
from takuban.common.facts import LANGUAGES
from takuban.common.messages import Refusal
from takuban.dice.source import Dice, ListedFaces, Source
from takuban.rules import scenarios
from takuban.rules.cast import enrol
from takuban.rules.clock import Clock
from takuban.rules.coc6.creation import RollCharacteristics
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.weapon_settings import WEAPONS
from takuban.rules.coc6.weapons import copy_of
from takuban.rules.countdown import HOUR
from takuban.rules.draft import Draft, LooseState
from takuban.rules.grid import DIFFICULT, OPEN, WALL, Caption, Cell, Map, Token, Zone, block
from takuban.rules.notes import Note
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in
from takuban.store import copies
from takuban.store.faults import explained
from takuban.store.file import SUFFIX, CampaignFile, is_open_here

_LATE_EVENING = 23 * HOUR
_GROUND = {".": OPEN, "#": WALL, "~": DIFFICULT}


class _Zone(Struct, forbid_unknown_fields=True):
    name: str
    # Two opposite corners.
    area: tuple[Cell, Cell]
    allies_start: bool = False


class _Map(Struct, forbid_unknown_fields=True):
    name: str
    # A line for each row, in the signs of `_GROUND`.
    plan: str
    zones: list[_Zone]
    # By the keys of the characters.
    tokens: dict[str, Cell]
    fog: list[tuple[Cell, Cell]] = []
    captions: tuple[Caption, ...] = ()
    lanes: bool = False
    metres_per_cell: float = 1.0


class _Demo(Struct, forbid_unknown_fields=True):
    # Each has the fields of a character file, and may have `faces` and the ruleset's `stock_weapons`.
    characters: dict[str, dict[str, Any]]
    map: _Map
    notes: list[Note]
    # Another file, whose characters come first.
    include: str = ""


def fresh_demo(folder: DataFolder, ruleset_id: str, title: str, language: str) -> Campaign:
    """It takes the place of a copy that nobody has played in, and has nothing to undo."""
    rules = built_in(ruleset_id)
    draft = _drafted(rules, ruleset_id, title, language)
    path, number = _cleared_place(folder, ruleset_id)
    info = Info(title=title if number == 1 else f"{title} ({number})")
    records = (info, rules.stored, *filter(None, draft.changed.values()))
    campaign = Campaign(
        CampaignFile.create(path, [(one.kind, one.id, msgspec.json.encode(one)) for one in records])
    )
    with campaign.file.transaction():
        campaign.remember("demo", True)
        campaign.remember("backup_owed", False)
        campaign.remember("view", {"tab.main": "notes"})
    return campaign


def is_untouched_demo(campaign: Campaign) -> bool:
    played = campaign.undo_step() or campaign.redo_step() or campaign.log.newest(1)
    return campaign.remembered("demo", False) and not played


def _cleared_place(folder: DataFolder, ruleset_id: str) -> tuple[Path, int]:
    places = ((folder.campaigns / f"demo {ruleset_id} {number}{SUFFIX}", number) for number in count(1))
    path, number = next(place for place in places if _is_free(folder, place[0]))
    with explained(path):
        copies.remove(path)
    return path, number


def _is_free(folder: DataFolder, path: Path) -> bool:
    if not path.exists():
        return True
    if is_open_here(path):
        return False
    try:
        campaign = folder.open(path)
        try:
            return is_untouched_demo(campaign)
        finally:
            campaign.close()
    except Refusal:
        # What cannot be looked into may hold somebody's game.
        return False


def _drafted(rules: Ruleset, name: str, title: str, language: str) -> Draft:
    demo = msgspec.convert(_read(name, language), _Demo)
    sheets = (_read(demo.include, language)["characters"] if demo.include else {}) | demo.characters
    draft = Draft(LooseState(rules))
    cast = {key: _enrolled(draft, sheet) for key, sheet in sheets.items()}
    draft.put(Clock(seconds=_LATE_EVENING))
    board = _board(demo.map)
    draft.put(board)
    for key, cell in demo.map.tokens.items():
        draft.put(Token(map=board.id, character=cast[key].id, cell=cell))
    for order, note in enumerate(demo.notes, 1):
        draft.put(replace(note, order=order))
    players = [one.id for one in cast.values() if one.role == "player"]
    scenarios.begin(draft, title, players, today(), log_after=0)
    return draft


def _read(name: str, language: str) -> Any:
    return _worded(tomllib.loads((RESOURCES / "demo" / f"{name}.toml").read_text("utf-8")), language)


def _worded(value: Any, language: str) -> Any:
    """A table of languages becomes one text, unless it stands under `every_language`."""
    if isinstance(value, list):
        return [_worded(one, language) for one in value]
    if not isinstance(value, dict):
        return value
    if "en" in value and value.keys() <= set(LANGUAGES):
        return value.get(language, value["en"])
    return value.get("every_language") or {key: _worded(one, language) for key, one in value.items()}


def _enrolled(draft: Draft, sheet: dict[str, Any]) -> Character:
    character: Character = msgspec.convert(sheet, draft.rules.engine.character_type)
    if isinstance(character, Reincarnator):
        return enrol(draft, replace(character, founding=character.build()))
    assert isinstance(character, Investigator)
    stock = (copy_of(draft.rules[WEAPONS][key]) for key in sheet.get("stock_weapons", ()))
    enrol(draft, replace(character, weapons=(*character.weapons, *stock)))
    if faces := sheet.get("faces"):
        RollCharacteristics(character=character.id).run(draft, Dice(Source(ListedFaces(faces))))
    return draft.get(Character, character.id)


def _board(drawn: _Map) -> Map:
    rows = drawn.plan.split()
    board = Map(
        name=drawn.name,
        columns=len(rows[0]),
        rows=len(rows),
        lanes=drawn.lanes,
        metres_per_cell=drawn.metres_per_cell,
        zones=tuple(Zone(zone.name, zone.allies_start) for zone in drawn.zones),
        captions=drawn.captions,
    ).with_layer("ground", bytes(_GROUND[sign] for sign in "".join(rows)))
    for number, zone in enumerate(drawn.zones, 1):
        board = board.painted("zoning", block(*zone.area), number)
    for area in drawn.fog:
        board = board.painted("fog", block(*area), 1)
    return board
