"""A ruleset as one small TOML file that a person can read."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import Any

import msgspec
import tomli_w

from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import FORMAT, built_in, restated
from takuban.rules.settings import Setting, Table

_LINE = 100


def as_toml(rules: Ruleset, translate: Callable[[str], str] | None = None) -> str:
    """Only what differs from the built-in parent, with `translate` under each setting's label."""

    def comment(setting: Setting[Any]) -> list[str]:
        return [f"# {translate(setting.label)}"] if translate else []

    # The reader has today's built-in, which a campaign's snapshot may have fallen behind.
    settings = rules.engine.settings
    changes = restated(rules, built_in(rules.stored.ancestor)).stored.changes
    name = msgspec.to_builtins(rules.name)
    lines = [
        f"format = {FORMAT}",
        f"parent = {_value(rules.stored.ancestor)}",
        *_pair("name", name["en"] if list(name) == ["en"] else name),
    ]
    changed = [setting for key, setting in settings.items() if key in changes]
    # A key outside any section must come before the first heading, which the empty section's name ensures.
    plain = sorted((setting for setting in changed if not isinstance(setting, Table)), key=_section)
    for section, members in groupby(plain, key=_section):
        lines += ["", f"[{section}]"] if section else [""]
        for setting in members:
            lines += comment(setting)
            lines += _pair(setting.key.rpartition(".")[2], changes[setting.key])
    for setting in changed:
        if isinstance(setting, Table):
            lines += _rows(setting, changes[setting.key], comment(setting))
    return "\n".join([*lines, ""])


def _section(setting: Setting[Any]) -> str:
    return setting.key.rpartition(".")[0]


def _rows(table: Table[Any], change: dict[str, Any], comment: list[str]) -> Iterator[str]:
    for index, (row_id, cells) in enumerate(change.items()):
        yield from ("",) if index else ("", *comment)
        yield f"[{table.key}.{_key(row_id)}]"
        for column, cell in cells.items():
            yield from _pair(column, cell)


def _pair(key: str, raw: Any) -> list[str]:
    line = f"{_key(key)} = {_value(raw)}"
    if isinstance(raw, dict) and (len(line) > _LINE or "\n" in line):
        return [f"{_key(key)}.{_key(inner)} = {_value(one)}" for inner, one in raw.items()]
    return [line]


def _key(key: str) -> str:
    return tomli_w.dumps({key: 0}).removesuffix(" = 0\n")


def _value(raw: Any) -> str:
    """tomli_w writes no comments, and gives each item of a list a line, so it is asked for scalars only."""
    if isinstance(raw, list):
        return f"[{', '.join(map(_value, raw))}]"
    if isinstance(raw, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_value(one)}' for key, one in raw.items())} }}"
    as_lines = isinstance(raw, str) and "\r" not in raw
    return tomli_w.dumps({"v": raw}, multiline_strings=as_lines).removeprefix("v = ").removesuffix("\n")
