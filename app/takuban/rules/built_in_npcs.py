"""The templates that ship with the app: `resources/npcs/ENGINE.toml`."""

import tomllib
from typing import Any

import msgspec
from msgspec import Struct

from takuban.common.bundle import RESOURCES
from takuban.common.facts import Names
from takuban.rules.npcs import as_template
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset


class _BuiltIn(Struct, forbid_unknown_fields=True):
    name: Names
    notes: Names
    sheet: dict[str, Any]


def built_in_templates(rules: Ruleset, language: str) -> list[Character]:
    """They are in no campaign. Each has its key in the file for an id."""
    path = RESOURCES / "npcs" / f"{rules.engine.id}.toml"
    if not path.is_file():
        return []
    templates = []
    for key, one in msgspec.convert(tomllib.loads(path.read_text("utf-8")), dict[str, _BuiltIn]).items():
        sheet = one.sheet | {"id": key, "name": one.name.pick(language), "notes": one.notes.pick(language)}
        templates.append(as_template(rules, msgspec.convert(sheet, rules.engine.character_type)))
    return templates
