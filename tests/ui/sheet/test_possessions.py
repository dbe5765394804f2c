from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from takuban.common.facts import Names
from takuban.rules.coc6.possessions import Belonging, Money, Weapon
from takuban.rules.coc6.weapon_settings import WEAPONS
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.sheet.tables import click_cell, click_chip, enter, pick, row_menu, section, shown, write

PISTOL = Weapon(
    id="w", name=Names("Pistol", "拳銃"), skill="handgun", damage="1D10", bonus="none", capacity=2
)


def test_a_weapon_is_added_from_the_rules_table(table):
    app = table(investigator())
    view = section(app, "weapons").view
    key, listed = next(one for one in app.desk.rules[WEAPONS].items() if one[1].kind == "firearm")
    app.click("add_weapon")
    menu = QApplication.activePopupWidget()
    click(menu, menu.actionGeometry(menu.findChild(QAction, "firearm")).center())
    app.qtbot.waitUntil(lambda: QApplication.activePopupWidget() is not menu)
    pick(app, key)
    assert shown(view, "0", "name") == listed.name.en
    assert app.cards()[-1].endswith(f"{listed.name.en} added")


def test_a_gun_attacks_with_the_trays_modifier_runs_empty_and_reloads(table):
    app = table(investigator({"handgun": 45}, weapons=(PISTOL,)))
    view = section(app, "weapons").view
    app.load_dice(30, 60, 7)
    app.desk.switch(modifier=10)
    targets = []
    for _ in range(2):
        click_chip(view, "0", "roll", "attack")
        targets.append(app.latest().entry.rolls[0].target)
    assert targets == [55, 45]
    click_chip(view, "0", "roll", "attack")
    assert (shown(view, "0", "loaded"), app.notice) == ("0/2", "Pistol is empty. Reload it first.")
    click_chip(view, "0", "roll", "damage")
    assert app.latest().entry.rolls[0].value == 7
    click_chip(view, "0", "notes", "reload")
    assert app.cards()[-1].endswith("Ammo in Pistol 0 → 2")
    press("Ctrl+Z")
    assert shown(view, "0", "loaded") == "0/2"


def test_a_weapon_of_ones_own_is_checked_added_edited_and_removed(table):
    app = table(investigator())
    view = section(app, "weapons").view
    app.click("add_weapon")
    pick(app, "own_weapon")
    fill(app.find("weapon_name"), "Poker", then=None)
    fill(app.find("weapon_damage"), "lots", then=None)
    app.click("confirm")
    assert "“LOTS”, cannot be rolled" in app.dialog().error.text()
    fill(app.find("weapon_damage"), "１ｄ８", then=None)
    type_text("Kick", app.find("weapon_skill"))
    app.confirm()
    assert [shown(view, "0", column) for column in ("skill", "chance", "damage")] == ["Kick", "25", "1D8+DB"]
    write(view, "0", "chance", "60")
    assert app.desk.character.weapons[0].chance == 60
    click_chip(view, "0", "edit", "edit")
    app.click("remove_weapon")
    assert app.desk.character.weapons == ()


def test_an_untouched_dialog_changes_nothing_and_a_jam_clears_with_a_click(table):
    odd = Weapon(id="w", name=PISTOL.name, skill="lost:x", damage="see the book", jammed=True, chance=30)
    app = table(investigator(weapons=(odd,)), language="ja")
    view = section(app, "weapons").view
    click_chip(view, "0", "edit", "edit")
    app.confirm()
    assert app.desk.character.weapons == (odd,)
    click_chip(view, "0", "notes", "mend")
    assert not app.desk.character.weapons[0].jammed


def test_belongings_are_typed_one_after_another(table):
    app = table(investigator())
    things = section(app, "belongings")
    click_cell(things.view, "0", "name")
    enter("Rope", "懐中電灯", "Map")
    write(things.view, "0", "count", "3")
    assert app.cards()[-1].endswith("Rope 1 → 3")
    row_menu(app, things.view, "1", "move_row_up")
    click_chip(things.view, "2", "remove", "remove")
    assert app.desk.character.belongings == (Belonging(name="懐中電灯"), Belonging(name="Rope", count=3))
    write(things.money, "money", "cash", "$40")
    assert app.desk.character.money == Money(cash="$40")
    assert app.cards()[-1].endswith("Cash — → $40")


def test_a_spell_is_written_in_and_cast_with_a_click(table):
    app = table(investigator())
    view = section(app, "magic").view
    app.click("add_spell")
    for text in ("Ward", "3", "1d3"):
        type_text(text)
        press("Tab")
    app.load_dice(2)
    click_chip(view, "0", "roll", "use")
    assert [app.find(key).text() for key in ("mp", "san")] == ["9", "58"]
    write(view, "0", "mp", "plenty")
    assert app.notice == "The cost “PLENTY” must be dice or a number, such as 1D6."
    assert shown(view, "0", "mp") == "3"


def test_a_tome_teaches_once(table):
    app = table(investigator())
    view = section(app, "magic").view
    app.click("add_tome")
    enter("Diary")
    write(view, "0", "mythos", "4")
    for _ in range(2):
        click_chip(view, "0", "roll", "use")
    assert app.desk.character.skills["cthulhu_mythos"].growth == 4
    click_chip(view, "0", "notes", "unread")
    assert not app.desk.character.magic[0].read


def test_damage_impales_by_itself_after_a_special_and_only_then(table):
    spear = Weapon(id="w", name=Names("Spear"), chance=50, damage="1D6", bonus="none", impales=True)
    app = table(investigator(weapons=(spear,)))
    view = section(app, "weapons").view

    def roll(action, *faces):
        app.load_dice(*faces)
        click_chip(view, "0", "roll", action)
        return app.latest().entry.rolls[0].value

    roll("attack", 10)
    assert [roll("damage", 2, 3), roll("damage", 4, 5)] == [5, 4]
    roll("attack", 11)
    assert roll("damage", 2, 3) == 2
    roll("attack", 10)
    press("Ctrl+Z")
    assert roll("damage", 1, 3) == 1


def test_a_weapons_other_skills_are_changed_and_the_best_is_used(table):
    gun = Weapon(id="w", name=PISTOL.name, skill="handgun", other_skills=("lost:x",), damage="1D6")
    app = table(investigator({"handgun": 45, "rifle": 70}, weapons=(gun,)))
    view = section(app, "weapons").view
    click_chip(view, "0", "edit", "edit")
    app.click("drop:lost:x")
    picker = app.find("weapon_other_skills")
    picker.showPopup()
    picker.view().setCurrentIndex(picker.model().index(picker.findData("rifle"), 0))
    press("Return", picker.view())
    app.confirm()
    assert (app.desk.character.weapons[0].other_skills, shown(view, "0", "chance")) == (("rifle",), "70")
