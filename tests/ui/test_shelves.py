import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from takuban.rules.pool.sheet import Reincarnator
from takuban.rules.records import Character
from tests.support import investigator
from tests.ui.driver import press


def party(*names):
    return [investigator(name=name) for name in names]


@pytest.mark.parametrize(
    ("rules", "make"), [("coc6", investigator), ("infinite-horror", Reincarnator)], ids=["coc6", "pool"]
)
def test_a_copy_follows_its_original_under_the_next_number(table, rules, make):
    app = table(make(name="Cultist", notes="Robed"), make(name="Ren"), rules=rules)
    app.menu("duplicate")
    app.menu("duplicate")
    assert app.names() == ["Cultist", "Cultist 2", "Cultist 3", "Ren"]
    assert (app.desk.character.name, app.desk.character.notes) == ("Cultist 3", "Robed")
    press("Ctrl+Z")
    assert app.names() == ["Cultist", "Cultist 2", "Ren"]


def test_the_bin_survives_a_restart_and_emptying_it_is_undone(table, launch):
    app = table(*party("Aoi", "Ren"))
    app.menu("remove_character")
    app.quit()
    app = launch()
    app.menu("open_bin")
    app.click("discard")
    assert [one.name for one in app.campaign.records(Character).values()] == ["Ren"]
    assert not app.find("restore").isEnabled()
    app.click("cancel")
    app.menu("undo")
    app.menu("open_bin")
    app.click("restore")
    assert (app.names(), app.desk.character.name) == (["Ren", "Aoi"], "Aoi")


def test_the_archive_keeps_a_character_out_of_the_bin(table):
    app = table(*party("Aoi", "Ren"))
    app.menu("archive")
    assert app.names() == ["Ren"]
    app.menu("open_bin")
    assert not app.find("discard").isEnabled()
    app.click("cancel")
    app.menu("open_archive")
    assert app.dialog().names.currentItem().text() == "Aoi"
    app.click("restore")
    assert app.names() == ["Ren", "Aoi"]


def test_the_roster_is_reordered_by_menu_within_a_role(table):
    app = table(*party("Aoi", "Ren"), investigator(name="Butler", role="npc"))
    app.menu("move_up")
    assert app.names() == ["Aoi", "Ren", "Butler"]
    app.menu("move_down")
    app.menu("move_down")
    assert app.names() == ["Ren", "Aoi", "Butler"]
    app.menu("undo")
    assert app.names() == ["Aoi", "Ren", "Butler"]


@pytest.mark.parametrize(
    ("dragged", "above", "order"),
    [("Mio", "Aoi", ["Mio", "Aoi", "Ren"]), ("Aoi", "Mio", ["Ren", "Aoi", "Mio"])],
)
def test_the_roster_is_reordered_by_dragging(table, dragged, above, order):
    app = table(*party("Aoi", "Ren", "Mio"))
    roster = app.window.workspace.roster
    data = roster.model.mimeData([roster.model.index_of(app.character(dragged).id)])
    place = roster.view.visualRect(roster.model.index_of(app.character(above).id)).topLeft() + QPoint(30, 8)
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        QApplication.sendEvent(roster.view.viewport(), kind(QPointF(place), *how))
    assert app.names() == order
