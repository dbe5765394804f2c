"""Using a sheet of 无限恐怖 by clicks and keys."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from takuban.dice.source import ListedFaces
from tests.ui.driver import click, settle
from tests.ui.sheet.tables import page, section, write

RULES = "infinite-horror"


def dot(app, key, rank):
    dots = app.find(f"dots:{key}")
    click(dots, dots.centre_of(rank).toPoint())


def bar(app):
    return page(app).tabs.page("ranks").bar


def pick(app, *keys):
    for key in keys:
        app.click(f"pick:{key}")


def roll(app, *faces):
    """The roll must use exactly these faces."""
    listed = app.desk.rolling.generate = ListedFaces(faces)
    app.click("roll_pool")
    assert app.notice is None
    listed.finish()
    return app.latest().entry.rolls[0]


def listing(app, tab, name):
    return section(app, tab).panels[name].view


def add(view, name, **cells):
    """Type a name into a table's last row, and then the rest of that row. Gives the row's key."""
    key = view.table.keys[-1]
    for column, text in {"name": name, **cells}.items():
        write(view, key, column, text)
    return key


def from_popup(app, name):
    """Choose an item of the menu that has popped up, or of one of its submenus."""
    menu = QApplication.activePopupWidget()
    menu.findChild(QAction, name).trigger()
    menu.close()
    settle()
    app.activate()


def derived(app, key):
    return int(app.find(f"derived:{key}").text())
