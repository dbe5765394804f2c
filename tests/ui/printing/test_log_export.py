import csv
import io
from html.parser import HTMLParser

import pytest
from PySide6.QtWidgets import QDialog, QProgressBar, QPushButton

from takuban.campaign import scenarios
from takuban.common.facts import verbatim
from takuban.rules.records import Entry
from tests.support import investigator
from tests.ui.driver import click, press, settle
from tests.ui.map_driver import centre, place
from tests.ui.scenario_driver import begin

FORMATS = (".html", ".txt", ".csv")


def choose(app, **choices):
    for name, key in choices.items():
        box = app.find(name, within=app.dialog())
        press("Home", box)
        for _ in range(box.findData(key)):
            press("Down", box)
        assert box.currentData() == key


def saved(app, path, **choices):
    """Answer the open dialog, and give the file's text."""
    choose(app, format=path.suffix, **choices)
    app.confirm()
    app.pick_file(path)
    app.qtbot.waitUntil(path.exists)
    text = path.read_bytes().decode()
    path.unlink()
    return text


def exported(app, path, **choices):
    app.menu("export_log")
    return saved(app, path, **choices)


def rows(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"), newline="")))


def fill_log(app, count):
    with app.campaign.atomically():
        for number in range(count):
            app.campaign.log.append(Entry(title=verbatim(f"line{number}")))


def test_the_players_version_has_no_secret_and_the_kps_has_all(table, tmp_path):
    app = table(
        investigator(), *(investigator({"listen": 87}, name=name, role="npc") for name in ("Guard", "Lurker"))
    )
    place(app, "Lurker", (2, 4))
    click(app.tab("map").canvas, centre(app.tab("map").canvas, (2, 4)))
    press("H")
    for name, command in (
        ("Lurker", "Listen"),
        ("Guard", "Listen"),
        ("Aoi", "Listen open"),
        ("Aoi", "S1D100 whisper"),
    ):
        app.choose(name)
        app.roll(command, 11)
    for suffix in FORMATS:
        for version in ("players", "keeper"):
            text = exported(app, tmp_path / f"log{suffix}", version=version).rpartition("</style>")[2]
            assert text.index("Guard") < text.index("open")
            assert {secret in text for secret in ("Lurker", "whisper", "87", "Secret")} == {
                version == "keeper"
            }


def test_a_scenario_exports_its_own_entries_from_its_tab(table, tmp_path):
    app = table(investigator())
    app.roll("1D6 earlier")
    begin(app, "The House")
    app.roll("1D6 during")
    app.click("export_log")
    assert "during" in saved(app, tmp_path / "log.txt")
    scenarios.finish(app.campaign)
    app.roll("1D6 later")
    app.tab("scenario").show_section("past")
    app.click("export_log.1")
    text = saved(app, tmp_path / "log.txt")
    assert text.startswith("The House\nPlayers' version\n")
    assert [word in text for word in ("earlier", "begun", "during", "ended", "later")] == [0, 1, 1, 1, 0]
    assert all(word in exported(app, tmp_path / "log.txt") for word in ("earlier", "during", "later"))


def test_an_undone_entry_is_marked_in_every_format(table, tmp_path):
    app = table(investigator())
    app.roll("1D6 kept")
    app.roll("1D6 mistaken")
    app.menu("undo")
    for suffix in FORMATS:
        (line,) = [one for one in exported(app, tmp_path / f"log{suffix}").splitlines() if "Undone" in one]
        assert "mistaken" in line


def test_markup_stays_text_in_the_web_page(table, tmp_path):
    markup = "<img src=x>&amp;$title</p>"
    app = table(investigator(name=markup))
    begin(app, markup)
    app.roll(f"1D6 {markup}")
    app.roll("choice[<img>,<img>]")
    tags, texts, parser = set(), [], HTMLParser()
    parser.handle_starttag, parser.handle_data = lambda tag, _: tags.add(tag), texts.append
    parser.feed(exported(app, tmp_path / "log.html"))
    assert "img" not in tags
    # The page's title and heading, the name on two cards, and the comment.
    assert texts.count(markup) == 5


def test_no_cell_is_a_formula_and_numbers_stay_numbers(table, tmp_path):
    app = table(investigator(name="=A1"))
    typed = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1+1", " =1", "\t1", '="a",\n"b"']
    with app.campaign.atomically():
        for text in typed:
            app.campaign.log.append(Entry(title=verbatim(text)))
    app.roll("1D6-9 目星", 2)
    text = exported(app, tmp_path / "log.csv", version="keeper")
    *lines, roll = rows(text)[-len(typed) - 1 :]
    assert text.startswith("\ufeff")
    assert [line["Entry"] for line in lines] == [f"'{one}" for one in typed]
    assert [roll[title] for title in ("Name", "Comment", "Dice", "Value")] == ["'=A1", "目星", "[2]", "-7"]


def test_the_file_may_be_in_another_language_than_the_window(table, tmp_path):
    app = table(investigator())
    app.roll("Spot Hidden", 20)
    assert rows(exported(app, tmp_path / "log.csv", language="ja"))[-1]["結果"] == "成功"
    assert app.notice == "Saved log.csv."


def test_a_long_log_comes_out_whole_and_in_order(table, tmp_path):
    app = table()
    fill_log(app, 1_100)
    found = rows(exported(app, tmp_path / "log.csv", version="keeper"))
    assert [one["Entry"] for one in found] == [f"line{number}" for number in range(1_100)]


@pytest.mark.parametrize("stop", ["cancel", "close"])
def test_a_long_log_shows_progress_and_stopping_it_leaves_no_file(table, tmp_path, stop):
    app, path = table(), tmp_path / "log.html"
    fill_log(app, 1_600)
    app.menu("export_log")
    dialog, seen = app.dialog(), []

    def halfway(value):
        seen.append(value)
        if value > 50:
            dialog.findChild(QPushButton, "cancel").click() if stop == "cancel" else app.window.show_campaign(
                None
            )

    dialog.findChild(QProgressBar, "progress").valueChanged.connect(halfway)
    app.confirm()
    app.pick_file(path)
    app.qtbot.waitUntil(lambda: not any(one.isVisible() for one in app.window.findChildren(QDialog)))
    settle()
    assert seen == [0, 31, 62]
    assert not path.exists()


def test_a_file_that_cannot_be_written_is_named_and_the_choices_stay(table, tmp_path):
    app, path = table(investigator()), tmp_path / "log.html"
    app.menu("export_log")
    dialog = app.dialog()
    # Something takes the file's place between the choice of its name and the writing.
    dialog.findChild(QProgressBar, "progress").valueChanged.connect(lambda: path.mkdir(exist_ok=True))
    app.confirm()
    app.pick_file(path)
    app.qtbot.waitUntil(dialog.error.isVisible)
    assert dialog.error.text().startswith("log.html cannot be")
    assert saved(app, tmp_path / "other.html").endswith("</html>\n")
