"""Checks, willpower and wounds. Plain pools are rows of tests/dice/cases/pool.toml."""

import pytest

from takuban.common.messages import Refusal
from takuban.dice.problems import solve_at_once
from takuban.render.words import say
from takuban.rules import scenarios
from takuban.rules.clock import elapsed_in, pass_time
from takuban.rules.pool import health, keys
from takuban.rules.pool.opposed import Contestant, Opposed
from takuban.rules.pool.sheet import Modifier, Reincarnator, Specialty, Trait, Wounds
from takuban.rules.pool.values import bonus_successes, willpower_of
from takuban.rules.pool.willpower import NewScene, ShowMotive, motives_of
from takuban.rules.tray import TrayCommand
from tests.pool_support import RULES, changed, reincarnator
from tests.support import draft_of, play, run

HALVING = {"pools.halve_without_specialty": True}
TRAITS = {"willpower.restored_by": "traits"}


def sheet_in(draft):
    return draft.get(Reincarnator, "lin")


def typed(draft, text, faces=()):
    run(TrayCommand(text=text, actors=("lin",)), draft, faces)
    return draft.entries[-1].rolls[0]


@pytest.mark.parametrize(
    ("text", "changes", "dice"),
    [
        ("敏捷+枪械", {}, 5),
        ("敏捷+枪械+专业", {}, 6),
        ("敏捷+枪械+手枪", {}, 6),
        ("敏捷+枪械+意志", {}, 8),
        ("敏捷+{意志}", {}, 6),
        ("意志", {}, 4),
        ("敏捷+枪械", HALVING, 3),
        ("敏捷+枪械+专业", HALVING, 6),
    ],
)
def test_the_size_of_a_pool(text, changes, dice):
    sheet = reincarnator(skills={"firearms": 3}, specialties=(Specialty(skill="firearms", name="手枪"),))
    assert len(play(text, [2] * dice, changed(changes), sheet).rolls[0].dice) == dice


def test_a_modifier_on_every_pool_leaves_counted_pools_alone():
    sheet = reincarnator(modifiers=(Modifier(target="dice", add=-2),))
    assert play("力量", [1], RULES, sheet).rolls[0].extra == {"mishap": True}
    assert play(".ww2", [8, 8], RULES, sheet).rolls[0].value == 2


def test_willpower_is_spent_by_the_roll_and_runs_out():
    draft = draft_of(RULES, reincarnator(id="lin", willpower_spent=3))
    assert say(typed(draft, "力量+意志", [8, 2, 2, 2, 2]).notes) == "Willpower 1 → 0"
    with pytest.raises(Refusal, match="has no willpower left"):
        typed(draft, "力量+意志")


def test_bonus_successes_by_value():
    assert [bonus_successes(RULES, "strength", value) for value in (0, 5, 6, 10, 11)] == [0, 0, 1, 1, 2]
    assert [bonus_successes(RULES, "brawl", rank) for rank in (4, 5, 9, 10, 11, 13, 15)] == [
        0,
        1,
        1,
        2,
        3,
        4,
        5,
    ]


@pytest.mark.parametrize(
    ("text", "faces", "value"),
    [
        ("力量+肉搏-9", [8, 2], 3),
        ("力量+肉搏-9", [7, 2], 0),
        ("力量+运动-4", [8, 2], 0),
        ("力量+运动-4", [8, 9], 2),
    ],
)
def test_bonus_successes_need_a_rolled_success_that_survives_penalties(text, faces, value):
    assert play(text, faces, RULES, reincarnator("622 222 222", skills={"brawl": 5})).rolls[0].value == value


@pytest.mark.parametrize(
    ("faces", "changes", "success"),
    [
        ([8, 9, 8, 9], {}, True),
        ([8, 9, 8, 2], {}, False),
        ([2, 2, 2, 2], {}, True),
        ([2, 2, 2, 2], {"pools.opposed_least": 1}, False),
    ],
)
def test_a_tie_goes_to_whoever_acts(faces, changes, success):
    draft = draft_of(changed(changes), reincarnator(id="lin"), reincarnator(id="wu", name="Wu"))
    run(Opposed(actor=Contestant("lin", "力量"), opponent=Contestant("wu", "耐力")), draft, faces)
    assert [(entry.actor, entry.rolls[0].success) for entry in draft.entries] == [
        ("wu", None),
        ("lin", success),
    ]


def test_the_odds_of_an_opposed_check():
    draft = draft_of(changed({"pools.again_min": 11}), reincarnator(id="lin"), reincarnator(id="wu"))
    opposed = Opposed(actor=Contestant("lin", ".ww1"), opponent=Contestant("wu", ".ww1"))
    assert opposed.chance(draft, solve_at_once) == pytest.approx(1 - 0.7 * 0.3)


def show(draft, motive):
    run(ShowMotive(character="lin", motive=motive), draft)
    return willpower_of(draft.rules, sheet_in(draft))


