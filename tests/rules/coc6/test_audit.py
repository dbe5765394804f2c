import pytest
from msgspec.structs import replace

from takuban.render.words import say, speaking
from takuban.rules.coc6 import occupations, skills
from takuban.rules.coc6.characteristics import with_change
from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.life import HistoryItem, Trait
from takuban.rules.ruleset_files import amended, built_in
from tests.support import investigator

REASON = {"reason": "Scouts"}
TRAINED = {"reason": "Army medic", "professional": True}
JOURNALISM = ["fast_talk", "photography", "psychology", "persuade", "library_use", "own_language", "history"]


def ruleset(rules):
    return built_in(rules) if isinstance(rules, str) else amended(built_in(rules[0]), rules[1])


def broken(rules, character):
    rules = ruleset(rules)
    findings = rules.engine.audit(rules, character)
    for language in ("en", "ja", "zh_CN", "zh_TW"):
        with speaking(language):
            assert all(say(one.message) and say(one.summary()) for one in findings)
    return [finding.setting for finding in findings]


def unchecked(rules, character):
    rules = ruleset(rules)
    return [say(one.message) for one in rules.engine.unchecked(rules, character)]


def journalist(skills=None, **fields):
    return investigator(skills=skills or {}, **{"occupation": "journalist"} | fields)


def paid(*skill_ids, points=1):
    return {key: Skill(occupation=points) for key in skill_ids}


BY_POINTS = ("shenmao", {"interest.measure": "points"})
ONLY_HERE = {"table_only": True}

