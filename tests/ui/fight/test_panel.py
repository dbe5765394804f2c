import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QSpinBox

from takuban.campaign import maps, roster
from takuban.rules.fights.state import fight_of
from takuban.rules.grid import WALL
from takuban.ui.fight.strip import Phases
from tests.fights import ghoul, hero
from tests.pool_support import reincarnator
from tests.ui.driver import click, fill, press, settle, type_text
from tests.ui.fight_driver import Battle
from tests.ui.map_driver import cells, drag, place

GHOULS = ("GhoulA", "GhoulB", "GhoulC")


def lined_up(table, rules="action-points", **options):
    cast = (
        hero("Aoi", 14, {"handgun": 45}, ["revolver_38"]),
        hero("Ren", 10, {"katana": 60}, ["katana"]),
        *(ghoul(name, dex) for name, dex in zip(GHOULS, (13, 12, 11), strict=True)),
    )
    app = table(*cast, rules=rules, **options)
    fight = Battle(app)
    lanes = zip(cast, (3, 2, 2, 2, 2), strict=True)
    maps.place(app.campaign, fight.canvas.map, {one.id: (lane, 0) for one, lane in lanes})
    return fight


@pytest.fixture
def fight(table):
    fight = lined_up(table)
    fight.app.click("fight")
    return fight


def test_a_start_outside_the_allies_cells_is_told_and_can_be_waived(table):
    fight = lined_up(table)
    app = fight.app
    place(app, "Aoi", (0, 0))
    app.click("fight")
    assert "Abyss" in app.notice
    assert fight_of(app.campaign) is None
    app.click("toast_action")
    assert fight.up == "GhoulA"


def test_a_fight_on_lanes_takes_the_brush_out_of_the_hand(table):
    fight = lined_up(table)
    select = fight.app.find("tool_select")
    fight.app.click("tool_zone")
    fight.app.click("fight")
    assert fight.up == "GhoulA"
    assert select.isChecked()


def test_tokens_placed_after_the_start_count(table):
    app = table(hero("Aoi", 5), ghoul(), rules="coc6")
    fight = Battle(app)
    app.click("fight")
    assert fight.panel.control.offer.deed.action == "attack"
    maps.place(app.campaign, fight.canvas.map, {"Aoi": (2, 2), "Ghoul": (6, 2)})
    fight.enter()
    assert cells(app)["Ghoul"] == (3, 2)


def test_a_fight_needs_no_map_but_does_need_fighters(table):
    app = table()
    press("Ctrl+B")
    assert "Nobody is there to fight" in app.notice
    app.window.toast.dismiss()
    roster.add(app.campaign, [hero("Aoi", 14), ghoul()])
    press("Ctrl+B")
    fight = Battle(app)
    fight.enter(30, 2)
    assert app.character("Ghoul").hp == 11


def test_one_declaration_goes_to_several_enemies_and_is_repeated_in_the_next_round(fight):
    app = fight.app
    fight.enter()
    app.click("share")
    assert [fight.declared(name) for name in GHOULS] == [["Attack → Ren"]] * 3
    press("3")
    fight.menu("fight_menu", "finish_all")
    fight.menu("fight_menu", "next_round")
    assert fight.declared("Aoi") == []
    app.click("repeat")
    assert (fight.declared("GhoulA"), fight.up) == (["Attack → Ren"], "GhoulB")
    app.click("repeat_all")
    assert (fight.declared("GhoulC"), fight.declared("Aoi"), fight.up) == (
        ["Attack → Ren"],
        ["Dodge"],
        "Ren",
    )


def test_picked_fighters_declare_together_and_a_cross_takes_one_back(fight):
    fight.pick("GhoulB", "GhoulC")
    fight.aim_and_go((3, 0))
    assert fight.up == "GhoulB, GhoulC"
    fight.aim_and_go("Aoi")
    assert fight.declared("GhoulB") == fight.declared("GhoulC") == ["Move → Garden", "Attack → Aoi"]
    assert (fight.up, fight.declared("GhoulA")) == ("GhoulA", [])
    fight.cross_out("GhoulC", 0)
    assert fight.declared("GhoulC") == ["Attack → Aoi"]
    assert fight.row("GhoulC").points == (0, 1, 2)


