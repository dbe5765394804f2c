"""无限恐怖 from a blank sheet to a knockout, and nothing of the other game along the way."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QMenu,
    QTabWidget,
    QWidget,
)

from takuban.common.facts import LANGUAGES
from takuban.render.words import say, tr
from takuban.rules.pool.sheet import Weapon, Wounds
from tests.pool_support import RULES as RULESET
from tests.pool_support import reincarnator
from tests.ui.driver import click, fill, press, settle
from tests.ui.fight_driver import Battle
from tests.ui.house_rules.editing import choose
from tests.ui.map_driver import cells, place
from tests.ui.party.board import Board
from tests.ui.pool.sheets import RULES, add, bar, derived, dot, from_popup, listing, pick, roll
from tests.ui.sheet.tables import click_chip, page, section


def build_the_passer_by(app):
    app.click("new_character")
    fill(page(app).header.name, "路人甲")
    for key in ("strength", "dexterity", "stamina", "intelligence", "perception", "presence"):
        dot(app, key, 2)
    assert app.find("left:attributes").text() == "属性 3（含自由点3）"
    for key in ("resolve", "manipulation", "composure"):
        dot(app, key, 2)
    assert app.find("left:attributes").text() == "属性 0"
    dot(app, "weaponry", 3)
    assert [derived(app, key) for key in ("hp", "willpower", "initiative", "speed", "defence")] == [
        7,
        4,
        4,
        9,
        2,
    ]
    section(app, "concept")
    choose(app.find("virtue"), "希望")
    choose(app.find("vice"), "骄傲")
    app.activate()
    weapons = listing(app, "equipment", "weapons")
    click_chip(weapons, add(weapons, "消防斧", damage="2"), "attack", "attack")
    from_popup(app, "blade")
    section(app, "ranks")
    app.click("finish_creation")
    assert page(app).audit.text() == "✓ 符合规则"


def roll_added_dice_and_a_chance_die(app):
    pick(app, "strength", "weaponry")
    rolled = roll(app, 10, 7, 8, 2, 2, 10, 3)
    assert (rolled.value, [die.added_by for die in rolled.dice[5:]]) == (3, [0, 5])
    fill(app.find("modifier"), "-5")
    assert bar(app).size_label.text() == "机运骰"
    assert roll(app, 10, 8).value == 2


def spend_and_regain_willpower_across_two_scenes(app):
    for _ in range(3):
        app.click("spend_willpower")
        roll(app, *[2] * 8)
    board, me = Board(app), app.character("路人甲").id
    assert board.text("路人甲", "willpower") == "1"
    app.click(f"{me}/vice")
    assert (board.text("路人甲", "willpower"), app.find(f"{me}/vice").isEnabled()) == ("2", False)
    app.click("new_scene")
    app.click(f"{me}/vice")
    assert board.text("路人甲", "willpower") == "3"
    app.click(f"{me}/virtue")
    app.click("new_scene")
    assert (board.text("路人甲", "willpower"), app.find(f"{me}/virtue").isEnabled()) == ("4", False)
    app.click("new_film")
    assert app.find(f"{me}/virtue").isEnabled()


def fight_to_a_knockout(app):
    app.tab("sheet")
    app.click("new_npc")
    fill(page(app).header.name, "丧尸")
    dot(app, "strength", 3)
    fight = Battle(app)
    place(app, "路人甲", (2, 2))
    place(app, "丧尸", (7, 2))
    app.load_dice(6, 6)
    app.click("fight")
    assert fight.order() == ["路人甲", "丧尸"]
    fight.enter()
    assert cells(app)["路人甲"] == (6, 2)
    assert "6 DP" in fight.chance
    fight.enter(8, 9, 8, 2, 2, 2)
    fight.enter()
    fight.enter(8)
    fight.enter()
    fight.enter()
    assert fight.hp("丧尸") == 3
    fight.enter(8, 9, 10, 2, 2, 2, 8)
    assert (app.character("丧尸").wounds, say(fight.row("丧尸").out)) == (Wounds(0, 5, 1), "昏迷")
    press("Ctrl+Z")
    assert fight.hp("丧尸") == 3


def test_from_a_blank_sheet_to_a_knockout(table):
    app = table(rules=RULES, language="zh_CN")
    build_the_passer_by(app)
    roll_added_dice_and_a_chance_die(app)
    spend_and_regain_willpower_across_two_scenes(app)
    fight_to_a_knockout(app)


OTHER_GAME = re.compile(
    r"(?<![A-Za-z])(SAN|KP|CoC6?|CCB?|MP|[Kk]eeper|[Ii]nvestigators?|[Ss]anity|[Ii]nsan\w+|Cthulhu)(?![A-Za-z])"
    r"|[Ss]cenario|シナリオ|模组|结团|劇本"
    r"|正気|理智|探索者|调查员|調查員|キーパー|守秘人|発狂|疯狂|發狂|克苏鲁|克蘇魯|クトゥルフ"
)
# These, and the demos, are about the app, which plays both games.
NOT_OF_THE_CAMPAIGN = {"about", "new_campaign", "quit", "close_campaign", "player_screen"}
_PROPERTIES = ("text", "toolTip", "placeholderText", "accessibleName", "windowTitle", "title", "plainText")


def texts_in(root):
    actions = (one for one in root.findChildren(QAction) if not one.objectName().startswith("demo_"))
    for part in (root, *root.findChildren(QWidget), *actions):
        yield from (str(part.property(name) or "") for name in _PROPERTIES)
        if isinstance(part, QTabWidget):
            yield from map(part.tabText, range(part.count()))
        elif isinstance(part, QComboBox | QAbstractItemView) and part.model():
            yield from _cells_of(part.model())


def _cells_of(model):
    columns = 1 if model.inherits("QAbstractListModel") else model.columnCount()
    for column in range(columns):
        yield str(model.headerData(column, Qt.Orientation.Horizontal))
        for row in range(model.rowCount()):
            for role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
                yield str(model.index(row, column).data(role))


def walk_tabs(root):
    for tabs in [one for one in root.findChildren(QTabWidget) if one.isVisible()][:1]:
        for index in range(tabs.count()):
            if tabs.tabBar().isVisible():
                click(tabs.tabBar(), tabs.tabBar().tabRect(index).center())
            walk_tabs(tabs.widget(index))


def texts_of_dialogs(app):
    for action in app.window.menuBar().findChildren(QAction):
        if (
            action.text().endswith("…")
            and action.isEnabled()
            and action.objectName() not in NOT_OF_THE_CAMPAIGN
        ):
            action.trigger()
            settle()
            for dialog in (
                one for one in QApplication.topLevelWidgets() if isinstance(one, QDialog) and one.isVisible()
            ):
                if not isinstance(dialog, QFileDialog):
                    yield from texts_in(dialog)
                dialog.close()
            app.activate()


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_of_call_of_cthulhu_shows(table, language):
    lin = reincarnator(skills={"brawl": 2}, weapons=(Weapon(name="Axe"),), wounds=Wounds(3, 3, 1))
    app = table(lin, reincarnator(name="Wu", role="npc"), rules=RULES, language=language)
    app.roll("Strength+Brawl>=2")
    app.tab("party")
    for _ in range(2):
        app.click("new_film")
    for name in ("Wu", "Lin"):
        app.choose(name)
        walk_tabs(app.window)
    app.tab("map")
    app.click("fight")
    for menu in app.window.findChildren(QMenu):
        menu.aboutToShow.emit()
        menu.aboutToHide.emit()
    settings = [tr(text) for one in RULESET.engine.settings.values() for text in (one.label, one.help)]
    texts = {*texts_in(app.window), *texts_of_dialogs(app), *settings}
    assert {tr("New scene"), tr("Finish creation"), tr("Type here to add a feat")} <= texts
    assert [text for text in texts if OTHER_GAME.search(text)] == []
    assert [text for text in texts_in(app.tab("sheet")) if "%" in text] == []
