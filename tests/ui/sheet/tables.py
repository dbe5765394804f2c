"""Using the sheet's tabs and tables by clicks and keys."""

from PySide6.QtGui import QAction, QContextMenuEvent
from PySide6.QtWidgets import QApplication

from takuban.ui.sheet import cells
from tests.ui.driver import click, press, settle, type_text


def page(app):
    return app.tab("sheet").page


def section(app, key):
    tabs = page(app).tabs
    click(tabs.tabBar(), tabs.tabBar().tabRect(tabs.keys.index(key)).center())
    return tabs.page(key)


def shown(view, key, column):
    return view.table.index_of(key, column).data()


def place(view, key, column):
    index = view.table.index_of(key, column)
    assert index.isValid()
    view.scrollTo(index)
    settle()
    return view.table.cell(index), view.visualRect(index)


def click_cell(view, key, column):
    click(view.viewport(), cells.text_place(*place(view, key, column)).center())


def click_chip(view, key, column, action):
    (rect,) = [rect for chip, rect in cells.chip_places(*place(view, key, column)) if chip.action == action]
    click(view.viewport(), rect.center().toPoint())


def enter(*texts):
    """Type each text wherever the keyboard is, and press Enter after it."""
    for text in texts:
        type_text(text) if text else press("Delete")
        press("Return")


def write(view, key, column, text):
    click_cell(view, key, column)
    enter(text)


def pick(app, name):
    """Click an item of the menu that has popped up."""
    menu = QApplication.activePopupWidget()
    click(menu, menu.actionGeometry(menu.findChild(QAction, name)).center())
    app.activate()


def right_click(widget, position):
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, position, widget.mapToGlobal(position))
    QApplication.sendEvent(widget, event)
    settle()


def row_menu(app, view, key, name):
    right_click(view.viewport(), place(view, key, "name")[1].center())
    pick(app, name)