def test_the_list_of_actions_gives_costs_and_says_why_not(fight):
    fight.enter()
    menu = fight.open("action")
    listed = {one.objectName(): one.text() for one in menu.actions()}
    menu.close()
    assert listed["move"] == "Move · 1 AP"
    assert listed["flee"].startswith("Flee · 2 AP\t")
    assert "3 AP of 2" in listed["flee"]
    assert list(listed).index("flee") > list(listed).index("skill")


def test_a_click_on_a_friend_chooses_them_and_a_drag_still_moves(fight):
    fight.pick("Aoi")
    fight.aim("GhoulC")
    fight.aim("Ren")
    assert (fight.app.desk.character.name, fight.panel.control.offer.target) == ("Ren", "GhoulC")
    drag(fight.canvas, fight.point("GhoulB"), (1, 0))
    assert (cells(fight.app)["GhoulB"], fight.panel.control.offer.target) == ((1, 0), "GhoulC")
    press("Escape")
    assert fight.up == "GhoulA"


def test_a_modifier_is_typed_and_its_enter_does_not_declare(fight):
    fight.app.click("more_options")
    fill(fight.app.find("parameter_modifier", QSpinBox), "20")
    assert (fight.chance, fight.declared("GhoulA")) == ("50%", [])
    fight.enter()
    assert fight.row("GhoulA").declared[0].deed.values["modifier"] == 20


def test_enter_steps_only_where_it_has_no_other_use(fight):
    app = fight.app
    fill(app.tray.log_filter.words, "")
    app.roll("1D6", 3)
    app.tab("party")
    fill(app.tray.line, "")
    app.tab("map")
    assert fight.declared("GhoulA") == []
    app.choose("Ren")
    fight.enter()
    assert fight.declared("GhoulA") == ["Attack → Ren"]


def test_fighters_come_go_and_are_skipped_in_mid_round(fight):
    app = fight.app
    fight.enter()
    app.click("share")
    fight.menu("fight_menu", "finish_all")
    fight.order_to("GhoulB", "leave")
    app.click("pass")
    assert (fight.up, fight.row("GhoulA").declared[0].progress) == ("GhoulC", "lost")
    fight.order_to("Aoi", "declare_more")
    app.click("waive")
    assert (fight.up, fight.declared("Aoi")) == ("Aoi", ["Attack → GhoulA"])
    fight.order_to("Aoi", "skip_round")
    fight.menu("join", "GhoulB")
    assert (fight.up, fight.phase) == ("GhoulB", "Declarations")
    fight.order_to("GhoulB", "adjust_side", "allies")
    assert fight.row("GhoulB").side == "allies"


def test_a_removed_character_leaves_a_fight_that_goes_on(fight):
    fight.pick("Ren")
    roster.remove(fight.app.campaign, fight.app.character("Ren"))
    assert (fight.up, fight.order()) == ("GhoulA", ["Aoi", *GHOULS])
    fight.enter()
    assert fight.declared("GhoulA") == ["Move → Garden"]


def test_acting_out_of_turn_takes_a_waiver(table):
    fight = lined_up(table, "coc6")
    fight.app.click("fight")
    click(fight.canvas, fight.point("Ren"), Qt.MouseButton.RightButton)
    fight.choose_from_popup("act_now")
    assert "It is not Ren's turn" in fight.warning
    fight.app.load_dice(90)
    fight.app.click("waive")
    assert (fight.up, fight.row("Ren").progress) == ("Aoi", "done")


def test_a_waiver_takes_a_note_and_enter_takes_one_step(table):
    fight = lined_up(table, "coc6")
    fight.app.click("fight")
    click(fight.canvas, fight.point("Ren"), Qt.MouseButton.RightButton)
    fight.choose_from_popup("act_now")
    fight.app.load_dice(90)
    fight.app.click("waiver_note")
    type_text("Ambush")
    press("Return")
    assert (fight.up, fight.row("Ren").progress) == ("Aoi", "done")
    assert sum("Ambush" in card for card in fight.app.cards()) == 1
    assert fight.bar.note.text() == ""


