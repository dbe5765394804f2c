import multiprocessing
from collections import defaultdict
from math import comb, prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from takuban.common.messages import Refusal
from takuban.dice import limits
from takuban.dice.apart import solve_apart, solve_patiently
from takuban.dice.arithmetic import parse_formula
from takuban.dice.distributions import Effort, TooLarge, mean_of
from takuban.dice.problems import Total, solve_at_once
from takuban.dice.source import Dice, Source
from takuban.render.odds import brief, percent
from takuban.rules.coc6.judging import bands_of
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.ruleset_files import built_in
from takuban.rules.tray import GameCommand, Turn, odds_for, read_line
from tests.dice.lines import finite_commands
from tests.support import draft_of, investigator, play


def turn_under(rules="coc6"):
    character = (
        investigator({"listen": 60})
        if rules != "infinite-horror"
        else Reincarnator(attributes={"strength": 2})
    )
    return Turn(draft_of(rules, character), character.id)


def solve_here(problem):
    return problem.distribution(Effort(limits.STEPS_APART))


def odds(text, rules="coc6", modifier=0):
    turn = turn_under(rules)
    return odds_for(read_line(text, turn, modifier).command, turn, solve_here)


def every_roll(text, turn, least=0.0):
    """Each way that the dice can fall, with its chance, but for those less likely than `least`."""
    command = read_line(text, turn).command
    waiting = [[]]
    while waiting:
        start, sides = waiting.pop(), []

        def next_face(die_sides, start=start, sides=sides):
            sides.append(die_sides)
            return start[len(sides) - 1] if len(sides) <= len(start) else 2

        dice = Dice(Source(next_face))
        roll = command.play(turn, dice) if isinstance(command, GameCommand) else command.roll(dice)
        yield 1 / prod(sides), roll
        for at in range(len(start), len(sides)):
            if 1 / prod(sides[: at + 1]) >= least:
                before = start + [2] * (at - len(start))
                waiting += [[*before, face] for face in range(1, sides[at] + 1) if face != 2]


def assert_same_as_brute_force(text, rules, least=0.0):
    values, shares, seen = defaultdict(float), defaultdict(float), 0.0
    found = odds(text, rules)
    for chance, roll in every_roll(text, turn_under(rules), least):
        seen += chance
        if roll.value is not None:
            values[roll.value] += chance
        for key in ("success", "critical", "special", "fumble"):
            shares[key] += chance * bool(getattr(roll, key))
        for key in ("mishap", "malfunction"):
            shares[key] += chance * roll.extra.get(key, 0)
        if found.outcome_of and not roll.fumble:
            assert (found.outcome_of(roll.value) != "failure") == roll.success
    unseen = 1 - seen + 1e-9
    assert unseen < 0.005
    given_shares = {key: getattr(found, key, None) or 0 for key in shares}
    given_shares |= {other.key: other.chance for other in found.others if other.key in shares}
    assert given_shares == pytest.approx(shares, abs=unseen)
    for value in {*values, *found.distribution}:
        assert found.distribution.get(value, 0) == pytest.approx(values[value], abs=unseen)


@settings(max_examples=60)
@given(finite_commands, st.sampled_from(["coc6", "tiantang"]))
def test_odds_equal_brute_force(text, rules):
    assert_same_as_brute_force(text, rules)


@pytest.mark.parametrize(
    "text",
    [
        *("2R4>=4", "2R6[=1]>=4", "1R3+1R4[>=4]>=3", "2U4[4]+1", "1U6[5]+1>=8", "1U3+1U4[4]<>3"),
        *(".ww2>=2", ".ww1a9+1", ".ww2k6-1", ".ww0>=1", "力量+运动>=1", "力量+交际-4", "智力+医学"),
    ],
)
def test_odds_of_dice_that_add_dice_equal_brute_force_but_for_its_tail(text):
    assert_same_as_brute_force(text, "infinite-horror", least=3e-5)


