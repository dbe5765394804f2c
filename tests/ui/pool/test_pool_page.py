import pytest
from PySide6.QtWidgets import QAbstractButton, QScrollArea, QWidget

from takuban.common.facts import LANGUAGES
from takuban.rules.built_in_npcs import built_in_templates
from takuban.rules.npcs import as_template
from takuban.rules.pool.ledger import balance
from takuban.rules.pool.sheet import Build, Energy, LedgerLine, Modifier, Trait, Weapon, Wounds
from takuban.rules.scenarios import scenarios_of
from tests.exchange.support import read, written
from tests.pool_support import RULES as RULESET
from tests.pool_support import changed, reincarnator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.house_rules.editing import choose
from tests.ui.party.board import Board
from tests.ui.pool.sheets import RULES, add, bar, derived, dot, from_popup, listing, pick, roll
from tests.ui.sheet.tables import click_chip, enter, page, right_click, section, shown, write


@pytest.fixture
def app(table):
    return table(reincarnator(skills={"firearms": 3}), reincarnator(name="Wu"), rules=RULES)


def test_specialty_willpower_and_again_are_a_click_each_and_the_odds_come_first(app):
    pick(app, "dexterity", "firearms")
    for _ in range(3):
        app.click("harder")
    assert (bar(app).size_label.text(), bar(app).odds.text()) == ("5 DP", "Success 22.5%")
    for name in ("specialty", "spend_willpower", "nine_again", "eight_again"):
        app.click(name)
    rolled = roll(app, 8, *[2] * 8, 8, 2)
    assert (rolled.value, rolled.success, app.desk.character.willpower_spent) == (2, False, 1)
    assert bar(app).size_label.text() == "6 DP"
    pick(app, "resolve", "composure")
    assert bar(app).working.whole_text == "Resolve 2 + Composure 2"
    press("Ctrl+Z")
    assert app.desk.character.willpower_spent == 0


def test_an_untrained_skill_is_told_before_the_roll(app):
    pick(app, "intelligence", "medicine")
    assert "Medicine is untrained: the check fails" in bar(app).working.whole_text
    assert roll(app).success is False


def test_an_opposed_check_takes_real_dice_from_both(app):
    pick(app, "dexterity", "firearms")
    choose(app.find("opponent"), "vs Wu")
    choose(app.find("opposing_skill"), "Composure 2")
    app.activate()
    app.click("real_dice")
    app.click("roll_pool")
    app.answer("8 9 1 1", "8 9 1 1 1")
    rolled = app.latest().entry.rolls[0]
    assert (rolled.target, rolled.success) == (2, True)


def test_the_opponent_answers_with_the_same_pool_and_can_add_a_specialty_and_willpower(app):
    pick(app, "dexterity", "composure")
    choose(app.find("opponent"), "vs Wu")
    app.activate()
    for name in ("opposing_specialty", "opposing_spend_willpower"):
        app.click(name)
    rolled = roll(app, *[8] * (4 + 1 + 3), *[8] * 4)
    assert (rolled.target, rolled.success) == (8, False)
    assert [app.character(name).willpower_spent for name in ("Lin", "Wu")] == [0, 1]
    assert not app.find("opposing_spend_willpower").isChecked()


def test_a_skill_of_ones_own_is_added_and_rolled(app):
    app.click("add_skill")
    fill(app.find("new_name", within=app.dialog()), "枪械", then=None)
    app.click("confirm", app.dialog())
    assert app.desk.character.skills.keys() == {"firearms"}
    fill(app.find("new_name", within=app.dialog()), "Gambling", then=None)
    app.confirm()
    pick(app, "composure", "custom:Gambling")
    assert roll(app, 8, 8, 8).value == 3


def test_st_sets_ranks_and_derived_values_and_writes_the_ledger(app):
    app.roll(".st 力量4 枪械+1 防御5 xp+10 奖励点500 D级支线2")
    sheet = app.character("Lin")
    assert (sheet.attributes["strength"], sheet.skills["firearms"], derived(app, "defence")) == (4, 4, 5)
    assert balance(sheet) == LedgerLine(id="", xp=10, points=500, plots={"D": 2})
    app.roll(".st 防御2")
    assert app.character("Lin").stated == {}


def test_an_imported_st_brings_its_balance(app):
    app.roll(".st 詹岚-力量1 敏捷2 学识3 xp10 奖励点1000 支线D1")
    sheet = app.character("詹岚")
    assert (sheet.skills, sheet.notes) == ({"academics": 3}, "")
    assert balance(sheet) == LedgerLine(id="", xp=10, points=1000, plots={"D": 1})


