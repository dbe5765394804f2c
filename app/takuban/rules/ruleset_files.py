"""Rulesets as TOML: each file names its parent and lists what differs."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from takuban.common.bundle import RESOURCES
from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.rules.engines import engine_named
from takuban.rules.ruleset import Ruleset, StoredRules
from takuban.rules.settings import Setting, Whole, Wording, unknown_key

FORMAT = 1
BUILT_IN = ("coc6", "shenmao", "tiantang", "action-points", "infinite-horror")

_FOLDER = RESOURCES / "rulesets"
_LARGEST_FILE = 20 * 1024 * 1024
_FORMAT = Whole(key="format", label="", default=FORMAT, low=1, high=9999)
_NAME = Wording(key="name", label="", default="")


@cache
def built_in(ruleset_id: str) -> Ruleset:
    document = _built_in_document(_FOLDER / f"{ruleset_id}.toml")
    # A game's long tables stand in files of their own, in a folder named after its base ruleset.
    for table in sorted((_FOLDER / ruleset_id).glob("*.toml")):
        document |= _built_in_document(table)
    name = _NAME.load(document.pop("name"))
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


def read_ruleset(path: Path, children: tuple[Path, ...] = ()) -> Ruleset:
    """A table's own file. Its parent is a built-in ruleset, or another file beside it."""
    if path.resolve() in children:
        loop = " → ".join(child.name for child in (*children, path))
        raise Refusal(
            "parent leads in a circle ({loop}), but must end at one of {ids}.", loop=loop, ids=BUILT_IN
        )
    document = _document(path)
    version = document.pop("format", FORMAT)
    _FORMAT.check(version, "format")
    if version > FORMAT:
        raise Refusal("This ruleset was made by a newer Takuban. Update Takuban to open it.")
    name = document.pop("name", path.stem)
    _NAME.check(name, "name")
    parent = _parent(document.pop("parent", None), path, (*children, path.resolve()))
    settings = parent.engine.settings
    wanted = {}
    for key, raw in _flattened(document, settings).items():
        settings[key].check(raw, key)
        wanted[key] = settings[key].merged(parent.raw(settings[key]), raw)
    return amended(parent, wanted, _NAME.load(name))


def amended(rules: Ruleset, wanted: dict[str, Any], name: Names | None = None) -> Ruleset:
    """`rules` with these raw values, keeping as changes only what differs from the ancestor."""
    changes = dict(rules.stored.changes)
    for key, raw in wanted.items():
        setting = rules.engine.settings[key]
        change = setting.change(rules.inherited(setting), raw)
        if change is None:
            changes.pop(key, None)
        else:
            setting.check(change, key)
            changes[key] = change
    result = Ruleset(replace(rules.stored, changes=changes, name=name or rules.name))
    result.engine.check_rules(result)
    return result


def _parent(parent: object, path: Path, children: tuple[Path, ...]) -> Ruleset:
    if isinstance(parent, str):
        if parent in BUILT_IN:
            return built_in(parent)
        for candidate in (path.parent / parent, path.parent / f"{parent}.toml"):
            if candidate.is_file():
                return read_ruleset(candidate, children)
    raise Refusal("parent must be one of {ids}, or a ruleset file beside this one.", ids=BUILT_IN)


def _built_in_document(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def _document(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > _LARGEST_FILE:
            raise Refusal("This file is larger than the limit of {limit} MB.", limit=_LARGEST_FILE >> 20)
        return tomllib.loads(path.read_bytes().decode("utf-8-sig"))
    except OSError as error:
        raise Refusal("The file cannot be read: {reason}", reason=error.strerror) from error
    except UnicodeDecodeError as error:
        raise Refusal("A ruleset file must be saved as UTF-8.") from error
    except tomllib.TOMLDecodeError as error:
        raise Refusal("This is not a well-formed ruleset file: {reason}", reason=str(error)) from error


def _flattened(
    document: dict[str, Any], settings: dict[str, Setting[Any]], prefix: str = ""
) -> dict[str, Any]:
    flat = {}
    for name, raw in document.items():
        key = prefix + name
        if key in settings:
            flat[key] = raw
        elif isinstance(raw, dict) and raw:
            flat |= _flattened(raw, settings, f"{key}.")
        elif raw != {} or not any(known.startswith(f"{key}.") for known in settings):
            raise unknown_key(key, list(settings))
    return flat
