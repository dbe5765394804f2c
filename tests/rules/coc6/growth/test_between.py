import pytest

from takuban.common.messages import Refusal
from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.coc6 import derived, skills
from takuban.rules.coc6.growth import university
from takuban.rules.coc6.growth.between import GrowBetween
from takuban.rules.coc6.growth.standing import differences, standing_of
from takuban.rules.coc6.growth.state import Growth
from takuban.rules.coc6.growth.university import RollYears, Study
from takuban.rules.coc6.investigator import Investigator
from tests.support import draft_of, investigator, run

FIELD = ("history", "law", "occult", "biology", "chemistry", "physics")
EXTRAS = ("drive:バイク", "other_language:英語")


def gained(draft, sheet):
    found = differences(draft.rules, draft.get(Investigator, sheet.id), standing_of(draft.rules, sheet))
    return {one.key: one.after - one.before for one in found}


def student(totals=None, characteristics=None, **fields):
    fields = {"occupation": "university_student", "table_only": True, "age": 19} | fields
    return investigator(totals, characteristics, **fields)


def test_three_skills_grow_between_scenarios_up_to_the_cap():
    sheet = investigator({"law": 92}, growth=Growth(scenarios_finished=1))
    procedure = GrowBetween(character=sheet.id, skills=("listen", "law", "fist"))
    draft = run(procedure, draft_of("shenmao", sheet), [26, 7, 93, 10, 50])
    assert gained(draft, sheet) == {"listen": 7, "law": 3}
    assert draft.entries[0].notes == ()
    run(GrowBetween(character=sheet.id, skills=("fist",)), draft, [1])
    assert "Allowed by the KP: Has already grown" in as_text(draft.entries[1])


@pytest.mark.parametrize(
    ("chosen", "cause"),
    [
        (("law", "law"), "3 different"),
        (("law", "fist", "kick", "listen"), "3 different"),
        (("dodge",), "only as an occupation skill"),
        (("own_language",), "only as an occupation skill"),
        (("cthulhu_mythos",), "never grows"),
    ],
)
def test_choices_that_are_refused(chosen, cause):
    sheet = investigator()
    with pytest.raises(Refusal, match=cause):
        run(GrowBetween(character=sheet.id, skills=chosen), draft_of("tiantang", sheet))


def test_each_year_is_good_from_three():
    sheet = student()
    draft = run(RollYears(character=sheet.id, years=4), draft_of("tiantang", sheet), [1, 2, 3, 6])
    assert draft.get(Investigator, sheet.id).growth.university_years == (False, False, True, True)
    assert draft.entries[0].notes == ()


def test_a_good_year():
    sheet = student(growth=Growth(university_years=(True, False)))
    draft = run(Study(character=sheet.id, skills=FIELD, extras=EXTRAS), draft_of("tiantang", sheet))
    after, rules = draft.get(Investigator, sheet.id), draft.rules
    assert gained(draft, sheet) == {"EDU": 1, "own_language": 5} | dict.fromkeys(FIELD + EXTRAS, 5)
    assert derived.derived(rules, after, "know") == 85
    assert skills.occupation_budget(rules, after) == skills.occupation_budget(rules, sheet)
    assert (after.age, after.growth.university_years) == (20, (False,))
    assert say(after.history[0].facts).startswith("University year, A good year, EDU 16 → 17")


def test_an_ordinary_year_raises_four_skills_up_to_the_cap():
    sheet = student({"law": 93}, growth=Growth(university_years=(False,)))
    draft = draft_of("tiantang", sheet)
    with pytest.raises(Refusal, match="4 different"):
        run(Study(character=sheet.id, skills=FIELD), draft)
    run(Study(character=sheet.id, skills=FIELD[:4]), draft)
    assert gained(draft, sheet) == {"history": 5, "law": 2, "occult": 5, "biology": 5}


@pytest.mark.parametrize(("edu", "totals", "own_language"), [(16, {"own_language": 85}, 90), (19, {}, 95)])
def test_own_language_follows_edu_on_any_sheet_up_to_the_cap(edu, totals, own_language):
    sheet = student(totals, {"EDU": edu}, overrides={"know": 70}, growth=Growth(university_years=(True,)))
    draft = run(Study(character=sheet.id, skills=FIELD, extras=EXTRAS), draft_of("tiantang", sheet))
    after = draft.get(Investigator, sheet.id)
    assert skills.total_of(draft.rules, after, "own_language") == own_language
    assert derived.derived(draft.rules, after, "know") > 70


def test_a_sheets_bare_drive_is_the_car():
    sheet = student({"drive": 40})
    assert university.extras_of(draft_of("tiantang").rules, sheet, good=True)[0] == ["drive", "drive:バイク"]


@pytest.mark.parametrize(
    ("fields", "objection"),
    [
        ({"occupation": "doctor"}, "Is not a university student"),
        ({"occupation": "high_school_student"}, "Is not a university student"),
        ({"table_only": False}, "Is not marked as playing only at this table"),
    ],
)
def test_others_need_the_kps_word(fields, objection):
    assert say(university.objections(draft_of("tiantang"), student(**fields))) == objection