def test_a_new_weapon_starts_as_the_best_skills(app):
    add(listing(app, "equipment", "weapons"), "Pistol")
    assert app.desk.character.weapons[-1].attack == "firearm"


@pytest.mark.parametrize(("language", "spelling"), [("zh_CN", "枪械"), ("zh_TW", "槍械")])
def test_a_slip_is_mended_in_the_readers_own_script(app, language, spelling):
    app.window.choose_language(language)
    app.activate()
    app.roll("敏捷+抢械")
    assert spelling in app.tray.line.error.text()
    press("Tab")
    assert app.tray.line.text() == f"敏捷+{spelling}"


def test_the_trays_buttons_build_a_pool(app):
    for name in ("pool_die", "again_9", "pool_die", "again_8"):
        app.click(name)
    assert app.tray.line.text() == ".ww2a8"


def test_a_saved_pool_rolls_from_the_sheet(app):
    pick(app, "dexterity", "firearms")
    app.click("save_pool")
    pools = listing(app, "talents", "pinned_rolls")
    add(pools, "1D6")
    assert "not a dice pool" in app.notice
    assert shown(pools, "0", "dice") == "5"
    click_chip(pools, "0", "roll", "roll")
    assert app.latest().entry.command == "Dexterity+Firearms"


def test_a_sub_skill_with_a_specialty_is_rolled_and_removed(app):
    app.click("add:craft")
    fill(app.find("new_name", within=app.dialog()), "打铁", then=None)
    app.confirm()
    row = app.find("pick:craft:打铁").parent()
    right_click(row, row.rect().center())
    from_popup(app, "add_specialty")
    fill(app.find("new_name", within=app.dialog()), "Blades", then=None)
    app.confirm()
    app.roll("智力+手艺:打铁+Blades", 8, 8, 8, 8)
    assert app.latest().entry.rolls[0].value == 4
    pick(app, "craft:打铁")
    right_click(row, row.rect().center())
    from_popup(app, "remove_skill")
    assert (app.desk.character.specialties, bar(app).picks) == ((), [])


def test_a_finding_is_marked_at_its_row_and_can_be_waived(app):
    dot(app, "brawl", 4)
    assert "Brawl is 4 at creation" in app.find("pick:brawl").parent().toolTip()
    app.click("audit")
    app.click("waive:creation.skill_top:rank:brawl")
    fill(app.find("waiver_note"), "A boxer")
    assert page(app).audit.text() == "✓ Meets the rules · 1 waived"


def test_growth_is_logged_once_creation_is_finished(app):
    dot(app, "brawl", 1)
    assert app.cards() == []
    app.click("finish_creation")
    fill(app.find("rank:strength"), "7")
    assert (app.cards()[-1], page(app).audit.text()) == ("Lin: Strength 2 → 7", "✓ Meets the rules")
    app.click("reopen")
    assert "against the rules" in page(app).audit.text()


def test_a_power_carries_a_modifier_and_pays_for_it(app):
    add(listing(app, "talents", "energies"), "Qi", maximum="3")
    powers = listing(app, "talents", "powers")
    click_chip(powers, add(powers, "Light step", cost="2"), "modifiers", "carry")
    from_popup(app, "speed")
    enter("x2")
    assert derived(app, "speed") == 18
    assert shown(section(app, "modifiers").working.view, "speed", "working").endswith("Size 5) × 2")
    click_chip(listing(app, "modifiers", "modifiers"), "0", "switch", "switch")
    assert derived(app, "speed") == 9
    click_chip(listing(app, "talents", "powers"), "0", "use", "use")
    assert (derived(app, "speed"), app.cards()[-1]) == (18, "Lin: uses Light step (Qi 3 → 1)")
    click_chip(powers, "0", "use", "use")
    assert "only 1 is left" in app.notice
    click_chip(powers, "0", "remove", "remove")
    assert app.desk.character.modifiers == ()


def test_equipment_is_paid_from_the_ledger_at_its_modified_price(table):
    app = table(reincarnator(modifiers=(Modifier(target="price", percent=50),)), rules=RULES)
    add(listing(app, "ledger", "ledger"), "First film", xp="5", points="1000", plots="D")
    items = listing(app, "equipment", "items")
    click_chip(items, add(items, "Spray", count="2", price="51"), "pay", "pay")
    assert section(app, "ledger").panels["ledger"].remark.text() == "XP 5 · Reward points 950 · Side plots 1D"


def test_boxes_take_damage_and_heal_by_clicks(table):
    app = table(reincarnator(wounds=Wounds(6)), rules=RULES)
    app.click("hurt_aggravated")
    app.click("treat")
    app.click("hold_on")
    assert app.cards()[0] == "Lin: 1 Aggravated (0 intact · 6B 1A, Unconscious, Bleeding out)"
    boxes = app.find("boxes")
    click(boxes, boxes.place_of(0).center().toPoint())
    assert (app.desk.character.wounds, app.desk.character.willpower_spent) == (Wounds(6), 1)


