"""From the attack roll to the hit points."""

import pytest
from msgspec.structs import replace

from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.coc6.creature import Creature
from takuban.rules.fights.steps import NextRound
from takuban.rules.projection import Projection
from tests.fights import Table, ghoul, grid, hero, thug, weapon

SKILLS = dict.fromkeys(("handgun", "submachine_gun", "shotgun", "katana", "kick", "throw", "large_club"), 60)


def duel(arm, foe=None, rules="coc6", distance=1, **skills):
    """Aoi has a damage bonus of 1D4. The foe has HP 40, so that few wounds call for a shock roll."""
    aoi = hero("Aoi", 14, SKILLS | skills, [arm], {"STR": 14})
    return Table(rules, grid(), (aoi, 0), (foe or replace(ghoul(), hp=40), distance))


@pytest.mark.parametrize(
    ("rules", "arm", "faces", "damage"),
    [
        ("coc6", "katana", [50, 7, 2], 9),
        ("coc6", "katana", [12, 7, 2, 5], 14),
        ("coc6", "bat", [12, 7, 2], 9),
        ("coc6", "rock", [50, 2, 4], 4),
        ("coc6", "katana", [61], 0),
        ("coc6", "pump_12_buckshot", [2, 1, 1, 1, 1], 4),
        ("coc6", "pump_12_slug", [2, 1, 2], 15),
        ("tiantang", "katana", [6, 7, 2], 9),
        ("tiantang", "katana", [5, 7, 2, 5], 14),
    ],
)
def test_damage(rules, arm, faces, damage):
    table = duel(arm, rules=rules)
    table.enter(*faces)
    assert table.hp("Ghoul") == 40 - damage


@pytest.mark.parametrize(
    ("creature", "faces", "damage"),
    [
        ({"armour": 3}, [50, 7, 2], 6),
        ({"armour": 30}, [50, 7, 2], 0),
        ({"takes": {"melee": "half"}, "armour": 1}, [50, 7, 2], 3),
        ({"takes": {"impaling": "minimum"}}, [50, 7, 2], 2),
        ({"takes": {"melee": "none", "impaling": "half"}}, [50, 7, 2], 0),
        ({"takes": {"firearm": "none"}}, [50, 7, 2], 9),
        ({"immune_to_impaling": True}, [12, 7, 2], 9),
    ],
)
def test_creatures_take_less(creature, faces, damage):
    table = duel("katana", replace(ghoul(**creature), hp=40))
    table.enter(*faces)
    assert table.hp("Ghoul") == 40 - damage


@pytest.mark.parametrize(
    ("rules", "skills", "faces", "damage"),
    [
        ("coc6", {"martial_arts": 40}, [40, 4, 2, 1], 7),
        ("coc6", {"martial_arts": 40}, [41, 4, 2], 6),
        ("coc6", {"budo:karate": 40}, [40, 4, 2, 1], 7),
        ("tiantang", {"martial_arts": 40}, [40, 4, 2], 10),
        ("tiantang", {"budo:karate": 40}, [40, 4, 2], 6),
    ],
)
def test_martial_arts(rules, skills, faces, damage):
    table = duel("kick", rules=rules, **skills)
    table.enter(*faces)
    assert table.hp("Ghoul") == 40 - damage


@pytest.mark.parametrize(
    ("rules", "human", "faces", "hp", "out"),
    [
        ("tiantang", True, [35], 8, "Unconscious"),
        ("tiantang", True, [36, 10], 3, None),
        ("tiantang", False, [10], 3, None),
        ("coc6", False, [35], 8, "Unconscious"),
    ],
)
def test_knock_out_of_damage_7_on_hp_10(rules, human, faces, hp, out):
    table = duel("bat", thug(hp=10, creature=Creature(human=human)), rules)
    table.act("Aoi", "attack", [50, 5, 2, *faces], knock_out=True)
    state = table.row("Thug").out
    assert (table.hp("Thug"), state and say(state)) == (hp, out)


def test_only_unarmed_and_blunt_attacks_knock_out():
    table = duel("katana")
    keys = [table.offer("Aoi", "attack", weapon=key).deed.values for key in ("katana", "fist")]
    assert ["knock_out" in values for values in keys] == [False, True]


