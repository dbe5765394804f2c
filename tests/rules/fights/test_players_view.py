import pytest
from msgspec.structs import replace

from takuban.render.cards import as_text
from takuban.render.words import say
from takuban.rules.coc6.possessions import Magic
from takuban.rules.fights.arena import Arena
from takuban.rules.fights.steps import Join
from takuban.rules.projection import Projection
from tests.fights import LINE, Table, ghoul, hero, thug


def hide(table, name):
    table.state.put(replace(Arena(table.state).token(name), hidden=True))


def intended(table):
    return {one.character: say(one.intends) for one in Projection(table.state, LINE).turn_order().places}


def test_a_declared_move_does_not_name_a_place_under_fog():
    board = LINE.with_layer("fog", bytes([1, 0, 0, 0, 0]))
    table = Table("action-points", board, (hero("Aoi", 14), 2), (ghoul(), 1))
    table.declare("Ghoul", "move", cell=(0, 0))
    assert say(table.row("Ghoul").declared[0].summary) == "Move → 奈落"
    assert intended(table)["Ghoul"] == "Move"


def test_a_declaration_names_neither_a_hidden_target_nor_an_enemy_s_spell():
    priest = thug("Priest", magic=(Magic(id="wither", name="Wither", kind="spell"),))
    table = Table("action-points", LINE, (hero("Aoi", 14), 2), (ghoul(), 2), (priest, 0))
    hide(table, "Ghoul")
    table.declare("Priest", "cast")
    table.declare("Aoi", "attack", target="Ghoul", waiver="")
    table.declare("Aoi", "dodge", waiver="")
    assert "Wither" in say(table.row("Priest").declared[0].summary)
    assert intended(table) == {"Aoi": "Dodge", "Priest": "Cast a spell"}


@pytest.mark.parametrize("hidden", [False, True])
def test_a_tie_is_rolled_openly_only_with_someone_in_sight(hidden):
    table = Table("coc6", LINE, (hero("Aoi", 13), 2))
    table.state.put(ghoul())
    table.state.put(replace(Arena(table.state).token("Aoi"), id="lurking", character="Ghoul", hidden=hidden))
    table.play(Join(sides={"Ghoul": "enemies"}), (10, 20))
    assert [(entry.secret, len(entry.rolls)) for entry in table.entries if entry.rolls] == [(hidden, 2)]


def test_an_enemy_s_token_shows_that_it_is_down_and_nothing_else():
    table = Table("coc6", LINE, (hero("Aoi", 14), 2), (thug(hp=2), 2), (ghoul(), 1))
    figures = Projection(table.state, LINE).scene().figures
    seen = {one.name: (one.health, say(one.conditions)) for one in figures if one.name != "Aoi"}
    assert seen == {"Thug": (None, "Unconscious"), "Ghoul": (None, "")}


@pytest.mark.parametrize(
    ("face", "hidden", "stays"), [(10, False, False), (90, False, True), (10, True, False)]
)
def test_whoever_flees_leaves_the_map(face, hidden, stays):
    table = Table("action-points", LINE, (hero("Aoi", 14), 2), (ghoul(), 1))
    if hidden:
        hide(table, "Ghoul")
    table.declare("Ghoul", "flee")
    table.go()
    table.enter(face)
    assert (Arena(table.state).token("Ghoul") is not None) == stays


def test_the_keeper_s_card_has_the_chance_of_a_creature_s_own_weapon():
    table = Table("action-points", LINE, (hero("Aoi", 14), 2), (ghoul(), 2))
    table.declare("Ghoul", "attack")
    table.go()
    assert table.enter(90).splitlines()[0] == "Ghoul Claws 30 → Aoi"


def test_an_enemy_s_shock_roll_is_kept_from_the_players():
    table = Table("coc6", LINE, (hero("Aoi", 14, {"katana": 60}, ["katana"]), 2), (thug(), 2))
    assert "Shock roll 60" in table.enter(50, 7, 30)
    seen = as_text(Projection(table.state, LINE).entry(table.entries[0]), reasons=True)
    assert seen.splitlines()[1] == "  50 7 → Thug: Damage 7 → Hit"
    assert "Shock" not in seen
