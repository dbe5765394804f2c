"""Write rules-reference.md from rulings.toml and the settings: python docs/rules_reference.py"""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec

from takuban.render.words import say, tr
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import BUILT_IN, base_game, built_in, same_game
from takuban.rules.settings import Option, Options, Setting, Table, Words

PAGE = Path(__file__).with_name("rules-reference.md")
RULINGS = Path(__file__).with_name("rulings.toml")

_INTRODUCTION = """# Rules reference

A **ruling** is what Takuban decides where the base game or a table's own text is silent or unclear.
A **setting** is a rule that the KP can change in the [house-rule editor](house-rules.md), or by its key in a
[ruleset file](house-rules.md#the-file). A setting's value is the base game's, followed by those of the
built-in rulesets that differ from it.

`python docs/rules_reference.py` writes this page from `docs/rulings.toml` and the settings' declarations."""


class Ruling(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    under: tuple[str, ...] = ()
    settings: tuple[str, ...] = ()


def page() -> str:
    bases = dict.fromkeys(base_game(built_in(ruleset_id)) for ruleset_id in BUILT_IN)
    rulings = msgspec.convert(
        tomllib.loads(RULINGS.read_text(encoding="utf-8")), dict[str, dict[str, list[Ruling]]]
    )
    lines = [_INTRODUCTION, "", _row("Game", "Built-in rulesets", "On this page"), "|---|---|---|"]
    for base in bases:
        ids = ", ".join(f"`{rules.stored.ancestor}`" for rules in same_game(base))
        parts = [*rulings[base.stored.ancestor], f"Settings of {say(base.name)}"]
        links = " · ".join(f"[{part}](#{part.lower().replace(' ', '-')})" for part in parts)
        lines.append(_row(say(base.name), ids, links))
    for base in bases:
        lines += ["", f"## Rulings of {say(base.name)}"]
        for topic, listed in rulings[base.stored.ancestor].items():
            lines += ["", f"### {topic}", "", *(_ruling(one, base) for one in listed)]
    for base in bases:
        rulesets = same_game(base)
        lines += ["", f"## Settings of {say(base.name)}"]
        for group in base.engine.all_groups:
            lines += ["", f"### {tr(group.label)}"]
            if plain := [setting for setting in group.settings if not isinstance(setting, Table)]:
                lines += ["", _row("Key", "Setting", "Takes", "Value"), "|---|---|---|---|"]
                lines += [
                    _row(f"`{one.key}`", _about(one), _takes(one), _values(one, rulesets)) for one in plain
                ]
            for setting in group.settings:
                lines += _table(setting, rulesets) if isinstance(setting, Table) else ()
    return "\n".join([*lines, ""])


def _ruling(ruling: Ruling, base: Ruleset) -> str:
    """A ruleset or a setting that no longer exists is a KeyError."""
    ids = {rules.stored.ancestor: f"`{rules.stored.ancestor}`" for rules in same_game(base)}
    under = " and ".join(ids[one] for one in ruling.under)
    settings = ", ".join(f"`{key}` ({tr(base.engine.settings[key].label)})" for key in ruling.settings)
    parts = "-", under and f"Under {under}:", ruling.text, settings and f"To change it: {settings}."
    return " ".join(filter(None, parts))


def _table(table: Table[Any], rulesets: list[Ruleset]) -> Iterator[str]:
    yield from ("", f"`[{table.key}.ID]`: {_about(table)}", "")
    yield from (_row("Column", "Holds", "Takes", "If left out"), "|---|---|---|---|")
    for column in table.columns:
        yield _row(f"`{column.key}`", _about(column), _takes(column), _code(column.default))
    base, *others = rulesets
    for rules in (base, *(one for one in others if list(one.raw(table)) != list(base.raw(table)))):
        if rows := rules.raw(table):
            yield from ("", f"Rows of `{rules.stored.ancestor}`: {', '.join(f'`{one}`' for one in rows)}.")


def _about(setting: Setting[Any]) -> str:
    return f"**{tr(setting.label)}.** {tr(setting.help)}".strip() if setting.help else tr(setting.label)


def _takes(setting: Setting[Any]) -> str:
    match setting:
        case Option() | Options():
            choices = ", ".join(f"`{choice}` ({tr(label)})" for choice, label in setting.choices.items())
            return f"one of {choices}" if isinstance(setting, Option) else f"a list of any of {choices}"
        case Words(ids_of=str(table)):
            return f"a list of ids from the table {table}"
    return say(setting.expected())


def _values(setting: Setting[Any], rulesets: list[Ruleset]) -> str:
    base, *others = (rules.raw(setting) for rules in rulesets)
    differing = [
        f"{rules.stored.ancestor}: {_code(raw)}"
        for rules, raw in zip(rulesets[1:], others, strict=True)
        if not setting.same(base, raw)
    ]
    return "<br>".join([_code(base), *differing])


def _code(raw: Any) -> str:
    return f"`{msgspec.json.format(msgspec.json.encode(raw), indent=0).decode()}`"


def _row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