def test_a_heavy_wound_calls_for_the_shock_roll():
    table = duel("katana", ghoul())
    assert "Shock roll 70: Failure" in table.enter(50, 6, 1, 71)
    assert (table.hp("Ghoul"), table.up) == (6, None)


def test_each_shot_is_rolled_and_counted():
    table = duel("automatic_9mm", distance=10)
    table.act("Aoi", "attack", [30, 4, 70, 50, 5], shots=3)
    assert (table.hp("Ghoul"), table.sheet("Aoi").weapons[0].cartridges) == (31, 12)


def test_only_the_first_hit_of_a_burst_impales():
    table = duel("mp5", distance=10)
    text = table.act("Aoi", "attack", [3, 3, 4, 5, 2, 1], burst=True, shots=5)
    assert "3 of 5 shots hit" in text
    assert (table.hp("Ghoul"), table.sheet("Aoi").weapons[0].cartridges) == (28, 25)


def test_a_revolver_that_malfunctions_only_fires_nothing():
    table = duel("revolver_38")
    assert "alfunction" in table.act("Aoi", "attack", [100], shots=2)
    gun = table.sheet("Aoi").weapons[0]
    assert (gun.cartridges, gun.jammed) == (6, False)


def test_a_jam_takes_its_rounds_and_a_repair_roll():
    table = duel("automatic_9mm", replace(ghoul(), hp=1))
    table.act("Aoi", "attack", [98, 2], waiver="")
    for faces, jammed in (([], True), ([61], True), ([60], False)):
        table.play(NextRound())
        assert "9 mm automatic is jammed" in table.objections("Aoi", "attack")
        table.enter(*faces)
        assert table.sheet("Aoi").weapons[0].jammed == jammed
    assert table.sheet("Aoi").weapons[0].cartridges == 15


def test_a_waived_shot_from_an_empty_gun_leaves_it_at_none():
    table = duel(weapon("revolver_38", loaded=0))
    table.act("Aoi", "attack", [30, 4], waiver="")
    assert (table.hp("Ghoul"), table.sheet("Aoi").weapons[0].cartridges) == (36, 0)


def test_damage_that_is_no_dice_cannot_be_waived():
    offer = duel(weapon("katana", damage="a lot")).offer("Aoi", "attack")
    assert (offer.legal, offer.waivable) == (False, False)


def test_a_target_without_hit_points_has_the_damage_noted():
    table = duel("katana", replace(ghoul(), characteristics={}))
    assert "Damage 9" in table.enter(50, 7, 2)


def test_regeneration_stops_at_the_maximum():
    table = duel("katana", replace(ghoul(regeneration=2), hp=10))
    for hp in (12, 13, 13):
        table.play(NextRound())
        assert table.hp("Ghoul") == hp


def test_an_attack_earns_its_growth_mark():
    table = duel("katana")
    table.enter(50, 7, 2)
    assert [mark.skill for mark in table.sheet("Aoi").growth.marks] == ["katana"]


def for_players(table):
    return as_text(Projection(table.state, None).entry(table.entries[0]), reasons=True)


def test_players_see_the_damage_but_none_of_an_enemy_s_numbers():
    seen = []
    for hp, dodge, armour in ((40, 20, 1), (50, 30, 2)):
        foe = thug(totals={"dodge": dodge}, hp=hp, creature=Creature(armour=armour))
        table = duel("katana", foe, "tiantang")
        assert f"Thug: Dodge {dodge} → Failure" in table.enter(50, 80, 7, 2)
        seen.append(for_players(table))
    assert seen[0] == seen[1]
    assert seen[0].splitlines()[1:3] == ["  50 80 7 2 → Thug: Damage 9 → Hit", "    Thug: Dodge → Failure"]


def test_players_see_their_own_numbers_on_an_enemy_s_card():
    table = duel("katana", ghoul(dex=18), "tiantang")
    table.enter(20, 80, 3, 2)
    assert for_players(table).splitlines() == [
        "Ghoul Claws → Aoi",
        "  20 80 3 2 → Aoi: HP 12 → 7 → Hit",
        "    Aoi: Parry 60 → Failure",
    ]
