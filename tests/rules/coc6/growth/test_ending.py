import pytest

from takuban.common.messages import Refusal
from takuban.dice.source import Dice, Due, Question, Source, Transcript
from takuban.render.words import say
from takuban.rules import scenarios
from takuban.rules.coc6.growth import mythos, parts
from takuban.rules.coc6.growth.ending import AwardMythos, Lesson, Rest, RewardSan, RollMarks
from takuban.rules.coc6.growth.standing import standing_of
from takuban.rules.coc6.growth.state import Growth, Mark
from takuban.rules.coc6.investigator import Investigator, Skill
from takuban.rules.coc6.life import HistoryItem
from takuban.rules.ruleset_files import amended, built_in
from tests.support import draft_of, investigator, run

FIST = (Mark("fist", "critical"), *[Mark("fist", "base_value")] * 5)
FIST_FACES = [60, 10, 70, 10, 80, 10, 90, 10, 55, 6, 51, 6]
ONE = (Mark("fist", "critical"),)


def ending(rules, *sheets):
    draft = draft_of(rules, *sheets)
    scenarios.begin(draft, "The Manor", [sheet.id for sheet in sheets], "2026-01-10", 0)
    parts.stop_play(draft)
    return draft


def now(draft, sheet):
    return standing_of(draft.rules, draft.get(Investigator, sheet.id))


@pytest.mark.parametrize(
    ("rules", "changes", "fist", "marks", "faces", "grown", "san"),
    [
        ("tiantang", {}, 50, FIST, FIST_FACES, 81, 60),
        ("shenmao", {}, 50, FIST, [*FIST_FACES, 3, 4], 95, 67),
        ("coc6", {}, 50, ONE, [50], 50, 60),
        ("coc6", {}, 50, ONE, [51, 1], 51, 60),
        ("coc6", {}, 85, ONE, [86, 4], 89, 60),
        ("coc6", {}, 85, ONE, [86, 5, 6, 6], 90, 72),
        ("coc6", {}, 95, ONE, [96, 10], 99, 60),
        ("shenmao", {}, 97, ONE, [98, 10], 97, 60),
        ("tiantang", {}, 80, FIST[1:2], [81, 10], 80, 60),
        ("coc6", {"growth.mastery_san": ""}, 85, ONE, [86, 5], 90, 60),
        ("coc6", {"ending.san_limit": "starting"}, 85, ONE, [86, 5, 6, 6], 90, 60),
        ("coc6", {"growth.gain.critical": "1D3+2"}, 50, ONE, [51, 3], 55, 60),
        ("coc6", {"growth.without_roll": ["critical"]}, 50, ONE, [8], 58, 60),
    ],
)
def test_growth_rolls(rules, changes, fist, marks, faces, grown, san):
    sheet = investigator({"fist": fist}, growth=Growth(marks=marks))
    draft = run(RollMarks(characters=(sheet.id,)), ending(amended(built_in(rules), changes), sheet), faces)
    assert (now(draft, sheet)["fist"], now(draft, sheet)["san"]) == (grown, san)
    assert draft.get(Investigator, sheet.id).skills["fist"].growth == grown - fist
    assert draft.get(Investigator, sheet.id).growth.marks == ()


def test_every_d100_of_the_party_is_due_at_once():
    sheets = [investigator(growth=Growth(marks=FIST)) for _ in range(2)]
    with pytest.raises(Due) as due:
        RollMarks(characters=tuple(one.id for one in sheets)).run(
            ending("tiantang", *sheets), Dice(Source(None))
        )
    assert [throw.sides for throw in due.value.throws] == [100] * 12


@pytest.mark.parametrize(
    ("rules", "first", "maddened", "amount"),
    [
        ("shenmao", False, False, 2),
        ("shenmao", False, True, 5),
        ("tiantang", True, False, 5),
        ("tiantang", True, True, 10),
        ("coc6", True, True, 0),
    ],
)
def test_mythos_for_finishing(rules, first, maddened, amount):
    assert mythos.for_finishing(built_in(rules), first=first, maddened=maddened) == amount


def test_maximum_san_falls_with_mythos():
    sheet = investigator(san=97)
    draft = run(AwardMythos(lessons={sheet.id: Lesson(5, True, False)}), ending("tiantang", sheet))
    assert [now(draft, sheet)[key] for key in ("cthulhu_mythos", "san", "max_san")] == [5, 94, 94]


