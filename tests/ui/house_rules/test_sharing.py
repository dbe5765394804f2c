from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QDialog, QListWidget

from takuban.rules.coc6.investigator import Skill
from takuban.rules.coc6.sheet_settings import SKILL_CAP
from tests.support import investigator
from tests.ui.house_rules.editing import choose, pane


def ruleset_file(tmp_path, cap=80, parent="coc6"):
    path = tmp_path / "friday.toml"
    path.write_text(f'parent = "{parent}"\nname = "Friday"\npoints.cap = {cap}\n')
    return path


def open_file(app, path):
    app.menu("open")
    app.pick_file(path)


def test_an_updated_file_updates_the_players_library(launch, tmp_path):
    app = launch(ruleset_file(tmp_path))
    library = app.campaign.file.path
    assert (app.campaign.info.library, app.campaign.rules[SKILL_CAP]) == (True, 80)
    open_file(app, ruleset_file(tmp_path))
    assert app.window.findChildren(QDialog) == []
    app.quit()
    app = launch(ruleset_file(tmp_path, 70, "shenmao"))
    assert "70\n80" in pane(app, "changes")
    app.confirm()
    assert (app.campaign.file.path, app.campaign.rules[SKILL_CAP]) == (library, 70)


def test_an_opened_file_starts_a_campaign(launch, tmp_path):
    app = launch(ruleset_file(tmp_path))
    app.click("toast_action")
    app.confirm()
    assert (app.campaign.info.library, app.campaign.rules[SKILL_CAP]) == (False, 80)


def test_a_keeper_is_offered_the_file_with_the_sheets_it_affects(table, tmp_path):
    app = table(investigator(skills={"listen": Skill(interest=60)}))
    open_file(app, ruleset_file(tmp_path))
    assert "Aoi\n⚠ Listen" in pane(app, "sheets")
    assert app.campaign.rules[SKILL_CAP] == 99
    app.confirm()
    assert (app.campaign.rules[SKILL_CAP], app.names()) == (80, ["Aoi"])


def test_another_games_file_leads_to_its_own_library(table, tmp_path):
    app = table(rules="infinite-horror")
    open_file(app, ruleset_file(tmp_path))
    app.click("character", app.dialog())
    assert (app.campaign.info.library, app.campaign.rules[SKILL_CAP], len(app.names())) == (True, 80, 1)


def test_a_faulty_file_is_refused_and_opens_nothing(launch, tmp_path):
    app = launch(ruleset_file(tmp_path, 0))
    assert app.notice == "In friday.toml: points.cap is 0, but must be a whole number from 1 to 999."
    assert app.campaign is None


def test_an_opened_file_is_offered_after_it_is_gone(launch, tmp_path):
    app = launch(ruleset_file(tmp_path))
    (tmp_path / "friday.toml").unlink()
    app.menu("close")
    app.click("new_character")
    assert app.dialog().findChild(QListWidget).currentItem().text().startswith("Friday\n")
    app.confirm()
    assert app.campaign.rules[SKILL_CAP] == 80


def test_an_export_that_cannot_be_written_says_so(table, tmp_path):
    app = table()
    app.menu("export_rules")
    app.pick_file(tmp_path / "table-0.takuban" / "rules.toml")
    assert app.notice.startswith("rules.toml cannot be read or written")


def test_the_handout_is_copied_and_saved_in_another_language(table, tmp_path):
    app = table(rules="tiantang")
    app.menu("rules_handout")
    dialog = app.dialog()
    choose(app.find("language"), "繁體中文")
    assert "原版規則" in pane(app, "preview")
    app.click("copy", dialog)
    assert QGuiApplication.clipboard().text().startswith("天堂卓\n《克蘇魯的呼喚 第六版》的房規。")
    app.click("save_pdf", dialog)
    app.pick_file(tmp_path / "handout.pdf")
    assert (tmp_path / "handout.pdf").read_bytes().startswith(b"%PDF")
