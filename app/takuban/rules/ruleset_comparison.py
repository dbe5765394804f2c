"""How two rulesets of one game differ, and what going from one to the other does to the sheets."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from takuban.rules.engine import Finding
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import base_game, built_in, restated, with_values
from takuban.rules.settings import Setting, Table
from takuban.rules.waivers import review


def differing(before: Ruleset, after: Ruleset) -> list[Setting[Any]]:
    return [
        setting
        for setting in after.engine.settings.values()
        if setting.change(before.raw(setting), after.raw(setting)) is not None
    ]


def parent_of(rules: Ruleset) -> Ruleset:
    """The built-in ancestor as these rules know it, without the table's own changes."""
    return Ruleset(replace(rules.stored, name=built_in(rules.stored.ancestor).name, changes={}))


def on_base_game(rules: Ruleset) -> Ruleset:
    """The same values, held as changes to the base game."""
    return restated(rules, base_game(rules))


def on_top_of(parent: Ruleset, rules: Ruleset) -> Ruleset:
    """The table's own changes and name, on another built-in ruleset."""
    wanted = {}
    for key, change in rules.stored.changes.items():
        if setting := rules.engine.settings.get(key):
            wanted[key] = setting.merged(parent.raw(setting), change)
            if isinstance(setting, Table):
                # A row that the table changed stays whole, even if this parent lacks it.
                own, theirs = rules.raw(setting), parent.raw(setting)
                wanted[key] |= {one: own[one] for one in own if one in change and one not in theirs}
    is_named = rules.name != built_in(rules.stored.ancestor).name
    return with_values(parent, wanted, rules.name if is_named else None)


def updated(rules: Ruleset) -> Ruleset | None:
    """The table's own changes on top of today's built-in, or None if that would change nothing."""
    today = built_in(rules.stored.ancestor)
    if rules.stored.snapshot == today.stored.snapshot:
        return None
    result = on_top_of(today, rules)
    return result if differing(rules, result) else None


class ValueChange(Struct, frozen=True):
    # As in the engine's summary, without the names of the sections above it: "max_hp", "dodge".
    key: str
    before: Any
    after: Any


class SheetEffect(Struct, frozen=True):
    character: Character
    values: list[ValueChange]
    broken: list[Finding]
    mended: list[Finding]


def effect_on(
    character: Character, before: Ruleset, after: Ruleset, campaign: str | None = None
) -> SheetEffect | None:
    """What `after` would do to a sheet, if anything. Waivers count as in `review`."""
    engine = after.engine
    old, new = (dict(_leaves(engine.summary(rules, character))) for rules in (before, after))
    # A row that comes or goes is the same news for every sheet, unless the sheet keeps a value in it.
    values = [
        ValueChange(path[-1], old[path], new[path]) for path in old if path in new and old[path] != new[path]
    ]
    was, now = (
        {(finding.setting, finding.field): finding for finding in review(rules, character, campaign).open}
        for rules in (before, after)
    )
    broken = [finding for key, finding in now.items() if key not in was]
    mended = [finding for key, finding in was.items() if key not in now]
    return SheetEffect(character, values, broken, mended) if values or broken or mended else None


def _leaves(summary: dict[str, Any], path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Any]]:
    for key, value in summary.items():
        if isinstance(value, dict):
            yield from _leaves(value, (*path, key))
        elif not isinstance(value, list | tuple):
            yield (*path, key), value
