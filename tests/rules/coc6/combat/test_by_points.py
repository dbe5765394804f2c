"""Rounds with action points."""

import pytest
from msgspec.structs import replace

from takuban.render.words import say
from takuban.rules.coc6.possessions import Magic
from takuban.rules.fights.choices import start_objections
from takuban.rules.fights.declaring import Withdraw
from takuban.rules.fights.steps import Adjust, NextRound, Skip
from tests.fights import LINE, Table, ghoul, hero, thug, tokens, weapon, with_settings
from tests.support import draft_of

SPELL = Magic(id="ward", name="Ward", mp="3")
AOI = hero("Aoi", 14, {"handgun": 45, "medicine": 50}, ["revolver_38"], magic=(SPELL,))
REN = hero("Ren", 10, {"katana": 60}, ["katana"])
SAME = "No action twice in a round"
BARRED = "Treating or casting bars dodge and move"


def table_of(*places, **settings):
    changes = {f"action_points.{key}": value for key, value in settings.items()}
    return Table(with_settings("action-points", changes), LINE, *places)


def turns(table):
    found = []
    while table.up:
        found.append((*table.up, table.view.offer.deed.action))
        table.play(Skip(fighter=table.up[0]))
    return found


def test_enemies_declare_first_and_the_phases_go_by_dex():
    table = table_of((AOI, 2), (REN, 2), (ghoul(), 2), (thug(), 2))
    assert table.up == ("Ghoul", "declare")
    table.declare("Ghoul", "attack")
    table.declare("Thug", "flee")
    table.declare("Aoi", "skill", skill="listen")
    table.declare("Aoi", "attack")
    table.declare("Ren", "skill", skill="spot_hidden", early=True)
    table.declare("Ren", "taunt")
    table.go()
    assert turns(table) == [
        ("Ren", "first", "taunt"),
        ("Thug", "first", "flee"),
        ("Aoi", "early", "attack"),
        ("Ren", "early", "skill"),
        ("Aoi", "main", "skill"),
        ("Ghoul", "main", "attack"),
    ]


@pytest.mark.parametrize(
    ("action", "values", "points"),
    [
        *((action, {}, 1) for action in ("attack", "parry", "dodge", "move", "cover", "taunt", "negotiate")),
        *((action, {}, 1) for action in ("skill", "interfere", "cast", "other")),
        ("treat", {"skill": "medicine"}, 1),
        ("treat", {"skill": "psychoanalysis"}, 1),
        ("treat", {"skill": "first_aid"}, 2),
        ("flee", {}, 2),
        ("full_move", {}, 2),
    ],
)
def test_costs(action, values, points):
    assert (
        say(table_of((AOI, 2), (REN, 2), (ghoul(), 2)).offer("Aoi", action, **values).cost) == f"{points} AP"
    )


@pytest.mark.parametrize(
    ("first", "second", "objections"),
    [
        (("attack", {}), ("attack", {}), [SAME]),
        (("move", {}), ("move", {}), [SAME]),
        (("skill", {}), ("skill", {}), [SAME]),
        (("skill", {}), ("skill", {"skill": "listen"}), []),
        (("cover", {}), ("skill", {}), []),
        (("attack", {}), ("dodge", {}), []),
        (("attack", {"weapon": "fist"}), ("parry", {}), ["Only a sword attacks and parries in one round"]),
        (("treat", {"skill": "medicine"}), ("dodge", {}), [BARRED]),
        (("move", {}), ("cast", {}), [BARRED]),
        (("dodge", {}), ("flee", {}), ["3 AP of 2"]),
    ],
)
def test_what_goes_together(first, second, objections):
    table = table_of((AOI, 2), (REN, 2), (ghoul(), 2))
    table.declare("Aoi", first[0], **first[1])
    assert table.objections("Aoi", second[0], **second[1]) == objections


def test_a_sword_attacks_and_parries_for_one_point_until_the_attack_is_withdrawn():
    table = table_of((REN, 2), (ghoul(), 2))
    table.declare("Ren", "attack")
    table.declare("Ren", "parry")
    assert table.row("Ren").points == (0, 1, 2)
    table.play(Withdraw(fighter="Ren", index=0))
    assert [(one.deed.action, one.points) for one in table.row("Ren").declared] == [("parry", 1)]


def test_allies_start_in_the_last_three_cells():
    places = ((AOI, 1), (REN, 2), (ghoul(), 4))
    state = draft_of("action-points", LINE, *(one for one, _ in places), *tokens(LINE, places))
    objections = start_objections(state, "line", {"Aoi": "allies", "Ren": "allies", "Ghoul": "enemies"})
    assert say([one.why for one in objections]) == "Aoi is in 地獄, where allies do not start"