SKILL_CASES = [
    # The cap.
    ("coc6", "library_use", Skill(occupation=74), {}, []),
    ("coc6", "library_use", Skill(occupation=75), {}, ["points.cap"]),
    ("coc6", "library_use", Skill(occupation=75), {"beginner": True}, ["points.cap"]),
    ("shenmao", "library_use", Skill(occupation=50), {}, []),
    ("shenmao", "library_use", Skill(occupation=51), {}, ["points.cap"]),
    ("shenmao", "library_use", Skill(occupation=51), {"beginner": True}, []),
    ("shenmao", "library_use", Skill(occupation=60), {"beginner": True}, []),
    ("shenmao", "library_use", Skill(occupation=61), {"beginner": True}, ["points.beginner_cap"]),
    ("shenmao", "library_use", Skill(occupation=50, growth=20), {}, []),
    ("shenmao", "own_language", Skill(detail="Japanese"), {"characteristics": {"EDU": 18}}, []),
    ("shenmao", "own_language", Skill(occupation=1), {"characteristics": {"EDU": 18}}, ["points.cap"]),
    ("shenmao", "library_use", Skill(stated=90), {}, []),
    ("shenmao", "library_use", Skill(stated=90), {"creation_step": "points"}, ["points.cap"]),
    ("shenmao", "library_use", Skill(occupation=50, other=1), {"creation_step": "points"}, ["points.cap"]),
    # Mythos.
    ("coc6", "cthulhu_mythos", Skill(occupation=1), {}, ["points.barred_skills"]),
    ("coc6", "cthulhu_mythos", Skill(interest=1), {}, ["points.barred_skills"]),
    ("coc6", "cthulhu_mythos", Skill(growth=9), {}, []),
    # Interest skills: Listen has a base of 25.
    ("coc6", "listen", Skill(interest=60), {}, []),
    ("shenmao", "listen", Skill(interest=5), {}, []),
    ("shenmao", "listen", Skill(interest=6), {}, ["interest.reason_above"]),
    ("shenmao", "listen", Skill(interest=6, reason=" 　"), {}, ["interest.reason_above"]),
    ("shenmao", "listen", Skill(interest=6, **REASON), {}, []),
    ("shenmao", "listen", Skill(interest=24, **REASON), {}, []),
    ("shenmao", "listen", Skill(interest=25, **REASON), {}, ["interest.professional_from"]),
    ("shenmao", "listen", Skill(interest=25, professional=True), {}, ["interest.professional_from"]),
    ("shenmao", "listen", Skill(interest=25, **TRAINED), {}, []),
    ("shenmao", "listen", Skill(interest=26, **TRAINED), {}, ["interest.limit"]),
    ("shenmao", "listen", Skill(interest=5, growth=40), {}, []),
    (BY_POINTS, "listen", Skill(interest=30), {}, []),
    (BY_POINTS, "listen", Skill(interest=31), {}, ["interest.reason_above"]),
    (BY_POINTS, "occult", Skill(interest=50, **TRAINED), {}, []),
    (BY_POINTS, "occult", Skill(interest=51, **TRAINED), {}, ["interest.limit"]),
    # Mixing.
    ("coc6", "psychology", Skill(occupation=10, interest=10), {}, []),
    ("shenmao", "psychology", Skill(occupation=10, interest=10), {}, ["points.mixing"]),
    ("shenmao", "psychology", Skill(occupation=35, interest=35), {"occupation": "university_student"}, []),
    ("shenmao", "psychology", Skill(occupation=35, interest=36), {"occupation": "大學生"}, ["points.cap"]),
    # Own Language and Dodge.
    ("coc6", "dodge", Skill(interest=1), {}, []),
    ("shenmao", "dodge", Skill(interest=1), {}, ["interest.barred_skills"]),
    (
        "shenmao",
        "own_language",
        Skill(interest=1),
        {"characteristics": {"EDU": 10}},
        ["interest.barred_skills"],
    ),
    # A character who plays only at this table.
    ("shenmao", "dodge", Skill(interest=1), ONLY_HERE, ["interest.barred_skills"]),
    ("tiantang", "dodge", Skill(interest=1), {}, ["interest.barred_skills"]),
    ("tiantang", "dodge", Skill(interest=1), ONLY_HERE, []),
    ("tiantang", "psychology", Skill(occupation=35, interest=35), ONLY_HERE, []),
    ("tiantang", "listen", Skill(interest=45, **REASON), ONLY_HERE, []),
    ("tiantang", "listen", Skill(interest=45), ONLY_HERE, ["interest.reason_above"]),
    ("tiantang", "listen", Skill(interest=50, **REASON), ONLY_HERE, []),
    ("tiantang", "listen", Skill(interest=51, **REASON), ONLY_HERE, ["points.cap"]),
    (
        ("tiantang", {"points.table_only": ["mixing"]}),
        "listen",
        Skill(interest=45, **TRAINED),
        ONLY_HERE,
        ["interest.limit"],
    ),
    (
        ("tiantang", {"points.table_only": ["limit"]}),
        "listen",
        Skill(interest=45, **REASON),
        ONLY_HERE,
        ["interest.professional_from"],
    ),
    # Occupation points.
    ("coc6", "other_language:英語", Skill(occupation=40), {}, []),
    ("coc6", "listen", Skill(occupation=1), {}, ["occupations"]),
    ("coc6", "listen", Skill(occupation=1), {"occupation": "Astronaut"}, []),
    ("coc6", "law", Skill(occupation=1), {"occupation": "professor"}, []),
    ("coc6", "kick", Skill(occupation=1), {"occupation": "professor"}, ["occupations"]),
    # Martial Arts in Budo's place.
    ("coc6", "budo:空手", Skill(occupation=9), {"occupation": "police_officer"}, []),
    ("coc6", "martial_arts", Skill(occupation=9), {"occupation": "police_officer"}, ["occupations"]),
    ("shenmao", "martial_arts", Skill(occupation=9), {"occupation": "police_officer"}, []),
    (
        "shenmao",
        "budo:空手",
        Skill(occupation=9),
        {"occupation": "police_officer"},
        ["occupation.unused_skills"],
    ),
]


@pytest.mark.parametrize(("rules", "skill_id", "skill", "fields", "expected"), SKILL_CASES)
def test_one_skill(rules, skill_id, skill, fields, expected):
    assert broken(rules, journalist({skill_id: skill}, **fields)) == expected


RESTRICTED = ["occupation.restricted_tags"]


