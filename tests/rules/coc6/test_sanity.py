import pytest
from msgspec.structs import replace

from takuban.common.messages import Refusal
from takuban.dice.problems import solve_at_once
from takuban.dice.source import Dice, Due, Source, Transcript
from takuban.render.cards import as_text, badge
from takuban.render.words import say
from takuban.rules.clock import elapsed_in, pass_time
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.coc6.sanity import course, settings, tally
from takuban.rules.coc6.sanity.care import Psychoanalyse, ResetLosses, SetDistance, Slap, Treat
from takuban.rules.gauges import set_gauge
from takuban.rules.ruleset_files import amended, built_in
from takuban.rules.tray import TrayCommand, Turn, odds_for, read_line
from tests.support import draft_of, investigator, play, run


class Sufferer:
    """One investigator's story, with an analyst at hand."""

    def __init__(self, rules="tiantang", **sheet):
        patient, self.analyst = investigator(**sheet), investigator({"psychoanalysis": 60}, name="Ren")
        self.id = patient.id
        self.draft = draft_of(rules, patient, self.analyst)
        self.rules = self.draft.rules

    @property
    def sheet(self):
        return self.draft.get(Investigator, self.id)

    @property
    def badges(self):
        return [say(one) for one in self.rules.engine.conditions(self.rules, self.sheet)]

    def roll(self, text, *faces):
        run(TrayCommand(text=text, actors=(self.id,)), self.draft, faces)
        return self.draft.entries[-1].rolls[0]

    def analyse(self, face):
        run(Psychoanalyse(analyst=self.analyst.id, patient=self.id), self.draft, [face])

    def treat(self, *faces):
        run(Treat(patients=(self.id, self.analyst.id)), self.draft, faces)

    def wait(self, count, unit):
        pass_time(self.draft, elapsed_in(self.rules, count, unit))


@pytest.mark.parametrize(
    ("rules", "command", "faces", "loss", "insanity"),
    [
        ("coc6", "sc 1/1D6", [60], 1, ()),
        ("coc6", "sc 1/1D6", [61, 4], 4, ()),
        ("coc6", "sc 1D3/1D6", [1, 2], 2, ()),
        ("coc6", "sc 1/1D6", [70, 5, 66], 5, ()),
        ("coc6", "sc 1/1D6", [70, 5, 65, 1, 1], 5, ("temporary",)),
        ("coc6", "sc 0/1D4-3", [70, 1], 0, ()),
        ("tiantang", "sc 1/1D6+1", [3], 0, ()),
        ("tiantang", "sc 1/1D6+1", [97, 90], 7, ()),
        ("tiantang", "sc 1/1D10", [70, 5], 5, ()),
        ("tiantang", "sc 1/1D10", [70, 6, 30, 3, 7], 6, ("temporary",)),
        ("shenmao", "sc 1/1D20", [70, 12, 90, 2, 4], 12, ("indefinite",)),
        ("shenmao", "sc 1/1D20", [70, 12, 10, 9, 9, 2, 4], 12, ("temporary", "indefinite")),
        ("action-points", "sc 1/1D4", [1], 1, ()),
        ("action-points", "sc 1/1D4", [100, 2], 2, ()),
    ],
)
def test_a_check_from_san_60(rules, command, faces, loss, insanity):
    aoi = Sufferer(rules)
    roll = aoi.roll(command, *faces)
    assert (roll.extra["loss"], roll.extra["insanity"], aoi.sheet.san) == (loss, insanity, 60 - loss)
    assert [die.face for die in roll.dice] == faces
    assert not roll.special


@pytest.mark.parametrize("face", [1, 100])
def test_a_plain_check_has_no_critical_or_fumble(face):
    roll = Sufferer("action-points").roll("sc 1/1", face)
    assert (roll.critical, roll.fumble) == (False, False)


@pytest.mark.parametrize(
    ("text", "comment", "secret"),
    [
        ("SANC 1/1D6", "", False),
        ("sc1/1d6", "", False),
        ("ｓｃ　１・１ｄ６　死体", "死体", False),
        ("。sc1/1d6目击尸体", "目击尸体", False),
        ("SANチェック 1/1D6", "", False),
        ("sc 1 / 1D6 3人目", "3人目", False),
        ("sc (3/2)/1D6 a/b", "a/b", False),
        ("ssc 1/1D6", "", True),
    ],
)
def test_spellings(text, comment, secret):
    entry = play(text, [70, 4], character=investigator())
    assert (entry.rolls[0].extra["loss"], entry.comment, entry.secret) == (4, comment, secret)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("sc", "as in 1/1D6"),
        ("sc 1D6", "as in 1/1D6"),
        ("sc 1/", "as in 1/1D6"),
        ("sc 1/ zz", "“zz”"),
        ("sc 1 2/3", "“2”"),
    ],
)
def test_a_faulty_loss_is_refused(text, said):
    with pytest.raises(Refusal, match=said):
        play(text, character=investigator())