def test_the_party_takes_damage_by_kind_and_rolls_together(app):
    board = Board(app)
    board.order("party_damage", "2B 1L")
    board.edit("Wu", "aggravated", "+2")
    board.edit("Wu", "bashing", "-1")
    board.edit("Lin", "hp", "-1b")
    assert [app.character(name).wounds for name in ("Lin", "Wu")] == [Wounds(3, 1), Wounds(1, 1, 2)]
    board.order("party_check", "Resolve")
    assert [card.split()[0] for card in app.cards()[-2:]] == ["Lin", "Wu"]


def test_a_new_film_is_one_undo_step(app):
    app.tab("party")
    for name in ("new_film", "new_scene", "new_film"):
        app.click(name)
    assert app.find("scene").whole_text == "Film 2 · Scene 1"
    press("Ctrl+Z")
    assert app.find("scene").whole_text == "Film 1 · Scene 2"
    assert [one.stage for one in scenarios_of(app.campaign)] == ["playing"]


def test_traits_take_the_place_of_virtue_and_vice(table):
    sheet = reincarnator(willpower_spent=4, traits=(Trait(id="t", name="Proud"),), founding=Build())
    app = table(sheet, rules=changed({"willpower.restored_by": "traits"}))
    write(listing(app, "concept", "traits"), "0", "score", "2")
    board = Board(app)
    app.click(f"{sheet.id}/t")
    assert board.text("Lin", "willpower") == "2"


def test_an_npc_has_a_short_form_whose_numbers_can_be_typed(table):
    app = table(reincarnator(role="npc", skills={"brawl": 2}), rules=RULES)
    rows = page(app).tabs.page("ranks").rows
    assert (rows["brawl"].isVisible(), rows["drive"].isVisible()) == (True, False)
    app.click("untrained")
    dot(app, "drive", 1)
    fill(app.find("derived:hp"), "30")
    assert page(app).header.gauges["hp"].field.text() == "30"
    fill(app.find("derived:hp"), "")
    assert (derived(app, "hp"), app.cards()) == (7, [])
    app.click("full_sheet")
    assert "ledger" in page(app).tabs.keys


def test_a_template_is_whole_and_the_built_in_ones_load():
    worn = reincarnator(wounds=Wounds(1, 1, 1), willpower_spent=2, energies=(Energy(maximum=3, spent=2),))
    kept = as_template(RULESET, worn)
    assert (kept.wounds.total, kept.willpower_spent, kept.energies[0].left) == (0, 0, 3)
    assert [len(RULESET.engine.stat_lines(RULESET, one)) for one in built_in_templates(RULESET, "ja")] == [
        4
    ] * 3


def test_the_referees_field_stays_out_of_libraries_and_exports(table):
    app = table(reincarnator(), rules=RULES)
    section(app, "concept")
    app.find("secrets").setFocus()
    type_text("A traitor")
    section(app, "ranks")
    sheet = app.desk.character
    assert sheet.secrets == "A traitor"
    assert not any(b"traitor" in written(target, sheet, RULESET) for target in ("text", "ccfolia"))
    library = table(sheet, rules=RULES, library=True)
    assert not section(library, "concept").findChild(QWidget, "secrets").isVisible()


@pytest.mark.parametrize("target", ["st", "ccfolia", "udonarium", "takuban"])
def test_the_numbers_survive_an_export(target):
    sheet = reincarnator("314 114 112", skills={"craft:打铁": 2}, wounds=Wounds(0, 2), willpower_spent=1)
    back = read(written(target, sheet, RULESET, "zh_CN"), RULESET).character
    assert RULESET.engine.summary(RULESET, back) == RULESET.engine.summary(RULESET, sheet)
    assert back.stated == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_tab_is_cut_off(table, language):
    app = table(
        reincarnator(weapons=(Weapon(name="Axe"),), wounds=Wounds(3, 3, 1)), rules=RULES, language=language
    )
    for key in page(app).tabs.keys:
        shown_section = section(app, key)
        areas = [*page(app).findChildren(QScrollArea), *(one.view for one in shown_section.panels.values())]
        assert [one for one in areas if one.isVisible() and one.horizontalScrollBar().maximum()] == []
        buttons = [one for one in page(app).findChildren(QAbstractButton) if one.isVisible() and one.text()]
        assert [
            one.text() for one in buttons if one.width() < one.sizeHint().width() or "…" in one.text()
        ] == []