def test_a_narrow_strip_still_has_a_mark_for_every_phase(qapp):
    phases = Phases()
    phases.show_pills(
        [("✓ Declarations", "good"), ("▶ First", "gold"), ("Early", "plain"), ("Main", "plain")]
    )
    phases.resize(100, 20)
    assert [words for words, _ in phases.fitting()] == ["✓", "▶ First", "3", "4"]


def test_the_likeliest_declaration_waits_for_a_quicker_foe_who_is_coming(table):
    fight = lined_up(table)
    maps.place(fight.app.campaign, fight.canvas.map, dict.fromkeys(GHOULS, (1, 0)))
    fight.app.click("fight")
    fight.enter()
    fight.enter()
    fight.app.click("share")
    fight.app.click("pass")
    fight.enter()
    assert fight.declared("GhoulC") == ["Move → Purgatory", "Attack → Ren"]
    assert fight.declared("Ren") == ["Attack → GhoulA"]
    assert sum(card.startswith("GhoulA: declares") for card in fight.app.cards()) == 1


def test_on_a_grid_fighters_close_in_on_free_cells(table):
    app = table(hero("Aoi", 5), ghoul("GhoulA", 13), ghoul("GhoulB", 12), rules="coc6")
    fight = Battle(app)
    maps.place(app.campaign, fight.canvas.map, {"Aoi": (2, 2), "GhoulA": (6, 2), "GhoulB": (7, 2)})
    app.click("fight")
    fight.enter()
    app.click("pass")
    fight.enter()
    assert cells(app)["GhoulA"] == (3, 2)
    assert cells(app)["GhoulB"] in ((3, 1), (3, 3))


def test_a_fighter_waits_behind_a_doorway_that_is_taken(table):
    app = table(hero("Aoi", 5), ghoul("GhoulA", 12), ghoul("GhoulB", 13), rules="coc6")
    fight = Battle(app)
    maps.place(app.campaign, fight.canvas.map, {"Aoi": (2, 2), "GhoulA": (3, 2), "GhoulB": (7, 2)})
    walls = [(1, 1), (2, 1), (3, 1), (1, 2), (1, 3), (2, 3), (3, 3)]
    maps.update(app.campaign, fight.canvas.map.painted("ground", walls, WALL), "walls")
    app.click("fight")
    fight.enter()
    assert cells(app)["GhoulB"] == (4, 2)


def test_the_second_game_fights_with_the_same_panel(table):
    lin = reincarnator("322 222 222", id="Lin", skills={"brawl": 1})
    app = table(lin, reincarnator(id="Zombie", name="Zombie", role="npc"), rules="infinite-horror")
    fight = Battle(app)
    maps.place(app.campaign, fight.canvas.map, {"Lin": (2, 2), "Zombie": (3, 2)})
    app.load_dice(9, 1)
    app.click("fight")
    assert (fight.up, fight.chance) == ("Lin", "2 DP")
    fight.enter(8, 9)
    assert fight.hp("Zombie") == 5


@pytest.mark.parametrize("language", ["en", "ja", "zh_CN", "zh_TW"])
def test_nothing_is_cut_off_and_the_map_keeps_its_size_while_aiming(table, language):
    fight = lined_up(table, language=language)
    fight.app.click("fight")
    size = fight.canvas.size()
    fight.pick("Aoi")
    assert fight.canvas.size() == size
    fight.aim((0, 0))
    fight.app.click("quick_move")
    fight.aim((0, 0))
    assert fight.warning
    settle()
    assert fight.canvas.size() == size
    assert fight.panel.strip.phases.fitting() == fight.panel.strip.phases.pills
    assert fight.app.window.width() == 1366
    for part in (
        *fight.bar.findChildren(QAbstractButton),
        fight.bar.who,
        fight.bar.chance,
        fight.bar.warning,
    ):
        assert not part.isVisible() or part.width() >= part.sizeHint().width()