def spent(draft):
    return [one.key for one in motives_of(draft, sheet_in(draft)) if one.spent]


def test_a_virtue_once_a_film_and_a_vice_once_a_scene():
    draft = draft_of(
        RULES, reincarnator(id="lin", willpower_spent=4, motives={"virtue": "hope", "vice": "pride"})
    )
    assert show(draft, "vice") == 1
    with pytest.raises(Refusal, match="already"):
        show(draft, "vice")
    assert show(draft, "virtue") == 4
    run(NewScene(), draft)
    assert spent(draft) == ["virtue"]
    with pytest.raises(Refusal, match="full"):
        show(draft, "vice")
    assert spent(draft) == ["virtue"]
    scenarios.begin(draft, "", ["lin"], "", 0)
    assert spent(draft) == []


@pytest.mark.parametrize(("each", "closed"), [(False, ["virtue", "a", "b", "c"]), (True, ["a"])])
def test_traits_restore_their_score_once_a_scene(each, closed):
    traits = (Trait(id="a", score=2), Trait(id="b", score=3), Trait(id="c", score=0))
    sheet = reincarnator(id="lin", willpower_spent=4, traits=traits, motives={"virtue": "hope"})
    draft = draft_of(changed(TRAITS | {"willpower.each_trait_once": each}), sheet)
    assert (show(draft, "c"), show(draft, "a"), spent(draft)) == (0, 2, closed)
    run(NewScene(), draft)
    assert show(draft, "virtue") == 3
    run(NewScene(), draft)
    assert show(draft, "b") == 4


@pytest.mark.parametrize(
    ("boxes", "before", "damage", "after"),
    [
        (20, (3, 4, 5), (10, 10, 0), (0, 14, 6)),
        (3, (3, 0, 0), (0, 0, 1), (2, 0, 1)),
        (3, (0, 3, 0), (1, 0, 0), (0, 2, 1)),
        (3, (0, 0, 3), (5, 5, 5), (0, 0, 3)),
    ],
)
def test_damage_a_point_at_a_time(boxes, before, damage, after):
    assert health.wounded(Wounds(*before), boxes, Wounds(*damage)) == Wounds(*after)


def states(draft):
    return [say(badge) for badge in RULES.engine.conditions(RULES, sheet_in(draft))]


def rounds(draft, count):
    pass_time(draft, elapsed_in(RULES, count, "rounds"))


def test_bleeding_out_takes_lethal_boxes_first_until_treated():
    draft = draft_of(RULES, reincarnator(id="lin", wounds=Wounds(4, 2, 1)))
    assert states(draft) == ["Unconscious", "Bleeding out"]
    rounds(draft, 3)
    assert sheet_in(draft).wounds == Wounds(3, 0, 4)
    run(health.Treat(target="lin"), draft)
    rounds(draft, 9)
    assert (sheet_in(draft).wounds, states(draft)) == (Wounds(3, 0, 4), ["Unconscious"])
    run(health.Hurt(targets=("lin",), damage=Wounds(1)), draft)
    rounds(draft, 3)
    assert states(draft) == ["Dead"]


def test_a_willpower_buys_one_round():
    draft = draft_of(RULES, reincarnator(id="lin", wounds=Wounds(7)))
    run(health.HoldOn(target="lin"), draft)
    assert (states(draft), sheet_in(draft).willpower_spent) == (["Holding on"], 1)
    rounds(draft, 1)
    assert states(draft) == ["Unconscious"]


def test_health_changed_by_a_command_is_lethal_damage_and_heals_the_mildest():
    draft = draft_of(RULES, reincarnator(id="lin", wounds=Wounds(2)))
    typed(draft, ":HP-6")
    assert sheet_in(draft).wounds == Wounds(1, 6)
    typed(draft, ":HP+2")
    assert sheet_in(draft).wounds == Wounds(0, 5)


@pytest.mark.parametrize(
    ("text", "damage"), [("3", (0, 3, 0)), ("2b １Ａ", (2, 0, 1)), ("2 冲击+1严重", (2, 1, 0))]
)
def test_damage_as_it_is_typed(text, damage):
    assert health.read_damage(RULES, text) == Wounds(*damage)


@pytest.mark.parametrize("text", ["", "0", "3X", "1D6", "123456"])
def test_what_is_no_damage_is_refused(text):
    with pytest.raises(Refusal, match="Write damage as"):
        health.read_damage(RULES, text)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("", ".ww1"),
        (".ww9a9>=2", ".ww10a9>=2"),
        ("敏捷+枪械", "敏捷+枪械+1"),
        ("Stamina+1>=2", "Stamina+2>=2"),
    ],
)
def test_the_trays_button_adds_a_die(before, after):
    assert keys.with_another_die(before) == after


def test_a_round_is_six_seconds():
    assert elapsed_in(RULES, 10, "rounds").seconds == 60