@pytest.mark.parametrize("defence", ["dodge", "parry"])
@pytest.mark.parametrize(("every", "faces", "hp"), [(False, [1, 1], 10), (True, [10], 12)])
def test_a_declared_defence_answers_one_attack_or_all(defence, every, faces, hp):
    table = table_of((REN, 2), (ghoul(attacks_per_round=2), 2), answers_every_attack=every)
    table.enter()
    table.enter()
    assert table.row("Ghoul").points == (0, 1, 2)
    table.declare("Ren", defence)
    table.go()
    table.enter(20, 10)
    table.enter(20, *faces)
    assert table.hp("Ren") == hp


def test_the_keeper_can_except_an_attack_from_the_parry():
    table = table_of((REN, 2), (ghoul(), 2))
    table.enter()
    table.declare("Ren", "parry")
    table.go()
    table.enter(20, 1, 1, reaction="none")
    assert table.hp("Ren") == 10


def test_range_is_checked_when_the_action_comes_due_and_the_point_is_spent():
    table = table_of((REN, 2), (ghoul(), 2))
    table.declare("Ghoul", "move", cell=(1, 0))
    table.declare("Ren", "attack")
    table.go()
    table.enter()
    assert say([one.why for one in table.view.offer.objections]) == "Ghoul is out of reach"
    assert table.enter() == "Ren: Attack → Ghoul does not happen"
    assert table.row("Ren").points == (1, 0, 2)


def test_a_full_move_goes_two_cells_and_not_twice_running():
    table = table_of((REN, 2), (ghoul(), 0))
    assert table.offer("Ren", "move").cells == {(1, 0), (3, 0)}
    table.declare("Ren", "full_move", cell=(4, 0))
    table.go()
    table.enter()
    assert table.cell("Ren") == (4, 0)
    for objections in (["No full move in two rounds running"], []):
        table.play(NextRound())
        assert table.objections("Ren", "full_move") == objections


@pytest.mark.parametrize(
    ("cell", "faces", "hps", "ends_in"),
    [(2, [], (7, 12), 2), (4, [70], (7, 12), 2), (4, [71], (12, 7), 4)],
)
def test_cover_comes_after_a_failed_dodge(cell, faces, hps, ends_in):
    table = table_of((AOI, cell), (REN, 2), (ghoul(), 2))
    table.declare("Ghoul", "attack", target="Ren")
    table.declare("Aoi", "cover", target="Ren")
    table.declare("Ren", "dodge")
    table.go()
    table.enter(20, 90, *faces, 3, 2)
    assert ((table.hp("Aoi"), table.hp("Ren")), table.cell("Aoi")[0]) == (hps, ends_in)
    assert table.row("Aoi").points == (1, 0, 2)


@pytest.mark.parametrize(("ren", "face", "target"), [(3, 65, "Aoi"), (3, 66, "Ren"), (2, 65, "Ren")])
def test_a_taunt_draws_the_attack_unless_another_is_in_reach(ren, face, target):
    table = table_of((AOI, 4), (REN, ren), (ghoul(), 2))
    table.declare("Ghoul", "attack", target="Ren")
    table.declare("Aoi", "taunt")
    table.go()
    table.enter(face)
    assert (
        say(table.view.offer.summary) == say(table.row("Ghoul").declared[0].summary) == f"Attack → {target}"
    )


@pytest.mark.parametrize(("face", "fled"), [(40, True), (41, False)])
def test_fleeing_is_resisted_by_the_highest_dex(face, fled):
    table = table_of((hero("Aoi", 12), 2), (thug(dex=9), 0), (ghoul(dex=14), 0))
    assert table.chance("Aoi", "flee") == 40
    table.declare("Aoi", "flee")
    table.go()
    table.enter(face)
    assert ("Aoi" not in [row.id for row in table.view.rows]) == fled


def test_iai_strikes_first_unanswered_and_not_again_until_sheathed():
    table = table_of((hero("Ren", 3, {"iai": 50}, ["katana"]), 2), (thug(), 2), (ghoul(), 2))
    table.declare("Thug", "dodge")
    table.declare("Ghoul", "cover")
    table.declare("Ren", "attack", target="Thug")
    table.go()
    assert table.up == ("Ren", "early")
    table.enter(50, 4)
    assert (table.hp("Thug"), table.asked) == (8, {})
    table.enter()
    assert table.objections("Ren", "attack", iai=True) == ["Iai needs a sheathed sword"]
    table.declare("Ren", "sheathe")
    table.go()
    table.enter()
    table.enter()
    assert table.objections("Ren", "attack", iai=True) == []


def test_a_gun_that_must_be_readied_fires_in_the_normal_phase():
    table = table_of((AOI, 2), (ghoul(), 1))
    table.play(Adjust(fighter="Aoi", key="in_hand", value=""))
    assert table.objections("Aoi", "attack") == [".38 revolver is not in hand"]
    table.declare("Aoi", "ready")
    table.declare("Aoi", "attack")
    table.go()
    assert table.up == ("Aoi", "main")
    table.enter()
    table.enter(40, 4)
    assert table.hp("Ghoul") == 9


