"""Rulesets as TOML: each file names its parent and lists what differs."""

import re
import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from takuban.common.bundle import RESOURCES
from takuban.common.facts import Names
from takuban.common.messages import N_, Refusal
from takuban.common.text import fold, nearest, storable
from takuban.rules.engines import engine_named
from takuban.rules.ruleset import RULESET_SUFFIX, Ruleset, StoredRules
from takuban.rules.ruleset_checks import check_removals, check_together
from takuban.rules.ruleset_text import read_document
from takuban.rules.settings import NAME, Setting, Table, Whole, Wording, unknown_key

FORMAT = 1
RULESET_NAME = Wording(key=NAME, label=N_("Name"), default="")
BUILT_IN = ("coc6", "shenmao", "tiantang", "action-points", "infinite-horror")

_FOLDER = RESOURCES / "rulesets"
_HEADER = ("format", "parent", "name")
_LONGEST_LINE = 10
_PLAIN_NAME = re.compile(r"[^\x00-\x1f/\\:]+")
_FORMAT = Whole(key="format", label="", default=FORMAT, low=1, high=9999)


@cache
def built_in(ruleset_id: str) -> Ruleset:
    document = _built_in_document(_FOLDER / f"{ruleset_id}.toml")
    # A game's long tables stand in files of their own, in a folder named after its base ruleset.
    for table in sorted((_FOLDER / ruleset_id).glob("*.toml")):
        document |= _built_in_document(table)
    name = RULESET_NAME.load(document.pop("name"))
    del document["format"]
    if "engine" in document:
        engine = engine_named(document.pop("engine"))
        inherited = {key: setting.default for key, setting in engine.settings.items()}
    else:
        parent = built_in(document.pop("parent"))
        engine, inherited = parent.engine, parent.stored.snapshot
    changes = _flattened(document, engine.settings)
    snapshot = inherited | {
        key: engine.settings[key].merged(inherited[key], raw) for key, raw in changes.items()
    }
    return Ruleset(StoredRules(engine=engine.id, name=name, ancestor=ruleset_id, snapshot=snapshot))


def find_ruleset(id_or_path: str) -> Ruleset:
    if id_or_path in BUILT_IN:
        return built_in(id_or_path)
    if not Path(id_or_path).is_file():
        raise Refusal("“{name}” is neither a ruleset file nor one of {ids}.", name=id_or_path, ids=BUILT_IN)
    return read_ruleset(Path(id_or_path))


def base_game(rules: Ruleset) -> Ruleset:
    return same_game(rules)[0]


def same_game(rules: Ruleset) -> list[Ruleset]:
    """The built-in rulesets of this game, the base game first."""
    return [one for one in map(built_in, BUILT_IN) if one.engine is rules.engine]


def read_ruleset(path: Path, children: tuple[Path, ...] = ()) -> Ruleset:
    """A table's own file. Its parent is a built-in ruleset, or another file beside it."""
    document = read_document(path)
    version = document.pop("format", FORMAT)
    _FORMAT.check(version, "format")
    if version > FORMAT:
        raise Refusal("This ruleset was made by a newer Takuban. Update Takuban to open it.")
    name = document.pop("name", "")
    RULESET_NAME.check(name, "name")
    if "parent" not in document and (close := nearest("parent", document)):
        raise unknown_key(close, ["parent"])
    parent = _parent(document.pop("parent", None), (*children, path))
    settings = parent.engine.settings
    wanted = {}
    for key, raw in _flattened(document, settings).items():
        setting = settings[key]
        setting.check(raw, key)
        if isinstance(setting, Table):
            check_removals(setting, parent.raw(setting), raw)
        wanted[key] = setting.merged(parent.raw(setting), raw)
    names = RULESET_NAME.load(name)
    return amended(parent, wanted, names if names.pick("en").strip() else Names(en=storable(path.stem)))


def amended(rules: Ruleset, wanted: dict[str, Any], name: Names | None = None) -> Ruleset:
    """`rules` with these raw values, keeping as changes only what differs from the ancestor."""
    result = with_values(rules, wanted, name)
    check_together(result)
    return result


def with_values(rules: Ruleset, wanted: dict[str, Any], name: Names | None = None) -> Ruleset:
    """As `amended`, but each value is checked by itself alone, as while the rules are being edited."""
    changes = dict(rules.stored.changes)
    for key, raw in wanted.items():
        setting = rules.engine.settings[key]
        change = setting.change(rules.inherited(setting), raw)
        if change is None:
            changes.pop(key, None)
        else:
            setting.check(change, key)
            changes[key] = change
    return Ruleset(replace(rules.stored, changes=changes, name=name or rules.name))


def restated(rules: Ruleset, parent: Ruleset) -> Ruleset:
    """The same name and values, held as changes to another built-in ruleset of the game."""
    return with_values(
        parent, {key: rules.raw(one) for key, one in rules.engine.settings.items()}, rules.name
    )


def _parent(parent: object, line: tuple[Path, ...]) -> Ruleset:
    """`line` runs from the file that was opened to the one that names `parent`."""
    if isinstance(parent, str) and fold(parent) in BUILT_IN:
        return built_in(fold(parent))
    path = _beside(line[-1], parent) if isinstance(parent, str) else None
    if path is None:
        raise Refusal("parent must be one of {ids}, or a ruleset file beside this one.", ids=BUILT_IN)
    if any(map(path.samefile, line)):
        loop = " → ".join(one.name for one in (*line, path))
        raise Refusal(
            "parent leads in a circle ({loop}), but must end at one of {ids}.", loop=loop, ids=BUILT_IN
        )
    if len(line) >= _LONGEST_LINE:
        raise Refusal("parent can lead through {limit} files at most.", limit=_LONGEST_LINE)
    try:
        return read_ruleset(path, line)
    except Refusal as refusal:
        if {"loop", "file"} & refusal.message.args.keys():
            raise
        raise Refusal("In {file}: {reason}", file=path.name, reason=refusal.message) from refusal


def _beside(child: Path, name: str) -> Path | None:
    """A file that was sent by someone else may not reach into other folders."""
    if not _PLAIN_NAME.fullmatch(name):
        return None
    candidates = (child.parent / name, child.parent / f"{name}{RULESET_SUFFIX}")
    try:
        return next(filter(Path.is_file, candidates), None)
    except OSError:
        return None


def _built_in_document(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _flattened(
    document: dict[str, Any], settings: dict[str, Setting[Any]], prefix: str = ""
) -> dict[str, Any]:
    flat = {}
    for name, raw in document.items():
        key = prefix + name
        if key in settings:
            flat[key] = raw
        elif not any(known.startswith(f"{key}.") for known in settings):
            inner = f"{key}.{next(iter(raw))}" if isinstance(raw, dict) and raw else key
            # Under a misspelt heading stands either a table's row or a setting.
            is_table = inner != key and all(isinstance(cells, dict) for cells in raw.values())
            raise unknown_key(key if is_table else inner, [*settings, *_HEADER])
        elif isinstance(raw, dict):
            flat |= _flattened(raw, settings, f"{key}.")
        else:
            raise Refusal("{key} must be a heading, written [{key}], with settings under it.", key=key)
    return flat
