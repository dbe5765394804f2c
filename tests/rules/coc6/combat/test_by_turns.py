"""Ordinary rounds: the order, moving, dodging, parrying and grappling."""

import pytest
from msgspec.structs import replace

from takuban.common.facts import verbatim
from takuban.render.words import say
from takuban.rules.clock import clock_of
from takuban.rules.coc6.aid.state import Health
from takuban.rules.coc6.sanity.state import Bout, Sanity
from takuban.rules.countdown import Countdown
from takuban.rules.fights.steps import Adjust, NextRound, Skip
from takuban.rules.grid import DIFFICULT
from tests.fights import Table, ghoul, grid, hero, thug, weapon, with_settings


def attacked(rules, defender, attacker=None):
    return Table(rules, grid(), (attacker or ghoul(dex=18, attacks_per_round=2), 0), (defender, 1))


def reactions(table):
    return [say(option) for option in table.asked["reaction"].options.values()][:-1]


def test_readied_firearms_go_first_then_dex_with_ties_by_d100():
    cast = (hero("Aoi", 8, weapons=["revolver_38"]), hero("Ren", 13), ghoul(), thug(dex=15))
    table = Table("coc6", grid(), *zip(cast, range(4), strict=True), faces=[70, 20])
    turns = []
    while table.up:
        turns.append(table.up)
        table.play(Skip(fighter=table.up[0]))
    assert turns == [("Aoi", "early"), ("Thug", "main"), ("Ghoul", "main"), ("Ren", "main"), ("Aoi", "main")]


def test_the_dead_are_in_no_tie():
    table = Table("coc6", grid(), (hero("Aoi", 13), 0), (thug(dex=13, hp=-5, health=Health(dead=True)), 1))
    assert (table.up, [entry for entry in table.entries if entry.rolls]) == (("Aoi", "main"), [])


def test_a_shot_is_the_round_s_one_action_and_a_drawn_gun_waits_for_dex():
    table = Table("coc6", grid(), (hero("Aoi", 8, weapons=["katana", "revolver_38"]), 0), (ghoul(), 30))
    assert table.up == ("Ghoul", "main")
    table.play(Skip(fighter="Ghoul"))
    table.act("Aoi", "attack", [90], weapon="revolver_38")
    table.enter()
    assert table.up == ("Aoi", "early")
    table.enter(90)
    table.play(Skip(fighter="Ghoul"))
    assert table.up is None


def test_a_move_goes_around_walls_and_pays_for_difficult_ground():
    board = grid([(1, 0), (1, 1)]).painted("ground", [(0, 1)], DIFFICULT)
    table = Table("coc6", board, (hero("Aoi", 14), 0), (ghoul(), 40))
    assert say(table.offer("Aoi", "move", cell=(2, 0)).reasons) == "7 m"
    assert table.objections("Aoi", "move", cell=(7, 2)) == ["H3 is beyond a move of 8"]
    table.act("Aoi", "move", cell=(2, 0))
    assert table.offer("Aoi", "move").cells == {(3, 0), (2, 1), (3, 1)}


@pytest.mark.parametrize(("is_action", "up"), [(False, "Ghoul"), (True, "Aoi")])
def test_enter_closes_in_and_then_attacks(is_action, up):
    rules = with_settings("coc6", {"combat.move_is_action": is_action})
    table = Table(rules, grid(), (ghoul(), 0), (hero("Aoi", 9), 5))
    table.enter()
    assert (table.cell("Ghoul"), table.up[0], table.view.offer.deed.action) == ((4, 0), up, "attack")


def test_one_dodge_a_round():
    table = attacked("tiantang", hero("Aoi", 11, {"dodge": 40}))
    assert table.enter(20, 40).splitlines()[1] == "  20 40 → Aoi: Dodge 40 → Success → Dodged"
    table.enter(20, 3, 1)
    assert (table.hp("Aoi"), table.up[0]) == (8, "Aoi")
    assert table.objections("Aoi", "attack") == []


def test_in_the_base_game_a_dodge_costs_the_attack_and_so_is_not_taken_unasked():
    table = attacked("coc6", hero("Aoi", 11))
    table.enter(20, 1, 1)
    table.enter(20, 22, reaction="dodge")
    assert table.hp("Aoi") == 10
    assert table.objections("Aoi", "attack") == ["No dodging and attacking in one round"]


def test_only_the_first_bullet_is_dodged_and_none_is_parried():
    gunman = thug(totals={"handgun": 40}, weapons=["revolver_38"])
    table = attacked("tiantang", hero("Aoi", 11, weapons=["katana"]), gunman)
    table.act("Thug", "attack", [30, 10, 30, 4], shots=2)
    assert (table.hp("Aoi"), reactions(table)) == (8, ["Focused dodge 44", "Dodge 22"])


@pytest.mark.parametrize(("damage", "hp", "broken"), [((5, 4), 12, False), ((6, 4), 11, True)])
def test_a_parrying_weapon_absorbs_its_durability(damage, hp, broken):
    table = attacked("coc6", hero("Aoi", 11, {"knife": 50}, ["small_knife"]))
    table.enter(20, 50, *damage, reaction="parry")
    assert (table.hp("Aoi"), table.sheet("Aoi").weapons[0].broken) == (hp, broken)
    assert "Only a sword attacks and parries in one round" in table.objections("Aoi", "attack")