@pytest.mark.parametrize(("key", "counts"), [("revolver_38", [2, 4]), ("automatic_9mm", [0, 15])])
def test_reloading_carries_over(key, counts):
    table = table_of((hero("Aoi", 14, weapons=[weapon(key, loaded=0)]), 2), (ghoul(), 0))
    for count in counts:
        table.declare("Aoi", "reload")
        assert table.row("Aoi").points == (0, 2, 2)
        table.go()
        table.enter()
        assert table.sheet("Aoi").weapons[0].cartridges == count
        table.enter()


def strike(foe, faces, answers=None, cell=2, **values):
    table = table_of((REN, cell), (foe, cell))
    table.declare("Ren", "attack", **values)
    table.go()
    table.enter(*faces, **answers or {})
    return table


def test_a_head_butt_pushes_one_cell_and_not_off_the_map():
    table = strike(ghoul(), [9, 3], {"push": "D1"}, weapon="head_butt")
    assert (table.hp("Ghoul"), table.cell("Ghoul")) == (10, (3, 0))
    edge = strike(ghoul(), [9, 3], cell=4, weapon="head_butt")
    assert say(list(edge.asked["push"].options.values())) == "花園"


@pytest.mark.parametrize(("own", "answers", "faces", "hp"), [("2", {}, [], 8), ("", {"head": "1D6"}, [1], 9)])
def test_a_hit_to_the_head(own, answers, faces, hp):
    assert strike(ghoul(head_damage=own), [40, 3, *faces], answers, part="head").hp("Ghoul") == hp


@pytest.mark.parametrize(
    ("answer", "objection"), [("drop", "Baton is not in hand"), ("break", "Baton is broken")]
)
def test_a_hit_to_the_arm(answer, objection):
    table = strike(thug(weapons=["baton"]), [40, 3], {"arm": answer}, part="arm")
    table.enter()
    assert objection in table.objections("Thug", "attack", weapon="baton")


def test_a_hit_to_the_leg():
    table = strike(ghoul(), [40, 3], {"dex_lost": "4", "move_lost": "1"}, part="leg")
    table.enter()
    assert [say(row.initiative) for row in table.view.rows] == ["DEX 10", "DEX 9"]
    assert table.objections("Ghoul", "move") == ["No cell is within the move"]


@pytest.mark.parametrize(
    ("kit", "faces", "hp"), [("none", [50, 2], 7), ("chance", [70, 2], 7), ("healing", [50, 2], 8)]
)
def test_treatment_with_a_kit(kit, faces, hp):
    hurt = replace(REN, hp=5, health=replace(REN.health, untreated_wounds=1))
    table = table_of((AOI, 2), (hurt, 2), (ghoul(), 0))
    table.declare("Aoi", "treat", skill="medicine", kit=kit)
    table.go()
    table.enter(*faces)
    assert table.hp("Ren") == hp


def test_treatment_needs_the_same_cell():
    table = table_of((AOI, 3), (REN, 2))
    table.declare("Aoi", "treat", target="Ren")
    table.go()
    assert say([one.why for one in table.view.offer.objections]) == "Ren is out of reach"


def test_a_readied_spell_is_cast_in_the_pre_emptive_phase():
    table = table_of((AOI, 2), (ghoul(), 0))
    table.declare("Aoi", "cast", readied=True)
    table.go()
    assert table.up == ("Aoi", "early")
    assert "MP 12 → 9" in table.enter()


def test_interference_hinders_the_enemy_s_next_attack():
    table = table_of((hero("Aoi", 14, {"spot_hidden": 70}), 2), (ghoul(), 2))
    table.declare("Ghoul", "attack")
    table.declare("Aoi", "interfere")
    table.go()
    table.enter(50)
    assert say(table.view.offer.chance) == "15%"


def test_a_special_counts_in_a_fight_and_psychology_stays_secret():
    table = table_of((hero("Aoi", 14, {"spot_hidden": 60}), 2), (ghoul(), 0))
    table.declare("Aoi", "skill", skill="spot_hidden")
    table.declare("Aoi", "skill", skill="psychology")
    table.go()
    assert "Special" in table.enter(12)
    assert "[Secret]" in table.enter(12)


@pytest.mark.parametrize(
    ("cell", "declarations"),
    [
        (1, ["Move → 煉獄, Attack → Ren", "Attack → Ghoul, Dodge"]),
        (0, ["Move → 地獄", "Move → 地獄, Attack → Ghoul"]),
    ],
)
def test_enter_declares_with_the_moves_of_the_quicker_in_mind(cell, declarations):
    table = table_of((REN, 2), (ghoul(), cell))
    while table.up[1] == "declare":
        table.enter()
    assert [say([one.summary for one in row.declared]) for row in table.view.rows] == declarations
