"""The chance of an attack, and what it reaches."""

import pytest

from takuban.render.words import say
from takuban.rules.coc6.aid.influence import influenced
from takuban.rules.fights.steps import Adjust
from tests.fights import LINE, Table, ghoul, grid, hero, thug, weapon, with_settings

SKILLS = dict.fromkeys(("handgun", "submachine_gun", "rifle", "shotgun"), 45)


def facing(rules, board, arm, distance):
    return Table(rules, board, (hero("Aoi", 14, SKILLS, [arm]), 0), (ghoul(), distance))


@pytest.mark.parametrize(
    ("arm", "cells", "values", "chance"),
    [
        ("revolver_38", 1, {"part": "head"}, 25),
        ("revolver_38", 1, {"part": "arm"}, 30),
        ("revolver_38", 0, {}, 90),
        ("revolver_38", 0, {"part": "head"}, 50),
        ("mp5", 0, {"burst": True, "shots": 10}, 90),
        ("mp5", 0, {"burst": True, "shots": 10, "part": "leg"}, 70),
        ("mp5", 2, {"burst": True, "shots": 3}, 60),
        ("mp5", 2, {"burst": True, "shots": 20}, 90),
        ("fist", 0, {"part": "head"}, 30),
        ("revolver_38", 2, {"modifier": -10}, 35),
    ],
)
def test_chance_with_action_points(arm, cells, values, chance):
    assert facing("action-points", LINE, arm, cells).chance("Aoi", **values) == chance


@pytest.mark.parametrize(
    ("arm", "metres", "values", "chance"),
    [
        ("revolver_38", 4, {}, 90),
        ("revolver_38", 5, {}, 45),
        ("revolver_38", 15, {}, 45),
        ("revolver_38", 16, {}, 22),
        ("revolver_38", 45, {}, 11),
        ("revolver_38", 60, {}, 5),
        ("pump_12_buckshot", 50, {}, 45),
        ("mp5", 9, {"burst": True, "shots": 20}, 90),
        ("mp5", 1, {"burst": True, "shots": 2, "modifier": -20}, 90),
    ],
)
def test_chance_in_metres(arm, metres, values, chance):
    table = facing("coc6", grid(), arm, metres)
    assert table.chance("Aoi", **values) == chance
    assert table.offer("Aoi", "attack", **values).legal


def test_the_chance_comes_with_its_reasons_and_help_counts_after_doubling():
    table = facing("action-points", LINE, "revolver_38", 0)
    table.state.put(influenced(table.sheet("Aoi"), 15, "Ren"))
    offer = table.offer("Aoi", "attack", part="head")
    assert say(offer.chance) == "65%"
    assert say(offer.reasons) == (
        "Handgun 45 × Point-blank 2 − Head 40 + Help 15, Same cell, Damage 1D10, Can impale"
    )


@pytest.mark.parametrize(
    ("arm", "reach"),
    [
        (weapon("katana"), 0),
        (weapon("whip"), 0),
        (weapon("rock"), 3),
        (weapon("revolver_38", range=3), 0),
        (weapon("automatic_22"), 1),
        (weapon("revolver_38"), 2),
        (weapon("automatic_9mm"), 2),
        (weapon("magnum_44"), 3),
        (weapon("revolver_38", range=31), 4),
        (weapon("double_20"), 4),
    ],
)
def test_reach_in_cells(arm, reach):
    offers = [facing("action-points", LINE, arm, cells).offer("Aoi", "attack") for cells in range(5)]
    assert [offer.targets for offer in offers] == [("Ghoul",)] * (reach + 1) + [()] * (4 - reach)
    assert offers[0].cells == {(column, 0) for column in range(reach + 1)}


@pytest.mark.parametrize(
    ("arm", "reach"), [("katana", 1), ("whip", 3), ("rock", 20), ("revolver_38", 60), ("double_20", 50)]
)
def test_reach_in_metres(arm, reach):
    assert facing("coc6", grid(), arm, reach).objections("Aoi", "attack") == []
    assert facing("coc6", grid(), arm, reach + 1).objections("Aoi", "attack") == ["Ghoul is out of reach"]


@pytest.mark.parametrize(
    ("rules", "board", "distances"), [("action-points", LINE, (1, 2, 3)), ("coc6", grid(), (10, 20, 21))]
)
def test_shot_has_three_bands(rules, board, distances):
    offers = [facing(rules, board, "pump_12_buckshot", one).offer("Aoi", "attack") for one in distances]
    assert [say(offer.reasons[-1]) for offer in offers] == ["Damage 4D6", "Damage 2D6", "Damage 1D6"]


@pytest.mark.parametrize(("steps", "targets"), [(1, ("Ghoul",)), (2, ())])
def test_a_diagonal_on_a_grid(steps, targets):
    rules = with_settings("action-points", {"map.diagonal_steps": steps})
    assert facing(rules, grid(), "revolver_38", (2, 2)).offer("Aoi", "attack").targets == targets


def test_a_wall_in_the_line_of_fire_can_be_waived():
    table = facing("coc6", grid([(3, 0)]), "revolver_38", 6)
    assert table.objections("Aoi", "attack") == ["A wall is in the way"]
    text = table.act("Aoi", "attack", [30, 4], waiver="through the window")
    assert text.startswith("Waived: A wall is in the way: through the window")
    assert table.hp("Ghoul") == 9


def test_without_a_token_everything_is_in_reach():
    table = facing("coc6", grid(), "revolver_38", None)
    assert (table.chance("Aoi"), table.chance("Aoi", point_blank=True)) == (45, 90)
    assert table.offer("Aoi", "attack", weapon="fist").targets == ("Ghoul",)


def test_a_head_butt_doubles_for_both_in_a_grapple():
    table = Table("action-points", LINE, (hero("Aoi", 14), 2), (hero("Ren", 9, role="npc"), 2))
    assert table.chance("Aoi", weapon="head_butt") == 10
    table.play(Adjust(fighter="Ren", key="held_by", value="Aoi"))
    assert [table.chance(name, weapon="head_butt") for name in ("Aoi", "Ren")] == [20, 20]


def test_a_declaration_says_how_the_attack_is_made():
    table = Table("action-points", LINE, (hero("Aoi", 14), 2), (thug(), 2))
    offer = table.offer("Aoi", "attack", knock_out=True, part="head")
    assert say(offer.summary) == "Attack (Knock-out, Head) → Thug"
