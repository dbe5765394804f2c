"""Settings and their values in words, with no keys or ids left in them."""

import re
from typing import Any

import msgspec

from takuban.common.messages import Refusal
from takuban.render.words import language, say, tr
from takuban.rules.row_ids import row_of
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_edit import place_of, setting_at
from takuban.rules.settings import (
    NAME,
    Formula,
    Option,
    Options,
    RowId,
    Setting,
    Switch,
    Table,
    Whole,
    Wording,
    Words,
)
from takuban.rules.shared_settings import WRITTEN_RULES

_VARIABLE = re.compile(r"[A-Za-z_]{3,}")


def value_words(rules: Ruleset, setting: Setting[Any], raw: Any) -> str:
    match setting:
        case Switch():
            return tr("Yes") if raw else tr("No")
        case Whole() if raw in setting.meanings:
            return tr(setting.meanings[raw])
        case Option():
            return tr(setting.choices[raw])
        case Options():
            words = say([tr(label) for choice, label in setting.choices.items() if choice in raw])
        case Words(ids_of=str(table)):
            words = say([id_words(rules, table, named) for named in raw])
        case RowId():
            words = id_words(rules, setting.ids_of, raw) if raw else ""
        case Wording():
            words = say(setting.load(raw))
        case Formula():
            words = formula_words(rules, setting, raw)
        case _:
            words = say(raw)
    return words or tr("None", "an empty setting")


def variable_names(rules: Ruleset, formula: Formula) -> dict[str, str]:
    """What the sheet calls each of a formula's variables."""
    return {name: _variable_name(rules, name) for name in formula.variables}


def _variable_name(rules: Ruleset, name: str) -> str:
    term = rules.engine.vocabulary(rules, None).find(name)
    return say(term.label) if term else name


def formula_words(rules: Ruleset, formula: Formula, raw: Any) -> str:
    if not _VARIABLE.search(str(raw)):
        return str(raw)
    return _VARIABLE.sub(
        lambda word: _variable_name(rules, word[0]) if word[0] in formula.variables else word[0], str(raw)
    )


def row_title(rules: Ruleset, table: Table[Any], row_id: str, cells: dict[str, Any]) -> str:
    """A row with no name goes by its first cell, as in "STR+SIZ up to 12"."""
    if name := table.column(NAME):
        return say(name.load(cells.get(NAME, name.default))).strip() or row_id
    first = table.columns[0]
    words = value_words(rules, first, cells.get(first.key, first.default))
    return words if isinstance(first, Wording | RowId | Option) else f"{tr(first.label)} {words}"


def faces(table: Table[Any], rows: dict[str, Any]) -> dict[str, str]:
    """What stands before each title in a table of numbered names, which is rolled on by position."""
    rolled = table.column(NAME) and table is not WRITTEN_RULES and all(map(str.isdecimal, rows))
    return {row_id: f"{face}. " for face, row_id in enumerate(rows, 1)} if rolled else {}


def id_words(rules: Ruleset, table_key: str, named: str) -> str:
    table, row_id = rules.engine.settings[table_key], row_of(named)
    cells = rules.raw(table).get(row_id) or rules.inherited(table).get(row_id)
    if cells is None or not isinstance(table, Table):
        return named
    title = row_title(rules, table, row_id, cells)
    if named == row_id:
        return title
    if term := rules.engine.vocabulary(rules, None).find(named):
        return say(term.label)
    return ("{} ({})" if language() == "en" else "{}（{}）").format(title, named.partition(":")[2])


def problem_words(rules: Ruleset, refusal: Refusal) -> str:
    """A refusal as the editor shows it, with labels where a file's reader needs keys."""
    args = dict(refusal.message.args)
    if "close" in args and "table" in args:
        args["close"] = id_words(rules, str(args["table"]), str(args["close"]))
    for name in ("key", "other", "table"):
        if place := place_of(rules, args.get(name)):
            setting = setting_at(rules, place)
            args[name] = tr("“{label}”", label=tr(setting.label))
            if name == "key" and isinstance(setting, Formula) and "expected" in args:
                shown = tuple(variable_names(rules, setting).values())
                args["expected"] = msgspec.structs.replace(setting, variables=shown).expected()
    return tr(refusal.message.template, **args)
