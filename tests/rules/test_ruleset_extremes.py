"""Whatever the editor lets through, the engine must be able to show a sheet under."""

import pytest

from takuban.common.messages import Refusal
from takuban.rules.coc6.investigator import Skill
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.settings import Formula, Option, Options, Switch, Table, Whole, Words
from takuban.rules.waivers import review
from tests.support import investigator

SHEETS = {
    "tiantang": investigator(
        {"listen": 60},
        skills={"dodge": Skill(occupation=20), "art:歌": Skill(interest=40)},
        occupation="Doctor",
        age=45,
    ),
    "infinite-horror": Reincarnator(skills={"athletics": 2, "craft:打铁": 1}),
}


def extremes(setting):
    match setting:
        case Whole():
            return [setting.low, setting.high]
        case Switch():
            return [True, False]
        case Option():
            return list(setting.choices)
        case Options():
            return [[], list(setting.choices)]
        case Formula():
            # Sound as a formula, and a division by zero for these sheets.
            by_zero = [f"9/(({name}-14)*({name}-1))" for name in setting.variables[:1]]
            return [0, -5, *by_zero]
        case Words():
            return [[]]
        case Table():
            return [{}]
    return []


@pytest.mark.parametrize("ruleset_id", SHEETS)
def test_a_sheet_can_be_shown_at_each_extreme_of_each_setting(ruleset_id):
    parent, sheet, accepted = built_in(ruleset_id), SHEETS[ruleset_id], 0
    engine = parent.engine
    for key, setting in engine.settings.items():
        for raw in extremes(setting):
            try:
                rules = amended(parent, {key: raw})
            except Refusal:
                continue
            accepted += 1
            assert engine.summary(rules, sheet)["characteristics"], key
            assert engine.gauges(rules, sheet), key
            assert engine.rollables(rules, sheet), key
            assert all(finding.setting in engine.settings for finding in review(rules, sheet, None).open), key
    assert accepted > len(engine.settings)
