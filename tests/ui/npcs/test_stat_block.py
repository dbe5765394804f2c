import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QPushButton

from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.investigator import Investigator
from takuban.ui.sheet.coc6.npc.page import StatBlockPage
from takuban.ui.sheet.coc6.page import InvestigatorPage
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.sheet.tables import click_chip, enter, page, pick, right_click, write


def thing(**creature):
    return investigator(name="Thing", role="npc", creature=Creature(**creature))


def test_a_new_npc_gets_the_stat_block_and_is_asked_for_its_name(table):
    app = table(investigator())
    app.click("new_npc")
    type_text("Butler")
    press("Return")
    assert app.character("Butler").role == "npc"
    assert isinstance(page(app), StatBlockPage)
    app.choose("Aoi")
    assert isinstance(page(app), InvestigatorPage)
    app.menu("new_npc")
    assert app.desk.character.role == "npc"


def test_the_full_sheet_is_a_switch_away_and_has_no_audit_or_guide(table):
    app = table(thing())
    app.click("full_sheet")
    full = page(app)
    assert isinstance(full, InvestigatorPage)
    assert not any(part.isVisible() for part in (full.audit, full.guide, full.guide.toggle))
    app.click("full_sheet")
    assert isinstance(page(app), StatBlockPage)
    assert not full.isVisible()


def test_dice_typed_for_a_characteristic_are_rolled_in_secret_and_kept(table):
    app = table(thing())
    app.load_dice(5, 6, 1, 1)
    fill(app.find("STR"), "２ｄ６＋１２")
    assert (app.find("STR").text(), app.find("dice_STR").whole_text) == ("23", "2D6+12")
    assert app.latest().entry.secret
    app.click("roll_afresh")
    assert app.desk.character.characteristics["STR"] == 14
    fill(app.find("STR"), "14")
    assert app.desk.character.creature.characteristic_dice == {}
    for _ in range(3):
        app.menu("undo")
    assert app.desk.character.creature == Creature()


def test_an_empty_npc_rolls_the_rules_own_dice(table):
    app = table(Investigator(name="Passer-by", role="npc"))
    app.load_dice(*[3] * 22)
    app.click("roll_missing")
    assert app.desk.character.characteristics["SIZ"] == 12
    assert app.desk.character.creation_rolls == ()


@pytest.mark.parametrize(
    ("field", "text", "cause"),
    [
        ("STR", "strong", "a number or dice"),
        ("STR", "1D6-3", "runs from -2 to 3"),
        ("STR", "20D100", "runs from 20 to 2000"),
        ("armour", "-1", "from 0 to 999"),
        ("san_cost", "1D6", "as in 0/1D6"),
        ("san_cost", "0/1D6 60", "as in 0/1D6"),
        ("npc_skills", "Listen", "name and its chance"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(table, field, text, cause):
    app = table(thing(san_cost="0/1"))
    before = app.desk.character
    fill(app.find(field), text)
    assert cause in app.notice
    assert app.desk.character == before


def test_one_click_makes_those_ticked_pay_the_san_cost(table):
    app = table(investigator(), investigator(name="Ren"), investigator(name="Away"), thing())
    app.desk.keep("party.ticks", {app.character("Away").id: False})
    app.choose("Thing")
    fill(app.find("san_cost"), "１／１ｄ４", then=None)
    app.load_dice(10, 90, 3)
    app.click("party_san_cost")
    assert [app.character(name).san for name in app.names()] == [59, 57, None, None]
    assert app.character("Thing").creature.san_cost == "1/1D4"


def test_ctrl_z_takes_back_a_san_cost_that_was_just_entered(table):
    app = table(thing(san_cost="0/1"))
    fill(app.find("san_cost"), "1/1D6")
    press("Ctrl+Z")
    assert app.find("san_cost").text() == "0/1"


def test_a_mistyped_san_cost_rolls_nothing(table):
    app = table(investigator(), thing(san_cost="1/1D6"))
    app.choose("Thing")
    fill(app.find("san_cost"), "1/", then=None)
    app.click("party_san_cost")
    assert "as in 0/1D6" in app.notice
    assert app.character("Aoi").san is None


def test_armour_move_traits_and_notes_are_kept_and_logged_in_secret(table):
    app = table(thing())
    fill(app.find("armour"), "3")
    fill(app.find("move"), "8")
    fill(app.find("npc_notes"), "Hates salt", then=None)
    app.click("edit_traits")
    click(app.find("not_human"), app.find("not_human").rect().translated(6, 8).topLeft())
    fill(app.find("attacks_per_round"), "2", then=None)
    fill(app.find("head_damage"), "1d6", then=None)
    press("Down", app.find("takes_firearm"))
    app.confirm()
    assert app.desk.character.creature == Creature(
        human=False, armour=3, move=8, attacks_per_round=2, head_damage="1D6", takes={"firearm": "half"}
    )
    assert app.desk.character.notes == "Hates salt"
    assert "Firearm: Half damage" in [one.text() for one in page(app).findChildren(QLabel) if one.isVisible()]
    assert [one.entry.secret for one in app.campaign.log.newest(3)] == [True] * 3


def test_an_attack_is_typed_in_place_and_rolls_its_chance_and_damage(table):
    app = table(thing())
    app.click("add_attack")
    enter("Claws")
    view = page(app).attacks.view
    write(view, "0", "chance", "45")
    write(view, "0", "damage", "2d4")
    app.load_dice(45, 1, 2, 3)
    click_chip(view, "0", "roll", "attack")
    assert app.latest().entry.rolls[0].success
    click_chip(view, "0", "roll", "damage")
    assert app.latest().entry.rolls[0].value == 6


def test_skills_are_typed_in_a_line_rolled_without_a_mark_and_removed(table):
    app = table(thing())
    fill(app.find("npc_skills"), "聞き耳５０、Hide 10% Smell blood 80")
    chips = [app.find(f"skill_{key}").text() for key in ("listen", "hide", "custom:Smell blood")]
    assert chips == ["Listen 50", "Hide 10", "Smell blood 80"]
    app.load_dice(1)
    app.click("skill_custom:Smell blood")
    assert app.latest().entry.rolls[0].target == 80
    assert app.desk.character.growth.marks == ()
    right_click(app.find("skill_listen"), app.find("skill_listen").rect().center())
    pick(app, "change_skill")
    enter("65")
    assert app.find("skill_listen").text() == "Listen 65"
    right_click(app.find("skill_hide"), app.find("skill_hide").rect().center())
    pick(app, "remove_skill")
    assert list(app.desk.character.skills) == ["listen", "custom:Smell blood"]


def test_a_players_library_has_none_of_it(table):
    app = table(thing(), library=True)
    assert isinstance(page(app), InvestigatorPage)
    for name in ("new_npc", "npc_templates", "save_template"):
        assert not app.window.findChildren(QAction, name)
        assert not any(one.isVisible() for one in app.window.findChildren(QPushButton, name))
