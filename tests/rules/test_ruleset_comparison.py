from msgspec.structs import replace

from takuban.rules.coc6.check_settings import CRITICAL_MAX
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.sheet_settings import SKILL_CAP, SKILLS
from takuban.rules.ruleset import Ruleset
from takuban.rules.ruleset_comparison import ValueChange, differing, effect_on, updated
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.waivers import waive
from tests.support import draft_of, investigator

COC6 = built_in("coc6")


def older(snapshot, changes=None):
    stored = built_in("shenmao").stored
    return Ruleset(replace(stored, snapshot=stored.snapshot | snapshot, changes=changes or {}))


def test_only_the_sheets_that_a_change_touches_are_listed():
    high = investigator(skills={"listen": Skill(interest=60)})
    strict = amended(COC6, {"points.cap": 80})
    assert effect_on(investigator(), COC6, strict) is None
    effect = effect_on(high, COC6, strict)
    assert (effect.character, effect.values, effect.mended) == (high, [], [])
    assert [(one.setting, one.field) for one in effect.broken] == [("points.cap", "skill:listen")]
    back = effect_on(high, strict, COC6)
    assert (back.broken, back.mended) == ([], effect.broken)


def test_changed_numbers_are_listed_with_before_and_after():
    skills = COC6.raw(SKILLS) | {"kick": COC6.raw(SKILLS)["kick"] | {"base": 30}, "new": {"name": "New"}}
    after = amended(COC6, {"derived.hp": "CON+SIZ", "skills": skills})
    effect = effect_on(investigator(hp=5), COC6, after)
    assert effect.values == [ValueChange("max_hp", 12, 24), ValueChange("kick", 25, 30)]


def test_a_changed_budget_affects_a_sheet_that_still_fits_it():
    effect = effect_on(investigator(), COC6, amended(COC6, {"points.occupation": "EDU*15"}))
    assert (effect.values, effect.broken) == ([ValueChange("occupation", 320, 240)], [])


def test_a_changed_built_in_is_offered_and_not_imposed():
    rules = older({"points.cap": 70}, {"checks.critical_max": 3})
    offer = updated(rules)
    assert (rules[SKILL_CAP], offer[SKILL_CAP], offer[CRITICAL_MAX]) == (70, 75, 3)
    assert differing(rules, offer) == [SKILL_CAP]
    assert updated(offer) is None


def test_nothing_is_offered_where_the_table_has_its_own_value():
    assert updated(older({"points.cap": 70}, {"points.cap": 80})) is None


def test_a_setting_that_the_snapshot_lacks_takes_todays_value():
    rules = Ruleset(replace(built_in("shenmao").stored, snapshot={"long.gone": 1}))
    assert rules[SKILL_CAP] == 75
    assert updated(rules) is None


def test_a_row_that_the_table_changed_outlives_the_built_ins():
    skills = built_in("shenmao").raw(SKILLS) | {"kept": {"name": "Kept"}, "dropped": {"name": "Dropped"}}
    offered = updated(older({"skills": skills}, {"skills": {"kept": {"base": 9}}}))[SKILLS]
    assert (offered["kept"].name.en, offered["kept"].base, "dropped" in offered) == ("Kept", "9", False)


def test_a_value_that_was_waived_stays_waived():
    high, strict = investigator(skills={"listen": Skill(interest=60)}), amended(COC6, {"points.cap": 80})
    draft = draft_of(strict, high)
    waive(draft, high, strict.engine.audit(strict, high)[0], "A musician", "ours")
    waived = draft.get(type(high), high.id)
    assert effect_on(waived, COC6, strict, "ours") is None
    assert effect_on(waived, COC6, strict, "theirs").broken
