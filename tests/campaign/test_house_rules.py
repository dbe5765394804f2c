import pytest

from takuban.campaign import house_rules
from takuban.campaign.folder import DataFolder
from takuban.common.facts import Names
from takuban.common.messages import Refusal
from takuban.render.cards import as_text
from takuban.render.rule_changes import logged_notes
from takuban.render.words import speaking, tr
from takuban.rules.coc6.sheet_settings import SKILL_CAP, SKILLS
from takuban.rules.ruleset_files import amended, built_in

FRIDAY = amended(built_in("coc6"), {"points.cap": 80}, Names(en="Friday"))


def test_a_change_of_rules_is_one_step_and_one_entry_in_any_language(new_campaign):
    campaign = new_campaign()
    house_rules.adopt(campaign, FRIDAY, logged_notes(campaign.rules, FRIDAY))
    house_rules.adopt(campaign, FRIDAY)
    (logged,) = campaign.log.newest(9)
    assert as_text(logged.entry) == "The rules changed: Friday\n  Highest skill at creation: 99 → 80"
    with speaking("ja"):
        assert f"{tr(SKILL_CAP.label)}：99 → 80" in as_text(logged.entry)
    assert campaign.rules[SKILL_CAP] == 80
    campaign.undo()
    assert (campaign.rules[SKILL_CAP], campaign.undo_step()) == (99, None)


def test_a_long_list_of_changes_is_cut_short_in_the_log():
    rules = built_in("coc6")
    skills = rules.raw(SKILLS) | {f"s{number}": {"name": f"S{number}"} for number in range(20)}
    notes = logged_notes(rules, amended(rules, {"skills": skills}))
    assert (len(notes), notes[-1].args) == (13, {"count": 8})


def test_another_games_rules_are_refused(new_campaign):
    campaign = new_campaign("infinite-horror")
    with pytest.raises(Refusal, match="another game"):
        house_rules.adopt(campaign, FRIDAY)
    assert campaign.undo_step() is None


def test_a_table_is_remembered_once_by_its_name(tmp_path):
    folder = DataFolder(tmp_path)
    newer = amended(built_in("tiantang"), {"points.cap": 70}, FRIDAY.name)
    for rules in (FRIDAY, built_in("shenmao"), newer):
        house_rules.remember(folder, rules)
    (tmp_path / "rulesets" / "spoilt.toml").write_text("=")
    assert [rules.stored for rules in house_rules.remembered(folder)] == [newer.stored]
    assert folder.library_path(newer) == folder.library_path(FRIDAY) != folder.library_path(built_in("coc6"))
