import pytest

from takuban.campaign import log
from tests.support import investigator
from tests.ui.driver import click, fill, press, settle


@pytest.fixture
def app(table):
    return table(investigator({"listen": 60}), investigator(name="Ren"))


def rows(dialog):
    model = dialog.model
    cells = [[model.index(row, column).data() for column in range(6)] for row in range(model.rowCount())]
    return {name: rest for name, *rest in cells}


def opened(app):
    app.menu("statistics")
    dialog = app.dialog()
    app.qtbot.waitUntil(lambda: bool(rows(dialog)))
    return dialog


def test_each_character_and_the_table_against_chance(app, monkeypatch):
    monkeypatch.setattr(log, "_PAGE", 1)
    app.roll("x3 CCB<=60", 3, 50, 99)
    app.choose("Ren")
    app.roll("2D6>=10", 6, 6)
    dialog = opened(app)
    assert rows(dialog) == {
        "The whole table": ["5", "4", "3 (2)", "1 (0.2)", "1 (0.2)"],
        "Aoi": ["3", "3", "2 (1.8)", "1 (0.2)", "1 (0.2)"],
        "Ren": ["2", "1", "1 (0.2)", "0 (0)", "0 (0)"],
    }
    assert [bar.heights[None] for bar in dialog.chart.bars] == [1, 0, 0, 0, 1, 0, 0, 0, 0, 1]
    click(dialog.table.viewport(), dialog.table.visualRect(dialog.model.index(2, 0)).center())
    assert dialog.chart.bars[5].reading == "6: seen 2, expected 0.3"
    assert "Too few" in dialog.verdict.text()


def test_real_dice_and_undone_rolls_are_kept_apart(app):
    app.roll("1D6", 1)
    app.click("real_dice")
    app.roll("2D6")
    app.answer("3 4")
    dialog = opened(app)
    origin = app.find("origin", within=dialog)
    assert rows(dialog)["Aoi"][0] == "3"
    press("Down", origin)
    assert rows(dialog)["Aoi"][0] == "1"
    press("Down", origin)
    assert rows(dialog)["Aoi"][0] == "2"
    app.campaign.undo()
    app.qtbot.waitUntil(lambda: not rows(dialog))
    assert not dialog.chart.isVisible()
    press("Space", app.find("undone", within=dialog))
    settle()
    assert rows(dialog)["Aoi"][0] == "2"


def test_an_amended_roll_counts_once_among_the_undone(app):
    app.roll("3D6", 1, 2, 3)
    for faces in ("6 2 3", "5 2 3"):
        app.click_card()
        app.click_card("amend")
        fill(app.tray.prompt.lines[0], faces)
    dialog = opened(app)
    click(app.find("undone", within=dialog))
    assert rows(dialog)["Aoi"][0] == "2"


@pytest.mark.parametrize(("line", "hidden"), [(".ww2>=1", [4, 5]), ("CCB<=60", [])])
def test_criticals_and_fumbles_show_only_where_they_could_happen(app, line, hidden):
    app.roll(line)
    table = opened(app).table
    assert [column for column in range(7) if table.isColumnHidden(column)] == hidden
