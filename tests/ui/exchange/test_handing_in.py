"""A player and a KP, each with a data folder of their own."""

import json

import pytest
from msgspec.structs import replace

from takuban.campaign import auditing, roster
from takuban.campaign.folder import DataFolder
from takuban.dice.results import Die
from takuban.rules.coc6.investigator import CreationRoll, Skill
from takuban.rules.coc6.life import BackgroundField
from takuban.rules.coc6.skills import total_of
from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.ruleset_files import built_in
from tests.support import investigator
from tests.ui.driver import fill
from tests.ui.exchange.files import asks_nothing, drop_files, picture, saved, text_of
from tests.ui.scenario_driver import begin, go, words

SECRET = BackgroundField(topic="secret", text="Her uncle is the cultist", secret=True)
ROLLS = (
    CreationRoll(id="1", subject="STR", dice=(Die(6, 1), Die(6, 2), Die(6, 2)), total=5, undone=True),
    CreationRoll(id="2", subject="STR", dice=(Die(6, 4), Die(6, 4), Die(6, 6)), total=14),
)


@pytest.fixture
def player(launch, tmp_path):
    """Starts the player's app, on a library that holds this character."""

    def start(sheet, rules="coc6"):
        library = DataFolder(tmp_path / "player").library(built_in(rules))
        roster.add(library, [sheet])
        library.close()
        return launch(library.file.path, data_dir=tmp_path / "player")

    return start


def hand_in(app, path):
    app.activate()
    app.click("hand_in")
    if app.dialog().windowTitle() == "Before you hand in":
        app.confirm()
    app.pick_file(path)
    return path


def give_back(app, path):
    app.activate()
    app.menu("hand_over")
    app.pick_file(path)
    return path


def take(app, path):
    drop_files(app, path)
    app.confirm()


def set_gauge(app, key, value):
    app.activate()
    fill(app.find(key), str(value))


def test_from_player_to_kp_through_a_scenario_with_growth_and_back(player, table, launch, tmp_path):
    home = player(investigator(skills={"listen": Skill(interest=30)}, creation_rolls=ROLLS), "shenmao")
    drop_files(home, saved(tmp_path / "face.png", picture(1000, 1000)))
    home.click("toast_action")
    first = hand_in(home, tmp_path / "first.takuban-sheet")
    portrait = home.character("Aoi").portrait
    home.menu("close")
    home.quit()

    kp = table(investigator(name="Ren"), investigator(name="Butler", role="npc"), rules="tiantang")
    drop_files(kp, first)
    assert "Listen | 55 (Interest 30)" in text_of(kp, "changes")
    assert "STR | 1,2,2 → 5 | Undone | 4,4,6 → 14" in text_of(kp, "rolls")
    assert "Made under other rules" in text_of(kp, "standing")
    kp.click("cancel")
    assert kp.names() == ["Ren", "Butler"]
    take(kp, first)
    roster.update(kp.campaign, replace(kp.character("Aoi"), background=(SECRET,)), "secret")
    begin(kp, "The Manor")
    kp.roll("Listen", 3)
    kp.roll(":SAN-4")
    kp.menu("end_scenario")
    go(kp, 90, 7)
    while kp.notice != "Scenario ended: The Manor":
        go(kp, 1, 1)
    grown = kp.character("Aoi")
    assert total_of(kp.campaign.rules, grown, "listen") == 62
    kp.click("toast_action")
    (tmp_path / "out").mkdir()
    kp.pick_file(tmp_path / "out")
    back, _other = sorted((tmp_path / "out").iterdir())
    assert (back.name, b"cultist" in back.read_bytes()) == ("Aoi (returned).takuban-sheet", False)

    home = launch(back, data_dir=tmp_path / "player")
    assert (home.names(), home.desk.is_keeper, asks_nothing(home)) == (["Aoi"], False, True)
    aoi = home.character("Aoi")
    assert (aoi.skills, aoi.san, aoi.history, aoi.portrait) == (
        grown.skills,
        grown.san,
        grown.history,
        portrait,
    )
    home.click("toast_action")
    assert "Listen | 55 | 62 (Growth 7)" in text_of(home, "details")
    home.click("cancel")
    drop_files(home, back)
    assert (home.names(), home.notice) == (["Aoi"], "Aoi: the file brings nothing new.")

    set_gauge(home, "mp", 5)
    drop_files(kp, hand_in(home, tmp_path / "second.takuban-sheet"))
    assert text_of(kp, "changes") == "Last time | Now | MP | 12 / 12 | 5 / 12"
    kp.confirm()
    assert (kp.character("Aoi").mp, kp.character("Aoi").background, len(kp.names())) == (5, (SECRET,), 3)


@pytest.mark.parametrize(
    ("choice", "sheets"),
    [
        ("both", [(7, 5, 40)]),
        ("mine", [(9, 5, None)]),
        ("theirs", [(7, None, 40)]),
        ("apart", [(9, 5, None), (7, None, 40)]),
    ],
)
def test_where_both_changed_the_player_chooses(player, table, tmp_path, choice, sheets):
    home, kp = player(investigator()), table()
    take(kp, hand_in(home, tmp_path / "in.takuban-sheet"))
    for app, key, value in ((kp, "hp", 7), (kp, "san", 40), (home, "hp", 9), (home, "mp", 5)):
        set_gauge(app, key, value)
    drop_files(home, give_back(kp, tmp_path / "back.takuban-sheet"))
    assert "HP | 12 / 12 | 9 / 12 | 7 / 12 | 7 / 12" in text_of(home, "changes")
    home.click(f"keep_{choice}")
    home.confirm()
    assert [(one.hp, one.mp, one.san) for one in map(home.character, home.names())] == sheets
    home.menu("undo")
    assert [(one.hp, one.mp) for one in map(home.character, home.names())] == [(9, 5)]


