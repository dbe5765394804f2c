import pytest

from takuban.rules.coc6.occupation_settings import OCCUPATIONS
from takuban.rules.coc6.sheet_settings import DAMAGE_BONUS, NO_POINTS, SKILL_CAP, SKILLS
from takuban.rules.ruleset_edit import Place, RulesEdit, place_of
from takuban.rules.ruleset_files import built_in

CAP, BARRED = Place("points.cap"), Place("points.barred_skills")


@pytest.fixture
def edit():
    return RulesEdit(built_in("shenmao"))


def test_a_bad_value_is_kept_with_its_reason_and_leaves_the_rest_alone(edit):
    edit.put(CAP, 80)
    edit.put(CAP, "8o")
    edit.put(Place("checks.critical_max"), 3)
    assert (edit.value(CAP), edit.rules[SKILL_CAP], list(edit.problems())) == ("8o", 80, [CAP])
    edit.reset(CAP)
    assert (edit.problems(), edit.rules.stored.changes) == ({}, {"checks.critical_max": 3})


def test_a_clash_stands_at_both_settings_and_either_mends_it(edit):
    edit.put(Place("checks.critical_max"), 97)
    assert list(edit.problems()) == [Place("checks.critical_max"), Place("checks.fumble_min")]
    edit.put(Place("checks.fumble_min"), 98)
    assert edit.problems() == {}


def test_a_cell_differs_by_itself(edit):
    base = Place("skills", "kick", "base")
    edit.put(base, 30)
    places = (
        base,
        Place("skills", "kick"),
        Place("skills"),
        Place("skills", "kick", "name"),
        Place("skills", "fist"),
    )
    assert list(map(edit.differs, places)) == [True, True, True, False, False]
    edit.put(base, "25")
    assert edit.rules.stored.changes == {}


@pytest.mark.parametrize(
    ("table", "name", "row_id"),
    [
        (SKILLS, {"en": "Deep-sea: Fishing"}, "deep_sea_fishing"),
        (SKILLS, {"ja": "釣り"}, "釣り"),
        (SKILLS, {"en": "Kick"}, "kick_2"),
        (DAMAGE_BONUS, {}, "7"),
    ],
)
def test_a_new_row_gets_a_free_id(edit, table, name, row_id):
    assert edit.add_row(table, name) == Place(table.key, row_id)
    assert row_id in edit.rules[table]


def test_a_parents_row_comes_back_with_its_mentions(edit):
    before = edit.rules[OCCUPATIONS]["doctor"].skills
    edit.remove_row(Place("skills", "medicine"))
    assert "medicine" not in edit.rules[OCCUPATIONS]["doctor"].skills
    edit.reset(Place("skills", "medicine"))
    assert (edit.rules[OCCUPATIONS]["doctor"].skills, edit.rules.stored.changes) == (before, {})


def test_a_row_of_the_tables_own_takes_its_mentions_and_faults_with_it(edit):
    before = edit.rules[NO_POINTS]
    fishing = edit.add_row(SKILLS, {"en": "Fishing"})
    edit.put(BARRED, [*before, "fishing"])
    edit.put(Place("skills", "fishing", "base"), "x")
    edit.remove_row(fishing)
    assert (edit.rules[NO_POINTS], edit.problems(), edit.rules.stored.changes) == (before, {}, {})


def test_a_row_id_with_dots_is_found_again(edit):
    assert place_of(edit.rules, "weapons.a.45.damage") == Place("weapons", "a.45", "damage")
    assert place_of(edit.rules, "weapons.a.45") == Place("weapons", "a.45")
