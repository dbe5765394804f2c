"""The roster's list and buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QAbstractItemView, QFrame, QListView, QMenu, QPushButton

from takuban.campaign.shelves import Shelf
from takuban.models.base import Index
from takuban.models.roster import RosterModel
from takuban.render.words import tr
from takuban.ui import theme
from takuban.ui.desk import Desk
from takuban.ui.menus import add_action
from takuban.ui.roster import actions
from takuban.ui.roster.delegate import RosterDelegate
from takuban.ui.roster.shelves import ShelfDialog
from takuban.ui.widgets.basics import button, column, frame, row, styled

_NARROWEST = 180
_RAIL = 76


class _RosterView(QListView):
    def dataChanged(self, first: Index, last: Index, roles: Sequence[int] = ()) -> None:
        """A row keeps its height, so the list need not measure and paint all the others again."""
        QAbstractItemView.dataChanged(self, first, last, roles)


class RosterPanel(QFrame):
    """`menu` is the Character menu, which a right click on a character also opens."""

    def __init__(self, desk: Desk, menu: QMenu, import_wanted: Callable[[], None]) -> None:
        super().__init__()
        styled(self, "panel")
        self.setMinimumWidth(_NARROWEST)
        self._desk = desk
        self._menu = menu
        self.model = RosterModel(desk)
        self.view = styled(_RosterView(), "panel")
        self.view.setAccessibleName(tr("Characters"))
        self.view.setModel(self.model)
        self._delegate = RosterDelegate(desk, self.model)
        self.view.setItemDelegate(self._delegate)
        self.view.setMouseTracking(True)
        self.view.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.model.dropped.connect(lambda dragged, place: actions.move_to(desk, dragged, place))
        self.view.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self.view.selectionModel().currentChanged.connect(self._choose)
        self.view.pressed.connect(self._choose)
        self.view.doubleClicked.connect(lambda: desk.tab_wanted.emit("sheet"))
        new = button(
            tr("New", "character"),
            lambda: actions.new_character(desk),
            name="new_character",
            tip=tr("New character"),
        )
        new.setIcon(theme.icon("plus", "text"))
        new.setAccessibleName(tr("New character"))
        self._rows = column(row((new, 1), (button(tr("Import"), import_wanted, name="import"), 1)), gap=6)
        self._buttons = frame(self._rows)
        self._adder = button("", self._offer_buttons, name="add_to_roster", tip=tr("Add to the roster"))
        self._adder.setIcon(new.icon())
        self._adder.setAccessibleName(tr("Add to the roster"))
        self._adder.hide()
        foot = column(self._buttons, self._adder, margin=(10, 0, 10, 10))
        self.setLayout(column((self.view, 1), foot, gap=6, margin=(0, 6, 0, 0)))
        self._add_actions()
        self.model.modelReset.connect(self._show_choice)
        desk.chosen.connect(self._show_choice)
        self._show_choice()

    def add_buttons(self, *buttons: QPushButton) -> None:
        """Another row, above the one that every roster has."""
        self._rows.insertLayout(0, row(*((one, 1) for one in buttons)))

    @property
    def is_narrow(self) -> bool:
        return self._delegate.narrow

    def set_narrow(self, narrow: bool) -> None:
        """A rail of portraits, with the buttons in a menu."""
        self._delegate.narrow = narrow
        self._buttons.setHidden(narrow)
        self._adder.setVisible(narrow)
        self.setMinimumWidth(_RAIL if narrow else _NARROWEST)
        self.setMaximumWidth(_RAIL if narrow else self.maximumHeight())
        self.view.doItemsLayout()

    def _offer_buttons(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for one in self._buttons.findChildren(QPushButton):
            add_action(menu, one.accessibleName() or one.text(), one.click, name=one.objectName())
        menu.popup(self._adder.mapToGlobal(self._adder.rect().topRight()))

    def _add_actions(self) -> None:
        desk, menu = self._desk, self._menu
        add_action(
            menu,
            tr("New character"),
            lambda: actions.new_character(desk),
            QKeySequence.StandardKey.New,
            name="new_character",
        )
        menu.addSeparator()
        self._npc = add_action(
            menu, tr("Is an NPC"), lambda: actions.toggle_role(desk), name="is_npc", checked=False
        )
        self._npc.setVisible(desk.is_keeper)
        self._for_the_chosen = [
            self._npc,
            add_action(menu, tr("Duplicate"), lambda: actions.duplicate(desk), "Ctrl+D", name="duplicate"),
            add_action(menu, tr("Move up"), lambda: actions.move_by(desk, -1), name="move_up"),
            add_action(menu, tr("Move down"), lambda: actions.move_by(desk, 1), name="move_down"),
            menu.addSeparator(),
            add_action(
                menu, tr("Move to the archive"), lambda: actions.remove(desk, "archive"), name="archive"
            ),
            add_action(
                menu, tr("Move to the bin"), lambda: actions.remove(desk, "bin"), name="remove_character"
            ),
        ]
        add_action(menu, tr("Archive", "place") + "…", lambda: self._open("archive"), name="open_archive")
        add_action(menu, tr("Bin") + "…", lambda: self._open("bin"), name="open_bin")
        menu.addSeparator()
        for words, keys, by in (
            (tr("Previous character"), "Alt+Up", -1),
            (tr("Next character"), "Alt+Down", 1),
        ):
            add_action(menu, words, partial(actions.choose_next, desk, by), keys)
        menu.addSeparator()
        menu.aboutToShow.connect(self._describe_actions)
        self._desk.chosen.connect(self._describe_actions)

    def _open(self, shelf: Shelf) -> None:
        ShelfDialog(self, self._desk, shelf).open()

    def _describe_actions(self) -> None:
        character = self._desk.character
        self._npc.setChecked(character is not None and character.role == "npc")
        for action in self._for_the_chosen:
            action.setEnabled(character is not None and character.shelf == "roster")

    def _choose(self, index: QModelIndex) -> None:
        if character := self.model.character(index):
            self._desk.choose(character.id)

    def _show_choice(self) -> None:
        character = self._desk.character
        self.view.setCurrentIndex(self.model.index_of(character.id if character else None))

    def _show_menu(self, position: QPoint) -> None:
        self._menu.popup(self.view.viewport().mapToGlobal(position))
