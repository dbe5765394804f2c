"""The fight panel, put together on the Map tab."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QMenu, QPushButton, QWidget

from takuban.campaign.notices import Change
from takuban.common.facts import fact
from takuban.render.words import say, tr
from takuban.rules.fights.state import fight_of
from takuban.rules.fights.steps import End
from takuban.rules.grid import Cell
from takuban.ui.fight import orders
from takuban.ui.fight.aiming import aimed_deed
from takuban.ui.fight.bar import ActionBar
from takuban.ui.fight.control import Control
from takuban.ui.fight.fighter_list import FighterList
from takuban.ui.fight.marks import Marks
from takuban.ui.fight.strip import RoundStrip
from takuban.ui.map.tab import MapTab
from takuban.ui.map.view import Spot
from takuban.ui.menus import add_action
from takuban.ui.widgets.basics import button, column, literal, styled
from takuban.ui.widgets.typing import is_enter

if TYPE_CHECKING:
    from takuban.ui.workspace import Workspace


class FightPanel(QWidget):
    def __init__(self, workspace: "Workspace", tab: MapTab) -> None:
        super().__init__()
        self._desk, self._tray, self._tab = workspace.desk, workspace.tray, tab
        control = self.control = Control(self._desk, self)
        self.strip = RoundStrip(control, self._list_more)
        self.bar = ActionBar(control)
        self.list = FighterList(control)
        self.marks = Marks(control, tab.canvas)
        self._switch = button("", self.begin_or_end, name="fight", tip="Ctrl+B")
        self._stale = True
        self._up: str | None = None
        # Whether the latest click on the map aimed the action, so that a second one takes it.
        self._aimed = False
        self._column = column(self.bar, self.list, gap=6, margin=(0, 0, 0, 4))
        self.setLayout(self._column)
        tab.top.addWidget(self._switch)
        tab.body.addWidget(self)
        tab.foot.insertWidget(0, self.strip, 1)
        tab.canvas.picker = self._aim
        tab.canvas.menu_opening.connect(self._add_to_token_menu)
        tab.canvas.map_shown.connect(self._arrange)
        for watched in (workspace, tab, tab.canvas, self.list):
            watched.installEventFilter(self)
        self._tray.line.entered_empty.connect(self._enter)
        for keys in ("Shift+Return", "Shift+Enter"):
            QShortcut(QKeySequence(keys), self, control.pass_over, autoRepeat=False)
        control.changed.connect(self._show)
        self._desk.changed.connect(self._follow)
        self._refresh()

    def begin_or_end(self) -> None:
        if fight_of(self._desk.campaign):
            self._desk.play(End())
            return
        # Before the first step, so that the prompt for real dice gives the keyboard back to the map.
        self._tab.canvas.setFocus()
        orders.begin(self._desk, self._tab.canvas.map, set(self._tab.canvas.selected))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind == QEvent.Type.Show and watched is self._tab and self._stale:
            self._refresh()
        elif kind == QEvent.Type.Resize and watched is self._tab:
            self.list.fit()
        elif kind == QEvent.Type.MouseButtonDblClick and watched is self._tab.canvas and self._aimed:
            self._aimed = False
            self._enter()
            return True
        elif kind == QEvent.Type.KeyPress and isinstance(event, QKeyEvent) and self.isVisible():
            return self._press(event)
        return False

    def _press(self, event: QKeyEvent) -> bool:
        """Keys on the map or in the list, and those that nothing else in the workspace has a use for."""
        focus = QApplication.focusWidget()
        if isinstance(focus, QLineEdit | QAbstractSpinBox):
            # Enter only ends the typing of a number in the bar, so that the new chance is seen first.
            typed = is_enter(event) and self.isAncestorOf(focus)
            if typed:
                self._tab.canvas.setFocus()
                if focus is self.bar.note:
                    self.bar.waive()
            return typed
        # Enter presses a button that Tab has reached, unless the button only shapes the next action.
        if is_enter(event) and isinstance(focus, QPushButton) and not self.bar.shapes_action(focus):
            return False
        if event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            return False
        number = event.key() - Qt.Key.Key_1
        if not (is_enter(event) or 0 <= number < len(self.bar.quick)):
            leaving = event.key() == Qt.Key.Key_Escape and self.control.deviates
            if leaving:
                self.control.drop_pick()
            return leaving
        if not event.isAutoRepeat():
            self._enter() if is_enter(event) else self.control.start(self.bar.quick[number])
        return True

    def _enter(self) -> None:
        if not self.isVisible():
            return
        if self._desk.rolling.pending:
            self._tray.focus_command()
        else:
            self.control.go_on()

    def _aim(self, spot: Spot | None, cell: Cell) -> bool:
        control, canvas = self.control, self._tab.canvas
        view = control.view
        usable = view and view.map == canvas.map.id and canvas.map.holds(cell)
        character = spot.figure.token.character if spot else None
        deed = (
            aimed_deed(control, character, cell)
            if usable and canvas.tool is self._tab.tools["select"]
            else None
        )
        self._aimed = deed is not None
        if deed:
            control.pick_deed(deed)
            self._desk.choose(control.ids[0])
            canvas.selected = set(control.ids)
        return self._aimed

    def _add_to_token_menu(self, menu: QMenu, character_id: str) -> None:
        menu.addSeparator()
        orders.list_fighter_orders(menu, self.control, character_id)

    def _list_more(self, menu: QMenu) -> None:
        control = self.control
        amend = add_action(menu, tr("Change the last roll"), self._tray.prompt.amend, name="amend")
        amend.setEnabled(self._desk.rolling.amendable() is not None)
        orders.list_round_orders(menu, control)
        if control.subjects:
            inner = menu.addMenu(literal(say(control.subjects[0].name)))
            orders.list_fighter_orders(inner, control, control.ids[0])
        menu.addSeparator()
        compact = self.list.delegate.compact
        add_action(menu, tr("Compact turn order"), self.list.toggle_compact, name="compact", checked=compact)
        menu.addMenu(self._tab.maps_menu).setText(tr("Map"))
        if control.view and control.view.map not in (None, self._tab.canvas.map.id):
            turn = partial(self._tab.canvas.turn_to, control.view.map or "")
            add_action(menu, tr("Show the fight's map"), turn, name="fight_map")

    def _follow(self, change: Change) -> None:
        if change.records:
            self._stale = True
            if self._tab.isVisible():
                self._refresh()

    def _refresh(self) -> None:
        self._stale = False
        self.control.refresh()

    def _show(self) -> None:
        view, rules = self.control.view, self._desk.rules
        self._switch.setText(say(fact("fight.end") if view else fact("fight.begin")))
        self._switch.setVisible(view is not None or rules.engine.combat(rules, None) is not None)
        styled(self._switch, "primary" if view and view.remark else "plain")
        self._arrange()
        up = view.up.fighter if view and view.up else None
        # The tray rolls for whoever is up, until the KP chooses someone else.
        if up and up != self._up and self._tab.isVisible():
            self._desk.choose(up)
        self._up = up

    def _arrange(self) -> None:
        """The strip takes the place of the tools over lanes, and of the hint under a grid."""
        tab, fighting = self._tab, self.control.view is not None
        self.setVisible(fighting)
        home, other = (tab.top, tab.foot) if tab.canvas.map.lanes else (tab.foot, tab.top)
        if home.indexOf(self.strip) < 0:
            other.removeWidget(self.strip)
            home.insertWidget(0, self.strip, 100)
        self.strip.setVisible(fighting)
        tab.make_room(fighting)
        place = 0 if self.list.delegate.compact else 1
        if self._column.indexOf(self.list) != place:
            self._column.removeWidget(self.list)
            self._column.insertWidget(place, self.list)
