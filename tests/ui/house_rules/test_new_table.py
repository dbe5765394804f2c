"""From a KP's editor to a player's dice."""

from takuban.campaign import auditing
from tests.support import investigator
from tests.ui.driver import fill
from tests.ui.house_rules.editing import Editor
from tests.ui.sheet.tables import section, shown, write


def broken_rules(app):
    return [finding.setting for finding in auditing.review(app.campaign, app.desk.character).open]


def test_a_new_tables_rules_govern_a_players_character_and_rolls(launch, tmp_path):
    keeper = launch(data_dir=tmp_path / "keeper")
    keeper.click("new_campaign")
    keeper.confirm()
    editor = Editor(keeper)
    fill(editor.find("name"), "金曜卓")
    editor.set("checks.critical_max", "3")
    editor.set("points.cap", "80")
    editor.set("creation.rerolls", "5")
    editor.apply()
    keeper.menu("export_rules")
    keeper.pick_file(tmp_path / "friday.toml")
    keeper.quit()

    player = launch(data_dir=tmp_path / "player")
    player.click("open")
    player.pick_file(tmp_path / "friday.toml")
    assert (player.desk.is_keeper, player.desk.rules.name.en) == (False, "金曜卓")
    player.click("new_character")
    player.load_dice(*[4] * 22, *[5] * 15)
    player.click("roll_characteristics")
    player.click("step:reroll")
    for left in range(5, 0, -1):
        assert player.find("rerolls_left").text() == f"Rerolls left: {left}"
        player.click("reroll:STR")
    assert not player.find("reroll:STR").isEnabled()
    assert (player.desk.character.characteristics["STR"], broken_rules(player)) == (15, [])

    player.click("step:points")
    skills = section(player, "skills").view
    write(skills, "listen", "interest", "56")
    assert (shown(skills, "listen", "total"), broken_rules(player)) == ("81", ["points.cap"])
    assert "1" in player.find("audit").text()
    write(skills, "listen", "interest", "55")
    assert broken_rules(player) == []

    for face, critical in ((3, True), (4, False)):
        player.roll("Listen", face)
        (roll,) = player.latest().entry.rolls
        assert (roll.target, roll.success, roll.critical) == (80, True, critical)


def test_the_open_sheet_follows_a_change_of_rules_and_its_undo(table):
    app = table(investigator())
    skills = section(app, "skills").view
    editor = Editor(app)
    editor.pick("pages", "Skills")
    fill(editor.find("new_row"), "Fishing")
    editor.type("skills.fishing.base", "15")
    editor.apply()
    assert shown(skills, "fishing", "total") == "15"
    app.menu("undo")
    assert not skills.table.index_of("fishing", "total").isValid()