def test_a_given_san_needs_no_sheet_and_changes_none():
    assert play(".sc 1/1d6 45", [50, 3]).rolls[0].extra["san"] == 42
    aoi = Sufferer()
    before = aoi.sheet
    assert aoi.roll(".sc 1/1d6 45", 50, 6, 30, 1, 1).extra["insanity"] == ("temporary",)
    assert aoi.sheet == before
    with pytest.raises(Refusal, match="give the SAN"):
        play("sc 1/1D6")


def test_san_stops_at_zero_which_is_permanent_insanity():
    aoi = Sufferer(san=4)
    assert aoi.roll("sc 1/1D10", 50, 9).extra["loss"] == 4
    assert (aoi.sheet.san, aoi.badges) == (0, ["Permanent insanity"])


def test_insanity_after_a_success_is_shown_as_bad_news():
    assert badge(Sufferer().roll("sc 6/1D10", 10, 30, 1, 1)).tone == "bad"


@pytest.mark.parametrize(("reachable", "loss"), [(False, 49), (True, 50)])
def test_one_check_takes_less_than_pow_times_five(reachable, loss):
    rules = amended(built_in("action-points"), {settings.LIMIT_REACHABLE.key: reachable})
    aoi = Sufferer(rules, characteristics={"POW": 10}, san=80)
    assert aoi.roll("sc 1/1D100", 90, 73, 99, 1, 1).extra["loss"] == loss


@pytest.mark.parametrize(
    ("answer", "face", "chance", "loss"), [(None, 58, 50, 1), ("yes", 58, 58, 2), ("yes", 59, 58, 4)]
)
def test_leaning_on_the_mythos(answer, face, chance, loss):
    aoi = investigator({"cthulhu_mythos": 15}, san=50)
    command, first = TrayCommand(text="sc 1/1", actors=(aoi.id,)), Source(lambda _: face)
    command.run(draft_of("action-points", aoi), Dice(first))
    (question,) = first.transcript().questions
    known = Transcript(questions=(replace(question, answer=answer or question.answer),))
    draft = draft_of("action-points", aoi)
    command.run(draft, Dice(Source(lambda _: face, known)))
    (roll,) = draft.entries[0].rolls
    assert (roll.target, roll.extra["loss"]) == (chance, loss)


def test_temporary_insanity_counts_down_in_minutes_and_in_rounds():
    aoi = Sufferer()
    aoi.roll("sc 1/1D10", 70, 6, 30, 3, 7)
    assert "Sees or believes what is not so, for 105 min or 7 rounds" in as_text(aoi.draft.entries[-1])
    aoi.wait(30, "minutes")
    aoi.wait(4, "rounds")
    assert (aoi.sheet.sanity.bout.left.rounds, aoi.badges) == (1, ["Insane"])
    aoi.wait(1, "rounds")
    assert aoi.badges == []
    assert as_text(aoi.draft.entries[-1]) == "Aoi: Temporary insanity has ended"


def test_psychoanalysis_or_a_slap_ends_temporary_insanity():
    aoi = Sufferer()
    aoi.roll(".ti", 3, 7)
    aoi.analyse(61)
    assert aoi.badges == ["Insane"]
    aoi.analyse(60)
    assert aoi.badges == []
    with pytest.raises(Refusal, match="no insanity to treat"):
        aoi.analyse(60)
    aoi.roll(".ti", 3, 7)
    aoi.roll(".li", 3, 7)
    run(Slap(patient=aoi.id), aoi.draft)
    assert aoi.badges == ["Indefinite"]


@pytest.mark.parametrize(
    ("san", "rounds_down", "losses"),
    [(60, False, [4, 4, 3, 1]), (52, False, [5, 5, 1]), (52, True, [5, 4, 1])],
)
def test_the_last_of_these_losses_is_indefinite_insanity(san, rounds_down, losses):
    aoi = Sufferer(amended(built_in("tiantang"), {settings.INDEFINITE_ROUNDS_DOWN.key: rounds_down}), san=san)
    assert say(tally.outlook(aoi.rules, aoi.sheet)) == f"indefinite at {san - sum(losses)}"
    for loss in losses[:-1]:
        assert aoi.roll(f"sc 0/{loss}", 90).extra["insanity"] == ()
    assert aoi.roll("sc 0/1", 90, 2, 4).extra["insanity"] == ("indefinite",)


def test_losses_add_up_whatever_is_regained_and_strike_once_between_resets():
    aoi = Sufferer()
    for text in (":SAN-8", ":SAN+8"):
        aoi.roll(text)
    assert aoi.roll("sc 0/4", 90, 2, 4).extra["insanity"] == ("indefinite",)
    assert aoi.roll("sc 0/16", 90, 90).extra["insanity"] == ()
    run(ResetLosses(targets=(aoi.id,)), aoi.draft)
    assert tally.distance(aoi.rules, aoi.sheet) == 8
    aoi.roll("sc 0/8", 90, 90, 3, 5)
    assert course.months_due(aoi.sheet) == 5


