"""Running a fight with the mouse and the keyboard."""

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from takuban.dice.source import ListedFaces
from takuban.render.words import say
from takuban.ui.fight.panel import FightPanel
from tests.ui.driver import click, press, settle
from tests.ui.map_driver import LEFT, PLAIN, centre


def choose(menu, *names):
    """Click an item of an open menu, by its object name, going through submenus."""
    for name in names:
        (action,) = [one for one in menu.actions() if one.objectName() == name]
        if action.menu():
            menu.setActiveAction(action)
            menu = action.menu()
        else:
            click(menu, menu.actionGeometry(action).center())


class Battle:
    def __init__(self, app):
        self.app = app
        self.canvas = app.tab("map").canvas
        self.panel = app.tab("map").findChild(FightPanel)
        self.bar = self.panel.bar

    @property
    def up(self):
        return self.bar.who.text()

    @property
    def phase(self):
        return next(words[2:] for words, tone in self.panel.strip.phases.pills if tone == "gold")

    @property
    def chance(self):
        return self.bar.chance.text()

    @property
    def warning(self):
        return self.bar.warning.text() if self.bar.warning.isVisible() else ""

    def order(self):
        return [say(row.name) for row in self.panel.list.fighters.rows]

    def row(self, name):
        return self.panel.list.fighters.rows[self.order().index(name)]

    def declared(self, name):
        return [say(one.summary) for one in self.row(name).declared]

    def hp(self, name):
        return self.canvas.spot_of(self.app.character(name).id).figure.health[0]

    def enter(self, *faces):
        """Press Enter. The step must use exactly these faces."""
        listed = self.app.desk.rolling.generate = ListedFaces(faces)
        press("Return")
        assert self.app.notice is None
        listed.finish()

    def open(self, name):
        """The menu of a button. A click would wait for it to close."""
        button = self.app.find(name)
        button.menu().popup(button.mapToGlobal(button.rect().bottomLeft()))
        settle()
        return button.menu()

    def menu(self, name, *items):
        choose(self.open(name), *items)
        self.app.activate()

    def action(self, key):
        self.menu("action", key)

    def set(self, key, value):
        self.menu(f"parameter_{key}", value)

    def tick(self, key):
        click(self.app.find(f"parameter_{key}"), QPoint(7, 9))

    def point(self, place):
        """Of a character's token, or of a cell."""
        if isinstance(place, str):
            return self.canvas.spot_of(self.app.character(place).id).centre().toPoint()
        # In a lane the middle may hold a token.
        return centre(self.canvas, place) - QPoint(0, self.canvas.height() // 2 - 10) * self.canvas.map.lanes

    def aim(self, place):
        click(self.canvas, self.point(place))

    def aim_and_go(self, place):
        self.aim(place)
        QTest.mouseDClick(self.canvas, LEFT, PLAIN, self.point(place))
        settle()

    def _rect(self, name):
        return self.panel.list.visualRect(self.panel.list.fighters.index(self.order().index(name)))

    def pick(self, *names):
        for place, name in enumerate(names):
            modifier = Qt.KeyboardModifier.ControlModifier if place else PLAIN
            inside = self._rect(name).topLeft() + QPoint(30, 10)
            QTest.mouseClick(self.panel.list.viewport(), LEFT, modifier, inside)
            settle()

    def cross_out(self, name, place):
        fighters = self.panel.list
        index = fighters.fighters.index(self.order().index(name))
        cross = fighters.delegate.crosses(index, QRectF(self._rect(name)))[place]
        click(fighters.viewport(), cross.center().toPoint())

    def order_to(self, name, *items):
        """Choose from the menu of a fighter's row."""
        viewport, inside = self.panel.list.viewport(), self._rect(name).center()
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, inside, viewport.mapToGlobal(inside))
        QApplication.sendEvent(viewport, event)
        self.choose_from_popup(*items)

    def choose_from_popup(self, *items):
        settle()
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu)
        choose(menu, *items)
        self.app.activate()
