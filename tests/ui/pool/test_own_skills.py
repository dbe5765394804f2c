"""The category of a skill that the rules lack."""

from takuban.render.sheet_items import items_of
from tests.pool_support import reincarnator
from tests.ui.driver import fill
from tests.ui.house_rules.editing import choose
from tests.ui.pool.sheets import RULES, bar, from_popup, pick
from tests.ui.sheet.tables import page


def test_an_own_skill_shares_its_categorys_card_points_and_penalty(table):
    app = table(reincarnator(), rules=RULES)
    app.click("add_skill")
    fill(app.find("new_name", within=app.dialog()), "Law", then=None)
    choose(app.find("category", within=app.dialog()), "Mental")
    app.confirm()
    rows = page(app).tabs.page("ranks").rows
    assert rows["custom:Law"].parent() is rows["medicine"].parent()
    assert app.find("left:skills").text() == "Skills 19 (free 5)"
    assert items_of(app.desk.rules, app.desk.character)["categories", "custom:Law"].value == "Mental"
    fill(app.find("rank:custom:Law"), "0")
    pick(app, "intelligence", "custom:Law")
    assert bar(app).odds.text() == "Success 0%"


def test_an_imported_skill_costs_free_points_until_it_is_given_a_category(table):
    app = table(reincarnator(skills={"custom:Law": 2}), rules=RULES)
    assert app.find("left:skills").text() == "Skills 18 (free 3)"
    line = page(app).tabs.page("ranks").rows["custom:Law"]
    line.customContextMenuRequested.emit(line.rect().center())
    from_popup(app, "physical")
    assert app.find("left:skills").text() == "Skills 18 (free 5)"
    app.menu("undo")
    assert app.desk.character.categories == {}