def test_a_waiver_written_into_the_file_does_not_count(player, table, tmp_path):
    home, kp = player(investigator(skills={"listen": Skill(interest=140)})), table()
    path = hand_in(home, tmp_path / "in.takuban-sheet")
    finding, *others = auditing.review(home.campaign, home.character("Aoi")).open
    file = json.loads(path.read_bytes())
    forged = {"setting": finding.setting, "field": finding.field, "value": finding.value}
    file["character"]["waivers"] = [forged | {"note": "Trust me", "campaign": kp.campaign.info.id}]
    drop_files(kp, saved(path, json.dumps(file)))
    assert kp.find("verdict").text() == f"⚠ {len(others) + 1} against the rules"
    assert "has not given do not count: 1" in text_of(kp, "standing")
    kp.confirm()
    assert kp.character("Aoi").waivers == ()


def test_a_returned_sheet_finds_its_library_whatever_is_open(player, table, tmp_path):
    home, kp = player(Reincarnator(name="阿青"), "infinite-horror"), table(rules="infinite-horror")
    take(kp, hand_in(home, tmp_path / "in.takuban-sheet"))
    roster.update(kp.campaign, replace(kp.character("阿青"), skills={"firearms": 2}), "skill")
    home.window.show_campaign(home.window.folder.new_campaign(built_in("coc6"), "My own game"))
    drop_files(home, give_back(kp, tmp_path / "back.takuban-sheet"))
    assert (home.desk.is_keeper, home.names(), asks_nothing(home)) == (False, ["阿青"], True)
    assert home.character("阿青").skills == {"firearms": 2}


def test_a_returned_sheet_that_no_library_holds_starts_one(table, launch, tmp_path):
    back = give_back(table(investigator(), rules="shenmao"), tmp_path / "back.takuban-sheet")
    home = launch(back, data_dir=tmp_path / "player")
    assert (home.names(), home.desk.is_keeper, home.desk.rules.name) == (
        ["Aoi"],
        False,
        built_in("shenmao").name,
    )


def test_several_sheets_are_looked_at_in_turn(player, table, tmp_path):
    home, kp = player(investigator()), table()
    first = hand_in(home, tmp_path / "first.takuban-sheet")
    home.menu("duplicate")
    drop_files(kp, first, hand_in(home, tmp_path / "second.takuban-sheet"))
    assert "Aoi  (1/2)" in words(kp.dialog())
    kp.click("cancel")
    kp.confirm()
    assert (kp.names(), kp.notice) == (["Aoi 2"], "Aoi: nothing was taken from the file.")


@pytest.mark.parametrize(
    ("name", "told"), [("水瀬 葵", True), ("水瀬\u3000葵", True), ("水瀬葵", True), ("Ren", False)]
)
def test_a_second_character_of_one_name_is_pointed_out_on_both_sides(player, table, tmp_path, name, told):
    home, kp = player(investigator(name="水瀬 葵")), table(investigator(name=name))
    drop_files(kp, hand_in(home, tmp_path / "in.takuban-sheet"))
    assert ("Another character here has this name" in words(kp.dialog())) == told
    kp.click("cancel")
    drop_files(home, give_back(kp, tmp_path / "back.takuban-sheet"))
    assert home.names() == ["水瀬 葵", name]
    assert ("beside another character of that name" in (home.notice or "")) == told


def test_a_player_is_shown_what_is_broken_or_lacking_before_handing_in(player):
    home = player(investigator(skills={"listen": Skill(interest=20)}, creation_step="points"), "tiantang")
    home.click("hand_in")
    assert text_of(home, "remaining").split(" | ") == [
        "⚠ Listen is 45. Above 30, an interest skill needs a written reason.",
        "• Not filled in yet: Wealth, Occupation, Age.",
        "• Occupation points: 320 not yet spent.",
        "• Interest points: 110 not yet spent.",
    ]
    home.click("cancel")
    assert asks_nothing(home)


def test_a_sheet_with_nothing_to_mend_is_saved_at_once(player):
    home = player(investigator())
    home.click("hand_in")
    assert home.dialog().windowTitle() == "Hand in"


def test_a_skipped_file_is_known_as_older_after_one_that_brought_nothing(player, table, tmp_path):
    home, kp = player(investigator(mp=12)), table()
    take(kp, hand_in(home, tmp_path / "in.json"))
    set_gauge(kp, "mp", 7)
    skipped = give_back(kp, tmp_path / "spent.json")
    set_gauge(kp, "mp", 12)
    drop_files(home, give_back(kp, tmp_path / "rested.json"))
    assert home.notice == "Aoi: the file brings nothing new."
    drop_files(home, skipped)
    assert "This file is older" in words(home.dialog())


def test_a_new_sheet_of_the_pool_game_names_its_unspent_points(player):
    home = player(Reincarnator(name="阿青", attributes={"strength": 3}), "infinite-horror")
    assert home.find("audit").text() == "No problems so far"
    home.click("hand_in")
    assert text_of(home, "remaining").startswith("• Attributes: 7 not yet spent. | • Skills: ")
