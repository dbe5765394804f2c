import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPushButton

from takuban.campaign import auditing
from takuban.campaign.campaign import Campaign
from takuban.campaign.demos import fresh_demo
from takuban.campaign.folder import DataFolder
from takuban.campaign.maps import maps_of
from takuban.campaign.rolling import Rolling
from takuban.common.facts import LANGUAGES
from takuban.dice.source import generator
from takuban.rules.cast import roster_of
from takuban.rules.grid import WALL
from takuban.rules.links import LinkFinder
from takuban.rules.notes import notes_of
from takuban.rules.scene import tokens_on
from takuban.rules.tray import TrayCommand
from takuban.rules.waivers import Review
from takuban.ui.demos import DEMOS
from tests.ui.driver import click, press

RULESETS = [demo.ruleset for demo in DEMOS]


def links_of(campaign):
    return LinkFinder(campaign.rules).links(notes_of(campaign)[0].text)


def click_link(app, link):
    field = app.find("note_text")
    cursor = QTextCursor(field.document())
    cursor.setPosition(link.start + 1)
    click(field.viewport(), field.cursorRect(cursor).center() + QPoint(1, 0))


def demo_files(app):
    return sorted(path.stem for path in app.window.folder.campaigns.glob("*.takuban"))


@pytest.mark.parametrize(
    ("language", "ruleset"), [("zh_TW", "tiantang"), ("ja", "action-points"), ("zh_CN", "infinite-horror")]
)
def test_the_first_roll_is_two_clicks_from_the_first_start_and_every_link_rolls(launch, language, ruleset):
    app = launch(language=language)
    click(app.window.centralWidget().findChildren(QPushButton)[0])
    assert app.campaign.rules.stored.ancestor == ruleset
    assert app.cards() == []
    app.desk.rolling.generate = generator(4)
    for link in links_of(app.campaign):
        before = len(app.cards())
        click_link(app, link)
        assert len(app.cards()) > before, link.command
        assert app.notice is None
    press("Ctrl+B")
    for _ in range(20):
        assert app.find("next_step").isEnabled()
        press("Return")
        assert app.notice is None


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_demo_is_whole_and_legal(tmp_path, ruleset, language):
    campaign = fresh_demo(DataFolder(tmp_path), ruleset, "Demo", language)
    cast, (board,), (tour, handout) = roster_of(campaign), maps_of(campaign), notes_of(campaign)
    players = [one for one in cast if one.role == "player"]
    assert 3 <= len(players) < len(cast)
    assert [auditing.review(campaign, one) for one in cast] == [Review()] * len(cast)
    assert all(one.weapons for one in cast)
    tokens = tokens_on(campaign, board.id)
    assert len(tokens) == len(cast)
    assert all(board.holds(one.cell) and board.at("ground", one.cell) != WALL for one in tokens)
    assert handout.handout
    assert re.findall(r"^(\d)\. ", tour.text, re.MULTILINE) == list("12345")
    assert len(links_of(campaign)) == 5
    assert campaign.undo_step() is None
    for link in links_of(campaign):
        Rolling(campaign).play(TrayCommand(text=link.command, actors=tuple(one.id for one in players)))
    rolled = {logged.entry.actor for logged in campaign.log.newest(99) if logged.entry.rolls}
    assert rolled == {one.id for one in players}
    campaign.close()


def test_an_untouched_demo_is_made_afresh_and_one_that_was_played_in_is_kept(launch):
    app = launch()
    app.click("demo_tiantang")
    app.menu("demo_tiantang")
    app.menu("close")
    app.click("language_ja")
    app.click("demo_tiantang")
    assert demo_files(app) == ["demo tiantang 1"]
    assert app.names()[0] == "水瀬 灯"
    app.roll("1D6", 4)
    played = app.campaign.file.path
    app.menu("demo_tiantang")
    app.menu("demo_tiantang")
    assert demo_files(app) == ["demo tiantang 1", "demo tiantang 2"]
    assert app.cards() == []
    assert app.campaign.info.title.endswith("(2)")
    kept = Campaign.open(played)
    assert len(kept.log.newest(5)) == 1
    kept.close()


def test_a_demo_leaves_alone_any_other_file_of_its_name(tmp_path):
    folder = DataFolder(tmp_path)
    first = fresh_demo(folder, "tiantang", "Demo", "en")
    folder.new_campaign(first.rules, "demo tiantang 2").close()
    first.close()
    first.file.path.write_bytes(b"damaged")
    fresh = fresh_demo(folder, "tiantang", "Demo", "en")
    assert fresh.file.path.stem == "demo tiantang 3"
    assert first.file.path.read_bytes() == b"damaged"
    fresh.close()