@pytest.mark.parametrize(
    ("rules", "fields", "expected"),
    [
        ("coc6", {"occupation": "hacker", "secret_criminal": True, "age": 22}, []),
        ("shenmao", {"occupation": "hacker"}, RESTRICTED),
        ("shenmao", {"occupation": "暴力団組員"}, RESTRICTED),
        ("tiantang", {"occupation": "clergy"}, RESTRICTED),
        ("shenmao", {"occupation": "Astronaut"}, ["occupation.unlisted"]),
        ("shenmao", {"occupation": ""}, []),
        ("shenmao", {"occupation": "記者"}, []),
        ("shenmao", {"secret_criminal": True}, ["occupation.secret_criminals"]),
        ("shenmao", {"occupation": "high_school_student", "age": 16}, []),
        ("tiantang", {"occupation": "high_school_student", "age": 16}, RESTRICTED),
        ("tiantang", {"age": 17}, ["occupation.youngest"]),
        ("tiantang", {"age": 18}, []),
        ("tiantang", {"occupation": "hacker", "role": "npc"}, []),
    ],
)
def test_occupations_that_need_consent(rules, fields, expected):
    assert broken(rules, journalist(**fields)) == expected


def test_at_most_eight_occupation_skills():
    eight = paid(*JOURNALISM, "other_language:英語")
    nine = eight | paid("other_language:ドイツ語")
    low = {"characteristics": {"EDU": 12}}
    assert broken("shenmao", journalist(eight, **low)) == []
    assert broken("shenmao", journalist(nine, **low)) == ["occupation.most_skills"]
    assert broken("coc6", journalist(nine, **low)) == []


def test_no_more_skills_are_chosen_than_the_occupation_offers():
    officer = journalist(paid("drive:自動車"), occupation="police_officer", occupation_skills=("drive",))
    assert broken("coc6", officer) == []
    assert broken("coc6", replace(officer, occupation_skills=("handgun",))) == ["occupations"]


def test_changing_occupation_drops_the_picks_that_it_does_not_offer():
    rules = built_in("coc6")
    student = journalist(occupation="university_student", occupation_skills=("law", "kick"))
    professor = occupations.with_occupation(rules, student, "大学教授")
    assert (professor.occupation, professor.occupation_skills) == ("professor", ("law",))
    assert [
        occupations.is_occupation_skill(rules, professor, key)
        for key in ("law", "kick", "other_language:英語")
    ] == [True, False, True]


@pytest.mark.parametrize(("over", "expected"), [(0, []), (1, ["points.occupation", "points.interest"])])
def test_budgets(over, expected):
    spent = paid("fast_talk", "photography", "psychology", "persuade", points=70) | {
        "history": Skill(occupation=40 + over),
        "occult": Skill(interest=70),
        "law": Skill(interest=60 + over),
    }
    assert broken("coc6", journalist(spent)) == expected


def test_a_trait_and_an_occupations_own_formula_change_the_budget():
    own = amended(built_in("coc6"), {"occupations": {"spy": {"name": "Spy", "points": "EDU*10+DEX*10"}}})
    spy = journalist(
        occupation="spy", traits=(Trait(name="Studious", occupation_points=30, interest_points=5),)
    )
    assert skills.occupation_budget(own, spy).allowed == 300
    assert skills.interest_budget(own, spy).allowed == 135


def test_growth_in_play_gives_no_points_but_age_does():
    rules = built_in("coc6")
    assert skills.occupation_budget(rules, with_change(journalist(), "EDU", 1, "growth")).allowed == 320
    assert skills.occupation_budget(rules, with_change(journalist(), "EDU", 1, "age")).allowed == 340


def test_negative_points_free_nothing():
    character = journalist(
        {"law": Skill(interest=70), "occult": Skill(interest=70), "swim": Skill(interest=-20)}
    )
    assert broken("coc6", character) == ["points.interest"]


def test_a_base_that_grew_in_play_breaks_no_cap():
    firefighter = journalist({"dodge": Skill(occupation=53)}, occupation="firefighter")
    assert broken("shenmao", with_change(firefighter, "DEX", 2, "growth")) == []


SPLIT = {"skills": paid("history")}
GUIDED = {"creation_step": "occupation"}
BUYING = ("coc6", {"creation.method": "buy", "creation.total": 103})