@pytest.mark.parametrize(("rules", "totals"), [("coc6", [5, 6, 7]), ("shenmao", [0, 0, 0])])
def test_mythos_for_insanity(rules, totals):
    sheet = investigator()
    draft = draft_of(rules, sheet)
    for total in totals:
        mythos.after_insanity(draft, sheet.id, Dice(Source(None)))
        assert now(draft, sheet)["cthulhu_mythos"] == total
    assert draft.get(Investigator, sheet.id).growth.maddened


def test_insanity_of_another_cause_teaches_nothing():
    sheet, source = investigator(), Source(None)
    mythos.after_insanity(draft_of("coc6", sheet), sheet.id, Dice(source))
    [asked] = source.transcript().questions
    other = Question(asked.key, asked.actor, asked.prompt, asked.options, "other")
    draft = draft_of("coc6", sheet)
    mythos.after_insanity(draft, sheet.id, Dice(Source(None, Transcript(questions=(other,)))))
    assert draft.get(Investigator, sheet.id) == sheet


@pytest.mark.parametrize(
    ("fields", "first"),
    [
        ({}, True),
        ({"growth": Growth(scenarios_finished=1)}, False),
        ({"history": (HistoryItem(title="Elsewhere"),)}, False),
        ({"skills": {"listen": Skill(growth=4)}}, False),
        ({"skills": {"cthulhu_mythos": Skill(stated=8)}}, False),
        ({"skills": {"cthulhu_mythos": Skill(stated=0), "listen": Skill(stated=60)}}, True),
    ],
)
def test_a_first_scenario_is_told_from_the_sheet(fields, first):
    sheet = investigator(**fields)
    assert ending("tiantang", sheet).get(parts.Part, sheet.id).first_scenario == first


@pytest.mark.parametrize(
    ("san", "reward", "faces", "after"), [(40, "1D6+1D3", [4, 2], 46), (97, "5", [], 99), (40, "", [], 40)]
)
def test_san_rewards(san, reward, faces, after):
    sheet = investigator(san=san)
    draft = run(RewardSan(rewards={sheet.id: reward}), ending("coc6", sheet), faces)
    assert now(draft, sheet)["san"] == after
    with pytest.raises(Refusal, match=r"Aoi.* has had this already"):
        run(RewardSan(rewards={sheet.id: "1"}), draft)


@pytest.mark.parametrize(("weeks", "faces", "hp"), [(None, [], 12), (2, [1, 3], 9), (3, [3, 3, 3], 12)])
def test_healing(weeks, faces, hp):
    sheet = investigator(hp=5, mp=2)
    draft = run(Rest(characters=(sheet.id,), weeks=weeks), ending("coc6", sheet), faces)
    assert (now(draft, sheet)["hp"], now(draft, sheet)["mp"]) == (hp, 12)


@pytest.mark.parametrize(("fields", "lost"), [({"hp": 1}, False), ({"hp": 0}, True), ({"san": 0}, True)])
def test_the_dead_and_the_permanently_insane_are_lost(fields, lost):
    sheet = investigator(**fields)
    draft = ending("coc6", sheet)
    scenarios.finish(draft, "2026-01-17", 0)
    finished = draft.get(Investigator, sheet.id)
    assert say(finished.history[0].facts) == ("Lost" if lost else "Survived")
    assert finished.growth.scenarios_finished == (not lost)


def test_finishing_writes_the_history_and_shows_hidden_marks():
    sheet = investigator(growth=Growth(marks=(Mark("listen", "fumble", hidden=True),)))
    draft = run(AwardMythos(lessons={sheet.id: Lesson(10, True, True)}), ending("tiantang", sheet))
    run(RewardSan(rewards={sheet.id: "3"}), draft)
    scenarios.finish(draft, "2026-01-17", 0)
    finished = draft.get(Investigator, sheet.id)
    [item] = finished.history
    assert (item.title, item.date) == ("The Manor", "2026-01-17")
    assert say(item.facts) == "Survived, Driven insane by the Mythos, SAN 60 → 63, Cthulhu Mythos 0 → 10"
    assert finished.growth.due(hidden=False) == [Mark("listen", "fumble")]
    assert not finished.growth.maddened
    assert not draft.records(parts.Part)