def test_a_large_sum_agrees_with_the_closed_formula():
    ways = sum((-1) ** k * comb(100, k) * comb(5049 - 100 * k, 99) for k in range(50))
    assert odds("100D100=5050").success == pytest.approx(ways / 100**100, rel=1e-12)
    assert odds("100D6>=600").success == pytest.approx(6.0**-100, rel=1e-12, abs=0)


def test_a_large_pool_loses_nothing_in_its_tail():
    distribution = odds(".ww1000").distribution
    assert sum(distribution.values()) == pytest.approx(1, abs=1e-12)
    assert mean_of(distribution) == pytest.approx(1000 / 3)


def test_a_rolled_chance_past_a_hundred_still_widens_the_specials():
    bands = bands_of(built_in("coc6"))
    specials = [bands.grade(face, 60 + 7 * more).special for face in range(1, 101) for more in range(1, 101)]
    assert odds("Listen+1D100*7").special == pytest.approx(sum(specials) / len(specials))


def test_a_choice_gives_each_things_chance_to_be_among_the_picks():
    assert odds("choice2[a,b,a,c]").picks == pytest.approx({"a": 5 / 6, "b": 1 / 2, "c": 1 / 2})


@pytest.mark.parametrize("text", ["3B6", "3R6[6]", ":HP-3"])
def test_some_commands_have_no_odds(text):
    assert odds(text) is None


@pytest.mark.parametrize(
    ("text", "modifier", "words"),
    [
        ("Listen", -20, "Success 40%"),
        ("2D6>=7", 0, "Success 58.3%"),
        ("2D6", 1, "avg 8"),
        ("4D6KH3", 0, "avg 12.2"),
        (":HP-1D6", 0, "avg -3.5"),
        ("choice[a,b,c]", 0, "33.3% each"),
        ("10D6>=60", 0, "Success <0.1%"),
        ("10D6>10", 0, "Success >99.9%"),
        ("10D6>=10", 0, "Success 100%"),
    ],
)
def test_odds_in_brief(text, modifier, words):
    assert brief(odds(text, modifier=modifier)) == words


def test_round_numbers_keep_their_zeros():
    assert [percent(chance) for chance in (0, 0.1, 1)] == ["0%", "10%", "100%"]


@pytest.mark.parametrize(
    ("text", "faces", "expected"),
    [
        ("CCB(90)<=95", [1], (0.89, 0.05, 0.05)),
        ("CBRB(97,40)", [1], (0.97, 0.05, 0.05)),
        ("2D6>=10", [1, 1], (1 / 6, 0, 0)),
        (".ww2>=1", [1, 1], (0.51, 0, 0)),
        ("2D6", [1, 1], None),
        ("200D100>=9000", [1] * 200, None),
        ("6/(1D2-1)>=1", [2], None),
    ],
)
def test_a_roll_records_its_chances_where_that_is_quick(text, faces, expected):
    assert play(text, faces).rolls[0].expected == (expected and pytest.approx(expected))


@pytest.mark.parametrize("text", ["1000D1000", "1D1000000", "1D9000*1D9000", "900D100KH450", "1U99999[2]"])
def test_the_cost_is_known_before_the_work_is_done(text):
    with pytest.raises(TooLarge):
        odds(text)


def test_what_would_be_noticed_is_solved_in_a_child_process():
    problem = Total(parse_formula("4D6KH3"))
    with pytest.raises(TooLarge):
        solve_at_once(problem)
    assert mean_of(solve_patiently(problem)) == pytest.approx(15869 / 1296)
    assert not multiprocessing.active_children()


def test_a_childs_refusal_is_passed_on():
    with pytest.raises(Refusal, match="zero"):
        solve_apart(Total(parse_formula("6/(1D2-1)")))


def test_a_child_is_killed_when_its_time_is_up(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_FOR_ODDS", 0)
    with pytest.raises(TooLarge):
        solve_apart(Total(parse_formula("100D10DL1")))
    assert not multiprocessing.active_children()