def test_a_sword_parries_once_and_still_attacks():
    table = attacked("coc6", hero("Aoi", 11, {"katana": 50}, ["katana"]))
    assert "Parried" in table.enter(20, 50, 6, 4)
    table.enter(20, 1, 1)
    assert (table.hp("Aoi"), table.objections("Aoi", "attack")) == (10, [])


@pytest.mark.parametrize(
    ("dex", "totals", "lifted", "chance"),
    [(11, {}, False, 44), (15, {}, False, 50), (15, {"dodge": 60}, False, 60), (15, {}, True, 60)],
)
def test_focused_dodge(dex, totals, lifted, chance):
    table = attacked("tiantang", hero("Aoi", dex, totals))
    table.play(Adjust(fighter="Aoi", key="focus_lifted", value=lifted))
    assert f"Focused dodge {chance} → Success" in table.enter(20, chance, reaction="focus")
    table.enter(90)
    assert table.up is None


@pytest.mark.parametrize(
    ("action", "faces", "answer", "options"),
    [
        ("attack", [90], "dodge", ["Dodge 30"]),
        ("wait", [], "focus", ["Focused dodge 50", "Dodge 30"]),
        ("focus", [], "focus", ["Focused dodge 50"]),
    ],
)
def test_focused_dodge_is_for_one_who_has_not_acted(action, faces, answer, options):
    table = attacked("tiantang", hero("Aoi", 15), ghoul())
    table.act("Aoi", action, faces)
    table.enter(20, 25)
    assert (table.asked["reaction"].answer, reactions(table)) == (answer, options)


@pytest.mark.parametrize(("rules", "offered"), [("tiantang", True), ("coc6", False)])
def test_martial_arts_parries(rules, offered):
    table = attacked(rules, hero("Aoi", 11, {"martial_arts": 40}))
    if offered:
        assert "Parried" in table.enter(20, 40, reaction="art")
    else:
        table.enter(20, 1, 1)
        assert reactions(table) == ["Dodge 22"]


@pytest.mark.parametrize(("key", "cartridges"), [("revolver_38", 2), ("automatic_9mm", 15)])
def test_a_round_reloads_two_cartridges_or_a_magazine(key, cartridges):
    table = attacked("coc6", hero("Aoi", 15, weapons=[weapon(key, loaded=0)]), ghoul())
    table.enter()
    assert (table.sheet("Aoi").weapons[0].cartridges, table.up[0]) == (cartridges, "Ghoul")


def grappled(hold, *faces):
    table = attacked("coc6", thug(weapons=["baton"], characteristics={"STR": 10}), hero("Aoi", 14))
    table.act("Aoi", "attack", [20, *faces], weapon="grapple", hold=hold)
    return table


@pytest.mark.parametrize(("face", "badges"), [(40, ""), (41, "Held")])
def test_a_hold_is_broken_by_str_against_str(face, badges):
    table = grappled("hold")
    assert table.objections("Thug", "move") == ["Held by Aoi"]
    table.act("Thug", "escape", [face])
    assert say(table.row("Thug").badges) == badges


def test_a_hold_ends_when_the_holder_falls():
    table = grappled("hold")
    table.state.put(replace(table.sheet("Aoi"), hp=1))
    assert table.objections("Thug", "move") == []


def test_a_grapple_knocks_down_disarms_or_injures():
    table = grappled("knock_down")
    assert table.objections("Thug", "move") == ["Knocked down"]
    table.act("Thug", "stand")
    assert table.row("Thug").badges == ()
    assert grappled("disarm").objections("Thug", "attack", weapon="baton") == ["Baton is not in hand"]
    assert grappled("injure", 5).hp("Thug") == 7


def test_strangling_gets_harder_to_bear_each_round():
    table = grappled("strangle")
    for face in (99, 99, 96):
        table.play(NextRound(), [face])
    table.play(NextRound(), [85, 4])
    assert table.hp("Thug") == 8


def test_rounds_move_the_clock_count_down_insanity_and_kill_the_dying():
    bout = Bout(symptom=verbatim("Screams"), left=Countdown(2 * 900, 900))
    table = attacked("tiantang", hero("Aoi", 11, sanity=Sanity(bout=bout)), replace(ghoul(), hp=0))
    start = clock_of(table.state).seconds
    table.play(NextRound())
    assert (table.sheet("Aoi").sanity.bout.left.rounds, say(table.row("Ghoul").out)) == (1, "Dying")
    table.play(NextRound())
    assert (table.sheet("Aoi").sanity.bout, say(table.row("Ghoul").out)) == (None, "Dead")
    assert clock_of(table.state).seconds - start == 24


def test_a_parried_grapple_takes_no_hold():
    table = attacked("coc6", hero("Aoi", 11, {"katana": 50}, ["katana"]), thug(dex=18))
    assert "Parried" in table.act("Thug", "attack", [20, 50], weapon="grapple", hold="injure")
    assert table.row("Aoi").badges == ()