def test_a_number_typed_over_san_is_a_loss_only_once_play_has_begun():
    aoi = Sufferer()
    set_gauge(aoi.draft, aoi.sheet, "san", 40)
    assert (aoi.badges, tally.distance(aoi.rules, aoi.sheet)) == ([], 8)
    aoi.draft.put(course.at_scenario_start(aoi.rules, aoi.sheet))
    set_gauge(aoi.draft, aoi.sheet, "san", 30)
    assert aoi.badges == ["Insanity due"]
    run(SetDistance(target=aoi.id, distance=3), aoi.draft)
    assert (aoi.badges, tally.distance(aoi.rules, aoi.sheet)) == ([], 3)


def test_relief_lasts_a_day():
    aoi = Sufferer()
    aoi.roll(".li", 1, 3)
    aoi.analyse(30)
    aoi.wait(23, "hours")
    assert aoi.badges == ["Relief"]
    aoi.wait(1, "hours")
    assert aoi.badges == ["Indefinite"]
    aoi.wait(29, "days")
    assert (aoi.badges, course.months_due(aoi.sheet)) == (["Treatment due"], 1)


@pytest.mark.parametrize(
    ("loss", "faces", "relapse"), [("0/5", [70], False), ("0/6", [70, 90], True), ("0/1", [96], True)]
)
def test_relapse(loss, faces, relapse):
    aoi = Sufferer()
    aoi.roll(".li", 2, 3)
    aoi.analyse(30)
    assert aoi.roll(f"sc {loss}", *faces).extra["relapse"] == relapse
    assert aoi.badges == ["Indefinite" if relapse else "Relief"]


def with_after_effect():
    aoi = Sufferer(san=48)
    aoi.roll(".li", 3, 3)
    aoi.treat(40, 2, 97, 5, 10, 3)
    aoi.draft.put(course.at_scenario_start(aoi.rules, course.at_scenario_end(aoi.sheet)))
    return aoi


def test_a_failed_month_leaves_an_after_effect_that_can_return():
    aoi = with_after_effect()
    assert "+2, -5, +3" in as_text(aoi.draft.entries[-1])
    assert (aoi.sheet.san, aoi.badges, course.months_due(aoi.sheet)) == (48, ["After-effect"], 0)
    aoi.roll("sc 0/6", 70, 90)
    assert (aoi.badges, course.months_due(aoi.sheet)) == (["Indefinite"], 3)


def test_an_after_effect_that_stays_away_for_a_scenario_is_gone():
    assert course.at_scenario_end(with_after_effect().sheet).sanity.illnesses == ()


def test_good_months_cure():
    aoi = Sufferer()
    aoi.roll(".li", 2, 3)
    aoi.treat(95, 1, 1, 3)
    assert (aoi.sheet.san, aoi.badges) == (64, [])


def test_a_party_is_asked_for_all_its_independent_dice_at_once():
    party = [investigator(name=name) for name in "ABC"]
    command = TrayCommand(text="sc 0/1D20", actors=tuple(one.id for one in party))
    seen = []
    for sides, faces in [
        ([100, 100, 100], [10, 90, 90]),
        ([20, 20], [6, 12]),
        ([100, 100], [10, 90]),
        ([10, 10, 6, 10], [3, 7, 2, 4]),
    ]:
        with pytest.raises(Due) as due:
            command.run(draft_of("tiantang", *party), Dice(Source(None, Transcript(tuple(seen)))))
        assert [throw.sides for throw in due.value.throws] == sides
        seen += [replace(throw, face=face) for throw, face in zip(due.value.throws, faces, strict=True)]
    draft = draft_of("tiantang", *party)
    command.run(draft, Dice(Source(None, Transcript(tuple(seen)))))
    assert [entry.rolls[0].extra["insanity"] for entry in draft.entries] == [
        (),
        ("temporary",),
        ("indefinite",),
    ]


def test_odds_of_the_loss_and_of_insanity():
    aoi = Sufferer()
    turn = Turn(aoi.draft, aoi.id)
    odds = odds_for(read_line("sc 1/1D6", turn).command, turn, solve_at_once)
    six = 0.35 / 6 + 0.05
    assert (odds.success, odds.distribution[0], odds.distribution[6]) == pytest.approx((0.6, 0.05, six))
    assert {risk.key: risk.chance for risk in odds.others} == pytest.approx({"temporary": six * 0.65})


@pytest.mark.parametrize("table", [settings.TEMPORARY_SYMPTOMS, settings.INDEFINITE_SYMPTOMS])
def test_each_symptom_table_has_ten_rows_in_four_languages_and_can_be_emptied(table):
    assert [len(row.name.spellings()) for row in built_in("coc6")[table].values()] == [4] * 10
    command = ".ti" if table is settings.TEMPORARY_SYMPTOMS else ".li"
    assert "KP's choice" in as_text(play(command, [2], amended(built_in("coc6"), {table.key: {}})))