@pytest.mark.parametrize(
    ("rules", "values", "fields", "expected"),
    [
        ("coc6", {"STR": 3, "SIZ": 8, "EDU": 6}, SPLIT, []),
        ("coc6", {"STR": 18, "SIZ": 18, "EDU": 21}, SPLIT, []),
        ("coc6", {"STR": 2, "SIZ": 7}, SPLIT, ["characteristics.STR", "characteristics.SIZ"]),
        ("coc6", {"STR": 19, "EDU": 22}, SPLIT, ["characteristics.STR", "characteristics.EDU"]),
        ("coc6", {"STR": 19}, {}, []),
        ("coc6", {"STR": 19}, SPLIT | {"history": (HistoryItem(title="The house"),)}, []),
        (("coc6", {"characteristics.STR": "4D6"}), {"STR": 24}, SPLIT, []),
        (("coc6", {"creation.swaps": 1}), {"SIZ": 5}, SPLIT, []),
        ("coc6", {"EDU": 23}, SPLIT | {"age": 47}, []),
        ("coc6", {"EDU": 23}, SPLIT | {"age": 46}, ["characteristics.EDU"]),
        (BUYING, {}, GUIDED, []),
        (BUYING, {"STR": 15}, GUIDED, ["creation.total"]),
        (BUYING, {"STR": 15}, {}, []),
        (BUYING, {"STR": 2}, GUIDED, ["characteristics.STR"]),
        ("coc6", {}, GUIDED | {"age": 22}, []),
        ("coc6", {}, GUIDED | {"age": 21}, ["age.minimum"]),
        ("coc6", {}, {"age": 21}, []),
        ("coc6", {}, GUIDED | {"age": 49}, []),
        ("coc6", {}, GUIDED | {"age": 50}, ["age.declining"]),
        ("coc6", {}, SPLIT | {"age": 50}, []),
        ("shenmao", {"EDU": 14}, GUIDED | {"age": 19, "occupation": "university_student"}, []),
        ("shenmao", {}, GUIDED | {"age": 70}, []),
        (
            ("shenmao", {"age.rules": ["minimum", "decline"]}),
            {"EDU": 14},
            GUIDED | {"age": 19},
            ["age.minimum"],
        ),
    ],
)
def test_characteristics_and_age(rules, values, fields, expected):
    assert broken(rules, journalist(characteristics=values, **fields)) == expected


@pytest.mark.parametrize(
    ("rules", "age", "changes", "expected"),
    [
        ("coc6", 31, {"EDU": 1}, ["age.rules"]),
        ("coc6", 32, {"EDU": 1}, []),
        ("coc6", 32, {"STR": 1}, ["age.rules"]),
        ("coc6", 60, {"EDU": 3, "STR": -1, "APP": -1}, []),
        ("coc6", 60, {"EDU": 3, "STR": -1, "SIZ": -1}, ["age.declining"]),
        ("shenmao", 32, {"EDU": 1}, ["age.rules"]),
    ],
)
def test_what_age_gives_and_takes(rules, age, changes, expected):
    character = journalist(age=age)
    for name, amount in changes.items():
        character = with_change(character, name, amount, "age")
    assert broken(rules, character) == expected


def test_a_sheet_of_totals_is_told_what_could_not_be_checked():
    totals = investigator({"spot_hidden": 85, "dodge": 60}, {"POW": 20}, occupation="journalist")
    assert broken("tiantang", totals) == []
    notes = "\n".join(unchecked("tiantang", totals))
    assert "totals alone: 2, with 98 points" in notes
    assert "Spot Hidden is 85, above the cap of 75, but may have grown in play." in notes
    assert "POW 20 is outside 3 to 18, but may have changed in play." in notes
    assert "no record of the rolls" in notes


def test_a_sheet_without_characteristics_is_not_accused_of_overspending():
    bare = replace(journalist(paid("history", points=50)), characteristics={})
    assert broken("tiantang", bare) == []
    assert unchecked("tiantang", bare) == [
        "Occupation points: a characteristic that the budget needs is missing."
    ]


def test_a_finding_names_its_limit_and_its_field():
    rules = built_in("tiantang")
    (finding,) = rules.engine.audit(rules, journalist(paid("persuade", points=65)))
    assert (finding.field, say(finding.badge)) == ("skill:persuade", "Over the cap of 75")
    assert say(finding.message) == "Persuade is 80, above the cap of 75 at creation."
