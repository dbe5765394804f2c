import json

import pytest
from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QImage

from takuban.campaign import roster
from takuban.render import pictures
from takuban.rules.coc6.creature import Creature
from takuban.rules.coc6.investigator import Investigator
from takuban.rules.npcs import templates_of
from takuban.rules.pool.sheet import Reincarnator
from tests.support import investigator
from tests.ui.driver import click, fill, press, type_text
from tests.ui.sheet.tables import pick


def rat(name="Rat", **fields):
    dice = Creature(characteristic_dice={"STR": "1D4"})
    return Investigator(name=name, role="npc", characteristics={"STR": 1}, creature=dice, **fields)


def choose_template(app, name):
    app.click("npc_templates")
    listed = app.find("templates")
    item = listed.findItems(name, Qt.MatchFlag.MatchExactly)[0]
    click(listed.viewport(), listed.visualItemRect(item).center())


def stamp(app, name, count):
    choose_template(app, name)
    fill(app.find("npc_count"), str(count), then=None)
    app.confirm()


def template_names(app):
    return [template.name for template in templates_of(app.campaign)]


def exported(app, path):
    app.click("save_template")
    app.click("npc_templates")
    app.click("export_templates")
    pick(app, "export_all")
    app.pick_file(path)
    app.click("cancel")
    return path


def test_five_cultists_arrive_in_one_step_in_one_colour_and_in_secret(table):
    app = table(investigator())
    stamp(app, "Cultist", 5)
    assert app.names() == ["Aoi", *(f"Cultist {number}" for number in range(1, 6))]
    assert app.desk.character.name == "Cultist 1"
    assert [one.entry.secret for one in app.campaign.log.newest(9)] == [True] * 5
    choose_template(app, "Cultist")
    app.click("more_npcs")
    assert app.find("npc_outcome").whole_text == "→ Cultist 6–7"
    app.confirm()
    assert len({app.character(name).colour for name in app.names()[1:]}) == 1
    assert app.character("Cultist 7").colour != app.character("Aoi").colour
    app.menu("undo")
    app.menu("undo")
    assert app.names() == ["Aoi"]


def test_a_saved_npc_is_stamped_out_whole_with_real_dice_across_a_restart(table, launch):
    app = table(rat("Rat 3", hp=1, overrides={"max_hp": 4}))
    app.click("save_template")
    app.desk.switch(real_dice=True)
    stamp(app, "Rat", 2)
    assert app.names() == ["Rat 3"]
    app.quit()
    app = launch()
    assert [line.accessibleName() for line in app.tray.prompt.lines] == ["Rat 4 STR", "Rat 5 STR"]
    app.tray.prompt.lines[0].setFocus()
    app.answer(2, 4)
    made = [app.character(name) for name in ("Rat 4", "Rat 5")]
    assert [(one.characteristics["STR"], one.hp) for one in made] == [(2, None), (4, None)]


def test_a_template_is_edited_on_the_sheet_and_leaves_its_npcs_and_the_log_alone(table):
    app = table(rat())
    app.click("save_template")
    choose_template(app, "Rat")
    app.click("edit_template")
    app.activate()
    fill(app.find("STR"), "4D6")
    fill(app.find("armour"), "2")
    (template,) = templates_of(app.campaign)
    assert template.creature == Creature(armour=2, characteristic_dice={"STR": "4D6"})
    assert template.characteristics == {"STR": 14}
    assert app.cards() == []
    assert not app.window.menuBar().findChild(QAction, "duplicate").isEnabled()
    app.click("close_template")
    assert (app.desk.character.shelf, app.desk.character.creature.armour) == ("roster", 0)


def test_a_built_in_template_is_edited_as_a_copy_which_no_other_tab_sees(table):
    app = table(investigator(), language="ja")
    choose_template(app, "番犬")
    assert not app.find("delete_template").isEnabled()
    app.click("edit_template")
    assert template_names(app) == ["番犬"]
    assert app.desk.character.shelf == "template"
    app.tab("party")
    assert app.desk.character.name == "Aoi"


def test_saving_never_overwrites_and_deleting_can_be_undone(table):
    app = table(rat())
    app.click("save_template")
    app.click("save_template")
    choose_template(app, "Rat")
    app.click("delete_template")
    app.click("cancel")
    assert template_names(app) == ["Rat (2)"]
    app.menu("undo")
    assert template_names(app) == ["Rat", "Rat (2)"]


def test_the_pool_game_has_templates_too(table):
    app = table(Reincarnator(name="Lin"), rules="infinite-horror")
    app.click("npc_templates")
    app.click("new_template")
    app.activate()
    type_text("Drone")
    press("Return")
    stamp(app, "Drone", 2)
    assert app.names() == ["Lin", "Drone 1", "Drone 2"]


def test_templates_go_to_another_campaign_with_their_portraits(table, tmp_path):
    app = table(rat())
    image = QImage(4, 4, QImage.Format.Format_RGB32)
    image.fill(0)
    picture = pictures.encoded(image, b"png")
    portrait = app.campaign.file.add_picture(picture)
    roster.update(app.campaign, replace(app.desk.character, portrait=portrait), "portrait")
    path = exported(app, tmp_path / "rats.json")
    app.quit()
    other = table(rules="tiantang")
    other.menu("open")
    other.pick_file(path)
    (template,) = templates_of(other.campaign)
    assert (template.name, other.campaign.file.picture(template.portrait)) == ("Rat", picture)
    assert other.names() == []
    other.window.opener.open_paths([path])
    assert "already here" in other.notice
    path.write_text(path.read_text().replace('"Rat"', '"Big rat"'))
    other.click("npc_templates")
    other.click("import_templates")
    other.pick_file(path)
    assert template_names(other) == ["Big rat"]


def test_a_file_of_templates_opened_alone_begins_a_campaign(launch, tmp_path):
    path = tmp_path / "drones.json"
    entry = {"sheet": {"name": "Drone"}}
    path.write_text(
        json.dumps({"takuban": "npc-templates", "format": 1, "game": "pool", "templates": [entry]})
    )
    app = launch(path)
    assert (app.campaign.rules.engine.id, template_names(app)) == ("pool", ["Drone"])


@pytest.mark.parametrize(
    ("where", "entry", "cause"),
    [
        ({"library": True}, {}, "not in a player's library"),
        ({"rules": "infinite-horror"}, {}, "These templates are for"),
        ({}, {"portrait": "AAAA"}, "not a picture"),
    ],
)
def test_a_file_that_does_not_fit_is_refused_whole(table, tmp_path, where, entry, cause):
    path = tmp_path / "rats.json"
    entries = [{"sheet": {"name": "Good"}}, {"sheet": {"name": "Rat"}} | entry]
    path.write_text(
        json.dumps({"takuban": "npc-templates", "format": 1, "game": "coc6", "templates": entries})
    )
    app = table(**where)
    app.window.opener.open_paths([path])
    assert app.notice.startswith("rats.json")
    assert cause in app.notice
    assert template_names(app) == []
