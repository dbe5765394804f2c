"""The party's table. One click edits a number, ticks a name or rolls."""

from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QMenu, QTableView, QToolTip

from takuban.models.party import Column, Lineup, PartyModel
from takuban.render.words import tr
from takuban.rules.records import Character
from takuban.ui.menus import add_action
from takuban.ui.party.delegate import ROW_HEIGHT, PartyDelegate, die_zone, roll_zone, tick_zone
from takuban.ui.party.game import PartyGame
from takuban.ui.widgets import painting
from takuban.ui.widgets.basics import plain_tip
from takuban.ui.widgets.columns import TWO_LINES, squeezed, title_width, wrapped_width
from takuban.ui.widgets.focus import scroll_to
from takuban.ui.widgets.typing import is_enter

_HEADER_HEIGHT = 26
_NARROWEST = {"name": 128, "number": 58, "conditions": 96, "menu": 28}
_SQUEEZED = {"name": 86, "number": 46, "conditions": 60, "menu": 24}
_WIDEST_NUMBER = 120
_MOST_ADDED_TO_NAME = 100
_MOST_ADDED_TO_NUMBER = 24


class PartyTable(QTableView):
    # Carries the id of the character who is to get one.
    condition_wanted = Signal(str)

    def __init__(self, game: PartyGame) -> None:
        super().__init__()
        self._game, self._desk = game, game.desk
        self.party = PartyModel(game.desk, Lineup(game.members, game.columns, game.is_ticked, game.tick))
        self.setObjectName("party")
        self.setAccessibleName(tr("Party"))
        self.setModel(self.party)
        self.setItemDelegate(PartyDelegate(game.desk, self.party))
        self.setShowGrid(False)
        self.setMouseTracking(True)
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setEditTriggers(self.EditTrigger.AnyKeyPressed | self.EditTrigger.EditKeyPressed)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag(painting.CENTRE.value | Qt.TextFlag.TextWordWrap.value))
        header.setMinimumSectionSize(0)
        header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header.setSectionsClickable(False)
        header.setStyleSheet("QHeaderView::section { padding: 3px 0; }")
        self.party.modelReset.connect(self._fit)
        game.rearranged.connect(self.party.refresh)
        game.desk.flushing.connect(self._save_typing)
        self._fit()

    def current_cell(self) -> tuple[str, str] | None:
        index = self.currentIndex()
        character = self.party.character(index)
        return (character.id, self.party.columns[index.column()].key) if character else None

    def edit_cell(self, row: str, column: str) -> QLineEdit | None:
        rows = [None, *(one.id for one in self.party.members)]
        columns = [one.key if one.write else None for one in self.party.columns]
        if row not in rows or column not in columns:
            return None
        index = self.party.index(rows.index(row), columns.index(column))
        self.setCurrentIndex(index)
        self.edit(index)
        editor = self.indexWidget(index)
        return editor if isinstance(editor, QLineEdit) else None

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() != Qt.MouseButton.LeftButton or not index.isValid():
            return
        cell, column, at = self.visualRect(index), self.party.columns[index.column()], event.position()
        character = self.party.character(index)
        if character and column.kind == "name" and not tick_zone(cell).contains(at):
            self._desk.choose(character.id)
        elif character and column.command and die_zone(cell).contains(at):
            self._desk.roll(column.command, [character.id])
        else:
            self._use(index, secret=at.y() >= roll_zone(cell, secret=True).top() - 1)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """The first click has acted already, and must not roll twice."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        pressed = is_enter(event) or event.key() == Qt.Key.Key_Space
        if not pressed or not index.isValid() or self.state() == self.State.EditingState:
            super().keyPressEvent(event)
            if self.currentIndex() != index:
                scroll_to(self.viewport(), self.visualRect(self.currentIndex()))
            return
        character, command = self.party.character(index), self.party.columns[index.column()].command
        secret = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        if character and command and not is_enter(event):
            self._desk.roll(command, [character.id], secret=secret or None)
        else:
            self._use(index, secret=secret)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if character := self.party.character(self.indexAt(event.pos()) if by_mouse else self.currentIndex()):
            self._show_menu(character, event.globalPos())

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            QToolTip.showText(event.globalPos(), plain_tip(self._tip(self.indexAt(event.pos()))), self)
            return True
        return super().viewportEvent(event)

    def _use(self, index: QModelIndex, *, secret: bool) -> None:
        character, column = self.party.character(index), self.party.columns[index.column()]
        if column.kind == "name":
            ticked = index.data(Qt.ItemDataRole.CheckStateRole) == Qt.CheckState.Checked
            state = Qt.CheckState.Unchecked if ticked else Qt.CheckState.Checked
            self.party.setData(index, state, Qt.ItemDataRole.CheckStateRole)
        elif character is None:
            self._roll_for_all(column, secret)
        elif column.kind == "conditions":
            self.condition_wanted.emit(character.id)
        elif column.kind == "menu":
            self._show_menu(character, self.viewport().mapToGlobal(self.visualRect(index).bottomLeft()))
        elif column.write:
            self.edit(index)

    def _roll_for_all(self, column: Column, secret: bool) -> None:
        if column.command and column.read:
            with self._desk.guarded():
                ticked = self._game.ticked()
                # Whoever lacks the value is left out, unless all do: then the refusal says why.
                able = [one for one in ticked if column.read(one).value is not None] or ticked
                self._desk.roll_or_refuse(column.command, [one.id for one in able], secret=secret or None)

    def _show_menu(self, character: Character, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._game.fill_menu(menu, character)
        menu.addSeparator()
        add_action(menu, tr("Add a condition"), partial(self.condition_wanted.emit, character.id))
        add_action(menu, tr("Show the sheet"), partial(self._show_sheet, character.id))
        menu.popup(place)

    def _show_sheet(self, character_id: str) -> None:
        self._desk.choose(character_id)
        self._desk.tab_wanted.emit("sheet")

    def _tip(self, index: QModelIndex) -> str:
        if not index.isValid():
            return ""
        column, cell, result = (
            self.party.columns[index.column()],
            self.party.cell(index),
            self.party.result(index),
        )
        if cell:
            return "\n".join(filter(None, (str(result or ""), cell.remark, column.tip)))
        if column.command:
            return tr("Roll {name} for everyone who is ticked", name=column.title)
        return str(index.data())

    def _save_typing(self) -> None:
        editor = self.indexWidget(self.currentIndex())
        if isinstance(editor, QLineEdit) and editor.isModified():
            self.commitData(editor)
            self.closeEditor(editor, self.itemDelegate().EndEditHint.NoHint)

    def _fit(self) -> None:
        """Each column takes what it needs. Most of the rest goes to the name and the conditions."""
        columns, header = self.party.columns, self.horizontalHeader()
        widths = [
            max(_NARROWEST[one.kind], min(title_width(one.title) + 12, _WIDEST_NUMBER)) for one in columns
        ]
        least = [
            max(_SQUEEZED[one.kind], min(wrapped_width(one.title) + 2, _NARROWEST[one.kind]))
            for one in columns
        ]
        room = self.width() - 2 * self.frameWidth()
        tight = sum(widths) > room
        # The conditions go first, since they are listed under the table too.
        for at, column in enumerate(columns):
            self.setColumnHidden(at, column.kind == "conditions" and sum(least) > room)
            if self.isColumnHidden(at):
                widths[at] = least[at] = 0
        if tight:
            widths = squeezed(widths, least, room)
        header.setFixedHeight(TWO_LINES if tight else _HEADER_HEIGHT)
        spare = room - sum(widths)
        if not tight:
            widths[0] += min(spare // 2, _MOST_ADDED_TO_NAME)
            for at in range(1, len(widths) - 2):
                widths[at] += min(spare // 4 // len(widths), _MOST_ADDED_TO_NUMBER)
            widths[-2] += room - sum(widths)
        for at, width in enumerate(widths):
            self.setColumnWidth(at, width)
        bar = self.horizontalScrollBar().sizeHint().height() if spare < 0 else 0
        self.setFixedHeight(
            header.height() + ROW_HEIGHT * self.party.rowCount() + 2 * self.frameWidth() + bar
        )
