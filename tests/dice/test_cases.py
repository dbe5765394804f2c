"""Each row of cases/ is a line of the tray, its faces, and what must come of it.

A row may set `rules`, `changes` to them, `characteristics` and `sheet = false`. It expects either `refused`
(part of the message, perhaps with the text that it points `at` and a `suggestion`) or any of `observed`.
TOML has no null, so "none" stands for it.
"""

import tomllib
from pathlib import Path

import pytest
from msgspec.structs import replace

from takuban.common.messages import Refusal
from takuban.render.mistakes import explain
from takuban.render.words import say
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.records import Character
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_files import built_in
from takuban.rules.tray import TrayCommand
from tests.support import draft_of, investigator, run

DEFAULTS = {
    "common": {"rules": "coc6", "sheet": False},
    "coc6": {"rules": "coc6", "sheet": True},
    "pool": {"rules": "infinite-horror", "sheet": True},
}
SKILLS = {"spot_hidden": 70, "listen": 60, "art:3D": 40, "craft:打铁": 50, "custom:2D Drawing": 35}
SET_UP = {"command", "faces", "rules", "changes", "sheet", "characteristics"}


def rows(*, refused):
    for name, defaults in DEFAULTS.items():
        groups = tomllib.loads((Path(__file__).parent / "cases" / f"{name}.toml").read_text(encoding="utf-8"))
        for group, cases in groups.items():
            for number, case in enumerate(cases, 1):
                if ("refused" in case) == refused:
                    yield pytest.param(defaults | case, id=f"{name}-{group}-{number}")


def played(case):
    rules = built_in(case["rules"])
    if "changes" in case:
        rules = Ruleset(replace(rules.stored, changes=case["changes"]))
    if rules.engine.character_type is Reincarnator:
        character = Reincarnator(
            attributes={"strength": 3, "dexterity": 2}, skills={"firearms": 3, "craft:打铁": 2}
        )
    else:
        character = investigator(SKILLS, case.get("characteristics"))
    command = TrayCommand(text=case["command"], actors=(character.id if case["sheet"] else None,))
    return run(command, draft_of(rules, character), case.get("faces", ()))


def observed(draft, case):
    entry = next(entry for entry in draft.entries if entry.command)
    roll, character = entry.rolls[0], draft.find(Character, entry.actor)
    gauges = draft.rules.engine.gauges(draft.rules, character) if character else ()
    return {
        **{
            key: getattr(roll, key)
            for key in ("target", "success", "critical", "special", "fumble", "checked")
        },
        **roll.extra,
        "value": list(roll.value) if isinstance(roll.value, tuple) else roll.value,
        "values": [each.value for each in entry.rolls],
        "counts": [die.counts for die in roll.dice],
        "grade": roll.grade() and roll.grade().code.removeprefix("grade."),
        "note": say(roll.notes),
        "title": say(entry.title),
        "secret": entry.secret,
        "comment": entry.comment,
        "gauges": {gauge.key: gauge.value for gauge in gauges if gauge.key in case.get("gauges", ())},
    }


def wanted(case):
    return {key: None if value == "none" else value for key, value in case.items() if key not in SET_UP}


@pytest.mark.parametrize("case", list(rows(refused=False)))
def test_a_line_comes_to(case):
    found = observed(played(case), case)
    assert wanted(case)
    assert {key: found[key] for key in wanted(case)} == wanted(case), case["command"]


@pytest.mark.parametrize("case", list(rows(refused=True)))
def test_a_line_is_refused(case):
    with pytest.raises(Refusal) as caught:
        played(case)
    refusal = caught.value
    assert case["refused"] in explain(refusal)
    if "at" in case:
        assert case["command"][refusal.start : refusal.end] == case["at"]
    if "suggestion" in case:
        assert refusal.suggestion == wanted(case)["suggestion"]
